// Package render turns display lists into files. It places nothing itself.
//
// PDF writes a sequence of pages as one document, and PDFPage, SVG, EPS, PNG and TIFF each write one page.
// This is the only package that imports fpdf, and the pdf*.go files work around its limits.
package render

import (
	"bytes"
	"io"
	"iter"
	"slices"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/text/encoding/unicode"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// Document is what a PDF holds besides its pages.
type Document struct {
	Title, Author, Language string
	Date                    time.Time
	RightToLeft             bool // A reader shows facing pages the other way round.
	Interactive             bool // bookmarks, links and metadata
	PDFX                    bool // PDF/X-1a's keys, and colours in CMYK
	InkLimit                int  // the most that those inks may add up to, in percent, or 0
}

// Options say how to write a file of one page. Each format takes those that apply to it.
type Options struct {
	Document
	DPI         int
	Transparent bool // There is no white behind the page.
	EdgeToEdge  bool // A square page is scaled to whole pixels, so that a line along its edge has no pale fringe.
}

type pdfWriter struct {
	*fpdf.Fpdf
	Document
	fonts         []*subset    // in the order of their first use
	objects       []xObject    // in the order of their first use
	objectNumbers map[any]int  // from 1
	targets       map[int]int  // fpdf's link for the index of a page
	contents      [][]byte     // of each page so far, compressed
	figure        []draw.Point // since the last move

	// These belong to the page that is being written.
	operators     []byte
	bleed, height draw.Length
	font          *subset
	size          draw.Length
	fill, stroke  draw.Color
	inText        bool       // between PDF's BT and ET
	textStart     draw.Point // of the last text there
}

// PDF writes the pages as one document. It stops at the first error among them.
func PDF(w io.Writer, doc Document, pages iter.Seq2[*draw.Page, error]) error {
	p := &pdfWriter{
		Fpdf:     fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt"}),
		Document: doc,
		targets:  map[int]int{},

		objectNumbers: map[any]int{},
	}
	p.describe()
	for page, err := range pages {
		if err != nil {
			return err
		}
		p.page(page)
	}
	var plain bytes.Buffer
	if err := p.Output(&plain); err != nil {
		return err
	}
	return p.finish(w, plain.Bytes())
}

// PDFPage writes a page as a document of its own, without links to the pages that are not in it.
func PDFPage(w io.Writer, page *draw.Page, options Options) error {
	alone := *page
	alone.Links = slices.DeleteFunc(slices.Clone(page.Links), func(link draw.Link) bool { return link.URL == "" })
	return PDF(w, options.Document, func(yield func(*draw.Page, error) bool) { yield(&alone, nil) })
}

func utf16Text(text string) string {
	encoded, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

func (p *pdfWriter) describe() {
	// Sorted catalogues and fixed dates make the bytes repeatable.
	p.SetCatalogSort(true)
	p.SetCreationDate(p.Date.UTC())
	p.SetModificationDate(p.Date.UTC())
	p.SetAutoPageBreak(false, 0)
	p.SetCompression(false) // Its pages stay empty: see pdfcontents.go.
	p.SetProducer("", false)
	if !p.Interactive {
		return
	}
	p.SetProducer("sudokubook", false)
	p.SetLang(p.Language)
	p.SetTitle(utf16Text(p.Title), false)
	if p.Author != "" {
		p.SetAuthor(utf16Text(p.Author), false)
	}
}

func (p *pdfWriter) page(page *draw.Page) {
	p.bleed = page.Bleed
	p.height = page.Height + 2*page.Bleed
	p.AddPageFormat("P", fpdf.SizeType{Wd: float64(page.Width + 2*p.bleed), Ht: float64(p.height)})
	if p.PDFX || p.bleed > 0 {
		p.SetPageBox("trim", float64(p.bleed), float64(p.bleed), float64(page.Width), float64(page.Height))
	}
	if p.bleed > 0 {
		p.SetPageBox("bleed", 0, 0, float64(page.Width+2*p.bleed), float64(p.height))
	}
	p.font = nil
	p.fill, p.stroke = draw.Black, draw.Black
	for _, item := range page.Items {
		switch item := item.(type) {
		case *draw.Shape:
			p.shape(item)
		case *draw.Text:
			p.text(item)
		case *draw.Image:
			p.image(item)
		}
	}
	p.endContent()
	if p.Interactive {
		p.navigation(page)
	}
}

func (p *pdfWriter) navigation(page *draw.Page) {
	for _, title := range page.Bookmarks {
		p.Bookmark(utf16Text(title), 0, 0)
	}
	for _, title := range page.InnerBookmarks {
		p.Bookmark(utf16Text(title), 1, 0)
	}
	for _, link := range page.Links {
		x, y, width, height := floats(link.Rect)
		if link.URL != "" {
			p.LinkString(x, y, width, height, link.URL)
			continue
		}
		if p.targets[link.Page] == 0 {
			p.targets[link.Page] = p.AddLink()
			p.SetLink(p.targets[link.Page], 0, link.Page+1)
		}
		p.Link(x, y, width, height, p.targets[link.Page])
	}
}

// floats gives a rectangle as fpdf takes it.
func floats(r draw.Rect) (x, y, width, height float64) {
	return float64(r.X), float64(r.Y), float64(r.W), float64(r.H)
}

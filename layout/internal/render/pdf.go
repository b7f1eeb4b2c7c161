// Package render turns display lists into files. It places nothing itself.
package render

import (
	"bytes"
	"fmt"
	"image/jpeg"
	"io"
	"iter"
	"math"
	"strconv"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/text/encoding/unicode"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// Document is what a PDF holds besides its pages.
type Document struct {
	Title, Author, Language string
	Date                    time.Time
	Interactive             bool // bookmarks, links and metadata
	PDFX                    bool // PDF/X-1a's keys, and colours in CMYK
}

type pdfWriter struct {
	*fpdf.Fpdf
	Document
	fonts    map[*draw.Font]bool
	pictures map[*draw.Picture]string
	widths   map[int]bool // of the pictures, in pixels
	targets  map[int]int  // page -> fpdf's link
	ops      []byte
	figure   []draw.Point // since the last move

	// Of the page at hand:
	bleed, height draw.Length
	font          *draw.Font
	size          draw.Length
	fill, stroke  draw.Color
}

// PDF writes the pages as one document.
func PDF(w io.Writer, doc Document, pages iter.Seq2[*draw.Page, error]) (err error) {
	defer func() {
		// fpdf indexes into a font's tables unchecked.
		if problem := recover(); problem != nil {
			err = fmt.Errorf("a font could not be embedded (%v); choose another .ttf file", problem)
		}
	}()
	p := &pdfWriter{
		Fpdf: fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt"}), Document: doc,
		fonts: map[*draw.Font]bool{}, pictures: map[*draw.Picture]string{}, widths: map[int]bool{}, targets: map[int]int{},
	}
	p.describe()
	for page, err := range pages {
		if err != nil {
			return err
		}
		p.page(page)
	}
	if !doc.PDFX {
		return p.Output(w)
	}
	var plain bytes.Buffer
	if err := p.Output(&plain); err != nil {
		return err
	}
	return writePDFX(w, plain.Bytes(), doc, p.pictures)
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
	p.bleed, p.height = page.Bleed, page.Height+2*page.Bleed
	p.AddPageFormat("P", fpdf.SizeType{Wd: float64(page.Width + 2*p.bleed), Ht: float64(p.height)})
	if p.PDFX || p.bleed > 0 {
		p.SetPageBox("trim", float64(p.bleed), float64(p.bleed), float64(page.Width), float64(page.Height))
	}
	p.font, p.fill, p.stroke = nil, draw.Black, draw.Black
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
	if p.Interactive {
		p.navigation(page)
	}
}

func (p *pdfWriter) navigation(page *draw.Page) {
	for _, title := range page.Bookmarks {
		// fpdf encodes a bookmark as Unicode only while such a font is current, which is so after any text.
		p.Bookmark(title, 0, 0)
	}
	for _, link := range page.Links {
		x, y, w, h := float64(link.Rect.X), float64(link.Rect.Y), float64(link.Rect.W), float64(link.Rect.H)
		if link.URL != "" {
			p.LinkString(x, y, w, h, link.URL)
			continue
		}
		if p.targets[link.Page] == 0 {
			p.targets[link.Page] = p.AddLink()
			p.SetLink(p.targets[link.Page], 0, link.Page+1)
		}
		p.Link(x, y, w, h, p.targets[link.Page])
	}
}

// appendNumber writes a number to three decimals, and a space. It is far quicker than formatting a float.
func appendNumber(text []byte, value draw.Length) []byte {
	thousandths := int64(math.Round(float64(value) * 1000))
	if thousandths < 0 {
		text, thousandths = append(text, '-'), -thousandths
	}
	text = strconv.AppendInt(text, thousandths/1000, 10)
	if rest := thousandths % 1000; rest != 0 {
		text = bytes.TrimRight(append(text, '.', byte('0'+rest/100), byte('0'+rest/10%10), byte('0'+rest%10)), "0")
	}
	return append(text, ' ')
}

// hundredths rounds a position as fpdf does those of text, which keeps a long book's pages small.
func hundredths(value draw.Length) draw.Length {
	return draw.Length(math.Round(float64(value)*100) / 100)
}

func (p *pdfWriter) op(name string, values ...draw.Length) {
	for _, value := range values {
		p.ops = appendNumber(p.ops, value)
	}
	p.ops = append(append(p.ops, name...), ' ')
}

func (p *pdfWriter) flush() {
	if len(p.ops) > 0 {
		p.RawWriteStr(string(p.ops))
		p.ops = p.ops[:0]
	}
}

// setColor takes the operators for grey, RGB and CMYK. fpdf's own setters know no CMYK.
func (p *pdfWriter) setColor(current *draw.Color, c draw.Color, grey, rgb, cmyk string) {
	if *current == c {
		return
	}
	*current = c
	r, g, b := draw.Length(c.R)/255, draw.Length(c.G)/255, draw.Length(c.B)/255
	switch light := max(r, g, b); {
	case c.IsGrey():
		p.op(grey, r)
	case p.PDFX:
		p.op(cmyk, 1-r/light, 1-g/light, 1-b/light, 1-light)
	default:
		p.op(rgb, r, g, b)
	}
}

func (p *pdfWriter) shape(s *draw.Shape) {
	paint := "f"
	if s.Stroke > 0 {
		p.setColor(&p.stroke, s.Color, "G", "RG", "K")
		p.op("w", s.Stroke)
		paint = "S"
	} else {
		p.setColor(&p.fill, s.Color, "g", "rg", "k")
	}
	start, previous := 0, draw.Move
	s.Each(func(verb draw.Verb, points []draw.Point) {
		if verb == draw.Move {
			start, p.figure = len(p.ops), p.figure[:0]
		}
		for _, point := range points {
			point = draw.Pt(hundredths(point.X+p.bleed), hundredths(p.height-p.bleed-point.Y))
			p.ops, p.figure = appendNumber(appendNumber(p.ops, point.X), point.Y), append(p.figure, point)
		}
		if f := p.figure; verb == draw.Close && previous == draw.Line && isRectangle(f) {
			p.ops = p.ops[:start]
			p.op("re", f[0].X, f[0].Y, f[2].X-f[0].X, f[2].Y-f[0].Y)
			return
		}
		previous = verb
		p.op([...]string{draw.Move: "m", draw.Line: "l", draw.Curve: "c", draw.Close: "h"}[verb])
	})
	p.op(paint)
	p.flush()
}

// isRectangle reports whether PDF's short operator for rectangles traces these corners in this order.
func isRectangle(corners []draw.Point) bool {
	return len(corners) == 4 && corners[1] == draw.Pt(corners[2].X, corners[0].Y) && corners[3] == draw.Pt(corners[0].X, corners[2].Y)
}

func (p *pdfWriter) text(t *draw.Text) {
	if !p.fonts[t.Font] {
		// A font is embedded once it is registered, so only those in use are.
		p.fonts[t.Font] = true
		p.AddUTF8FontFromBytes(t.Font.Name, "", bytes.Clone(t.Font.Data))
	}
	if t.Font != p.font || t.Size != p.size {
		p.font, p.size = t.Font, t.Size
		p.SetFont(t.Font.Name, "", float64(t.Size))
	}
	p.setColor(&p.fill, t.Color, "g", "rg", "k")
	at := t.At.Plus(p.bleed, p.bleed)
	if t.Turns != 0 {
		turn := draw.Transform{Turns: t.Turns, Scale: 1}.Point(draw.Pt(1, 0))
		p.op("q")
		p.op("cm", turn.X, -turn.Y, turn.Y, turn.X, at.X, p.height-at.Y)
		at = draw.Pt(0, p.height)
	}
	p.flush()
	p.Text(float64(at.X), float64(at.Y), t.String)
	if t.Turns != 0 {
		p.RawWriteStr("Q")
	}
}

func (p *pdfWriter) image(i *draw.Image) {
	options := fpdf.ImageOptions{ImageType: "JPEG", AllowNegativePosition: true}
	if p.pictures[i.Picture] == "" {
		p.pictures[i.Picture] = "picture" + strconv.Itoa(len(p.pictures))
		var file bytes.Buffer
		p.SetError(jpeg.Encode(&file, p.distinctWidth(i.Picture), &jpeg.Options{Quality: 96}))
		p.RegisterImageOptionsReader(p.pictures[i.Picture], options, &file)
	}
	r := i.Rect
	p.ImageOptions(p.pictures[i.Picture], float64(r.X+p.bleed), float64(r.Y+p.bleed), float64(r.W), float64(r.H), false, options, 0, "")
}

package layout

import (
	"context"
	"fmt"
	"io"
	"iter"
	"time"

	"github.com/sudokubook/sudokubook/layout/internal/bare"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/render"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// WritePDF writes all pages. Puzzle number 1 is the first of the puzzles; date is recorded in the file.
// A puzzle that is not as planned is an error, and so is a blank or false solution where one would be shown.
func (p *Plan) WritePDF(w io.Writer, puzzles []sudoku.Graded, date time.Time) error {
	return p.WritePDFContext(context.Background(), w, puzzles, date)
}

// WritePDFContext is WritePDF, but stops with the context's error once that ends.
func (p *Plan) WritePDFContext(ctx context.Context, w io.Writer, puzzles []sudoku.Graded, date time.Time) error {
	return render.PDF(w, p.describe(date), p.drawAll(ctx, page.NewPuzzles(puzzles)))
}

func (p *Plan) describe(date time.Time) render.Document {
	if date.IsZero() {
		date = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC) // The PDF library would read the clock.
	}
	return render.Document{
		Title:       p.doc.Title,
		Author:      p.doc.Book.Author,
		Language:    p.doc.Book.Language,
		RightToLeft: p.doc.Words.IsRightToLeft(),
		Date:        date,
		Interactive: p.doc.Printer.Interactive,
		PDFX:        p.doc.Printer.PDFX,
		InkLimit:    p.doc.Printer.InkLimit,
	}
}

// drawAll draws the file's pages one by one, so that a long book's are never all in memory.
func (p *Plan) drawAll(ctx context.Context, puzzles *page.Puzzles) iter.Seq2[*draw.Page, error] {
	return func(yield func(*draw.Page, error) bool) {
		for i := range p.Pages() {
			if err := ctx.Err(); err != nil {
				yield(nil, err)
				return
			}
			if !yield(p.draw(puzzles, i)) {
				return
			}
		}
	}
}

// PageFile describes a file that holds one page.
type PageFile struct {
	Format      string    // pdf, svg, eps, png or tiff
	DPI         int       // dots to the inch, for PNG and TIFF
	Transparent bool      // An SVG or PNG has no white behind the page.
	Date        time.Time // for a PDF to record
}

var pageWriters = map[string]func(io.Writer, *draw.Page, render.Options) error{
	"pdf":  render.PDFPage,
	"svg":  render.SVG,
	"eps":  render.EPS,
	"png":  render.PNG,
	"tiff": render.TIFF,
}

// WritePage writes the page with this index, from 0, as a file of its own.
func (p *Plan) WritePage(w io.Writer, puzzles []sudoku.Graded, index int, file PageFile) error {
	write, known := pageWriters[file.Format]
	if !known {
		return fmt.Errorf("unknown format %q; choose from pdf, svg, eps, png and tiff", file.Format)
	}
	drawn, err := p.draw(page.NewPuzzles(puzzles), index)
	if err != nil {
		return err
	}
	return write(w, drawn, render.Options{
		Document:    p.describe(file.Date),
		DPI:         file.DPI,
		Transparent: file.Transparent,
		EdgeToEdge:  bare.IsAskedFor(p.doc.Book),
	})
}

// WriteSVG writes the page with this index, from 0.
func (p *Plan) WriteSVG(w io.Writer, puzzles []sudoku.Graded, index int) error {
	return p.WritePage(w, puzzles, index, PageFile{Format: "svg"})
}

// WritePNG writes the page with this index, from 0, at so many dots to the inch.
func (p *Plan) WritePNG(w io.Writer, puzzles []sudoku.Graded, index, dpi int) error {
	return p.WritePage(w, puzzles, index, PageFile{Format: "png", DPI: dpi})
}

// PictureMemory is about how many bytes the book's pictures need while a file is written and held. A program
// that writes several files at once can tell from it how many to take on.
func (p *Plan) PictureMemory() int {
	const copiesInFiles, bytesInAPixel = 4, 4
	mostPixels := 0
	for picture := range p.doc.Pictures {
		mostPixels = max(mostPixels, picture.Size.X*picture.Size.Y)
	}
	return copiesInFiles*p.doc.PictureBytes() + bytesInAPixel*mostPixels
}

// CheckPNG reports why the pages cannot be written as PNG or TIFF at this resolution, or nil.
func (p *Plan) CheckPNG(dpi int) error {
	_, err := render.Pixels(p.paper(), dpi)
	return err
}

package page

import (
	"context"
	"errors"
	"fmt"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/press"
)

// Canvas is a page that is being drawn.
type Canvas struct {
	*draw.Page
	*Setup
	Frame   draw.Rect // all that may be filled
	Area    draw.Rect // the frame less the running head and the page number
	Puzzles *Puzzles
}

// Painter draws a document's pages with one list of puzzles. It serves one goroutine.
type Painter struct {
	Document *Document
	Puzzles  *Puzzles
}

// Draw draws the page with this index, and holds it to the printer's rules.
// Where it breaks one, the error is a book.Problems.
func (p Painter) Draw(index int) (*draw.Page, error) {
	doc := p.Document
	planned := doc.Pages[index]
	c := &Canvas{
		Page:    &draw.Page{Size: doc.Trim, Bleed: doc.Bleed, Bookmarks: planned.Bookmarks},
		Setup:   doc.Setup,
		Frame:   doc.FrameOf(planned.Number),
		Area:    doc.AreaOf(planned.Number),
		Puzzles: p.Puzzles,
	}
	c.InnerBookmarks = planned.InnerBookmarks
	c.RightToLeft = doc.Words.IsRightToLeft()
	if planned.Paint != nil {
		planned.Paint(c)
	}
	if planned.Head != "" {
		drawPageNumber(c, planned)
		if !planned.Opening {
			drawRunningHead(c, planned)
		}
	}
	if p.Puzzles.err != nil {
		return nil, p.Puzzles.err
	}
	margins := insideMargins(doc.Setup, planned.Number)
	if c.RightToLeft {
		c.Mirror()
		margins = c.Mirrored(margins)
	}
	if !planned.Outside {
		c.TuckIn(margins.Inset(Overhang / 2))
	}
	preflight := press.Preflight{Printer: doc.Printer, MinType: doc.MinType, Frame: margins, Outside: planned.Outside}
	if problem := preflight.Check(c.Page); problem != nil {
		problem.Message = fmt.Sprintf("page %d: %s", index+1, problem.Message)
		return nil, book.Problems{*problem}
	}
	return c.Page, nil
}

// CheckBinding holds the size and the number of a document's pages to the printer's rules.
func CheckBinding(doc *Document) {
	if len(doc.Pages) == 0 {
		doc.Found.Refuse("parts", "there is nothing to print; list puzzles or answers among the parts")
		return
	}
	isBlank := make([]bool, len(doc.Pages))
	for i, p := range doc.Pages {
		isBlank[i] = p.Paint == nil
	}
	doc.Printer.CheckSize(doc.Trim, doc.Found)
	doc.Printer.CheckPageCount(len(doc.Pages), doc.Trim, doc.Book.Cover.Paper, doc.Found)
	doc.Printer.CheckBlanks(isBlank, doc.Found)
}

// CheckPages draws the pages with placeholders, so that what the
// printer would refuse is known before any puzzle is made.
func CheckPages(ctx context.Context, doc *Document) {
	painter := Painter{doc, Placeholders()}
	for i, p := range doc.Pages {
		if ctx.Err() != nil {
			return
		}
		if p.Repetition {
			continue
		}
		_, err := painter.Draw(i)
		if problems, refused := errors.AsType[book.Problems](err); refused {
			doc.Found.Problems = append(doc.Found.Problems, problems...)
			return
		}
	}
}

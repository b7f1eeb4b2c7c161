// Package bare is the design for grids that stand alone, to be placed by another program.
//
// Plan gives a page for each puzzle. The page is the board's square, with no margin, caption or bleed.
package bare

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/press"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Where the book gives no width, the grids are this wide, or wider if their cells would be smaller than this.
const (
	usualWidth = 100 * book.Millimetre
	usualCell  = 7.5 * book.Millimetre
)

// widthKey is where a problem with the width points.
const widthKey = "width"

// IsAskedFor reports whether a book lists a bare part.
func IsAskedFor(b *book.Book) bool {
	return content.HasPart(b, book.BareGrid) || content.HasPart(b, book.BareSolution)
}

// Plan plans the pages. The document is good only if the job has found no problem.
func Plan(ctx context.Context, job page.Job) *page.Document {
	if len(job.Book.Parts) != 1 || job.Book.Fold != (book.Size{}) {
		job.Found.Refuse("parts", "bare grids go into files of their own, unfolded; "+
			"write one output with only: [grid], and another with only: [solution]")
	}
	if job.Found.Problems != nil {
		return nil
	}
	page.CheckText(job)
	width := job.Book.BareWidth
	if width == 0 {
		width = roomyWidth(newDocument(job, usualWidth))
	}
	doc := newDocument(job, width)
	if !checkWidth(doc) {
		return nil
	}
	drawGrid := page.DrawPuzzle
	if job.Has(book.BareSolution) {
		drawGrid = page.DrawAnswer
	}
	for _, edition := range doc.Editions(ctx) {
		for _, slot := range content.SlotsOf(edition.Sections) {
			paint := func(c *page.Canvas) { drawGrid(c, slot, draw.Box(0, 0, width, width)) }
			doc.Add(&page.Page{Paint: paint, Repetition: slot.Index > 0})
		}
	}
	return doc
}

// newDocument has square pages without margins. So the check of each page refuses ink that the crop would cut off.
func newDocument(job page.Job, width book.Length) *page.Document {
	square := *job.Book
	square.Page = book.Page{Size: book.Size{Width: width, Height: width}, Gutter: new(book.Length)}
	job.Book = &square
	noMargin := func(book.Size, *press.Printer) book.Length { return 0 }
	doc := page.NewDocument(job, page.Format{Margin: noMargin, Placed: true}, 0)
	doc.Bleed = 0
	return doc
}

// gridsOf lists each kind of grid once, since thousands of editions may have the same.
func gridsOf(doc *page.Document) (all []page.Grids) {
	type look struct {
		kind    sudoku.Kind
		symbols string
		list    *book.Symbol // the first of a list, which its editions share
	}
	seen := map[look]bool{}
	for _, edition := range doc.Book.Editions {
		for _, section := range edition.Sections {
			own := look{kind: section.Kind, symbols: section.Symbols}
			if len(section.SymbolList) > 0 {
				own.list = &section.SymbolList[0]
			}
			if !seen[own] {
				all = append(all, page.Grids{Section: &section, Answers: doc.Has(book.BareSolution)})
			}
			seen[own] = true
		}
	}
	return all
}

// roomyWidth suits every section, and the book's smallest type.
func roomyWidth(doc *page.Document) book.Length {
	needed := neediestGrids(doc, usualCell).SmallestSide(doc.Setup, usualCell)
	return max(usualWidth, inWholeMillimetres(needed))
}

// neediestGrids are those that need the greatest width for cells of this size.
func neediestGrids(doc *page.Document, cell book.Length) page.Grids {
	return slices.MaxFunc(gridsOf(doc), func(a, b page.Grids) int {
		return cmp.Compare(a.SmallestSide(doc.Setup, cell), b.SmallestSide(doc.Setup, cell))
	})
}

func inWholeMillimetres(length book.Length) book.Length {
	return book.Length(math.Ceil(float64(length/book.Millimetre))) * book.Millimetre
}

// checkWidth refuses grids whose digits the printer cannot print. Those that are merely smaller than the book's
// own pages would have them earn a warning, since the user has chosen the width.
func checkWidth(doc *page.Document) bool {
	const widest = 200 * book.Inch // that a PDF's page can be
	width := doc.Trim.Width
	isInRange := width >= page.LeastSide && width <= widest
	if !isInRange {
		doc.Found.Refuse(widthKey, "a grid cannot be %s wide; write a width such as 80mm", width)
		return false
	}
	neediest := neediestGrids(doc, book.Millimetre)
	fault := neediest.Fault(doc.Setup, width)
	if fault == "" {
		return true
	}
	const problem = "at a width of %s, the %s grids %s; write width: %smm or more"
	enough := inWholeMillimetres(neediest.SmallestSide(doc.Setup, book.Millimetre)).In(book.Millimetre, 0)
	isUnprintable := func(grids page.Grids) bool { return grids.SmallestType(doc.Setup, width) < doc.Printer.MinType }
	if slices.ContainsFunc(gridsOf(doc), isUnprintable) {
		doc.Found.Refuse(widthKey, problem, width, neediest.Kind, fault, enough)
		return false
	}
	doc.Found.Warn(widthKey, problem, width, neediest.Kind, fault, enough)
	doc.MinType = doc.Printer.MinType
	return true
}

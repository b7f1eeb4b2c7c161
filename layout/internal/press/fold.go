package press

import (
	"fmt"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/findings"
)

// Folding lays pages two to a side, on sheets that are stacked, folded and stapled.
type Folding struct {
	Sheet       book.Size // lying on its long edge
	RightToLeft bool      // The booklet opens from the other side.

	page     book.Size
	scale    book.Length
	booklets int
	sides    [][2]int // the indexes of the left and the right page
}

// noPage fills a booklet up to a whole sheet.
const noPage = -1

// Fold plans the sheets for booklets of these lengths, whose pages follow one another.
func Fold(sheet, page book.Size, lengths []int) *Folding {
	f := &Folding{
		Sheet:    book.Size{Width: max(sheet.Width, sheet.Height), Height: min(sheet.Width, sheet.Height)},
		page:     page,
		booklets: len(lengths),
	}
	f.scale = min(f.Sheet.Width/2/page.Width, f.Sheet.Height/page.Height, 1)
	first := 0
	for _, length := range lengths {
		f.addBooklet(first, length)
		first += length
	}
	return f
}

// addBooklet works from the outermost sheet inward. Eight pages pair as 8|1, 2|7, 6|3 and 4|5.
func (f *Folding) addBooklet(first, length int) {
	index := func(page int) int {
		if page >= length {
			return noPage
		}
		return first + page
	}
	const pagesOnASheet = 4
	padded := (length + pagesOnASheet - 1) / pagesOnASheet * pagesOnASheet
	for low := 0; low < padded/2; low += 2 {
		high := padded - 1 - low
		front := [2]int{index(high), index(low)}
		back := [2]int{index(low + 1), index(high - 1)}
		f.sides = append(f.sides, front, back)
	}
}

// CheckScale records that the pages are shrunk, if they are. Where the type must keep its size, that is refused.
func (f *Folding) CheckScale(minType book.Length, mustKeepSize bool, found *findings.List) {
	const unnoticed = 0.99 // Two A5 pages are not quite one A4.
	if f.scale >= unnoticed {
		return
	}
	if mustKeepSize {
		found.Refuse("fold", "a %s page must shrink to fit half of a %s sheet, which takes its type under %s pt; "+
			"choose a larger sheet or a smaller page", f.page, f.Sheet, minType.In(book.Point, 1))
		return
	}
	half := book.Size{Width: f.Sheet.Width / 2, Height: f.Sheet.Height}
	found.Warn("fold", "the %s pages are shrunk to %.0f%% to fit half of the sheet; "+
		"a page size of %s would keep the type as it is", f.page, 100*f.scale, half)
}

// Advice says how to print and fold. Flipping on the wrong edge is the usual way to spoil a print run.
func (f *Folding) Advice() string {
	sheets := len(f.sides) / 2 / f.booklets
	return fmt.Sprintf("print it at actual size on both sides of the paper, flipping on the short edge; "+
		"then fold the stack of %d in half, and staple along the fold", sheets)
}

// Sides counts the printed sides of all sheets.
func (f *Folding) Sides() int { return len(f.sides) }

// DrawSide draws the side with this index. It gets the book's pages from drawPage.
func (f *Folding) DrawSide(index int, drawPage func(index int) (*draw.Page, error)) (*draw.Page, error) {
	side := &draw.Page{Size: f.Sheet}
	// Both pages touch the fold.
	fold := f.Sheet.Width / 2
	lefts := [2]book.Length{fold - f.scale*f.page.Width, fold}
	if f.RightToLeft {
		lefts[0], lefts[1] = lefts[1], lefts[0]
	}
	top := (f.Sheet.Height - f.scale*f.page.Height) / 2
	for half, page := range f.sides[index] {
		if page == noPage {
			continue
		}
		drawn, err := drawPage(page)
		if err != nil {
			return nil, err
		}
		side.Paste(drawn, draw.Transform{Scale: f.scale, Shift: draw.Pt(lefts[half], top)})
	}
	return side, nil
}

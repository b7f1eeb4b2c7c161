package volume

import (
	"strconv"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// mostNotes is more pages than any printer binds.
const mostNotes = 2000

func notesChapter(v *volume, index int) []*chapter {
	pages := v.Book.Parts[index].Pages
	if pages < 0 || pages > mostNotes {
		v.Found.Refuse("parts."+strconv.Itoa(index), "notes can have 1 to %d pages, not %d", mostNotes, pages)
		return nil
	}
	return []*chapter{{title: v.Words["notes"], listed: true, add: func(v *volume) { addNotes(v, max(pages, 1)) }}}
}

// addNotes adds ruled pages, the first of them under a heading.
func addNotes(v *volume, pages int) {
	flow := page.NewFlow(v.Setup)
	flow.Heading(v.Words["notes"], 1)
	flow.Add(page.Block{Paint: func(c *page.Canvas, at draw.Point) { drawRuling(c, at.Y) }})
	flow.Pour(v.Document, v.Words["notes"])
	continueNotes(v, pages-1)
}

// mostMadeUp is how many pages a large-print book may lack of its printer's least, and still be made up to that.
// The length of its rules differs between releases by so much, and a book that was thick enough must stay so.
const mostMadeUp = 6

// pagesWanted is the book's page count, or else the printer's least where the book is to be made up to that.
func pagesWanted(v *volume) int {
	isJustShort := v.Printer.MinPages-len(v.Pages) <= mostMadeUp && len(v.Book.Editions) == 1
	hasLargeRules := page.IsLargePrint(v.Book) && v.Has(book.Rules)
	if v.Book.PageCount == 0 && isJustShort && hasLargeRules {
		return v.Printer.MinPages
	}
	return v.Book.PageCount
}

// fillWithNotes makes up the pages that are wanted. Blank pages at the book's end stay there.
func fillWithNotes(v *volume) {
	missing := pagesWanted(v) - len(v.Pages)
	if v.Printer.LastPageBlank {
		missing--
	}
	if missing <= 0 {
		return
	}
	blanks := 0
	for len(v.Pages) > 0 && v.Pages[len(v.Pages)-1].Paint == nil {
		v.Pages = v.Pages[:len(v.Pages)-1]
		blanks++
	}
	if len(v.Pages) > 0 && v.Pages[len(v.Pages)-1].Head == v.Words["notes"] {
		continueNotes(v, missing)
	} else {
		addNotes(v, missing)
	}
	for range blanks {
		v.Add(&page.Page{})
	}
	v.Found.Fact("pages of notes that make up the page count: %d", missing)
}

func continueNotes(v *volume, pages int) {
	for range pages {
		v.Add(&page.Page{Head: v.Words["notes"], Paint: func(c *page.Canvas) { drawRuling(c, c.Area.Y) }})
	}
}

// drawRuling rules the page below a height. The lines divide the whole area evenly, so those of facing pages meet.
func drawRuling(c *page.Canvas, top Length) {
	const leastRoom = 0.7 // above the first line, as a share of that above the others
	lines := max(int(c.Area.H/c.WritingHeight()), 1)
	pitch := c.Area.H / Length(lines)
	for y := c.Area.Bottom(); y > top+leastRoom*pitch; y -= pitch {
		c.Rule(c.Area.X, y, c.Area.W, c.Ruling(), c.Hairline)
	}
}

package volume

import (
	"strconv"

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

// fillWithNotes makes up the book's page count, if it has one. Blank pages at its end stay there.
func fillWithNotes(v *volume) {
	missing := v.Book.PageCount - len(v.Pages)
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

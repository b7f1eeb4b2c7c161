// Package key sets the answers of all editions close together, each under its name, for whoever marks them.
//
// It is no design of its own: a newspaper's panels call Add, and worksheets call AddForClass.
package key

import (
	"cmp"
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// Length is a distance in points.
type Length = book.Length

const (
	leastCell    = 3.5 * book.Millimetre
	nameLeading  = 1.3 // in type sizes
	smallestName = 6 * book.Point
)

// Add adds a key in which each edition stands under its name.
func Add(doc *page.Document) {
	addPages(doc, func() {
		flow := page.NewFlow(doc.Setup)
		t := newTable(doc.Setup, leastSide, leastCell)
		for editions := range slices.Chunk(doc.Book.Editions, t.editionsAcross) {
			var entries []entry
			for i := range editions {
				entries = append(entries, entry{nameOf(doc.Setup, &editions[i], t.room()), editions[i].Sections})
			}
			flow.Add(t.blocks(doc.Setup, entries, drawAnswer)...)
		}
		flow.Pour(doc, doc.Words["sheet.key"])
	})
}

// addPages has the pages that add makes start on paper of their own, and numbers them from 1.
func addPages(doc *page.Document, add func()) {
	doc.TurnToRight()
	doc.RestartNumbers()
	first := len(doc.Pages)
	add()
	for _, p := range doc.Pages[first:] {
		p.AllEditions = true
	}
}

func nameOf(s *page.Setup, edition *book.Edition, room Length) page.Block {
	return boldLine(s, cmp.Or(s.Words.SheetCode(edition), s.Words.EditionName(edition)), room)
}

// boldLine shrinks a name that is too long for its room.
func boldLine(s *page.Setup, name string, room Length) page.Block {
	return page.Block{Height: nameLeading * s.Body.Size, Paint: func(c *page.Canvas, at draw.Point) {
		bold := c.Strong.Shrunk(name, room, c.AtLeast(smallestName))
		c.Write(bold, at.Plus(0, c.Body.Size), draw.Left, bold.Cut(name, room))
	}}
}

func drawAnswer(c *page.Canvas, a answer) {
	if a.IsSecret(c.Book) {
		return
	}
	a.drawNumbers(c)
	page.DrawAnswer(c, a.Slot, a.square)
}

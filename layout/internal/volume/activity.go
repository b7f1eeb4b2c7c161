package volume

import (
	"cmp"
	"context"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// This file has what the pages of a child's activity book share.

// Activity plans a bound book for a child, with rules by example, large cells and a star beside each puzzle.
func Activity(ctx context.Context, job page.Job) *page.Document {
	nameStages(job)
	return planBound(ctx, job, binding{openers: cmp.Or(job.Book.Openers, book.OpenerHeadings), forChild: true})
}

// nameStages gives the sections that have no title the names of places on a journey, which always ends at the last.
// It writes them into the job's book, so that the cover lists the same names.
func nameStages(job page.Job) {
	places := job.Words.List("kids.places")
	for _, edition := range job.Book.Editions {
		last := len(edition.Sections) - 1
		for i := range edition.Sections {
			name := job.Words.Say("kids.stage", "number", i+1)
			if last < len(places) {
				name = places[i*(len(places)-1)/max(last, 1)]
			}
			edition.Sections[i].Title = cmp.Or(edition.Sections[i].Title, name)
		}
	}
}

// childText is type for a young reader, which is larger than the body.
func childText(s *page.Setup) draw.Type {
	const sizesPerUnit = 34
	return s.Body.Sized(max(displayUnit(s.FrameOf(1))/sizesPerUnit, s.Body.Size))
}

// hasPictures reports whether a section's symbols are hard to copy, so that a child writes numbers for them.
func hasPictures(section *book.Section) bool {
	symbols := content.SymbolsOf(section)
	return symbols.HasDrawings() && !symbols.HasTexts()
}

// drawStar draws an empty star to colour, with its line inside a square.
func drawStar(c *page.Canvas, square draw.Rect) {
	const notch, rounding, linesInAStar, drop = 0.54, 0.1, 30, 0.045
	line := max(c.Hairline, min(square.W/linesInAStar, 3*book.Point))
	radius := square.W/2 - line
	centre := square.Centre().Plus(0, drop*square.W) // A star reaches further up than down.
	corners := new(draw.Outline).Star(centre, 5, radius, notch*radius).Points
	c.Stroke(new(draw.Outline).RoundPolygon(corners, rounding*radius, 0), c.Accent, line)
}

// drawTile draws a round outline that holds a symbol.
func drawTile(c *page.Canvas, tile draw.Rect) {
	const radiiInATile, linesInATile = 5, 40
	line := max(c.Hairline, min(tile.W, tile.H)/linesInATile)
	c.Stroke(new(draw.Outline).RoundRect(tile.Inset(line/2), min(tile.W, tile.H)/radiiInATile), c.Accent, line)
}

// drawSymbol fills a square with what stands for a digit.
func drawSymbol(c *page.Canvas, look board.Look, square draw.Rect, digit int) {
	const share = 0.62
	t := c.Label.Sized(c.AtLeast(share * square.H))
	look.Symbol(c.Page, t, square, digit)
}

// drawChildAnswer has a picture in every cell, and beside each that was missing the number that a child writes for it.
func drawChildAnswer(c *page.Canvas, slot content.Slot, square draw.Rect) {
	solved := c.Puzzles.Solved(slot)
	look := c.GridLook(slot.Section)
	look.NumbersPictures = true
	look.Draw(c.Page, square, solved.Puzzle, solved.Solution)
}

// parade is a centred row of the pictures of the book's first section that has any. It is empty if none has.
func parade(v *volume, width, tallest Length) page.Block {
	var section *book.Section
	for i := range v.edition.Sections {
		if section == nil && hasPictures(&v.edition.Sections[i]) {
			section = &v.edition.Sections[i]
		}
	}
	if section == nil {
		return page.Block{}
	}
	count := Length(section.Kind.Size)
	side := min(tallest, width/count)
	return page.Block{Height: side, Paint: func(c *page.Canvas, at draw.Point) {
		at.X += (width - count*side) / 2
		for i := range section.Kind.Size {
			drawSymbol(c, c.GridLook(section), draw.Box(at.X+Length(i)*side, at.Y, side, side), i+1)
		}
	}}
}

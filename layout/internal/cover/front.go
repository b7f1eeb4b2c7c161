package cover

import (
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
)

// The most that each text takes of the front's height.
const (
	titleShare    = 0.27
	subtitleShare = 0.07
	summaryShare  = 0.05
	authorShare   = 0.06
)

const (
	widestFront = 0.7 // A front that is wider than this share of its height gets no larger type.
	gridShare   = 0.9 // the most that the grid takes of the width

	// These divide the front's width, the text's height and the card's side.
	subtitleSpacePer = 60
	authorSpacePer   = 28
	gridGapPer       = 22
	cardBorderPer    = 36

	// leastTint is the lightest that givens are shaded, in percent of the cover's colour.
	leastTint = 16
)

// frontText is what stands above the grid, and what stands below it.
func frontText(c cover) (above, below page.Block) {
	sizes := c.Theme.Cover
	measure := min(c.front.W, widestFront*c.front.H)
	centred := func(t draw.Type, size theme.Size, text string, share Length) page.Block {
		return c.Fitted(t.Sized(size.Of(measure)), text, c.front.W-2*c.safe, share*c.front.H, draw.Centre)
	}
	summary := c.Words.Summary(content.LevelsOf(c.edition.Sections))
	above = page.Stack(
		centred(c.Display.In(c.ink), sizes.Title, c.Title, titleShare),
		centred(c.Body.In(c.soft), sizes.Subtitle, c.Book.Subtitle, subtitleShare).After(measure/subtitleSpacePer),
	)
	below = page.Stack(
		centred(c.Strong.In(c.ink), sizes.Summary, summary, summaryShare),
		centred(c.Body.In(c.soft), sizes.Author, c.Book.Author, authorShare).After(measure/authorSpacePer),
	)
	return above, below
}

func drawFront(canvas *page.Canvas, c cover, above, below page.Block) {
	area := c.front.Inset(c.safe)
	gap := area.H / gridGapPer
	spare := area.H - above.Height - below.Height - 2*gap
	side := min(spare, gridShare*area.W)
	at := area.Corner().Plus(0, (spare-side)/2)
	above.Draw(canvas, at)
	at.Y += above.Height + gap
	drawCard(canvas, c, draw.Box(area.Centre().X-side/2, at.Y, side, side))
	below.Draw(canvas, at.Plus(0, side+gap))
}

// drawCard shows a puzzle on a white card, with its givens tinted.
func drawCard(canvas *page.Canvas, c cover, card draw.Rect) {
	square := card.Inset(card.W / cardBorderPer)
	puzzle := teach.Sample()
	section := &book.Section{Kind: puzzle.Shape.Kind()}
	if largest := largestSection(c, square.W); largest != nil {
		section = largest
		puzzle = canvas.Puzzles.Puzzle(content.Slot{Section: largest})
	}
	look := c.GridLook(section)
	look.Medium = look.Bold
	look.MinType = c.MinType
	look.Ink = c.Accent
	look.ShadeGivens = true
	look.Shade = c.ground.Faded(max(leastTint, c.ground.Lightness()/4)) // A light colour needs more to show.
	canvas.FillRect(card, draw.White)
	look.Draw(canvas.Page, square, puzzle, nil)
}

// largestSection has the most puzzles of those that can be read in a grid of this side. It is nil if none can.
func largestSection(c cover, side Length) (largest *book.Section) {
	most := 0
	for i := range c.edition.Sections {
		grids := page.Grids{Section: &c.edition.Sections[i]}
		if len(grids.Levels) > most && grids.SmallestType(c.Setup, side) >= c.MinType {
			largest = grids.Section
			most = len(grids.Levels)
		}
	}
	return largest
}

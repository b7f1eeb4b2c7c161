package volume

import (
	"slices"
	"strconv"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
)

const (
	childHand      = 1.6 // A child's cells are so many times as large as an adult's.
	largestLegend  = 9   // symbols
	legendsPerUnit = 12  // by their height
	starsPerSide   = 7   // So many of the star above a puzzle would span the grid.
	leastStar      = 8 * book.Millimetre
	largestStar    = 17 * book.Millimetre
)

// childPage is how a page of a child's puzzles is divided.
type childPage struct {
	head    page.Block
	opening bool // The head has the section's title, and takes the place of the running head.
	tiling  page.Tiling
}

// addChildSection has the legend above the puzzles of every page, so that a child never has to turn back.
func addChildSection(v *volume, section *book.Section) {
	if v.openers == book.OpenerPages {
		addOpener(v, sectionOpener(v, section))
	}
	grids := page.Grids{Section: section, Hand: childHand}
	usual := childPage{head: legend(v.Setup, section)}
	usual.tiling = page.ChooseTiling(v.Document, grids, func(s *page.Setup, count int) page.Tiling {
		return tileBelow(s, section, legend(s, section).Height, count)
	})
	rest := content.SlotsIn(section)
	if v.openers == book.OpenerHeadings {
		first := openingPage(v, grids, usual)
		count := min(first.tiling.Count, len(rest))
		addChildPage(v, rest[:count], first)
		rest = rest[count:]
	}
	for i, slots := range slices.Collect(slices.Chunk(rest, usual.tiling.Count)) {
		planned := usual
		// One or two puzzles that are left over grow to fill their page.
		planned.tiling = tileBelow(v.Setup, section, usual.head.Height, len(slots))
		addChildPage(v, slots, planned).Repetition = i > 1 && len(slots) == usual.tiling.Count
	}
}

// openingPage adds the section's title and rule to the usual page, or as much of that as leaves room for a puzzle.
func openingPage(v *volume, grids page.Grids, usual childPage) childPage {
	frame, text := v.FrameOf(1), childText(v.Setup)
	titleType := v.Display.Sized(v.AtLeast(headingScale * v.Theme.Opener.Title.Of(displayUnit(frame))))
	title := v.Badged(v.Theme.Opener.Badge, titleType, grids.Title, frame.W, headingHeight*frame.H, draw.Centre)
	wording := teach.Rules(v.Words, teach.ForChild, grids.Section)
	rule := v.Fitted(text, wording, frame.W, headingHeight*frame.H, draw.Centre).After(text.Size / 2)
	symbols := usual.head.After(text.Size / 2)
	if !hasPictures(grids.Section) {
		symbols = legendTiles(v.Setup, grids.Section).After(text.Size / 2) // The rule has said what to do.
	}
	lift := v.AreaOf(1).Y - frame.Y
	for _, head := range []page.Block{page.Stack(title, rule, symbols), page.Stack(title, symbols)} {
		for count := min(usual.tiling.Count, len(grids.Levels)); count > 0; count /= 2 {
			tiling := tileBelow(v.Setup, grids.Section, max(head.Height-lift, 0), count)
			if tiling.Side >= utmostShrink*usual.tiling.Side && grids.Fault(v.Setup, tiling.Side) == "" {
				return childPage{head, true, tiling}
			}
		}
	}
	return usual
}

// tileBelow places puzzles, each with room for its star, under a head of this height.
func tileBelow(s *page.Setup, section *book.Section, head Length, count int) page.Tiling {
	top := head + s.SpacingUnit()
	tiling := page.Tile(s.AreaOf(1).Below(top), count, func(side Length) page.Caption {
		caption := puzzleCaption(s, section)(side)
		caption.Above = max(caption.Above, page.Clamp(side/starsPerSide, leastStar, largestStar))
		return caption
	})
	tiling.Origin.Y += top
	return tiling
}

func addChildPage(v *volume, slots []content.Slot, planned childPage) *page.Page {
	for _, slot := range slots {
		v.puzzlePages[slot.Number()] = len(v.Pages)
	}
	added := &page.Page{Head: slots[0].Title, Opening: planned.opening, Paint: func(c *page.Canvas) {
		corner := c.Area.Corner()
		if planned.opening {
			corner = c.Frame.Corner()
		}
		planned.head.Draw(c, corner)
		for i, slot := range slots {
			drawChildPuzzle(c, v, slot, &planned.tiling, planned.tiling.Square(c.Area.Corner(), i))
		}
	}}
	v.Add(added)
	return added
}

// drawChildPuzzle has a star to colour where other books name the level.
func drawChildPuzzle(c *page.Canvas, v *volume, slot content.Slot, tiling *page.Tiling, square draw.Rect) {
	const starShare = 0.96 // of the room above the grid
	numbered := *tiling
	numbered.Caption = page.PuzzleCaption(c.Setup, slot.Section, tiling.Side)
	puzzle := page.CaptionedPuzzle{Slot: slot, Edition: v.edition, Shown: slot.Number(), NumberOnly: true}
	puzzle.NumbersPictures = hasPictures(slot.Section)
	referToAnswer(c, v, slot, tiling.Caption.Note, puzzle.Draw(c, &numbered, square))
	side := starShare * tiling.Caption.Above
	drawStar(c, draw.Box(page.CaptionEdges(c, slot, square).Right()-side, square.Y-tiling.Caption.Above, side, side))
}

// legend says what to put into the empty cells, and shows it.
func legend(s *page.Setup, section *book.Section) page.Block {
	tiles := legendTiles(s, section)
	if tiles.Paint == nil {
		return tiles
	}
	text, phrase := childText(s), s.Words["kids.use"]
	if hasPictures(section) {
		phrase = s.Words["kids.write"]
	}
	return page.Stack(s.Fitted(text, phrase, s.FrameOf(1).W, 3*text.Size, draw.Centre), tiles.After(text.Size/3))
}

// legendTiles has a tile for each symbol. A picture shares its tile with the number that a child writes for it.
func legendTiles(s *page.Setup, section *book.Section) page.Block {
	const gapShare, numberShare = 0.2, 0.55 // of a tile's height
	look := s.GridLook(section)
	if section.Kind.Size > largestLegend || look.Symbols.Word {
		return page.Block{} // A word's letters stand under each grid, in an order that does not give it away.
	}
	frame := s.FrameOf(1)
	count, shape := Length(section.Kind.Size), Length(1)
	if hasPictures(section) {
		shape += numberShare
	}
	span := count*(shape+gapShare) - gapShare
	height := min(displayUnit(frame)/legendsPerUnit, frame.W/span)
	if height < s.MinType/numberShare {
		return page.Block{}
	}
	return page.Block{Height: height, Paint: func(c *page.Canvas, at draw.Point) {
		row := draw.Box(at.X+(frame.W-span*height)/2, at.Y, span*height, height)
		for i := range section.Kind.Size {
			tile := draw.Box(row.X+Length(i)*(shape+gapShare)*height, row.Y, shape*height, height)
			drawTile(c, tile)
			drawSymbol(c, look, draw.Box(tile.X, tile.Y, height, height), i+1)
			if hasPictures(section) {
				centre := draw.Pt(tile.X+(1+numberShare/3)*height, tile.Centre().Y)
				c.WriteCentred(c.Strong.Sized(c.AtLeast(numberShare*height)), centre, strconv.Itoa(i+1))
			}
		}
	}}
}

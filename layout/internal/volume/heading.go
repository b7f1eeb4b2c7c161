package volume

import (
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/words"
)

const (
	headingHeight   = 0.16 // the most for a heading's title, as a share of the frame
	gapUnderHeading = 1.5  // in spacing units

	// Under a heading, grids keep so much of their side: by choice, and where no other way is left.
	gentleShrink = 0.85
	utmostShrink = 0.7

	spareUnderHeading = 0.4 // the share of the spare height that goes above the grids
)

// headingTitle is an opener's title as it stands at the top of a page's frame.
func headingTitle(v *volume, o opener) (page.Block, draw.Align) {
	o.heading = true
	if o.section != nil && o.section.Title == "" {
		o.title = strings.ReplaceAll(o.title, "\n", words.LabelSeparator)
	}
	frame := v.FrameOf(1)
	return o.block(v.Setup, frame.W, headingHeight*frame.H)
}

// topUnder is where grids may start under a heading, from the top of the page's area.
// The heading takes the place of the running head.
func topUnder(v *volume, heading page.Block) Length {
	lift := v.AreaOf(1).Y - v.FrameOf(1).Y
	return max(heading.Height+gapUnderHeading*v.SpacingUnit()-lift, 0)
}

// headedPage is the first page of a section that opens with a heading.
type headedPage struct {
	heading page.Block
	tiling  page.Tiling
}

// planHeading fits as many puzzles as it can under a section's title and rule, and gives what room is
// left to the level's words and the example. It reports false where not even the title has room.
func planHeading(v *volume, o opener, usual page.Tiling) (headedPage, bool) {
	frame := v.FrameOf(1)
	unit := v.SpacingUnit()
	title, align := headingTitle(v, o)
	text := func(text string) page.Block { return v.Fitted(v.Body, text, frame.W, frame.H, align).After(unit / 2) }
	plain := page.Stack(title, text(o.rule))

	for _, shrink := range []Length{gentleShrink, utmostShrink} {
		tiling, spare, fits := tileUnder(v, o, plain, usual, shrink)
		if !fits {
			continue
		}
		heading := plain
		if fuller := page.Stack(title, text(o.rule+v.Words["space"]+o.about)); fuller.Height-plain.Height <= spare {
			heading = fuller
		}
		room := spare - (heading.Height - plain.Height) - unit
		example := exampleBlock(v.Setup, o.section, frame.W, room, draw.Centre) // The grids below are centred too.
		heading = page.Stack(heading, example.After(unit))
		grown := heading.Height - plain.Height
		tiling.Origin.Y += grown + spareUnderHeading*(spare-grown)
		return headedPage{heading, tiling}, true
	}
	if !v.Has(book.Rules) {
		v.Found.Warn("openers", "on a %s page, %s puzzles leave no room for their rule above them; "+
			"list rules among the parts, or write openers: page", v.Trim, o.section.Kind)
	}
	tiling, _, fits := tileUnder(v, o, title, usual, utmostShrink)
	return headedPage{title, tiling}, fits
}

// tileUnder places as many rows of the usual tiling as fit right under a heading, with grids that keep this
// share of their side. spare is the height that is left below them.
func tileUnder(v *volume, o opener, heading page.Block, usual page.Tiling, shrink Length) (
	t page.Tiling, spare Length, fits bool,
) {
	top := topUnder(v, heading)
	area := v.AreaOf(1)
	area.H -= top
	grids := page.Grids{Section: o.section}
	for rows := page.RowsFor(min(usual.Count, len(o.section.Levels)), usual.Columns); rows > 0; rows-- {
		t = usual
		t.Count = min(rows*usual.Columns, usual.Count)
		t.Origin.Y = top
		spare = area.H - Length(rows-1)*t.Pitch.Y - t.Caption.Above - t.Side - t.Caption.RoomBelow()
		if spare >= 0 {
			return t, spare, true
		}
		t = page.Tile(area, t.Count, puzzleCaption(v.Setup, o.section))
		t.Origin.Y += top
		if t.Side >= shrink*usual.Side && grids.Fault(v.Setup, t.Side) == "" {
			return t, 0, true
		}
	}
	return usual, 0, false
}

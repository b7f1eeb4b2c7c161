package volume

import (
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// openerTitle is what names a chapter at its start.
type openerTitle struct {
	title   string       // A line break parts the kind from the level.
	numbers string       // of the chapter's puzzles
	level   sudoku.Level // Without one, a short rule stands in place of the level's mark.
	heading bool         // It stands above the first grids, and not on a page of its own.
}

// The title and the numbers take at most so much of the height on offer.
const (
	openerTitleHeight = 0.65
	numbersHeight     = 0.2
)

// So many of each make a display unit.
const (
	markGapsPerUnit    = 30
	numbersGapsPerUnit = 14
	openerRulesPerUnit = 6
)

const (
	openerRuleWidth = 1.5 * book.Point
	markBaseline    = 0.85 // from the top of the mark's block, as a share of its height
	numbersSize     = 1.1  // in sizes of the body
	headingScale    = 0.55 // of a heading, beside the title on a page of its own
)

// block sets the title, the level's mark and the numbers in a width, and in at most about this height.
// It also says how they are aligned, so that the text under them can follow.
func (o openerTitle) block(s *page.Setup, width, height Length) (page.Block, draw.Align) {
	unit := displayUnit(s.FrameOf(1))
	align := draw.Centre
	if o.heading {
		unit *= headingScale
		align = draw.Left
	}
	markSize := s.Theme.Opener.LevelMark.Of(unit)
	mark := page.Block{Height: markSize, Paint: func(c *page.Canvas, at draw.Point) {
		if o.level == 0 {
			length := unit / openerRulesPerUnit
			c.Rule(at.X+(width-length)*Length(align), at.Y+markSize/2, length, c.Accent, max(c.Hairline, openerRuleWidth))
			return
		}
		indent := (width - page.LevelMarkWidth(c.Setup, markSize)) * Length(align)
		page.DrawLevelMark(c, at.Plus(indent, markBaseline*markSize), markSize, o.level, c.Accent)
	}}
	titleType := s.Display.Sized(s.AtLeast(s.Theme.Opener.Title.Of(unit)))
	numbers := s.Fitted(s.Label.Sized(numbersSize*s.Body.Size), o.numbers, width, numbersHeight*height, align)
	numbersGap := unit / numbersGapsPerUnit
	if o.heading {
		numbersGap /= 2
	}
	return page.Stack(
		s.Fitted(titleType, o.title, width, openerTitleHeight*height, align),
		mark.After(unit/markGapsPerUnit),
		numbers.After(numbersGap),
	), align
}

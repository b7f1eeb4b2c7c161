package volume

import (
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// openerTitle is what names a chapter at its start.
type openerTitle struct {
	title   string       // A line break parts the kind from the level.
	numbers string       // of the chapter's puzzles
	level   sudoku.Level // or 0, where the chapter has several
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
	headingScale    = 0.5  // of a heading, beside the title on a page of its own
)

// block sets the title, the level's mark and the numbers in a width, and in at most about this height.
// It also says how they are aligned, so that the text under them can follow.
func (o openerTitle) block(s *page.Setup, width, height Length) (page.Block, draw.Align) {
	look := s.Theme.Opener
	unit := displayUnit(s.FrameOf(1))
	align := look.Align.Point()
	gap := unit / numbersGapsPerUnit
	if o.heading {
		unit *= headingScale
		align = s.Theme.Headings.Align.Point()
		gap = unit / markGapsPerUnit
	}
	titleType := s.Display.Sized(s.AtLeast(look.Title.Of(unit)))
	blocks := []page.Block{s.Badged(look.Badge, titleType, o.title, width, openerTitleHeight*height, align)}

	mark := o.mark(s, width, look.LevelMark.Of(unit), align)
	markGap := unit / markGapsPerUnit
	switch {
	case look.Badge != theme.NoBadge:
		markGap *= 1.5
	case s.Theme.Headings.Rule && !o.heading:
		blocks = append(blocks, shortRule(s, width, titleRuleScale, align).After(markGap/2))
		markGap *= 1.5
	case mark.Paint == nil && !o.heading:
		mark = plainRule(width, unit, align)
	}
	numbers := s.Fitted(s.Label.Sized(numbersSize*s.Body.Size), o.numbers, width, numbersHeight*height, align)
	return page.Stack(append(blocks, mark.After(markGap), numbers.After(gap))...), align
}

// mark is empty where the chapter has no one level, or the book shows none.
func (o openerTitle) mark(s *page.Setup, width, size Length, align draw.Align) page.Block {
	markWidth := page.LevelMarkWidth(s, size)
	if o.level == 0 || markWidth == 0 {
		return page.Block{}
	}
	size *= min(width/markWidth, 1)
	indent := (width - page.LevelMarkWidth(s, size)) * Length(align)
	return page.Block{Height: size, Paint: func(c *page.Canvas, at draw.Point) {
		page.DrawLevelMark(c, at.Plus(indent, markBaseline*size), size, o.level, c.Accent)
	}}
}

// plainRule parts the title from the numbers where nothing else does.
func plainRule(width, unit Length, align draw.Align) page.Block {
	length := unit / openerRulesPerUnit
	height := unit / markGapsPerUnit
	return page.Block{Height: height, Paint: func(c *page.Canvas, at draw.Point) {
		c.Rule(at.X+(width-length)*Length(align), at.Y+height/2, length, c.Accent, max(c.Hairline, openerRuleWidth))
	}}
}

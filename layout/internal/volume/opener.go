package volume

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// opener is the page that opens a chapter of a bound book.
type opener struct {
	title, numbers, about string
	level                 sudoku.Level // Without one, a short rule stands in place of the level's mark.
}

// An opener's text takes so much of the frame's width, and each block at most so much of its height.
const (
	openerWidth       = 0.86
	openerTitleHeight = 0.3
	numbersHeight     = 0.1
	aboutHeight       = 0.25
	spareOverOpener   = 0.36 // the share of the spare height that goes above the text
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
)

func sectionOpener(v *volume, section *book.Section) opener {
	// A title of our own gets a line for the kind and one for the level.
	ours := strings.ReplaceAll(v.Words.SectionTitle(section), words.LabelSeparator, "\n")
	o := opener{title: cmp.Or(section.Title, ours), numbers: v.numberRange(*section)}
	if level := slices.Max(section.Levels); slices.Min(section.Levels) == level {
		o.level = level
		o.about = v.Words["about."+level.String()]
	}
	return o
}

func addOpener(v *volume, o opener) {
	frame := v.FrameOf(1)
	width := openerWidth * frame.W
	unit := displayUnit(frame)
	centred := func(t draw.Type, text string, heightShare Length) page.Block {
		return v.Fitted(t, text, width, heightShare*frame.H, draw.Centre)
	}
	markSize := v.Theme.Opener.LevelMark.Of(unit)
	mark := page.Block{Height: markSize, Paint: func(c *page.Canvas, at draw.Point) {
		if o.level == 0 {
			length := unit / openerRulesPerUnit
			c.Rule(at.X+width/2-length/2, at.Y+markSize/2, length, c.Accent, max(c.Hairline, openerRuleWidth))
			return
		}
		indent := (width - page.LevelMarkWidth(c.Setup, markSize)) / 2
		page.DrawLevelMark(c, at.Plus(indent, markBaseline*markSize), markSize, o.level, c.Accent)
	}}
	whole := page.Stack(
		centred(v.Display.Sized(v.AtLeast(v.Theme.Opener.Title.Of(unit))), o.title, openerTitleHeight),
		mark.After(unit/markGapsPerUnit),
		centred(v.Label.Sized(numbersSize*v.Body.Size), o.numbers, numbersHeight).After(unit/numbersGapsPerUnit),
		centred(v.Body, o.about, aboutHeight).After(v.Body.Size),
	)
	v.Add(&page.Page{Paint: func(c *page.Canvas) {
		whole.Draw(c, c.Frame.Corner().Plus((frame.W-width)/2, spareOverOpener*(frame.H-whole.Height)))
	}})
}

package page

import (
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/ornament"
)

// Pen draws the theme's ornaments in the book's colour.
func (s *Setup) Pen() ornament.Pen {
	light := s.Accent.Faded(s.Theme.Tints.Ornament)
	if s.Printer.BlackOnly {
		light = draw.Tint(max(s.Theme.Tints.Ornament, s.Printer.MinTint+tintReserve))
	}
	return ornament.Pen{Ink: s.Accent, Light: light, Faint: s.Faint, Line: s.Hairline, Digits: s.Display.Face}
}

// ruleSize is the room that the theme's rule takes, as a share of the spacing unit.
const ruleSize = 0.5

// ThemeRule is the theme's rule, in a width. Where it is short, it follows the alignment.
// The scale makes it larger than under a part's title.
func (s *Setup) ThemeRule(width, scale Length, align draw.Align) Block {
	size := scale * ruleSize * s.SpacingUnit()
	return Block{Height: size, Paint: func(c *Canvas, at draw.Point) {
		rule := ornament.Rule{At: at.Plus(0, size/2), Length: width, Size: size, Align: align}
		c.Pen().Rule(c.Page, c.Theme.Ornaments.Rule, rule)
	}}
}

// partTitle is the heading with which a part starts.
func (s *Setup) partTitle(text string, width Length) Block {
	const centredRule = 0.4 // the length of the rule under a centred title, as a share of the width
	align := s.Theme.Headings.Align.Point()
	lines := s.Display.WrapEvenly(text, width)
	leading := draw.LeadingFor(lines, s.Theme.Leading.Heading*s.Display.Size)
	title := Block{Height: Length(len(lines)) * leading, Paint: func(c *Canvas, at draw.Point) {
		baseline := max(BaselineDrop*leading, FittedBaselineDrop*s.Display.Size)
		c.WriteLines(lines, at.Plus(width*Length(align), baseline), align, leading)
	}}
	if !s.Theme.Headings.Rule || lines == nil {
		return title
	}
	length := width
	if align == draw.Centre {
		length *= centredRule
	}
	rule := s.ThemeRule(length, 1, align).Indented((width - length) * Length(align))
	whole := Stack(title, rule.After(s.SpacingUnit()/3))
	whole.Height += s.SpacingUnit() / 2
	return whole
}

package page

import (
	"strconv"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/ornament"
	"github.com/sudokubook/sudokubook/layout/internal/words"
)

const (
	headRuleDrop = 0.5  // from the running head's baseline to its rule, in its type size
	headRuleSize = 0.38 // in spacing units
	gapUnderHead = 1.3  // in spacing units
	gapOverFoot  = 1.2  // in spacing units
	numberLift   = 0.05 // Round figures dip under their baseline by so much of their size.
	titleShrink  = 0.85 // The title beside the head may shrink to so much of its size.
)

func headType(s *Setup) draw.Type {
	head := s.format.Head
	if !head.Display {
		return s.Label
	}
	return s.Display.Sized(s.AtLeast(head.Size.Of(s.Body.Size)))
}

func headRoom(s *Setup) Length {
	return (1+headRuleDrop)*headType(s).Size + gapUnderHead*s.SpacingUnit()
}

func footRoom(s *Setup) Length { return s.Small.Size + gapOverFoot*s.SpacingUnit() }

// edgeX is where text starts that is aligned with an edge of the frame.
func edgeX(frame draw.Rect, edge draw.Align) Length { return frame.X + frame.W*Length(edge) }

// outerEdge is the edge away from the binding. On a screen, every page is a right-hand one.
func outerEdge(s *Setup, p *Page) draw.Align {
	if isLeftHand(p.Number) && !s.Printer.Screen {
		return draw.Left
	}
	return draw.Right
}

func drawPageNumber(c *Canvas, p *Page) {
	edge := outerEdge(c.Setup, p)
	if c.Theme.PageNumber.Place == "centre" {
		edge = draw.Centre
	}
	at := draw.Pt(edgeX(c.Frame, edge), c.Frame.Bottom()-numberLift*c.Label.Size)
	c.Write(c.Label, at, edge, strconv.Itoa(p.Number))
}

// drawRunningHead names the section and the book, above the theme's rule.
func drawRunningHead(c *Canvas, p *Page) {
	full := headType(c.Setup)
	baseline := c.Frame.Y + full.Size
	edge := draw.Left
	switch c.format.Head.Place {
	case "centre":
		edge = draw.Centre
	case "outer":
		edge = outerEdge(c.Setup, p)
	}
	text := p.Head
	if edge == draw.Centre {
		text = centredHead(c, p)
	}
	head := full.Shrunk(text, c.Frame.W, min(c.Small.Size, full.Size))
	used := c.Write(head, draw.Pt(edgeX(c.Frame, edge), baseline), edge, head.Cut(text, c.Frame.W))
	if edge != draw.Centre {
		drawRunningTitle(c, p, baseline, draw.Right-edge, c.Frame.W-used-2*c.Small.Size)
	}
	c.Pen().Rule(c.Page, c.Theme.Ornaments.Rule, ornament.Rule{
		At:     draw.Pt(c.Frame.X, baseline+headRuleDrop*full.Size+headRuleSpace(c.Setup)),
		Length: c.Frame.W,
		Size:   headRuleSize * c.SpacingUnit(),
		Align:  edge,
	})
}

// headRuleSpace lowers a rule that is more than a hairline, so that it clears the head's descenders.
func headRuleSpace(s *Setup) Length {
	if s.Theme.Ornaments.Rule == "plain" {
		return 0
	}
	return headRuleSize * s.SpacingUnit() / 3
}

// centredHead has the book's title before the section's, if both fit.
func centredHead(c *Canvas, p *Page) string {
	for _, title := range runningTitles(c.Setup, p) {
		both := words.JoinLabels(title, p.Head)
		if title != p.Head && headType(c.Setup).Width(both) <= c.Frame.W {
			return both
		}
	}
	return p.Head
}

// drawRunningTitle leaves out a title that does not fit, rather than cut it.
func drawRunningTitle(c *Canvas, p *Page, baseline Length, edge draw.Align, room Length) {
	for _, title := range runningTitles(c.Setup, p) {
		t := c.Small.Shrunk(title, room, c.AtLeast(titleShrink*c.Small.Size))
		if t.Width(title) <= room+Tolerance {
			c.Write(t, draw.Pt(edgeX(c.Frame, edge), baseline), edge, title)
			return
		}
	}
}

// runningTitles lists what may stand opposite the running head, the fullest first.
func runningTitles(s *Setup, p *Page) []string {
	if p.AllEditions {
		return []string{s.Title}
	}
	edition := &s.Book.Editions[p.Edition]
	return []string{s.EditionTitle(edition), s.Words.EditionName(edition)}
}

package page

import (
	"strconv"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

const (
	headRuleDrop = 0.5  // from the running head's baseline to its rule, in its type size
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

// edgesOf tells the outer edge of a page from the one at the binding.
func edgesOf(p *Page) (outer, inner draw.Align) {
	if isLeftHand(p.Number) {
		return draw.Left, draw.Right
	}
	return draw.Right, draw.Left
}

func drawPageNumber(c *Canvas, p *Page) {
	outer, _ := edgesOf(p)
	at := draw.Pt(edgeX(c.Frame, outer), c.Frame.Bottom()-numberLift*c.Label.Size)
	c.Write(c.Label, at, outer, strconv.Itoa(p.Number))
}

// drawRunningHead names the section at one edge and the book at the other, above a rule.
func drawRunningHead(c *Canvas, p *Page) {
	headEdge, titleEdge := draw.Left, draw.Right
	if c.format.Head.Mirrored {
		headEdge, titleEdge = edgesOf(p)
	}
	frame := c.Frame
	full := headType(c.Setup)
	baseline := frame.Y + full.Size
	head := full.Shrunk(p.Head, frame.W, c.Small.Size)
	used := c.Write(head, draw.Pt(edgeX(frame, headEdge), baseline), headEdge, head.Cut(p.Head, frame.W))

	// A title that does not fit is left out, rather than cut.
	room := frame.W - used - 2*c.Small.Size
	for _, title := range runningTitles(c.Setup, p) {
		t := c.Small.Shrunk(title, room, c.AtLeast(titleShrink*c.Small.Size))
		if t.Width(title) <= room+Tolerance {
			c.Write(t, draw.Pt(edgeX(frame, titleEdge), baseline), titleEdge, title)
			break
		}
	}
	c.Rule(frame.X, baseline+headRuleDrop*full.Size, frame.W, c.Faint, c.Hairline)
}

// runningTitles lists what may stand opposite the running head, the fullest first.
func runningTitles(s *Setup, p *Page) []string {
	if p.AllEditions {
		return []string{s.Title}
	}
	edition := &s.Book.Editions[p.Edition]
	return []string{s.EditionTitle(edition), s.Words.EditionName(edition)}
}

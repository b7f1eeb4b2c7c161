package pages

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// overhang keeps glyphs that reach past their advance inside the margins.
const overhang = 1

// chooseMargins sets the margins for a book of so many pages.
func (p *Plan) chooseMargins(pages int) {
	page, printer := p.Book.Page, p.Printer
	shortSide := min(p.size.Width, p.size.Height)
	p.margin = max(clamp(0.075*shortSide, 10*mm, 16*mm), printer.margin)
	if p.Book.Design == book.Panel {
		// The paper's own page has the margins; this only keeps the ink off the edge.
		shortSide = min(p.size.Width, cmp.Or(page.Height, p.size.Width))
		if p.margin = clamp(shortSide/40, 1.5*mm, 8*mm); shortSide >= 148*mm {
			p.margin = max(p.margin, printer.margin)
		}
	}
	if page.Margin != nil {
		p.margin = *page.Margin
	}
	p.gutter = p.margin
	least := printer.gutterFor(pages)
	if p.Book.Design == book.Bound || printer.gutters != nil {
		// A pencil needs more room at the binding than ink does.
		p.gutter = max(p.margin+0.2*in, min(least+0.3*in, in))
	}
	if page.Gutter != nil {
		p.gutter = *page.Gutter
	}
	switch {
	case p.margin >= printer.margin-0.01:
	case !printer.advisory:
		p.refuse("page.margin", "a margin of %s in is too narrow; %s needs %s in; write margin: %[3]sin",
			p.margin.In(in, 3), printer.Name, printer.margin.In(in, 3))
	case p.Book.Design != book.Panel:
		p.warn("page.margin", "many home printers cut off what lies within %s of the edge, and the margin is %s", printer.margin, p.margin)
	}
	if page.Gutter != nil && p.gutter < least-0.01 && !printer.advisory {
		p.refuse("page.gutter", "a gutter of %s in is too narrow; at %d pages %s needs %s in; write gutter: %[4]sin, or leave it out",
			p.gutter.In(in, 3), pages, printer.Name, least.In(in, 3))
	}
}

// frame is where ink may go on the page with this number. Odd pages are right-hand ones.
func (p *Plan) frame(number int) draw.Rect {
	left := p.gutter
	if number%2 == 0 {
		left = p.margin
	}
	return draw.Box(left, p.margin, p.size.Width-p.margin-p.gutter, p.size.Height-2*p.margin)
}

func (p *Plan) headType() draw.Type {
	if p.Book.Design == book.Bound {
		return p.label
	}
	return p.display.Sized(p.atLeast(1.45 * p.body.Size))
}

// bodyArea is the frame less the running head and the page number.
func (p *Plan) bodyArea(number int) draw.Rect {
	area := p.frame(number).Inset(overhang).Below(1.5*p.headType().Size + 1.3*min(p.body.Size, 12))
	area.H -= p.small.Size + 1.2*min(p.body.Size, 12)
	return area
}

// furnish draws the running head and the page number.
func (c *canvas) furnish(page *Page) {
	frame := c.frame(page.Number).Inset(overhang)
	outer, outerAlign, inner, innerAlign := frame.Right(), draw.Right, frame.X, draw.Left
	if page.Number%2 == 0 {
		outer, outerAlign, inner, innerAlign = inner, innerAlign, outer, outerAlign
	}
	c.Write(c.label, draw.Pt(outer, frame.Bottom()-0.05*c.label.Size), outerAlign, strconv.Itoa(page.Number))
	if page.opening {
		return
	}
	if c.Book.Design != book.Bound {
		outer, outerAlign, inner, innerAlign = frame.X, draw.Left, frame.Right(), draw.Right
	}
	head := c.headType()
	baseline := frame.Y + head.Size
	ruleY := baseline + 0.5*head.Size
	head = head.Shrunk(page.head, frame.W, c.small.Size)
	room := frame.W - c.Write(head, draw.Pt(outer, baseline), outerAlign, head.Cut(page.head, frame.W)) - 2*c.small.Size
	title := c.runningTitle(page.Edition)
	if page.shared {
		title = c.Title
	}
	// A title that does not fit is left out, rather than cut.
	for _, text := range []string{title, strings.TrimPrefix(strings.TrimPrefix(title, c.Title), " · ")} {
		if t := c.small.Shrunk(text, room, c.atLeast(0.85*c.small.Size)); t.Width(text) <= room+0.01 {
			c.Write(t, draw.Pt(inner, baseline), innerAlign, text)
			break
		}
	}
	c.Rule(frame.X, ruleY, frame.W, c.faint, c.hairline)
}

func (p *Plan) runningTitle(edition int) string {
	return JoinLabels(p.Title, p.editionName(&p.Book.Editions[edition]))
}

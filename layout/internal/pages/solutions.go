package pages

import (
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// hasOneCode reports whether one QR code serves the whole panel. If not, each puzzle has its own beside it.
func (p *panel) hasOneCode() bool {
	return p.Book.QR != "" && (len(p.slots) == 1 || !strings.Contains(p.Book.QR, "{number}") && !strings.Contains(p.Book.QR, "{givens}"))
}

// codeBlock is a panel's one QR code, with quiet above and below.
func (p *panel) codeBlock() block {
	if !p.hasOneCode() {
		return block{paint: func(*canvas, draw.Point) {}}
	}
	s := p.slots[0]
	side := p.codeSide(s.Section)
	return block{space: codeGap, height: side + codeGap/2, paint: func(c *canvas, at draw.Point) {
		c.code(draw.Box(at.X, at.Y, side, side), p.Edition, s.First, c.puzzle(s.Section, 0).Puzzle)
	}}
}

// extras sets the previous issue's solutions under their date, and returns the
// width that they use. Where they have the line to themselves, the QR code joins them.
func (p *panel) extras(width, side Length, alone bool) (block, Length) {
	label := p.label.Sized(p.atLeast(0.9 * p.text.Size))
	gap, leading := 1.2*p.text.Size, 1.3*label.Size
	side = min(side, 55*mm)
	for _, s := range p.solved {
		side = max(side, p.smallestAnswer(s.Section, 2.5*mm))
	}
	items, code, qr := len(p.solved), Length(0), p.codeBlock()
	if alone && qr.height > 0 {
		items, code = items+1, qr.height
	}
	if items == 0 {
		return block{paint: func(*canvas, draw.Point) {}}, 0
	}
	// Squares run in rows; the last is the code.
	squares, at, used, numberRoom := make([]draw.Rect, items), draw.Point{}, Length(0), Length(0)
	if len(p.solved) > 1 {
		numberRoom = leading
	}
	for i := range squares {
		own := side
		if i == len(p.solved) {
			own = code
		}
		if at.X > 0 && at.X+own > width {
			at = draw.Pt(0, squares[i-1].Bottom()+max(gap/2, min(code, codeGap)))
		}
		squares[i] = draw.Box(at.X, at.Y+numberRoom, own, own)
		used, at.X = max(used, squares[i].Right()), squares[i].Right()+max(gap, min(code, codeGap))
	}
	room := used
	if alone {
		room = width
	}
	heading := func(date string) []draw.Spans {
		return label.WrapEvenly(p.Words.Say("panel.solution", "date", date), room)
	}
	top, bottom := Length(0), Length(0)
	if p.solved != nil {
		top = Length(len(heading(p.Words.LongestDate("date.short"))))*leading + 0.2*label.Size
	}
	for _, square := range squares {
		bottom = max(bottom, square.Bottom())
	}
	return block{space: gap / 2, height: top + bottom, paint: func(c *canvas, at draw.Point) {
		first := at.Plus(0, 0.76*leading)
		if p.Previous != nil && p.solved != nil {
			lines := heading(c.Words.Date("date.short", p.Previous.Date))
			c.WriteLines(lines, first.Plus(0, max(top-0.2*label.Size-Length(len(lines))*leading, 0)), draw.Left, leading)
		}
		for i, square := range squares {
			square.X, square.Y = square.X+at.X, square.Y+at.Y+top
			if i == len(p.solved) {
				qr.paint(c, square.Corner())
			} else if p.Previous == nil && i == 0 {
				// The very first issue says what will stand here.
				note := p.fitted(label, c.Words["panel.next"], 0.84*side, side, 0, draw.Centre)
				c.Stroke(new(draw.Outline).Rect(square.Inset(c.hairline/2)), c.faint, c.hairline)
				note.paint(c, square.Corner().Plus(0.08*side, (side-note.height)/2))
			} else if p.Previous != nil {
				if numberRoom > 0 {
					c.Write(c.strong.Sized(label.Size), square.Corner().Plus(0, -0.35*label.Size), draw.Left, strconv.Itoa(i+1))
				}
				c.solution(p.solved[i], square)
			}
		}
	}}, used
}

func (c *canvas) solution(s slot, square draw.Rect) {
	if !c.Book.Style.UpsideDown {
		c.answer(s, square)
		return
	}
	upright := &canvas{Page: &draw.Page{}, Painter: c.Painter}
	upright.answer(s, draw.Rect{W: square.W, H: square.H})
	c.Paste(upright.Page, draw.Transform{Turns: 2, Scale: 1, Shift: draw.Pt(square.Right(), square.Bottom())})
}

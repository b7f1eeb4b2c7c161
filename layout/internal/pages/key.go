package pages

import (
	"strconv"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// planKey sets the answers of all editions close together, each under its name or code.
func (p *Plan) planKey() {
	p.turnToRight()
	p.firstPage = len(p.Pages)
	f, each, side := p.newFlow(), 0, 28*mm
	for _, e := range p.Book.Editions {
		each = max(each, len(levelsOf(e.Sections)))
		for i := range e.Sections {
			side = max(side, p.smallestAnswer(&e.Sections[i], 3.5*mm))
		}
	}
	const gap = 5 * mm
	columns := max(int((f.width+gap)/(side+gap)), 1)
	span := min(each, columns) // the columns of one edition
	columns = columns / span * span
	pitch := (f.width + gap) / Length(columns)
	side = min(pitch-gap, 1.3*side)
	caption := p.answerCaption(side)
	for first := 0; first < len(p.Book.Editions); first += columns / span {
		editions := p.Book.Editions[first:min(first+columns/span, len(p.Book.Editions))]
		f.blocks = append(f.blocks, block{space: p.body.Size, height: 1.3 * p.body.Size, sticky: true, paint: func(c *canvas, at draw.Point) {
			for i := range editions {
				room := Length(span)*pitch - gap
				name := c.keyName(&editions[i])
				t := c.strong.Shrunk(name, room, c.atLeast(6))
				c.Write(t, at.Plus(Length(i*span)*pitch, c.body.Size), draw.Left, t.Cut(name, room))
			}
		}})
		for row := 0; row*span < each; row++ {
			f.blocks = append(f.blocks, block{space: 0.15 * gap, height: caption.above + side, sticky: (row+1)*span < each, paint: func(c *canvas, at draw.Point) {
				for i, e := range editions {
					slots := slotsOf(e.Sections)
					for n := row * span; n < min((row+1)*span, len(slots)); n++ {
						c.keyAnswer(slots[n], n+1, caption, draw.Box(at.X+Length(i*span+n%span)*pitch, at.Y+caption.above, side, side))
					}
				}
			}})
		}
	}
	f.pour(p.Words["sheet.key"])
	for _, page := range p.Pages[p.firstPage:] {
		page.shared = true
	}
}

func (p *Plan) keyName(e *book.Edition) string {
	if e.Name == "" && e.Date.IsZero() && e.Number > 0 {
		return p.Words.Say("sheet.code", "number", e.Number)
	}
	return p.editionName(e)
}

// keyAnswer shows the number on the sheet and, where it differs, the number in the whole build, which --replace takes.
func (c *canvas) keyAnswer(s slot, shown int, caption captionStyle, square draw.Rect) {
	baseline := square.Y - 0.42*caption.number.Size
	c.Write(caption.number, draw.Pt(square.X, baseline), draw.Left, strconv.Itoa(shown))
	if len(c.Book.Editions) > 1 {
		c.Write(caption.note, draw.Pt(square.Right(), baseline), draw.Right, "#"+strconv.Itoa(s.First+s.i))
	}
	c.answer(s, square)
}

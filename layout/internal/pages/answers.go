package pages

import (
	"strconv"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

func (p *Plan) answerCaption(side Length) captionStyle {
	size := p.atLeast(clamp(side/18, 7.5, 11))
	return captionStyle{number: p.strong.Sized(size).In(p.accent), note: p.small.Sized(p.atLeast(0.85 * size)), above: 1.25 * size}
}

// slot is one of a section's puzzles.
type slot struct {
	*book.Section
	i int
}

func slotsOf(sections []book.Section) (slots []slot) {
	for s := range sections {
		for i := range sections[s].Levels {
			slots = append(slots, slot{&sections[s], i})
		}
	}
	return slots
}

type placedAnswer struct {
	slot
	square  draw.Rect // from the corner of the page's body
	caption captionStyle
}

// planAnswers lets rows run on from section to section, and starts a new row only where the grids change size.
func (p *Plan) planAnswers(e *book.Edition, part int) {
	title := p.Words["answers"]
	defer p.open(part, 0, title)()
	if p.Book.Design == book.Bound {
		p.addOpener(title, p.numberRange(e.Sections), "", 0)
	}
	area := draw.Rect{W: p.bodyArea(1).W, H: p.bodyArea(1).H}
	var onPage *[]placedAnswer
	var current tiling
	var column int
	var top Length // of the row at hand
	for i := range e.Sections {
		s := &e.Sections[i]
		t := p.chooseTiling(gridUse{s, true, func(p *Plan, count int) tiling { return tile(p.bodyArea(1), count, p.answerCaption) }})
		if t.columns > 1 {
			// Rows of different sizes share a page, so they all start at its top and left.
			t.origin, t.pitch.X = draw.Point{}, (area.W-t.side)/Length(t.columns-1)
		}
		for n := range s.Levels {
			if column++; column >= t.columns || t.count != current.count {
				top, column, current = top+max(current.pitch.Y, current.caption.above+1.06*current.side), 0, t
			}
			if onPage == nil || column == 0 && top+t.caption.above+t.side > area.H+0.01 {
				answers := new([]placedAnswer)
				p.add(&Page{head: title, routine: n > 2*t.count, paint: func(c *canvas) { c.answers(*answers) }})
				onPage, top = answers, t.origin.Y
			}
			square := t.square(area, column)
			square.Y = top + t.caption.above
			*onPage = append(*onPage, placedAnswer{slot{s, n}, square, t.caption})
			p.answerPage[s.First+n] = len(p.Pages) - 1
		}
	}
}

func (c *canvas) answers(answers []placedAnswer) {
	for _, a := range answers {
		square := a.square
		square.X, square.Y = square.X+c.area.X, square.Y+c.area.Y
		baseline := square.Y - 0.42*a.caption.number.Size
		used := c.Write(a.caption.number, draw.Pt(square.X, baseline), draw.Left, strconv.Itoa(a.First+a.i))
		if page, printed := c.puzzlePage[a.First+a.i]; printed {
			text := c.Words.Say("answer.from", "page", c.Pages[page].Number)
			note := a.caption.note.Shrunk(text, square.W-used-a.caption.note.Size/2, c.minType)
			c.linkText(note, draw.Pt(square.Right(), baseline), draw.Right, text, page)
		}
		c.answer(a.slot, square)
	}
}

func (c *canvas) answer(s slot, square draw.Rect) {
	puzzle, look := c.puzzle(s.Section, s.i), c.lookFor(s.Section)
	look.Draw(c.Page, look.Fit(square.Corner(), square.W, s.Kind.Width()), puzzle.Puzzle, puzzle.Solution)
}

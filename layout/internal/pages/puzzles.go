package pages

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

func (p *Plan) puzzleCaption(s *book.Section) func(Length) captionStyle {
	return func(side Length) captionStyle {
		style := captionStyle{
			number: p.display.Sized(p.atLeast(clamp(side/19, 9.5, 20))),
			label:  p.label.Sized(p.atLeast(clamp(side/34, 7, 10.5))),
			note:   p.small.Sized(p.atLeast(clamp(side/42, 6.5, 8.5))),
		}
		style.above = 1.2 * style.number.Size
		if p.has(book.Answers) && (p.Book.Design == book.Booklet || p.Book.Design == book.Bound) {
			style.below = 1.8 * style.note.Size
		}
		if p.lookFor(s).Symbols.Word {
			style.below += 1.7 * style.label.Size
		}
		if p.Book.QR != "" {
			style.code = p.codeSide(s)
		}
		return style
	}
}

func (p *Plan) planPuzzles(e *book.Edition, part int) {
	for i := range e.Sections {
		s := &e.Sections[i]
		title := p.sectionTitle(s)
		mark := p.open(part, i, title)
		if p.Book.Design == book.Bound {
			p.addSectionOpener(s)
		}
		t := p.chooseTiling(gridUse{s, false, func(p *Plan, count int) tiling { return tile(p.bodyArea(1), count, p.puzzleCaption(s)) }})
		for first := 0; first < len(s.Levels); first += t.count {
			end := min(first+t.count, len(s.Levels))
			for n := first; n < end; n++ {
				p.puzzlePage[s.First+n] = len(p.Pages)
			}
			p.add(&Page{head: title, routine: first > t.count, paint: func(c *canvas) {
				for n := first; n < end; n++ {
					c.captionedPuzzle(e, s, n, s.First+n, &t, t.square(c.area, n-first))
				}
			}})
		}
		mark()
	}
}

// captionedPuzzle draws a section's i-th puzzle, under the number that the reader sees.
func (c *canvas) captionedPuzzle(e *book.Edition, s *book.Section, i, shown int, t *tiling, square draw.Rect) {
	puzzle, look, style := c.puzzle(s, i), c.lookFor(s), t.caption
	baseline := square.Y - 0.42*style.number.Size
	used := c.Write(style.number, draw.Pt(square.X, baseline), draw.Left, strconv.Itoa(shown))
	c.levelLabel(draw.Pt(square.Right(), baseline), draw.Right, square.W-used-style.label.Size, style.label, s.Kind, s.Levels[i])
	look.Draw(c.Page, look.Fit(square.Corner(), square.W, s.Kind.Width()), puzzle.Puzzle, nil)

	under := draw.Box(square.X, square.Bottom(), square.W, 0)
	if style.code > 0 {
		corner := draw.Pt(square.Right()+codeGap, square.Bottom()-style.code)
		if !t.aside {
			corner, under.W = draw.Pt(square.Right()-style.code, square.Bottom()+codeGap), square.W-style.code-codeGap
		}
		c.code(draw.Box(corner.X, corner.Y, style.code, style.code), e, s.First+i, puzzle.Puzzle)
	}
	if look.Symbols.Word {
		letters := strings.Join(slices.Sorted(slices.Values(look.Symbols.Labels)), "  ")
		under.Y += 1.7 * style.label.Size
		c.Write(style.label.Shrunk(letters, under.W, c.minType), draw.Pt(under.X, under.Y-0.25*style.label.Size), draw.Left, letters)
	}
	if page, printed := c.answerPage[s.First+i]; printed {
		text := c.Words.Say("answer.on", "page", c.Pages[page].Number)
		if style.note.Shrunk(text, under.W, c.minType).Width(text) > under.W+0.01 {
			text = c.Words.Say("answer.short", "page", c.Pages[page].Number)
		}
		c.linkText(style.note.Shrunk(text, under.W, c.minType), draw.Pt(under.X, under.Y+1.5*style.note.Size), draw.Left, text, page)
	}
}

// linkText writes a line that leads to the page with this index.
func (c *canvas) linkText(t draw.Type, at draw.Point, align draw.Align, text string, page int) {
	width := c.Write(t, at, align, text)
	c.Links = append(c.Links, draw.Link{Rect: draw.Box(at.X-width*Length(align), at.Y-t.Size, width, 1.3*t.Size), Page: page})
}

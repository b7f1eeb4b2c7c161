package pages

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// fitted wraps text evenly, and shrinks it, down to the smallest type allowed,
// until no word is broken and it fits the height. It returns one block, centred or not.
func (p *Plan) fitted(t draw.Type, text string, width, height, space Length, align draw.Align) block {
	spacing := Length(1.25)
	if t.Kern {
		spacing = 1.13 // display type is set tighter
	}
	least := min(p.small.Size, t.Size)
	t = t.Shrunk(t.WidestWord(text), width, max(least, t.Size/3))
	for t.Size > least && Length(len(t.Wrap(text, width)))*spacing*t.Size > height {
		t.Size = max(0.94*t.Size, least)
	}
	lines, leading := t.WrapEvenly(text, width), spacing*t.Size
	if len(lines) == 0 {
		return block{paint: func(*canvas, draw.Point) {}}
	}
	return block{space: space, height: Length(len(lines)-1)*leading + 1.25*t.Size, paint: func(c *canvas, at draw.Point) {
		c.WriteLines(lines, at.Plus(width*Length(align), 0.94*t.Size), align, leading)
	}}
}

// summary says how many puzzles there are, and of which levels.
func (p *Plan) summary(e *book.Edition) string {
	levels := levelsOf(e.Sections)
	return JoinLabels(p.Words.Count(len(levels)), p.levelRange(levels))
}

func (p *Plan) planTitle(e *book.Edition, part int) {
	defer p.open(part, 0, p.runningTitle(p.edition))()
	frame := p.frame(1).Inset(overhang)
	width, unit := 0.9*frame.W, min(frame.W, 0.75*frame.H)
	centred := func(t draw.Type, size Length, text string, height, space Length) block {
		return p.fitted(t.Sized(p.atLeast(size)), text, width, height, space, draw.Centre)
	}
	top := []block{
		centred(p.display, unit/8.5, p.Title, 0.28*frame.H, 0),
		centred(p.body.In(p.muted), max(unit/28, p.body.Size), p.Book.Subtitle, 0.12*frame.H, unit/40),
	}
	bottom := []block{
		centred(p.label, max(unit/40, p.small.Size), p.summary(e), 0.1*frame.H, 0),
		centred(p.body, max(unit/40, p.small.Size), p.editionName(e), 0.08*frame.H, unit/50),
	}
	author := centred(p.body, max(unit/32, p.body.Size), p.Book.Author, 0.1*frame.H, 0)
	gap := unit / 11
	spare := frame.H - stackHeight(top) - stackHeight(bottom) - author.height - 3*gap
	side := min(0.58*unit, 0.85*spare)
	if side < 20*mm {
		side = 0
	}
	p.add(&Page{paint: func(c *canvas) {
		at := c.frameOf.Corner().Plus((frame.W-width)/2, max(0.55*(spare-side), 0))
		c.stack(top, at)
		at.Y += stackHeight(top) + gap
		if side > 0 {
			c.mosaic(draw.Box(c.frameOf.Centre().X-side/2, at.Y, side, side), c.motif(e))
			at.Y += side + 0.7*gap
		}
		c.stack(bottom, at)
		author.paint(c, draw.Pt(at.X, c.frameOf.Bottom()-author.height-max(0.1*(spare-side), 1)))
	}})
}

// motif picks the puzzle from which the ornament is made: the first 9x9 with givens and plain boxes.
func (c *canvas) motif(e *book.Edition) sudoku.Puzzle {
	at := slices.IndexFunc(e.Sections, func(s book.Section) bool {
		return s.Kind.Width() == 9 && !s.Kind.Variant.Has(sudoku.Killer|sudoku.Jigsaw)
	})
	if at >= 0 {
		return c.puzzle(&e.Sections[at], 0).Puzzle
	}
	return teach.Sample()
}

// mosaic draws an ornament from a puzzle: the givens of one quarter, mirrored into the others.
func (c *canvas) mosaic(square draw.Rect, p sudoku.Puzzle) {
	pitch := square.W / 9.22
	var givens, blanks draw.Outline
	for cell := range p.Givens {
		digit := p.Givens[9*min(cell/9, 8-cell/9)+min(cell%9, 8-cell%9)]
		offset := func(line int) Length { return pitch * (Length(line) + 0.16*Length(line/3)) }
		tiles := &blanks
		if digit != 0 {
			tiles = &givens
		}
		tiles.Rect(draw.Box(square.X+offset(cell%9), square.Y+offset(cell/9), 0.9*pitch, 0.9*pitch))
	}
	c.Fill(&blanks, c.accent.Faded(12))
	c.Fill(&givens, c.accent)
}

func (p *Plan) numberRange(sections []book.Section) string {
	first, last := sections[0].First, sections[0].First+len(levelsOf(sections))-1
	if first == last {
		return p.Words.Say("range.one", "first", first)
	}
	return p.Words.Say("range.many", "first", first, "last", last)
}

func (p *Plan) addSectionOpener(s *book.Section) {
	level := slices.Max(s.Levels)
	about := p.Words["about."+level.String()]
	if slices.Min(s.Levels) != level {
		about, level = "", 0
	}
	title := cmp.Or(s.Title, strings.ReplaceAll(p.sectionTitle(s), " · ", "\n"))
	p.addOpener(title, p.numberRange([]book.Section{*s}), about, level)
}

// addOpener adds the page that opens a section of a bound book.
func (p *Plan) addOpener(title, numbers, about string, level sudoku.Level) {
	frame := p.frame(1).Inset(overhang)
	width, unit := 0.86*frame.W, min(frame.W, 0.75*frame.H)
	dots := unit / 20
	blocks := []block{
		p.fitted(p.display.Sized(p.atLeast(unit/8)), title, width, 0.3*frame.H, 0, draw.Centre),
		{space: unit / 30, height: dots, paint: func(c *canvas, at draw.Point) {
			if level == 0 {
				c.Rule(at.X+width/2-unit/12, at.Y+dots/2, unit/6, c.accent, max(c.hairline, 1.5))
			} else {
				c.meter(at.Plus((width-meterWidth(dots))/2, 0.85*dots), dots, level, c.accent)
			}
		}},
		p.fitted(p.label.Sized(1.1*p.body.Size), numbers, width, 0.1*frame.H, unit/14, draw.Centre),
		p.fitted(p.body, about, width, 0.25*frame.H, p.body.Size, draw.Centre),
	}
	p.add(&Page{paint: func(c *canvas) {
		c.stack(blocks, c.frameOf.Corner().Plus((frame.W-width)/2, 0.36*(frame.H-stackHeight(blocks))))
	}})
}

package pages

import (
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// JoinLabels puts a dot between the labels that are not empty.
func JoinLabels(labels ...string) string {
	return strings.Join(slices.DeleteFunc(labels, func(label string) bool { return label == "" }), " · ")
}

// levelRange names one level, or the range of several.
func (p *Plan) levelRange(levels []sudoku.Level) string {
	lowest, highest := slices.Min(levels), slices.Max(levels)
	if lowest == highest {
		return p.Words.Level(lowest)
	}
	return p.Words.Say("level.range", "from", p.Words.Level(lowest), "to", p.Words.Level(highest))
}

func (p *Plan) sectionTitle(s *book.Section) string {
	if s.Title != "" {
		return s.Title
	}
	return JoinLabels(p.Words.Kind(s.Kind), p.levelRange(s.Levels))
}

func (p *Plan) editionName(e *book.Edition) string {
	switch {
	case !e.Date.IsZero():
		return p.Words.Date("date.medium", e.Date)
	case e.Name == "" && e.Number > 0:
		return p.Words.Say("copy", "number", e.Number)
	}
	return e.Name
}

func levelsOf(sections []book.Section) (levels []sudoku.Level) {
	for _, s := range sections {
		levels = append(levels, s.Levels...)
	}
	return levels
}

// lookFor is the book's look with a section's symbols, which have been checked.
func (p *Plan) lookFor(s *book.Section) board.Look {
	look := p.look
	look.Symbols, _ = board.ParseSymbols(s.Symbols, s.Kind)
	return look
}

// meterWidth is the width of a meter that stands beside type of this size.
func meterWidth(size Length) Length { return size * (0.68*Length(sudoku.Extreme-1) + 0.48) }

// meter draws a dot for each level from a point on a baseline: solid up to this level, then small.
func (c *canvas) meter(at draw.Point, size Length, level sudoku.Level, color draw.Color) {
	var reached, rest draw.Outline
	for step := sudoku.Beginner; step <= sudoku.Extreme; step++ {
		centre := at.Plus(size*(0.24+0.68*Length(step-1)), -0.35*size)
		if step <= level {
			reached.Circle(centre, 0.24*size)
		} else {
			rest.Circle(centre, max(0.085*size, 0.6*c.Printer.minLine))
		}
	}
	c.Fill(&reached, color)
	c.Fill(&rest, color)
}

// levelLabel writes the kind, the level and its meter on a baseline. What does
// not fit the room is left out: the kind first, then the meter.
func (c *canvas) levelLabel(end draw.Point, align draw.Align, room Length, t draw.Type, kind sudoku.Kind, level sudoku.Level) {
	meter := meterWidth(t.Size) + 0.6*t.Size
	text := JoinLabels(c.Words.Kind(kind), c.Words.Level(level))
	if t.Width(text)+meter > room {
		text = c.Words.Level(level)
	}
	end.X += Length(1-align) * min(t.Width(text)+meter, room)
	if t.Width(text)+meter <= room {
		c.meter(end.Plus(-meterWidth(t.Size), 0), t.Size, level, c.accent)
		end.X -= meter
	}
	t = t.Shrunk(text, room, c.minType)
	c.Write(t, end, draw.Right, t.Cut(text, room))
}

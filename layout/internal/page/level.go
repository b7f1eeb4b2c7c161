package page

import (
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

const (
	markLift     = 0.35 // from the baseline to the middle of the dots, in type sizes
	markGap      = 0.6  // between a level's name and its mark, in type sizes
	thinnestDots = 0.6  // A dot's radius is at least so many times the printer's thinnest line.
)

// LevelMarkWidth is the width of a level's mark beside type of this size.
func LevelMarkWidth(s *Setup, size Length) Length {
	mark := s.Theme.LevelMark
	return size * (mark.Pitch*Length(sudoku.Extreme-sudoku.Beginner) + 2*mark.Dot)
}

// DrawLevelMark draws a dot for each level, from a point on a baseline. They are large up to this level.
func DrawLevelMark(c *Canvas, at draw.Point, size Length, level sudoku.Level, color draw.Color) {
	mark := c.Theme.LevelMark
	var reached, rest draw.Outline
	for step := sudoku.Beginner; step <= sudoku.Extreme; step++ {
		centre := at.Plus(size*(mark.Dot+mark.Pitch*Length(step-sudoku.Beginner)), -markLift*size)
		if step <= level {
			reached.Circle(centre, mark.Dot*size)
		} else {
			rest.Circle(centre, max(mark.SmallDot*size, thinnestDots*c.Printer.MinLine))
		}
	}
	c.Fill(&reached, color)
	c.Fill(&rest, color)
}

// DrawLevelLabel writes a puzzle's kind, its level and the level's mark on a baseline.
// What does not fit the room is left out: first the kind, and then the mark.
func DrawLevelLabel(c *Canvas, slot content.Slot, t draw.Type, at draw.Point, align draw.Align, room Length) {
	markWidth := LevelMarkWidth(c.Setup, t.Size)
	markRoom := markWidth + markGap*t.Size
	text := words.JoinLabels(c.Words.Kind(slot.Kind), c.Words.Level(slot.Level()))
	if t.Width(text)+markRoom > room {
		text = c.Words.Level(slot.Level())
	}
	width := t.Width(text) + markRoom
	end := at.Plus(Length(draw.Right-align)*min(width, room), 0)
	if width <= room {
		DrawLevelMark(c, end.Plus(-markWidth, 0), t.Size, slot.Level(), c.Accent)
		end.X -= markRoom
	}
	t = t.Shrunk(text, room, c.MinType)
	c.Write(t, end, draw.Right, t.Cut(text, room))
}

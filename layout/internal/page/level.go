package page

import (
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

const (
	markLift     = 0.35 // from the baseline to the middle of a mark, in type sizes
	markGap      = 0.6  // between a level's name and its mark, in type sizes
	barWidth     = 0.42
	smallDot     = 0.085
	thinnestDots = 0.6 // A dot's radius is at least so many times the printer's thinnest line.
)

// markStep is one figure of a level's mark. The mark has one for each level that the book has.
type markStep struct {
	centre               draw.Point
	size                 Length // of the type beside it
	rank                 Length // from 0 for the book's first level to 1 for its last
	reached              bool
	thinnest             Length
	solid, faint, hollow *draw.Outline
}

// levelMarks has each mark's figure, with its width and the distance to the next in type sizes.
var levelMarks = map[book.LevelMark]struct {
	add          func(markStep)
	width, pitch Length
}{
	book.Dots:  {addDot, 0.48, 0.68},
	book.Stars: {addStar, 0.96, 1.06},
	book.Bars:  {addBar, barWidth, 0.58},
}

func addDot(s markStep) {
	radius := 0.24 * s.size
	if !s.reached {
		radius = max(smallDot*s.size, thinnestDots*s.thinnest)
	}
	s.solid.Circle(s.centre, radius)
}

func addStar(s markStep) {
	const notch, leastHollow = 0.46, 6 // A hollow star needs a radius of so many lines.
	radius := s.size / 2
	centre := s.centre.Plus(0, s.size/30)
	switch {
	case s.reached:
		s.solid.Star(centre, 5, radius, notch*radius)
	case radius >= leastHollow*s.thinnest:
		radius -= 1.5 * s.thinnest // Its points reach beyond the middle of its line.
		s.hollow.Star(centre, 5, radius, notch*radius)
	default:
		addDot(s)
	}
}

// addBar makes each bar taller than the one before. One that is not reached is faint.
func addBar(s markStep) {
	height := (0.42 + 0.4*s.rank) * s.size
	baseline := s.centre.Y + markLift*s.size
	bar := draw.Box(s.centre.X-barWidth*s.size/2, baseline-height, barWidth*s.size, height)
	if s.reached {
		s.solid.Rect(bar)
	} else {
		s.faint.Rect(bar)
	}
}

// LevelMarkWidth is the width of a level's mark beside type of this size.
// It is 0 where there is no mark, as in a book of one level.
func LevelMarkWidth(s *Setup, size Length) Length {
	mark, isDrawn := levelMarks[s.Theme.LevelMark]
	if !isDrawn || len(s.levels) < 2 {
		return 0
	}
	return size * (mark.pitch*Length(len(s.levels)-1) + mark.width)
}

// DrawLevelMark shows a level's place among those of the book, from a point on a baseline.
func DrawLevelMark(c *Canvas, at draw.Point, size Length, level sudoku.Level, color draw.Color) {
	if LevelMarkWidth(c.Setup, size) == 0 {
		return
	}
	const sizesInALine = 26
	mark := levelMarks[c.Theme.LevelMark]
	line := max(c.Printer.MinLine, size/sizesInALine)
	var solid, faint, hollow draw.Outline
	for i, step := range c.levels {
		mark.add(markStep{
			centre:   at.Plus(size*(mark.width/2+mark.pitch*Length(i)), -markLift*size),
			size:     size,
			rank:     Length(i) / Length(len(c.levels)-1),
			reached:  step <= level,
			thinnest: line,
			solid:    &solid,
			faint:    &faint,
			hollow:   &hollow,
		})
	}
	c.Fill(&solid, color)
	c.Fill(&faint, faintOf(color))
	c.Stroke(&hollow, color, line)
}

// faintOf is a colour on its way to the ground, which is dark if the colour is light.
func faintOf(color draw.Color) draw.Color {
	const light, onLight, onDark = 150, 28, 52
	if color.Lightness() > light {
		return color.Mixed(draw.Black, onDark)
	}
	return color.Faded(onLight)
}

// KindLabel names a puzzle's kind. A panel has no heading for a set's title, so that takes its place there.
func KindLabel(s *Setup, slot content.Slot) string {
	if s.Book.Design == book.Panel && slot.Title != "" {
		return slot.Title
	}
	return s.Words.Kind(slot.Kind)
}

// DrawLevelLabel writes a puzzle's kind, its level and the level's mark on a baseline.
// What does not fit the room is left out: first the kind, and then the mark.
func DrawLevelLabel(c *Canvas, slot content.Slot, t draw.Type, at draw.Point, align draw.Align, room Length) {
	markColor, least := c.Accent, c.MinType
	if t.Color == draw.White {
		markColor, least = draw.White, c.leastReversed()
	}
	markWidth := LevelMarkWidth(c.Setup, t.Size)
	markRoom := markWidth
	if markWidth > 0 {
		markRoom += markGap * t.Size
	}
	text := words.JoinLabels(KindLabel(c.Setup, slot), c.Words.Level(slot.Level()))
	if t.Width(text)+markRoom > room {
		text = c.Words.Level(slot.Level())
	}
	width := t.Width(text) + markRoom
	end := at.Plus(Length(draw.Right-align)*min(width, room), 0)
	if width <= room {
		DrawLevelMark(c, end.Plus(-markWidth, 0), t.Size, slot.Level(), markColor)
		end.X -= markRoom
	}
	t = t.Shrunk(text, room, least)
	c.Write(t, end, draw.Right, t.Cut(text, room))
}

package pages

import (
	"slices"
	"strconv"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// lesson is a technique with a real position in which it is the next step.
type lesson struct {
	key      string
	position sudoku.Puzzle
	step     sudoku.Step
}

func (p *Plan) lessonFor(topic teach.Topic, size int) (lesson, bool) {
	position, found := topic.Example(size)
	if !found {
		return lesson{}, false
	}
	steps, err := p.steps(position)
	if err != nil || len(steps) == 0 {
		p.refuse("parts", "the rules' diagram of %s could not be solved: %v", topic.Key, err)
		return lesson{}, false
	}
	return lesson{topic.Key, position, steps[0]}, true
}

// concluded is what the step places, or else the first candidate that it removes.
func (l lesson) concluded() sudoku.Candidate { return slices.Concat(l.step.Place, l.step.Remove)[0] }

// cards sets lessons in rows: each a diagram with its text beneath, or beside it where one has the row to itself.
func (f *flow) cards(lessons []lesson) {
	gap := 1.7 * min(f.body.Size, 12)
	least := 9 * max(4.7*mm, 2.02*f.minType) // three pencil marks must fit a cell
	columns := min(max(int((f.width+gap)/(least+gap)), 1), 3)
	column := (f.width+gap)/Length(columns) - gap
	side := min(column, max(least, min(60*mm, f.bodyArea(1).H/3.6)))
	text := f.body.Sized(max(f.small.Size, 0.88*min(f.body.Size, 12)))
	leading, textAt, textWidth := 1.34*text.Size, draw.Pt(0, side+0.4*text.Size), min(column, 1.2*side)
	if (len(lessons) == 1 || columns == 1) && f.width-side-gap > 11*text.Size {
		textAt, textWidth = draw.Pt(side+gap, 0), min(f.width-side-gap, 26*text.Size)
	} else if columns == 1 {
		textWidth = f.measure()
	}
	for row := range slices.Chunk(lessons, columns) {
		texts, height := make([][]draw.Spans, len(row)), side
		for i, l := range row {
			digits := append(slices.Clone(l.step.Digits), 0, 0)
			texts[i] = append(f.strong.Sized(text.Size).Wrap(f.Words["topic."+l.key], textWidth),
				text.Wrap(f.Words.Say("lesson."+l.key, "digit", l.concluded().Digit, "a", digits[0], "b", digits[1]), textWidth)...)
			height = max(height, textAt.Y+Length(len(texts[i]))*leading+0.3*text.Size)
		}
		if columns == 1 && textAt.X == 0 {
			// Large type may need the next page for the text.
			side := min(side, f.bodyArea(1).H)
			f.blocks = append(f.blocks, block{space: f.leading(), height: side, sticky: height <= f.bodyArea(1).H, paint: func(c *canvas, at draw.Point) {
				c.diagram(draw.Box(at.X, at.Y, side, side), row[0])
			}})
			f.lines(texts[0], 0, leading, 0.4*text.Size, false)
			continue
		}
		f.blocks = append(f.blocks, block{space: 0.9 * f.leading(), height: height, paint: func(c *canvas, at draw.Point) {
			for i, l := range row {
				c.diagram(draw.Box(at.X, at.Y, side, side), l)
				c.WriteLines(texts[i], at.Plus(textAt.X, textAt.Y+leading), draw.Left, leading)
				at.X += column + gap
			}
		}})
	}
}

// diagram shades where to look, pencils in the pattern, rings what is found and strikes out what goes.
func (c *canvas) diagram(square draw.Rect, l lesson) {
	shape, step := l.position.Shape, l.step
	look := c.lookFor(&book.Section{Kind: shape.Kind()})
	g := look.Fit(square.Corner(), square.W, shape.Width())
	pattern := slices.Clone(step.Cells)
	for _, chain := range step.Chains {
		for _, link := range chain {
			pattern = append(pattern, link.Cell)
		}
	}
	shaded := pattern
	if len(step.Houses) > 0 {
		shaded = nil
		for _, h := range step.Houses[:(len(step.Houses)+1)/2] {
			shaded = append(shaded, shape.Houses()[h].Cells...)
		}
	}
	g.Paint(c.Page, shaded, c.accent.Faded(15))
	c.pointers(g.CellRect, l, pattern)
	g.Lines(c.Page, shape, draw.Black)
	look.Medium = look.Regular
	look.Digits(c.Page, g, l.position, nil)

	bold := c.strong.In(c.accent)
	for _, placed := range step.Place {
		centre := g.CellRect(placed.Cell).Centre()
		c.Stroke(new(draw.Outline).Circle(centre, 0.41*g.Cell), c.accent, max(c.hairline, g.Cell/18))
		c.WriteCentred(bold.Sized(c.atLeast(0.6*g.Cell)), centre, strconv.Itoa(placed.Digit))
		return
	}
	for _, cell := range shape.Cells() {
		var marks []int
		for digit := 1; digit <= shape.Kind().Size; digit++ {
			inPattern := slices.Contains(pattern, cell) && (slices.Contains(step.Digits, digit) || digit == l.concluded().Digit)
			if slices.Contains(step.Remove, sudoku.Candidate{Cell: cell, Digit: digit}) || inPattern && l.allows(cell, digit) {
				marks = append(marks, digit)
			}
		}
		c.pencil(g.CellRect(cell), bold.Sized(c.atLeast(0.46*g.Cell)), marks, func(digit int) bool {
			return slices.Contains(step.Remove, sudoku.Candidate{Cell: cell, Digit: digit})
		})
	}
}

func (c *canvas) pencil(cell draw.Rect, t draw.Type, marks []int, struck func(digit int) bool) {
	pitch := min(0.7*t.Size, 0.86*cell.W/Length(max(len(marks), 1)))
	for i, digit := range marks {
		centre := cell.Centre().Plus(pitch*(Length(i)-Length(len(marks)-1)/2), 0)
		if !struck(digit) {
			c.WriteCentred(t, centre, strconv.Itoa(digit))
			continue
		}
		c.WriteCentred(c.body.Sized(t.Size).In(t.Color), centre, strconv.Itoa(digit))
		c.Stroke(new(draw.Outline).Polyline(centre.Plus(-0.36*t.Size, 0.52*t.Size), centre.Plus(0.36*t.Size, -0.52*t.Size)), t.Color, max(c.hairline, t.Size/12))
	}
}

// blockers lists the givens of a digit that share a house with the cell.
func (l lesson) blockers(cell, digit int) (cells []int) {
	for _, house := range l.position.Shape.Houses() {
		if slices.Contains(house.Cells, cell) {
			for _, other := range house.Cells {
				if int(l.position.Givens[other]) == digit {
					cells = append(cells, other)
				}
			}
		}
	}
	return cells
}

func (l lesson) allows(cell, digit int) bool {
	return l.position.Givens[cell] == 0 && l.blockers(cell, digit) == nil
}

// pointers draws the way that the eye takes: along a chain, or from a digit to the cells that it blocks.
func (c *canvas) pointers(rect func(int) draw.Rect, l lesson, pattern []int) {
	var lines draw.Outline
	cell := rect(0).W
	switch step := l.step; {
	case len(step.Chains) > 0:
		for i, to := range pattern[1:] {
			lines.Polyline(rect(pattern[i]).Centre(), rect(to).Centre())
		}
	case len(step.Place) > 0 && len(step.Houses) > 0:
		for _, blocked := range l.position.Shape.Houses()[step.Houses[0]].Cells {
			for _, blocker := range l.blockers(blocked, step.Place[0].Digit) {
				from, to := rect(blocker).Centre(), rect(blocked).Centre()
				if l.position.Givens[blocked] == 0 && (from.X == to.X || from.Y == to.Y) {
					lines.Polyline(from, to)
					c.Fill(new(draw.Outline).Circle(from, 0.4*cell), c.accent.Faded(32))
					c.Fill(new(draw.Outline).Circle(to, 0.15*cell), c.accent.Faded(32))
					break
				}
			}
		}
	}
	c.Stroke(&lines, c.accent.Faded(32), cell/8)
}

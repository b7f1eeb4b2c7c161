package volume

import (
	"slices"
	"strconv"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// A diagram's measures, as shares of its cell.
const (
	ringRadius   = 0.41
	ringWidth    = 1.0 / 9 // of its radius
	givenSize    = 0.72
	foundSize    = 0.6
	pencilSize   = 0.42
	pointerWidth = 1.0 / 8
	pointerStart = 0.4 // the radius of the spot behind a digit that blocks a cell
	pointerEnd   = 0.15
)

// The measures of pencil marks, in their type size.
const (
	strikeAcross = 0.42 // from the middle of the mark to each end of its stroke
	strikeDown   = 0.36
	strikeWidth  = 1.0 / 14
)

// In a cage, rings and pencil marks are smaller, and keep clear of the sum.
const (
	cagedRingRadius = 0.27
	cagedFoundSize  = 0.4
	cagedPencilSize = 0.24
)

// pencilArea is the part of a cell, as shares of it, at whose corners the marks stand.
var (
	pencilArea      = draw.Box(0.26, 0.28, 0.48, 0.44)
	cagedPencilArea = draw.Box(0.34, 0.47, 0.34, 0.26)
)

// pencilCorners has the corners for each number of marks.
// Two never stand side by side, where they would read as one number.
var pencilCorners = [][]draw.Point{
	1: {{X: 0, Y: 0}},
	2: {{X: 0, Y: 0}, {X: 1, Y: 1}},
	3: {{X: 0, Y: 0}, {X: 1, Y: 0}, {X: 0.5, Y: 1}},
	4: {{X: 0, Y: 0}, {X: 1, Y: 0}, {X: 0, Y: 1}, {X: 1, Y: 1}},
}

// drawDiagram shades where to look. It then rings the digit that is
// found, or else pencils in the pattern and strikes out what goes.
func drawDiagram(c *page.Canvas, square draw.Rect, l lesson) {
	shape := l.position.Shape
	look := c.GridLook(&book.Section{Kind: shape.Kind()})
	look.Medium = look.Bold // So a given is never taken for a pencil mark.
	look.Grid.Digit = givenSize
	look.ShadeGivens = false // The only tint is the one that shows where to look.
	look.Grid.ShadeBoxes = false
	grid := look.Fit(square.Corner(), square.W, shape.Kind())
	c.Unmirrored(square, func() {
		grid.Paint(c.Page, l.whereToLook(), c.Accent.Faded(c.Theme.Tints.Diagram))
		drawPointers(c, grid, l)
	})
	look.Draw(c.Page, square, l.position, nil)
	c.Unmirrored(square, func() {
		if !l.hasMarks() {
			drawFound(c, grid, l.position, l.step.Place[0])
			return
		}
		pattern := l.pattern()
		for _, cell := range shape.Cells() {
			drawPencilMarks(c, grid, l, l.marksIn(cell, pattern))
		}
	})
}

// pattern lists the cells of the step, and those along its chains.
func (l lesson) pattern() []int {
	cells := slices.Clone(l.step.Cells)
	for _, chain := range l.step.Chains {
		for _, link := range chain {
			cells = append(cells, link.Cell)
		}
	}
	return cells
}

// whereToLook is the pattern, unless the step names houses. Then it is the first
// half of those, since the other half are the houses that lose candidates.
func (l lesson) whereToLook() (cells []int) {
	if l.step.Mark.Type.IsDrawn() {
		return nil // The mark shows the place itself, and a tint would hide it.
	}
	houses := l.step.Houses
	if len(houses) == 0 {
		return l.pattern()
	}
	for _, house := range houses[:(len(houses)+1)/2] {
		cells = append(cells, l.position.Shape.Houses()[house].Cells...)
	}
	return cells
}

// marksIn lists the candidates of a cell that the lesson speaks of.
func (l lesson) marksIn(cell int, pattern []int) (marks []sudoku.Candidate) {
	for digit := 1; digit <= l.position.Shape.Kind().Size; digit++ {
		candidate := sudoku.Candidate{Cell: cell, Digit: digit}
		isNamed := slices.Contains(l.step.Digits, digit) || digit == l.conclusion().Digit
		isOfPattern := isNamed && l.step.Mark.Type == 0 && slices.Contains(pattern, cell) && l.allows(candidate)
		if isOfPattern || l.removes(candidate) {
			marks = append(marks, candidate)
		}
	}
	return marks
}

func (l lesson) removes(candidate sudoku.Candidate) bool {
	return slices.Contains(l.step.Remove, candidate)
}

func (l lesson) allows(candidate sudoku.Candidate) bool {
	return l.position.Givens[candidate.Cell] == 0 && l.blockers(candidate) == nil
}

// blockers lists the givens of the candidate's digit that share a house with its cell.
func (l lesson) blockers(candidate sudoku.Candidate) (cells []int) {
	for _, house := range l.position.Shape.Houses() {
		if !slices.Contains(house.Cells, candidate.Cell) {
			continue
		}
		for _, other := range house.Cells {
			if int(l.position.Givens[other]) == candidate.Digit {
				cells = append(cells, other)
			}
		}
	}
	return cells
}

func drawRing(c *page.Canvas, grid board.Grid, p sudoku.Puzzle, cell int) {
	radius := ringRadius * grid.Cell
	if p.Cages != nil {
		radius = cagedRingRadius * grid.Cell
	}
	ring := new(draw.Outline).Circle(grid.CellRect(cell).Centre(), radius)
	c.Stroke(ring, c.Accent, max(c.Hairline, ringWidth*radius))
}

func drawFound(c *page.Canvas, grid board.Grid, p sudoku.Puzzle, found sudoku.Candidate) {
	drawRing(c, grid, p, found.Cell)
	size := foundSize * grid.Cell
	if p.Cages != nil {
		size = cagedFoundSize * grid.Cell
	}
	bold := c.Strong.In(c.Accent).Sized(c.AtLeast(size))
	c.WriteCentred(bold, grid.CellRect(found.Cell).Centre(), strconv.Itoa(found.Digit))
}

// drawPencilMarks sets the marks of one cell in its corners, in the regular weight.
func drawPencilMarks(c *page.Canvas, grid board.Grid, l lesson, marks []sudoku.Candidate) {
	size := c.AtLeast(pencilSize * grid.Cell)
	area := pencilArea
	if l.position.Cages != nil {
		size = c.AtLeast(cagedPencilSize * grid.Cell)
		area = cagedPencilArea
	}
	for i, mark := range marks {
		corner := pencilCorners[len(marks)][i]
		place := area.Corner().Plus(corner.X*area.W, corner.Y*area.H)
		centre := grid.CellRect(mark.Cell).Corner().Plus(place.X*grid.Cell, place.Y*grid.Cell)
		c.WriteCentred(c.Body.Sized(size).In(c.Accent), centre, strconv.Itoa(mark.Digit))
		if l.removes(mark) {
			from := centre.Plus(-strikeAcross*size, strikeDown*size)
			to := centre.Plus(strikeAcross*size, -strikeDown*size)
			c.Stroke(new(draw.Outline).Polyline(from, to), c.Accent, max(c.Hairline, strikeWidth*size))
		}
	}
}

// drawPointers draws the way that the eye takes: along a chain, or from a digit to the cells that it blocks.
func drawPointers(c *page.Canvas, grid board.Grid, l lesson) {
	tint := c.Accent.Faded(c.Theme.Tints.Pointer)
	centre := func(cell int) draw.Point { return grid.CellRect(cell).Centre() }
	var lines draw.Outline
	switch step := l.step; {
	case len(step.Chains) > 0:
		cells := l.pattern()
		for i := 1; i < len(cells); i++ {
			lines.Polyline(centre(cells[i-1]), centre(cells[i]))
		}
	case len(step.Place) > 0 && len(step.Houses) > 0 && step.Sum == 0:
		for _, blocked := range l.position.Shape.Houses()[step.Houses[0]].Cells {
			blocker, found := l.blockerInLine(sudoku.Candidate{Cell: blocked, Digit: step.Place[0].Digit})
			if found {
				lines.Polyline(centre(blocker), centre(blocked))
				c.Fill(new(draw.Outline).Circle(centre(blocker), pointerStart*grid.Cell), tint)
				c.Fill(new(draw.Outline).Circle(centre(blocked), pointerEnd*grid.Cell), tint)
			}
		}
	}
	c.Stroke(&lines, tint, pointerWidth*grid.Cell)
}

// blockerInLine finds a given in the row or column of an empty cell that rules the candidate out.
func (l lesson) blockerInLine(candidate sudoku.Candidate) (cell int, found bool) {
	if l.position.Givens[candidate.Cell] != 0 {
		return 0, false
	}
	width := l.position.Shape.Width()
	for _, blocker := range l.blockers(candidate) {
		if blocker/width == candidate.Cell/width || blocker%width == candidate.Cell%width {
			return blocker, true
		}
	}
	return 0, false
}

package board

import (
	"slices"
	"strconv"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file draws what stands outside a grid, and finds the room for it inside the grid's square.

// Its measures, as shares of the cell.
const (
	numberMargin  = 0.9
	numberGap     = 0.2 // between the border and a number
	numberFrame   = 0.7
	bracketMargin = 0.5
	bracketTick   = 0.3
	bracketWeight = 0.06
)

// margins are the room outside a grid, in cells: before is above it and at its left, after is on the other sides.
type margins struct{ before, after Length }

func marginsOf(kind sudoku.Kind) (m margins) {
	switch {
	case hasSumsBefore(kind):
		m.before = numberMargin
	case slices.ContainsFunc(kind.Variant.MarkTypes(), sudoku.MarkType.IsOutside):
		m = margins{numberMargin, numberMargin}
	}
	if needsBrackets(kind) {
		m = margins{m.before + bracketMargin, m.after + bracketMargin}
	}
	return m
}

// hasSumsBefore reports whether all of a kind's numbers can stand above it or at its left.
// A sandwich's sum is the same from either end, but in a figure of several grids only one end may be free.
func hasSumsBefore(kind sudoku.Kind) bool {
	return mayHave(kind, sudoku.SandwichSum) && !mayHave(kind, sudoku.Skyline) && kind.Width() == kind.Size
}

// needsBrackets reports whether a figure's grids overlap so far that its outline does not show where each lies.
func needsBrackets(kind sudoku.Kind) bool {
	corners := kind.Corners()
	if len(corners) < 2 {
		return false
	}
	down, across := Grid{Width: kind.Width()}.apart(corners[0], corners[1])
	return 2*max(down, across) < kind.Size
}

// hiddenGrid lists the cells of a grid that lies in the middle of others, where no bracket can show it.
func hiddenGrid(kind sudoku.Kind) (cells []int) {
	width := kind.Width()
	indent := (width - kind.Size) / 2
	corner := indent*width + indent
	if !needsBrackets(kind) || !slices.Contains(kind.Corners(), corner) {
		return nil
	}
	for i := range kind.Size * kind.Size {
		cells = append(cells, corner+i/kind.Size*width+i%kind.Size)
	}
	return cells
}

// Span is the side of a kind's square in cells, with the room for what stands outside its grid.
func Span(kind sudoku.Kind) Length {
	m := marginsOf(kind)
	return m.before + Length(kind.Width()) + m.after
}

// Edges narrows a kind's square to the left and right edges of its grid, which a caption shares.
func (l Look) Edges(square draw.Rect, kind sudoku.Kind) draw.Rect {
	m := marginsOf(kind)
	cell := l.Fit(square.Corner(), square.W, kind).Cell
	return draw.Box(square.X+m.before*cell, square.Y, square.W-(m.before+m.after)*cell, square.H)
}

func drawOutsideNumbers(d *drawing, marks []sudoku.Mark) {
	t := d.labelType(outsideShare)
	cell := d.grid.Cell
	isBefore := hasSumsBefore(d.puzzle.Shape.Kind())
	for _, m := range marks {
		first, second := m.Cells[0], m.Cells[1]
		if isBefore && first > second {
			first, second = m.Cells[len(m.Cells)-1], m.Cells[len(m.Cells)-2]
		}
		text := strconv.Itoa(m.Value)
		depth := t.CapHeight()
		if down, _ := d.grid.apart(first, second); down == 0 {
			depth = t.Width(text)
		}
		// Where both kinds of number meet, a frame tells them apart.
		isFramed := m.Type == sudoku.Skyline && d.mayHave(sudoku.SandwichSum)
		if isFramed {
			depth = numberFrame * cell
		}
		gap := min(numberGap*cell, numberMargin*cell-depth-d.grid.Thin)
		at := d.toward(first, second, -0.5-(d.grid.reach()+gap+depth/2)/cell)
		d.page.WriteCentred(t, at, text)
		if isFramed {
			d.page.Stroke(new(draw.Outline).Rect(draw.Square(at, depth)), d.Ink, d.grid.Thin)
		}
	}
}

// drawBrackets spans one grid on each side of the figure, each a quarter turn from the last.
func (d *drawing) drawBrackets() {
	kind := d.puzzle.Shape.Kind()
	if !needsBrackets(kind) {
		return
	}
	cell := d.grid.Cell
	weight := d.weight(bracketWeight)
	half := Length(kind.Width()) * cell / 2
	left, right := -half, Length(kind.Size)*cell-half
	top := -half - d.grid.reach() - marginsOf(kind).before*cell + weight/2
	foot := top + bracketTick*cell
	// Where the figure has no corner, a bracket reaches down to the grid that it spans.
	notch := Length(kind.Corners()[0]) * cell
	var brackets draw.Outline
	for turns := range 4 {
		turn := draw.Transform{Turns: turns, Scale: 1, Shift: d.grid.Origin.Plus(half, half)}.Point
		brackets.Polyline(turn(draw.Pt(left, foot+notch)), turn(draw.Pt(left, top)),
			turn(draw.Pt(right, top)), turn(draw.Pt(right, foot)))
	}
	d.page.Stroke(&brackets, d.Ink, weight)
}

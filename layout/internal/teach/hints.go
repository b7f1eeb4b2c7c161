package teach

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Hint gives away more and more of one way forward.
type Hint struct {
	Where, How string
	Digit      sudoku.Candidate
}

// Stuck gives the hint for the point where a solver gets stuck.
func Stuck(w words.Words, p sudoku.Graded, steps []sudoku.Step) Hint {
	return hintAt(w, p, steps, stickingPoint(p, steps))
}

// stickingPoint is the index of the first step that a puzzle of a lower level would not have asked
// for. Where there is none such, it is the first of the hardest steps once the puzzle is under way.
func stickingPoint(p sudoku.Graded, steps []sudoku.Step) int {
	if p.Level > sudoku.Easy {
		isOfThisLevel := func(s sudoku.Step) bool { return s.Rating > (p.Level - 1).Ceiling() }
		if at := slices.IndexFunc(steps, isOfThisLevel); at >= 0 {
			return at
		}
	}
	isHardest := func(s sudoku.Step) bool { return s.Rating == p.Rating }
	underWay := len(steps) / 5
	for _, from := range []int{underWay, 0} {
		if at := slices.IndexFunc(steps[from:], isHardest); at >= 0 {
			return from + at
		}
	}
	return len(steps)
}

// hintAt speaks of the step with this index, and gives away the next digit that is placed.
func hintAt(w words.Words, p sudoku.Graded, steps []sudoku.Step, at int) Hint {
	next := slices.IndexFunc(steps[at:], func(s sudoku.Step) bool { return len(s.Place) > 0 })
	if next < 0 {
		return beyondSteps(w, p, steps)
	}
	step := steps[at]
	return Hint{Where: placeOf(w, p.Shape, step), How: stepName(w, p.Shape, step), Digit: steps[at+next].Place[0]}
}

// placeOf says where to look for a step: in a house, on the line of a number outside the grid, or around a cell.
func placeOf(w words.Words, shape *sudoku.Shape, step sudoku.Step) string {
	switch {
	case len(step.Houses) > 0:
		return houseName(w, shape, shape.Houses()[step.Houses[0]])
	case len(step.Chains) > 0:
		return around(w, shape, step.Chains[0][0].Cell)
	case step.Mark.Type.IsOutside():
		line := slices.Sorted(slices.Values(step.Mark.Cells))
		isLine := func(house sudoku.House) bool { return slices.Equal(house.Cells, line) }
		return houseName(w, shape, shape.Houses()[slices.IndexFunc(shape.Houses(), isLine)])
	}
	return around(w, shape, slices.Concat(step.Cells, step.Mark.Cells)[0])
}

// houseName numbers a house only in a single grid, where the numbers are plain. A region or a window has none.
func houseName(w words.Words, shape *sudoku.Shape, house sudoku.House) string {
	phrase := "house." + house.Kind.String()
	if w[phrase] != "" && shape.Width() == shape.Kind().Size {
		return w.Say(phrase, "number", house.Index+1)
	}
	return around(w, shape, house.Cells[len(house.Cells)/2])
}

// beyondSteps serves a puzzle above 9: it gives away the first cell that the steps leave empty.
func beyondSteps(w words.Words, p sudoku.Graded, steps []sudoku.Step) Hint {
	grid := slices.Clone(p.Givens)
	for _, step := range steps {
		for _, placed := range step.Place {
			grid[placed.Cell] = uint8(placed.Digit)
		}
	}
	cells := p.Shape.Cells()
	cell := cells[max(slices.IndexFunc(cells, func(cell int) bool { return grid[cell] == 0 }), 0)]
	return Hint{
		Where: around(w, p.Shape, cell),
		How:   w["topic.trial"],
		Digit: sudoku.Candidate{Cell: cell, Digit: int(p.Solution[cell])},
	}
}

func around(w words.Words, shape *sudoku.Shape, cell int) string {
	return w.Say("hints.around", "cell", CellName(w, shape.Width(), cell))
}

// CellName names a cell by row and column, briefly.
func CellName(w words.Words, width, cell int) string {
	return w.Say("hints.cell", "row", cell/width+1, "column", cell%width+1)
}

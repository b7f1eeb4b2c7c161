package teach

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Hint gives away more and more of one way forward.
type Hint struct {
	Where, How string
	Look       []int // the cells that Where names
	Digit      sudoku.Candidate
}

// Stuck gives the hint for the point where a solver gets stuck: the first step
// that a puzzle of a lower level would not have asked for. Where there is none
// such, it is the first of the hardest steps once the puzzle is under way.
func Stuck(w words.Words, p sudoku.Graded, steps []sudoku.Step) Hint {
	at := -1
	if p.Level > sudoku.Easy {
		at = slices.IndexFunc(steps, func(s sudoku.Step) bool { return s.Rating > (p.Level - 1).Ceiling() })
	}
	for _, from := range []int{len(steps) / 5, 0} {
		if i := slices.IndexFunc(steps[from:], func(s sudoku.Step) bool { return s.Rating == p.Rating }); at < 0 && i >= 0 {
			at = from + i
		}
	}
	if at < 0 {
		at = len(steps)
	}
	return hintAt(w, p, steps, at)
}

// Trail gives a hint for each digit that the steps place, in order. Each names the hardest step on the way to its digit.
func Trail(w words.Words, p sudoku.Graded, steps []sudoku.Step) (hints []Hint) {
	hardest := 0
	for i, step := range steps {
		if step.Rating > steps[hardest].Rating {
			hardest = i
		}
		if len(step.Place) > 0 {
			hints, hardest = append(hints, hintAt(w, p, steps, hardest)), i+1
		}
	}
	return hints
}

func hintAt(w words.Words, p sudoku.Graded, steps []sudoku.Step, at int) (hint Hint) {
	next := slices.IndexFunc(steps[at:], func(s sudoku.Step) bool { return len(s.Place) > 0 })
	if next < 0 {
		return beyondSteps(w, p, steps)
	}
	step := steps[at]
	hint.Digit, hint.How = steps[at+next].Place[0], w["topic."+TopicOf(step)]
	if len(step.Houses) > 0 {
		house := p.Shape.Houses()[step.Houses[0]]
		hint.Look = house.Cells
		// Numbers are plain only in a single grid, and a region or window has none.
		if phrase := "house." + house.Kind.String(); w[phrase] != "" && p.Shape.Width() == p.Shape.Kind().Size {
			hint.Where = w.Say(phrase, "number", house.Index+1)
		} else {
			hint.Where = around(w, p.Shape, house.Cells[len(house.Cells)/2])
		}
		return hint
	}
	if hint.Look = step.Cells; len(step.Chains) > 0 {
		hint.Look = []int{step.Chains[0][0].Cell}
	}
	hint.Where = around(w, p.Shape, hint.Look[0])
	return hint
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
	return Hint{around(w, p.Shape, cell), w["topic.trial"], []int{cell}, sudoku.Candidate{Cell: cell, Digit: int(p.Solution[cell])}}
}

func around(w words.Words, shape *sudoku.Shape, cell int) string {
	return w.Say("hints.around", "cell", CellName(w, shape.Width(), cell))
}

// CellName names a cell by row and column, briefly.
func CellName(w words.Words, width, cell int) string {
	return w.Say("hints.cell", "row", cell/width+1, "column", cell%width+1)
}

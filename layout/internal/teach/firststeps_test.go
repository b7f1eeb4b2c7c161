package teach

import (
	"slices"
	"testing"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// possibleDigits asks the solver what the asked cell can hold, given only the shaded cells.
func possibleDigits(r Riddle, shaded []int) (digits []uint8) {
	for digit := uint8(1); int(digit) <= r.Puzzle.Shape.Kind().Size; digit++ {
		trial := sudoku.Puzzle{Shape: r.Puzzle.Shape, Givens: r.Puzzle.Shape.NewGrid()}
		for _, cell := range shaded {
			trial.Givens[cell] = r.Puzzle.Givens[cell]
		}
		trial.Givens[r.Asked] = digit
		if count, _ := solver.Count(trial); count > 0 {
			digits = append(digits, digit)
		}
	}
	return digits
}

func TestRiddlesHaveOneAnswer(t *testing.T) {
	for size := 4; size <= largestRiddle; size++ {
		if (sudoku.Kind{Size: size}).Check() != nil {
			continue
		}
		worked := WorkedPuzzle(size)
		riddles := []Riddle{worked.LastInRow, worked.Crossing}
		for _, house := range []sudoku.HouseKind{sudoku.Row, sudoku.Column, sudoku.Box} {
			riddles = append(riddles, HouseRiddle(size, house))
		}
		for i, r := range riddles {
			got := possibleDigits(r, r.Shaded)
			if r.Puzzle.Givens[r.Asked] != 0 || !slices.Equal(got, []uint8{r.Answer}) {
				t.Errorf("size %d, riddle %d: the cell can hold %v, and the answer is %d", size, i, got, r.Answer)
			}
		}
		if got := possibleDigits(worked.Crossing, worked.Crossing.Shaded[:size]); len(got) != 2 {
			t.Errorf("size %d: the row alone leaves %v, and should leave two digits", size, got)
		}
		solution, err := solver.Solve(worked.LastInRow.Puzzle)
		if err != nil || !slices.Equal(solution, worked.Solved.Givens) {
			t.Errorf("size %d: the solver finds %v (%v), and the page shows %v", size, solution, err, worked.Solved)
		}
	}
}

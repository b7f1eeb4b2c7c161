package solver_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// minimal has one solution, and several once any clue is lost.
const minimal = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

func TestTwoSolutionsKeepTheRulesAndDiffer(t *testing.T) {
	lines := []string{strings.Repeat(".", 81), strings.Repeat(".", 256)}
	for cell, clue := range minimal {
		if clue != '.' {
			lines = append(lines, minimal[:cell]+"."+minimal[cell+1:])
		}
	}
	for _, line := range lines {
		p := parse(t, line)
		solutions, err := solver.Solutions(p)
		if err != nil || len(solutions) != 2 || slices.Equal(solutions[0], solutions[1]) {
			t.Fatalf("%s gives %v and %v", line, solutions, err)
		}
		for _, grid := range solutions {
			if (sudoku.Puzzle{Shape: p.Shape, Givens: grid}).Clash() != nil || grid.Clues() != len(grid) {
				t.Errorf("%s: %v is no solution", line, grid)
			}
			for cell, given := range p.Givens {
				if given != 0 && grid[cell] != given {
					t.Errorf("%s: a solution changes the given in cell %d", line, cell)
				}
			}
		}
	}
}

func TestSolutionsOfOtherPuzzles(t *testing.T) {
	for line, want := range map[string]int{minimal: 1, "88" + minimal[2:]: 0} {
		if solutions, err := solver.Solutions(parse(t, line)); err != nil || len(solutions) != want {
			t.Errorf("%s gives %v and %v", line, solutions, err)
		}
	}
	if _, err := solver.Solutions(sudoku.Puzzle{}); err == nil {
		t.Error("a puzzle without a shape is accepted")
	}
}

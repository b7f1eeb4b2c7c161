package content

import (
	"slices"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func TestOnlyALineThatSpellsTheWordIsFound(t *testing.T) {
	slot := Slot{Section: &book.Section{Kind: sudoku.Kind{Size: 4}, Words: []string{"frog"}}}
	for solution, want := range map[string][]int{
		"3412123421434321": {4, 5, 6, 7},
		"3142421313242431": {1, 5, 9, 13},
		"1423324141322314": {0, 5, 10, 15},
		"1243342121344312": nil,
	} {
		full, err := sudoku.Parse(solution)
		if err != nil {
			t.Fatal(err)
		}
		if got := slot.WordCells(sudoku.Graded{Puzzle: full, Solution: full.Givens}); !slices.Equal(got, want) {
			t.Errorf("%s spells its word in %v, not %v", solution, got, want)
		}
	}
}

package layout

import (
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// PrizeCells picks the empty cells that readers send in, as indexes of the grid in reading order.
// They depend on the givens alone. A puzzle with fewer empty cells than count gives all that it has.
func PrizeCells(puzzle sudoku.Graded, count int) []int {
	return content.PrizeCells(puzzle.Puzzle, count)
}

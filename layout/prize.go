package layout

import "github.com/sudokubook/sudokubook/solver/sudoku"

// PrizeCells picks the empty cells that readers send in, as indexes of the grid in reading order.
// They depend on the givens alone. A puzzle with fewer empty cells than count gives all that it has.
func PrizeCells(puzzle sudoku.Graded, count int) []int {
	if puzzle.Check() != nil {
		return nil
	}
	var empty, cells []int
	for _, cell := range puzzle.Shape.Cells() {
		if puzzle.Givens[cell] == 0 {
			empty = append(empty, cell)
		}
	}
	count = min(count, len(empty))
	for i := range count {
		// Each comes from its own run of the empty cells, and from further along it than the one before.
		start := i * len(empty) / count
		end := (i + 1) * len(empty) / count
		cells = append(cells, empty[start+(end-start)*(2*i+1)/(2*count)])
	}
	return cells
}

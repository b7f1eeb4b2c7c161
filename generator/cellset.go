package generator

import "github.com/sudokubook/sudokubook/solver/sudoku"

// cellSet has a bit for each of 128 cells, which is enough for a 9x9. Higher
// cells wrap around, so on a larger grid the set is harmless but means nothing.
type cellSet [2]uint64

func (s *cellSet) add(cell int)    { s[cell>>6&1] |= 1 << (cell & 63) }
func (s *cellSet) remove(cell int) { s[cell>>6&1] &^= 1 << (cell & 63) }

// addIfNonZero adds the cell unless the value is 0. It has no branch, because
// over a grid of clues and blanks the processor would often mispredict one.
func (s *cellSet) addIfNonZero(cell int, value uint8) {
	s[cell>>6&1] |= uint64(min(value, 1)) << (cell & 63)
}

// disjoint reports whether the sets have no cell in common.
func (s *cellSet) disjoint(other *cellSet) bool { return s[0]&other[0]|s[1]&other[1] == 0 }

// differences gives the cells in which two grids hold different digits.
func differences(a, b sudoku.Grid) (cells cellSet) {
	for cell, digit := range a {
		cells.addIfNonZero(cell, digit^b[cell])
	}
	return cells
}

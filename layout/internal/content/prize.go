package content

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// IsSecret reports whether the slot is a prize puzzle whose solution no issue of the book carries.
func (s Slot) IsSecret(b *book.Book) bool {
	if s.Prize <= 0 || b.Design != book.Panel {
		return false
	}
	for _, edition := range b.Editions {
		isDue := func(section book.Section) bool {
			return section.First == s.First && !section.SolutionOn.After(edition.Date)
		}
		carries := func(issue book.Issue) bool { return slices.ContainsFunc(issue.Sections, isDue) }
		if edition.Previous != nil && carries(*edition.Previous) || slices.ContainsFunc(edition.Overdue, carries) {
			return false
		}
	}
	return true
}

// PrizeCells picks so many empty cells, spread over the grid and in reading order.
func PrizeCells(puzzle sudoku.Puzzle, count int) []int {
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

package solver

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Solutions returns the puzzle's solutions: none, the only one, or two of several. Those two differ in few
// cells, so that they show where a clue is missing. It fails as Count does.
func Solutions(p sudoku.Puzzle) ([]sudoku.Grid, error) {
	if err := p.Check(); err != nil {
		return nil, err
	}
	w := borrow(p.Shape)
	defer w.release()
	first := p.Shape.NewGrid()
	count, err := w.count(p, first)
	if err != nil || count == 0 {
		return nil, err
	}
	if count == 1 {
		return []sudoku.Grid{first}, nil
	}
	second := p.Shape.NewGrid()
	if found, _ := w.general.Rival(p, first, second, countBudget/len(first)); !found {
		return nil, ErrUndecided
	}
	w.bringCloser(p, first, second)
	return []sudoku.Grid{first, second}, nil
}

// bringCloser makes the second solution agree with the first in one cell after another, while another still exists.
func (w *Workspace) bringCloser(p sudoku.Puzzle, first, second sudoku.Grid) {
	for cell := range first {
		if first[cell] == second[cell] {
			continue
		}
		p.Givens = slices.Clone(first)
		for other := range first {
			if other != cell && first[other] != second[other] {
				p.Givens[other] = 0
			}
		}
		if found, _ := w.general.Rival(p, first, w.spare, rivalGuesses); found {
			copy(second, w.spare)
		}
	}
}

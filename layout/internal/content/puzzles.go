package content

import (
	"fmt"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Puzzle finds the slot's puzzle among those of the book, in which number 1 comes first.
// It must be of the kind and level that were planned.
func (s Slot) Puzzle(puzzles []sudoku.Graded) (sudoku.Graded, error) {
	number := s.Number()
	if number < 1 || number > len(puzzles) {
		return sudoku.Graded{}, fmt.Errorf("puzzle %d is missing", number)
	}
	p := puzzles[number-1]
	if err := p.Check(); err != nil {
		return sudoku.Graded{}, fmt.Errorf("puzzle %d is malformed: %w", number, err)
	}
	if p.Shape.Kind() != s.Kind || p.Level != s.Level() {
		return sudoku.Graded{}, fmt.Errorf("puzzle %d is not the %s %s that was planned", number, s.Level(), s.Kind)
	}
	return p, nil
}

// Solved is Puzzle for a page that shows the solution, or any part of it. The solution must be true.
func (s Slot) Solved(puzzles []sudoku.Graded) (sudoku.Graded, error) {
	p, err := s.Puzzle(puzzles)
	if err != nil {
		return sudoku.Graded{}, err
	}
	if !isFull(p) {
		return sudoku.Graded{}, fmt.Errorf("puzzle %d lacks its solution, or a part of it", s.Number())
	}
	if !keepsGivens(p) || !keepsRules(p) {
		return sudoku.Graded{}, fmt.Errorf("the solution of puzzle %d does not solve it", s.Number())
	}
	return p, nil
}

// isFull reports whether the solution has a digit in every cell, and nothing anywhere else.
func isFull(p sudoku.Graded) bool {
	filled := sudoku.Puzzle{Shape: p.Shape, Givens: p.Solution}
	return filled.Check() == nil && p.Solution.Clues() == len(p.Shape.Cells())
}

func keepsGivens(p sudoku.Graded) bool {
	for cell, given := range p.Givens {
		if given != 0 && given != p.Solution[cell] {
			return false
		}
	}
	return true
}

func keepsRules(p sudoku.Graded) bool {
	filled := p.Puzzle
	filled.Givens = p.Solution
	if filled.Clash() != nil {
		return false
	}
	for _, cage := range p.Cages {
		sum := 0
		for _, cell := range cage.Cells {
			sum += int(p.Solution[cell])
		}
		if sum != cage.Sum {
			return false
		}
	}
	return true
}

// Placeholder stands in for the slot's puzzle before that is made. It is no true puzzle,
// but it has every symbol and mark that one has, so a page that is drawn with it can be checked.
func (s Slot) Placeholder() sudoku.Graded {
	size := s.Kind.Size
	var regions []uint8
	if s.Kind.Variant.Has(sudoku.Jigsaw) {
		for cell := range size * size {
			regions = append(regions, uint8(cell/size))
		}
	}
	shape, _ := sudoku.NewShape(s.Kind, regions) // The kind has passed Check.
	p := sudoku.Graded{
		Puzzle:   sudoku.Puzzle{Shape: shape, Givens: shape.NewGrid()},
		Solution: shape.NewGrid(),
		Grade:    sudoku.Grade{Level: s.Level()},
	}
	for i := range size {
		p.Solution[i] = uint8(i + 1)
	}
	cells := shape.Cells()
	for _, cell := range cells[len(cells)/2:] {
		p.Givens[cell] = 1
		p.Solution[cell] = 1
	}
	if s.Kind.Variant.Has(sudoku.Killer) {
		p.Cages = []sudoku.Cage{{Sum: 10, Cells: []int{0, 1, 2, 3}}}
	}
	return p
}

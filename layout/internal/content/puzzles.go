package content

import (
	"fmt"
	"slices"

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
	if !p.Holds(p.Solution) {
		return sudoku.Graded{}, fmt.Errorf("the solution of puzzle %d does not solve it", s.Number())
	}
	return p, nil
}

// isFull reports whether the solution has a digit in every cell, and nothing anywhere else.
func isFull(p sudoku.Graded) bool {
	filled := sudoku.Puzzle{Shape: p.Shape, Givens: p.Solution}
	return filled.Check() == nil && p.Solution.Clues() == len(p.Shape.Cells())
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
	cells := shape.Cells()
	for i := range size {
		p.Solution[cells[i]] = uint8(i + 1)
	}
	for _, cell := range cells[len(cells)/2:] {
		p.Givens[cell] = 1
		p.Solution[cell] = 1
	}
	isRow := func(house sudoku.House) bool { return house.Kind == sudoku.Row }
	row := shape.Houses()[slices.IndexFunc(shape.Houses(), isRow)].Cells
	for _, t := range s.Kind.Variant.MarkTypes() {
		switch {
		case t == sudoku.KillerCage:
			p.Cages = []sudoku.Cage{{Sum: 10, Cells: row[:min(size, 4)]}}
		case t.IsDrawn():
			p.Marks = append(p.Marks, placeholderMark(t, row))
		}
	}
	return p
}

// placeholderMark lies at the start of a row, and has a number of two figures if it has any.
func placeholderMark(t sudoku.MarkType, row []int) sudoku.Mark {
	m := sudoku.Mark{Type: t, Cells: row[:2]}
	if t.IsOutside() {
		m.Cells = row
	}
	if t.HasValue() {
		m.Value = 10
	}
	return m
}

package generator

import (
	"errors"
	"math/bits"
	"slices"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// needsEveryRule reports whether the puzzle has several solutions without any
// one of its extra rules.
func (m *maker) needsEveryRule() bool {
	// A jigsaw is nothing without its regions, and a samurai's grids are too many to be all in need of each other.
	for _, rule := range (m.Kind.Variant &^ (jigsaw | samurai)).Rules() {
		for _, plain := range m.without(rule) {
			if !hasSeveralSolutions(plain) {
				return false
			}
		}
	}
	return true
}

// without gives the puzzle less one rule. Without the rule of a figure, each of its grids stands alone.
func (m *maker) without(rule sudoku.Variant) []sudoku.Puzzle {
	size := m.Kind.Size
	plainKind := sudoku.Kind{Size: size, Variant: m.Kind.Variant &^ rule}
	plain := m.puzzle
	if plainKind.HasBoxes() == m.Kind.HasBoxes() {
		plain.Shape, _ = sudoku.NewShape(plainKind, m.puzzle.Shape.Regions())
	}
	types := rule.MarkTypes()
	isOfRule := func(mark sudoku.Mark) bool { return slices.Contains(types, mark.Type) }
	plain.Marks = slices.DeleteFunc(slices.Clone(plain.Marks), isOfRule)
	if slices.Contains(types, sudoku.KillerCage) {
		plain.Cages = nil
	}
	if plainKind.Width() == m.Kind.Width() {
		return []sudoku.Puzzle{plain}
	}
	var grids []sudoku.Puzzle
	for _, corner := range m.Kind.Corners() {
		plain.Givens = nil
		for row := range size {
			plain.Givens = append(plain.Givens, m.puzzle.Givens[corner+row*m.Kind.Width():][:size]...)
		}
		grids = append(grids, plain)
	}
	return grids
}

// givenDigits counts the different digits among the givens.
func givenDigits(p sudoku.Puzzle) int {
	var given uint32
	for _, digit := range p.Givens {
		given |= 1 << digit >> 1
	}
	return bits.OnesCount32(given)
}

// hasSeveralSolutions takes a puzzle that has at least one.
func hasSeveralSolutions(p sudoku.Puzzle) bool {
	// Two digits that are never given can be swapped, unless a constraint tells them apart.
	if givenDigits(p) <= p.Shape.Kind().Size-2 && len(p.Constraints()) == 0 {
		return true
	}
	_, err := solver.Solve(p)
	return errors.Is(err, solver.ErrManySolutions)
}

package logic

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// The methods here write the step that a technique is finding. They reuse its
// slices, so a step that is kept must be cloned.

func (b *Board) clearStep() {
	s := &b.step
	s.Houses = s.Houses[:0]
	s.Cells = s.Cells[:0]
	s.Helpers = s.Helpers[:0]
	s.Digits = s.Digits[:0]
	s.Sum = 0
	s.Mark = sudoku.Mark{}
	s.Chains = s.Chains[:0]
	s.Place = s.Place[:0]
	s.Remove = s.Remove[:0]
}

func cloneStep(s sudoku.Step) sudoku.Step {
	s.Houses = cloned(s.Houses)
	s.Cells = cloned(s.Cells)
	s.Helpers = cloned(s.Helpers)
	s.Digits = cloned(s.Digits)
	s.Mark.Cells = cloned(s.Mark.Cells)
	s.Chains = cloned(s.Chains)
	s.Place = cloned(s.Place)
	s.Remove = cloned(s.Remove)
	for i, chain := range s.Chains {
		s.Chains[i] = cloned(chain)
	}
	return s
}

func cloned[T any](items []T) []T { return append([]T(nil), items...) }

// place concludes that the cell holds the digit.
func (b *Board) place(cell, digit int) bool {
	b.step.Place = append(b.step.Place, sudoku.Candidate{Cell: cell, Digit: digit + 1})
	return true
}

// remove concludes that the cell holds none of the digits.
func (b *Board) remove(cell int, digits mask) {
	for digits &= b.marks[cell]; digits != 0; digits = digits.Rest() {
		b.step.Remove = append(b.step.Remove, sudoku.Candidate{Cell: cell, Digit: digits.First() + 1})
	}
}

// removeAt concludes that none of these places in the house holds any of the digits.
func (b *Board) removeAt(house int, places, digits mask) {
	for ; places != 0; places = places.Rest() {
		b.remove(b.cellAt(house, places), digits)
	}
}

// removeSeenBy takes the digit from every cell that sees all the given ones.
func (b *Board) removeSeenBy(digit int, cells ...int) {
	for _, peer := range b.Peers[cells[0]] {
		if b.marks[peer].Has(digit) && b.seesAll(peer, cells[1:]) {
			b.remove(peer, bit(digit))
		}
	}
}

func (b *Board) seesAll(cell int, others []int) bool {
	return !slices.ContainsFunc(others, func(other int) bool { return !b.Sees(cell, other) })
}

// removes reports whether the step removes any candidate so far.
func (b *Board) removes() bool { return len(b.step.Remove) > 0 }

// cite adds a house, some of its places and some digits to the evidence.
func (b *Board) cite(house int, places, digits mask) {
	b.step.Houses = append(b.step.Houses, house)
	for ; places != 0; places = places.Rest() {
		b.step.Cells = append(b.step.Cells, b.cellAt(house, places))
	}
	b.citeCells(digits)
}

// citeCells adds digits and cells to the evidence.
func (b *Board) citeCells(digits mask, cells ...int) {
	b.step.Cells = append(b.step.Cells, cells...)
	for ; digits != 0; digits = digits.Rest() {
		b.step.Digits = append(b.step.Digits, digits.First()+1)
	}
}

// newChain adds an empty branch to the evidence.
func (b *Board) newChain() *[]sudoku.Link {
	count := len(b.step.Chains)
	b.step.Chains = slices.Grow(b.step.Chains, 1)[:count+1]
	chain := &b.step.Chains[count]
	*chain = (*chain)[:0]
	return chain
}

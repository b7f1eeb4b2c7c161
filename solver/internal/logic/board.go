// Package logic solves as people do: one step at a time, always with the
// easiest technique that finds one.
package logic

import (
	"github.com/sudokubook/sudokubook/solver/internal/topology"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

type mask = topology.Mask

func bit(member int) mask { return topology.Bit(member) }

// Board is a position with its pencil marks. Digits count from 0 here. It can
// be loaded again and again, and allocates nothing once its buffers have grown.
// Every technique assumes that the position has a solution.
type Board struct {
	*topology.Map
	values sudoku.Grid
	left   int // empty cells

	marks  []mask // for each cell, its candidates; none once it is filled
	places []mask // for each house and digit, where the digit may go
	lone   []mask // for each house, the digits with one place left
	empty  []mask // for each house, its empty places
	state  []mask // backs the four above

	step    sudoku.Step   // what the last technique found
	limit   sudoku.Rating // no step above it is wanted
	scratch []int

	killer  killerState
	loops   loopSearch
	aligned excluderSearch
	chains  chainSearch
	nets    netSearch
	saved   []mask // a copy of state
}

// NewBoard returns a board for one shape.
func NewBoard(m *topology.Map) *Board {
	area, houses := len(m.Seats), len(m.Houses)
	b := &Board{Map: m, values: make(sudoku.Grid, area), state: make([]mask, area+houses*(m.Size+2))}
	b.marks, b.lone, b.empty = b.state[:area], b.state[area:][:houses], b.state[area+houses:][:houses]
	b.places = b.state[area+2*houses:]
	return b
}

// Load starts from the candidates that the givens leave.
func (b *Board) Load(p sudoku.Puzzle) {
	copy(b.values, p.Givens)
	clear(b.state)
	taken := b.lone // borrowed until the places are known
	for cell, digit := range p.Givens {
		if digit != 0 {
			for _, seat := range b.Seats[cell] {
				taken[seat.House] |= bit(int(digit) - 1)
			}
		}
	}
	b.left = 0
	for _, cell := range b.Cells {
		if p.Givens[cell] != 0 {
			continue
		}
		b.left++
		marks, seats := b.All, b.Seats[cell]
		for _, seat := range seats {
			marks &^= taken[seat.House]
			b.empty[seat.House] |= seat.Place
		}
		b.marks[cell] = marks
		for ; marks != 0; marks = marks.Rest() {
			places := b.places[marks.First():]
			for _, seat := range seats {
				places[int(seat.House)*b.Size] |= seat.Place
			}
		}
	}
	for h := range b.Houses {
		var once, twice mask
		for _, cell := range b.Houses[h].Cells {
			twice |= once & b.marks[cell]
			once |= b.marks[cell]
		}
		b.lone[h] = once &^ twice
	}
	b.loadCages(p.Cages)
}

// placesOf gives, for each digit, where it may go in the house.
func (b *Board) placesOf(house int) []mask { return b.places[house*b.Size:][:b.Size] }

// cellAt is the cell at the first of the places.
func (b *Board) cellAt(house int, places mask) int { return b.Houses[house].Cells[places.First()] }

// erase takes away a candidate that the cell has.
func (b *Board) erase(cell, digit int) {
	digitBit := bit(digit)
	b.marks[cell] &^= digitBit
	for _, seat := range b.Seats[cell] {
		places := &b.places[int(seat.House)*b.Size+digit]
		left := *places &^ seat.Place
		*places = left
		// The bit flips on as one place is left, and off again as none is.
		var flip mask
		if left.Rest() == 0 {
			flip = digitBit
		}
		b.lone[seat.House] ^= flip
	}
}

func (b *Board) fill(cell, digit int) {
	b.values[cell] = uint8(digit + 1)
	b.left--
	for marks := b.marks[cell]; marks != 0; marks = marks.Rest() {
		b.erase(cell, marks.First())
	}
	for _, seat := range b.Seats[cell] {
		house := int(seat.House)
		b.empty[house] &^= seat.Place
		for places := b.places[house*b.Size+digit]; places != 0; places = places.Rest() {
			b.erase(b.cellAt(house, places), digit)
		}
	}
	if len(b.killer.cages) > 0 {
		b.fillInCage(cell, digit)
	}
}

func (b *Board) apply(step *sudoku.Step) {
	for _, gone := range step.Remove {
		if b.marks[gone.Cell].Has(gone.Digit - 1) {
			b.erase(gone.Cell, gone.Digit-1)
		}
	}
	for _, placed := range step.Place {
		b.fill(placed.Cell, placed.Digit-1)
	}
}

// subsets calls found with each choice of size members from among the sets
// whose union has size members too, in rising order, until found returns true.
func subsets(sets []mask, among mask, size int, found func(chosen, union mask) bool) bool {
	return among.Count() >= size && extendSubset(sets, among, size, size, 0, 0, found)
}

func extendSubset(sets []mask, among mask, size, missing int, chosen, union mask, found func(chosen, union mask) bool) bool {
	if missing == 0 {
		return union.Count() == size && found(chosen, union)
	}
	for rest := among; rest != 0; rest = rest.Rest() {
		next := rest & -rest
		grown := union | sets[rest.First()]
		if grown.Count() <= size && extendSubset(sets, among&(next-1), size, missing-1, chosen|next, grown, found) {
			return true
		}
	}
	return false
}

// sizedBetween picks the sets with from least to most members.
func sizedBetween(sets []mask, least, most int) (picked mask) {
	for i, set := range sets {
		var member mask
		if uint(set.Count()-least) <= uint(most-least) {
			member = 1
		}
		picked |= member << (i & 31)
	}
	return picked
}

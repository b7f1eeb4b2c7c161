// Package logic solves as people do: one step at a time, always with the
// easiest technique that finds one. Ratings and explanations come from here.
//
// Make a Board for a shape with NewBoard, Load a puzzle, and Run it. The Outcome
// says how far the techniques got and which were needed, and Options.Record
// collects the steps.
//
// A technique is a function that looks at the board and writes one step, with
// the helpers in step.go. To add one, write it and give it a row in ladder.go,
// or in markladder.go if it is for a mark.
package logic

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver/internal/topology"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

type mask = topology.Mask

func bit(member int) mask { return topology.Bit(member) }

// Board is a position with its pencil marks. Digits count from 0 here. It can
// be loaded again and again, and allocates nothing once its buffers have grown.
// Its steps are true only if the position has a solution.
type Board struct {
	*topology.Map
	values sudoku.Grid
	left   int // empty cells

	marks   []mask // for each cell, its candidates; none once it is filled
	places  []mask // for each house and digit, where the digit may go
	singles []mask // for each house, the digits with one place left
	empty   []mask // for each house, its empty places
	state   []mask // holds the four slices above, so that one copy saves them all

	// While isOnTally is set, the position is in the tally, and the slices above are out of date.
	tally     tally
	isOnTally bool

	unseen       []searches // for each house
	unseenDigits [32]searches

	isClassic       bool // The shape is the classic 9x9.
	lockedHouses    mask // as findLockedHouses gives them
	hasLockedHouses bool // They have been found since the last step.

	step    sudoku.Step   // what the last technique found
	limit   sudoku.Rating // no step above it is wanted
	scratch []int
	judged  []mask // a buffer for the digits of one constraint

	// isSweeping lets a technique gather all that it finds into one step, whose evidence is then of no use.
	isSweeping bool
	usable     usableRungs

	rules   constraintState
	killer  killerState
	loops   loopSearch
	aligned excluderSearch
	chains  chainSearch
	nets    netSearch
	recent  *recentAnswers // nil until it is needed
	saved   []mask         // a copy of state
}

// NewBoard returns a board for one shape.
func NewBoard(m *topology.Map) *Board {
	area := len(m.Memberships)
	houses := len(m.Houses)
	length := area + houses*(m.Size+2)
	// takeOverTally needs the spare room.
	b := &Board{Map: m, values: make(sudoku.Grid, area), state: make([]mask, length, length+tallySize)}
	b.marks = b.state[:area]
	b.singles = b.state[area:][:houses]
	b.empty = b.state[area+houses:][:houses]
	b.places = b.state[area+2*houses:]
	b.isClassic = m.Shape.Kind() == classicNine
	b.unseen = make([]searches, houses)
	b.tally.tallyMap = newTallyMap(m)
	return b
}

// Load starts from the candidates that the givens leave.
func (b *Board) Load(p sudoku.Puzzle) {
	b.rules.all = p.AppendConstraints(b.rules.all[:0])
	if b.tally.tallyMap == nil {
		b.loadGivens(p.Givens)
	} else {
		copy(b.values, p.Givens)
		b.tally.load(p.Givens)
		b.left = b.tally.empty.count()
		b.isOnTally = true
		if b.HasConstraints() {
			b.takeOverTally()
		}
	}
	b.loadCages(b.rules.all[:len(p.Cages)])
	b.loadConstraints()
}

func (b *Board) loadGivens(givens sudoku.Grid) {
	copy(b.values, givens)
	clear(b.state)
	b.touchAll()
	// Until the places are known, b.singles is free to hold each house's given digits.
	taken := b.singles
	for cell, digit := range givens {
		if digit != 0 {
			for _, member := range b.Memberships[cell] {
				taken[member.House] |= bit(int(digit) - 1)
			}
		}
	}
	b.left = 0
	for _, cell := range b.Cells {
		if givens[cell] != 0 {
			continue
		}
		b.left++
		marks := b.All
		memberships := b.Memberships[cell]
		for _, member := range memberships {
			marks &^= taken[member.House]
			b.empty[member.House] |= member.Place
		}
		b.marks[cell] = marks
		for ; marks != 0; marks = marks.Rest() {
			places := b.places[marks.First():]
			for _, member := range memberships {
				places[int(member.House)*b.Size] |= member.Place
			}
		}
	}
	for h := range b.Houses {
		var once, twice mask
		for _, cell := range b.Houses[h].Cells {
			twice |= once & b.marks[cell]
			once |= b.marks[cell]
		}
		b.singles[h] = once &^ twice
	}
}

// placesOf gives, for each digit, where it may go in the house.
func (b *Board) placesOf(house int) []mask { return b.places[house*b.Size:][:b.Size] }

// cellAt is the cell at the first of the places.
func (b *Board) cellAt(house int, places mask) int { return b.Houses[house].Cells[places.First()] }

// erase takes away a candidate that the cell has.
func (b *Board) erase(cell, digit int) {
	digitBit := bit(digit)
	b.marks[cell] &^= digitBit
	b.unseenDigits[digit&31] = everySearch
	for _, member := range b.Memberships[cell] {
		b.unseen[member.House] = everySearch
		places := &b.places[int(member.House)*b.Size+digit]
		left := *places &^ member.Place
		*places = left
		// The bit flips on as one place is left, and off again as none is.
		var flip mask
		if left.Rest() == 0 {
			flip = digitBit
		}
		b.singles[member.House] ^= flip
	}
}

// fill writes a digit into the cell, and erases the candidates that this rules out.
func (b *Board) fill(cell, digit int) {
	b.values[cell] = uint8(digit + 1)
	b.left--
	for marks := b.marks[cell]; marks != 0; marks = marks.Rest() {
		b.erase(cell, marks.First())
	}
	for _, member := range b.Memberships[cell] {
		house := int(member.House)
		b.empty[house] &^= member.Place
		for places := b.places[house*b.Size+digit]; places != 0; places = places.Rest() {
			b.erase(b.cellAt(house, places), digit)
		}
	}
	if len(b.killer.cages) > 0 {
		b.fillInCage(cell, digit)
	}
}

// apply carries out a step. It stops and returns false if the step places a
// digit that is no candidate, which happens only where there is no solution.
func (b *Board) apply(step *sudoku.Step) bool {
	for _, gone := range step.Remove {
		if b.marks[gone.Cell].Has(gone.Digit - 1) {
			b.erase(gone.Cell, gone.Digit-1)
		}
	}
	for _, placed := range step.Place {
		digit := placed.Digit - 1
		if digit < 0 || digit >= b.Size || !b.marks[placed.Cell].Has(digit) {
			return false
		}
		b.fill(placed.Cell, digit)
	}
	return true
}

// HasConstraints reports whether the loaded puzzle has any rule beyond its houses.
func (b *Board) HasConstraints() bool { return len(b.rules.all) > 0 }

// Values is the grid as far as it is filled. It changes with the board.
func (b *Board) Values() sudoku.Grid { return b.values }

// IsSolution reports whether the grid is full and obeys every house and constraint.
func (b *Board) IsSolution() bool {
	for _, house := range b.Houses {
		var seen mask
		for _, cell := range house.Cells {
			seen |= mask(1) << b.values[cell] >> 1
		}
		if seen != b.All {
			return false
		}
	}
	return !slices.ContainsFunc(b.rules.all, func(m sudoku.Mark) bool { return !m.Holds(b.values, b.Size) })
}

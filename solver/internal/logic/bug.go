package logic

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// A position in which every cell has two candidates, and every digit two places
// in a house, has no single solution: a bivalue universal grave. So where a few
// extra candidates are all that keeps a position from it, one of them is true.
type grave struct {
	count  int
	cells  [8]int
	extras [8]mask
	digits mask // all the extras
}

func bug(b *Board) bool {
	var g grave
	if !b.findGrave(&g) {
		return false
	}
	cells := g.cells[:g.count]
	if g.count == 1 {
		b.remove(cells[0], ^g.digits)
	} else {
		b.step.Rating = 57
		if g.digits.Single() {
			b.removeSeenBy(g.digits.First(), cells...)
		}
		if !b.removes() {
			b.graveWithLockedDigit(&g)
		}
		if !b.removes() && !g.digits.Single() {
			b.graveWithSet(&g)
		}
	}
	if !b.removes() || b.step.Rating > b.limit {
		b.clearStep()
		return false
	}
	b.citeCells(g.digits, cells...)
	return true
}

func (b *Board) findGrave(g *grave) bool {
	for cell, marks := range b.marks {
		if marks.Count() > 2 {
			if g.count == len(g.cells) {
				return false
			}
			g.cells[g.count] = cell
			g.count++
		}
	}
	// An extra shows where it is the only suspect among a digit's surplus places.
	for h := range b.Houses {
		for digit, places := range b.placesOf(h) {
			var suspects mask
			for i := 0; i < g.count && places.Count() > 2; i++ {
				if b.PlaceIn(h, g.cells[i])&places != 0 {
					suspects |= bit(i)
				}
			}
			if suspects.Single() {
				g.extras[suspects.First()] |= bit(digit)
				g.digits |= bit(digit)
			} else if suspects == 0 && places.Count() > 2 {
				return false
			}
		}
	}
	return g.count > 0 && b.isGraveWithout(g)
}

func (b *Board) isGraveWithout(g *grave) bool {
	for i, cell := range g.cells[:g.count] {
		if (b.marks[cell] &^ g.extras[i]).Count() != 2 {
			return false
		}
	}
	for h := range b.Houses {
		for digit, places := range b.placesOf(h) {
			for i, cell := range g.cells[:g.count] {
				if g.extras[i].Has(digit) {
					places &^= b.PlaceIn(h, cell)
				}
			}
			if places != 0 && places.Count() != 2 {
				return false
			}
		}
	}
	return true
}

// graveWithLockedDigit is type 4: of two cells in one house, one holds an extra
// and the other holds the digit that they share.
func (b *Board) graveWithLockedDigit(g *grave) {
	first, second := g.cells[0], g.cells[1]
	if shared := b.marks[first] & b.marks[second] &^ g.digits; g.count == 2 && b.Sees(first, second) && shared.Single() {
		b.remove(first, ^(shared | g.extras[0]))
		b.remove(second, ^(shared | g.extras[1]))
	}
}

// graveWithSet is type 3: the cells with extras act as one cell of a naked set.
func (b *Board) graveWithSet(g *grave) {
	var buffer [32]mask
	cells := g.cells[:g.count]
	for size := 2; size <= 5; size++ {
		for _, seat := range b.Seats[cells[0]] {
			house := int(seat.House)
			if slices.ContainsFunc(cells, func(cell int) bool { return b.PlaceIn(house, cell) == 0 }) {
				continue
			}
			marks := b.marksIn(house, &buffer)
			others := sizedBetween(marks, 2, 2)
			if extendSubset(marks, others, size, size-1, 0, g.digits, func(places, digits mask) bool {
				b.removeAt(house, others&^places, digits)
				return b.removes()
			}) {
				b.cite(house, 0, 0)
				b.step.Rating = sudoku.Rating(56 + size)
				return
			}
		}
	}
}

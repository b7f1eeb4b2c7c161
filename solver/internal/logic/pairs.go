package logic

import (
	"math/bits"
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file has the techniques for what holds between pairs of cells that have no mark.

// ruledOut gives a pair's other cell, and the digits that it cannot hold if this cell holds a digit.
func (c *constraint) ruledOut(cell, digit int) (other int, digits mask) {
	side := 0
	if c.cells[1] == cell {
		side = 1
	}
	return c.cells[1-side], ^mask(c.table.partners[side][bit(digit)])
}

// aroundFilled takes from all the cells that are paired with a filled one what its digit rules out.
func aroundFilled(types typeSet) finder {
	return func(b *Board) bool {
		b.eachChanged(firstGlance, types, func(c *constraint) bool {
			filled := c.cells[0]
			if b.values[filled] == 0 {
				filled = c.cells[1]
			}
			digit := int(b.values[filled]) - 1
			if digit < 0 {
				return true
			}
			b.remove(c.ruledOut(filled, digit))
			if b.isSweeping || !b.removes() {
				return true
			}
			b.constraintsAt(filled, func(kin *constraint) {
				if kin != c && kin.mark.Type == c.mark.Type && !b.hasRemovalAt(kin, filled) {
					b.remove(kin.ruledOut(filled, digit))
				}
			})
			b.step.Mark = *c.mark
			b.citeCells(bit(digit), filled)
			return false
		})
		return b.removes()
	}
}

// hasRemovalAt matters where two rules ask the same of a pair, as non-consecutive and consecutive do.
func (b *Board) hasRemovalAt(pair *constraint, filled int) bool {
	other := pair.cells[0] + pair.cells[1] - filled
	return slices.ContainsFunc(b.step.Remove, func(gone sudoku.Candidate) bool { return gone.Cell == other })
}

// mostPointingPlaces is as many places as one cell can rule out.
const mostPointingPlaces = 5

// markPointing finds a candidate that would rule out every place of a digit in a house, with a pair's help.
func markPointing(types typeSet) finder {
	return func(b *Board) bool {
		for h := range b.Houses {
			for digit, places := range b.placesOf(h) {
				if count := places.Count(); count < 2 || count > mostPointingPlaces {
					continue
				}
				for rest := places; rest != 0 && !b.removes(); rest = rest.Rest() {
					b.pointFrom(b.cellAt(h, rest), digit, h, types)
				}
				if b.removes() {
					b.cite(h, places, bit(digit))
					return true
				}
			}
		}
		return false
	}
}

// pointFrom tries the cells that are paired with one of a digit's places in a house.
func (b *Board) pointFrom(cell, digit, house int, types typeSet) {
	b.constraintsAt(cell, func(c *constraint) {
		if !types.has(c.mark.Type) || b.hasRemovalAt(c, cell) {
			return
		}
		target, digits := c.ruledOut(cell, digit)
		digits &= b.marks[target]
		seesAll := true
		for rest := b.placesOf(house)[digit]; rest != 0 && digits != 0; rest = rest.Rest() {
			place := b.cellAt(house, rest)
			seesAll = seesAll && place != target && b.Sees(place, target)
			if place != cell {
				digits &= b.clashing(place, digit, target, types)
			}
		}
		if seesAll {
			digits &^= bit(digit) // That needs no pair: it is plain pointing or claiming.
		}
		if digits != 0 {
			b.remove(target, digits)
			b.step.Mark = *c.mark
		}
	})
}

// clashing gives the digits that a target cannot hold if a cell holds a digit.
func (b *Board) clashing(cell, digit, target int, types typeSet) (digits mask) {
	if cell == target {
		return ^bit(digit)
	}
	if b.Sees(cell, target) {
		digits = bit(digit)
	}
	s := &b.rules
	for word := range s.words {
		both := s.watching[cell*s.words+word] & s.watching[target*s.words+word]
		for ; both != 0; both &= both - 1 {
			if c := &s.list[word<<6+bits.TrailingZeros64(both)]; types.has(c.mark.Type) {
				_, ruled := c.ruledOut(cell, digit)
				digits |= ruled
			}
		}
	}
	return digits
}

package logic

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver/internal/topology"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// cage is what is left of a killer cage.
type cage struct {
	cells  []int // the empty ones
	sum    int   // what they add up to
	placed mask  // the digits of its filled cells

	// What fitCage last worked out, and for which candidates.
	fitFor  mask    // the total of the cells' candidates
	fits    [9]mask // for each cell, the digits that it has in some combination that fits
	certain mask    // digits that are in every combination that fits
}

type killerState struct {
	cages  []cage
	cageOf []int // for each cell, or -1
	areas  [2][]area
	inside []int // for each cage, its empty cells in the area at hand
}

func (b *Board) loadCages(cages []sudoku.Mark) {
	k := &b.killer
	k.cages = slices.Grow(k.cages[:0], len(cages))[:len(cages)]
	if len(cages) == 0 {
		return
	}
	k.cageOf = k.cageOf[:0]
	for range b.marks {
		k.cageOf = append(k.cageOf, -1)
	}
	for i, given := range cages {
		k.cages[i] = cage{cells: append(k.cages[i].cells[:0], given.Cells...), sum: given.Value}
		for _, cell := range given.Cells {
			k.cageOf[cell] = i
		}
	}
	for cell, digit := range b.values {
		if digit != 0 {
			b.fillInCage(cell, int(digit)-1)
		}
	}
}

func (b *Board) fillInCage(cell, digit int) {
	if b.killer.cageOf[cell] < 0 {
		return
	}
	c := &b.killer.cages[b.killer.cageOf[cell]]
	at := slices.Index(c.cells, cell)
	c.cells = slices.Delete(c.cells, at, at+1)
	c.sum = c.sum - digit - 1
	c.placed = c.placed | bit(digit)
	for _, other := range c.cells {
		if b.marks[other].Has(digit) {
			b.erase(other, digit)
		}
	}
}

// cageStep tries the rule on every cage that has empty cells, and cites the first in which it finds something.
func cageStep(rule func(b *Board, c *cage)) finder {
	return func(b *Board) bool {
		for i := range b.killer.cages {
			c := &b.killer.cages[i]
			if len(c.cells) == 0 {
				continue
			}
			rule(b, c)
			if b.removes() || len(b.step.Place) > 0 {
				b.citeCells(0, c.cells...)
				b.step.Sum = c.sum
				return true
			}
		}
		return false
	}
}

// cageRemainder fills the last cell of a cage.
func cageRemainder(b *Board, c *cage) {
	if len(c.cells) == 1 {
		b.place(c.cells[0], c.sum-1)
	}
}

// cageCombination goes by the sum alone, as a table of combinations does.
func cageCombination(b *Board, c *cage) {
	var allowed mask
	for _, digits := range topology.Combinations(len(c.cells), c.sum) {
		if digits&(c.placed|^b.All) == 0 {
			allowed |= digits
		}
	}
	for _, cell := range c.cells {
		b.remove(cell, ^allowed)
	}
	if b.removes() {
		b.citeCells(allowed)
	}
}

// cageFit also asks which cell can take which digit of a combination.
func cageFit(b *Board, c *cage) {
	b.fitCage(c)
	for i, cell := range c.cells {
		b.remove(cell, ^c.fits[i])
	}
}

// cageLock takes a digit that the cage must hold from the cells that see all its places.
func cageLock(b *Board, c *cage) {
	b.fitCage(c)
	var buffer [9]int
	for digits := c.certain; digits != 0 && !b.removes(); digits = digits.Rest() {
		digit := digits.First()
		holders := buffer[:0]
		for _, cell := range c.cells {
			if b.marks[cell].Has(digit) {
				holders = append(holders, cell)
			}
		}
		if len(holders) == 0 { // the puzzle has no solution
			return
		}
		if len(holders) == 1 {
			b.citeCells(bit(digit))
			b.place(holders[0], digit)
			return
		}
		b.removeSeenBy(digit, holders...)
		if b.removes() {
			b.citeCells(bit(digit))
		}
	}
}

// fitCage brings the cage's fits and certain up to date.
func (b *Board) fitCage(c *cage) {
	// Candidates are never added, so the total of the masks changes whenever any of them does.
	var total, offered mask
	for _, cell := range c.cells {
		total += b.marks[cell]
		offered |= b.marks[cell]
	}
	if total == c.fitFor {
		return
	}
	c.fitFor = total
	c.fits = [9]mask{}
	c.certain = b.All
	for _, digits := range topology.Combinations(len(c.cells), c.sum) {
		var known [512]int8
		if digits&^offered == 0 && b.assignDigits(c, digits, &known) {
			c.certain &= digits
		}
	}
}

// assignDigits tries every way to put the digits into the last cells of the cage,
// notes what each cell can take, and reports whether there is any way. known
// remembers the answer for each set of digits: 1 for yes, and -1 for no.
func (b *Board) assignDigits(c *cage, digits mask, known *[512]int8) bool {
	if digits == 0 {
		return true
	}
	if known[digits] == 0 {
		known[digits] = -1
		i := len(c.cells) - digits.Count()
		for options := digits & b.marks[c.cells[i]]; options != 0; options = options.Rest() {
			if digit := options.Lowest(); b.assignDigits(c, digits&^digit, known) {
				c.fits[i] |= digit
				known[digits] = 1
			}
		}
	}
	return known[digits] > 0
}

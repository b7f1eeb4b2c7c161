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
	placed mask

	// What fitCage last worked out, and for which candidates.
	fitFor  mask
	fits    [9]mask
	certain mask // digits that are in every combination that fits
}

type killerState struct {
	cages  []cage
	cageOf []int // for each cell, or -1
	areas  [2][]area
	inside []int // for each cage, its empty cells in the area at hand
}

func (b *Board) loadCages(cages []sudoku.Cage) {
	k := &b.killer
	if k.cages = slices.Grow(k.cages[:0], len(cages))[:len(cages)]; len(cages) == 0 {
		return
	}
	k.cageOf = k.cageOf[:0]
	for range b.marks {
		k.cageOf = append(k.cageOf, -1)
	}
	for i, given := range cages {
		k.cages[i] = cage{cells: append(k.cages[i].cells[:0], given.Cells...), sum: given.Sum}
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
	c.cells, c.sum, c.placed = slices.Delete(c.cells, at, at+1), c.sum-digit-1, c.placed|bit(digit)
	for _, mate := range c.cells {
		if b.marks[mate].Has(digit) {
			b.erase(mate, digit)
		}
	}
}

// cageStep tries the rule on every cage that has empty cells, and cites the first where it tells.
func cageStep(rule func(b *Board, c *cage)) finder {
	return func(b *Board) bool {
		for i := range b.killer.cages {
			c := &b.killer.cages[i]
			if len(c.cells) == 0 {
				continue
			}
			if rule(b, c); b.removes() || len(b.step.Place) > 0 {
				b.citeCells(0, c.cells...)
				b.step.Sum = c.sum
				return true
			}
		}
		return false
	}
}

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
		digit, holders := digits.First(), buffer[:0]
		for _, cell := range c.cells {
			if b.marks[cell].Has(digit) {
				holders = append(holders, cell)
			}
		}
		if len(holders) == 1 {
			b.citeCells(bit(digit))
			b.place(holders[0], digit)
			return
		}
		if b.removeSeenBy(digit, holders...); b.removes() {
			b.citeCells(bit(digit))
		}
	}
}

func (b *Board) fitCage(c *cage) {
	// Candidates only ever go, so their total changes whenever they do.
	var total, offered mask
	for _, cell := range c.cells {
		total += b.marks[cell]
		offered |= b.marks[cell]
	}
	if total == c.fitFor {
		return
	}
	c.fitFor, c.fits, c.certain = total, [9]mask{}, b.All
	for _, digits := range topology.Combinations(len(c.cells), c.sum) {
		var dealt [512]int8
		if digits&^offered == 0 && b.deal(c, digits, &dealt) {
			c.certain &= digits
		}
	}
}

// deal hands the digits to the last cells of the cage in every possible way,
// and notes what each cell can take. known remembers the answer for each set.
func (b *Board) deal(c *cage, digits mask, known *[512]int8) bool {
	if digits == 0 {
		return true
	}
	if known[digits] == 0 {
		known[digits] = -1
		i := len(c.cells) - digits.Count()
		for options := digits & b.marks[c.cells[i]]; options != 0; options = options.Rest() {
			if digit := options & -options; b.deal(c, digits&^digit, known) {
				c.fits[i] |= digit
				known[digits] = 1
			}
		}
	}
	return known[digits] > 0
}

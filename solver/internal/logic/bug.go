package logic

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// bugPattern is the candidates that keep a position from being a BUG, which is
// what solvers call a "bivalue universal grave". In a BUG every cell has two
// candidates, and every digit two places in a house. Such a position never has
// exactly one solution, so one of the extra candidates must be true.
type bugPattern struct {
	count  int
	cells  [8]int
	extras [8]mask
	digits mask // all the extras
}

// bug finds the extras and tries four types of deduction. In type 1 a single cell
// has extras, and loses its other candidates. In type 2 all the extras are one digit.
func bug(b *Board) bool {
	var g bugPattern
	if !b.findBUG(&g) {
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
			b.bugWithLockedDigit(&g)
		}
		if !b.removes() && !g.digits.Single() {
			b.bugWithSet(&g)
		}
	}
	if !b.removes() || b.step.Rating > b.limit {
		b.clearStep()
		return false
	}
	b.citeCells(g.digits, cells...)
	return true
}

// findBUG notes the extras, and reports whether the position is a BUG without them.
func (b *Board) findBUG(g *bugPattern) bool {
	for cell, marks := range b.marks {
		if marks.Count() > 2 {
			if g.count == len(g.cells) {
				return false
			}
			g.cells[g.count] = cell
			g.count++
		}
	}
	// Where a digit has more than two places in a house, and just one of them is
	// among these cells, the digit is an extra of that cell.
	for h := range b.Houses {
		for digit, places := range b.placesOf(h) {
			var holders mask
			for i := 0; i < g.count && places.Count() > 2; i++ {
				if b.PlaceIn(h, g.cells[i])&places != 0 {
					holders |= bit(i)
				}
			}
			if holders.Single() {
				g.extras[holders.First()] |= bit(digit)
				g.digits |= bit(digit)
			} else if holders == 0 && places.Count() > 2 {
				return false
			}
		}
	}
	return g.count > 0 && b.isBUGWithoutExtras(g)
}

func (b *Board) isBUGWithoutExtras(g *bugPattern) bool {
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

// bugWithLockedDigit is type 4: of two cells in one house, one holds an extra
// and the other holds the digit that they share.
func (b *Board) bugWithLockedDigit(g *bugPattern) {
	first := g.cells[0]
	second := g.cells[1]
	shared := b.marks[first] & b.marks[second] &^ g.digits
	if g.count == 2 && b.Sees(first, second) && shared.Single() {
		b.remove(first, ^(shared | g.extras[0]))
		b.remove(second, ^(shared | g.extras[1]))
	}
}

// bugWithSet is type 3: the cells with extras act as one cell of a naked set.
func (b *Board) bugWithSet(g *bugPattern) {
	var buffer [32]mask
	cells := g.cells[:g.count]
	for size := 2; size <= 5; size++ {
		for _, member := range b.Memberships[cells[0]] {
			house := int(member.House)
			if slices.ContainsFunc(cells, func(cell int) bool { return b.PlaceIn(house, cell) == 0 }) {
				continue
			}
			marks := b.marksIn(house, &buffer)
			others := sizedBetween(marks, 2, 2)
			found := extendSubset(marks, others, size, size-1, 0, g.digits, func(places, digits mask) bool {
				b.removeAt(house, others&^places, digits)
				return b.removes()
			})
			if found {
				b.cite(house, 0, 0)
				b.step.Rating = sudoku.Rating(56 + size)
				return
			}
		}
	}
}

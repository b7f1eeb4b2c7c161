package exact

import (
	"math/bits"

	"github.com/sudokubook/sudokubook/solver/internal/topology"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file has the pruners for numbers outside the grid, which speak of a whole row or column.

// addSandwich tries each pair of places for the lowest and the highest digit, with each set between them.
func (g *General) addSandwich(m sudoku.Mark) {
	crusts := 1 | topology.Bit(g.Size-1)
	g.addPruner(m.Cells, func(g *General, open []mask) bool {
		var possible [9]mask
		for first, cell := range m.Cells {
			for last := first + 1; last < len(m.Cells) && open[cell]&crusts != 0; last++ {
				atFirst := open[cell] & crusts
				atLast := open[m.Cells[last]] & crusts
				if atLast == 0 || atFirst|atLast != crusts {
					continue
				}
				if g.trySandwich(open, m, first, last, &possible) {
					possible[first] |= otherOf(crusts, atLast)
					possible[last] |= otherOf(crusts, atFirst)
				}
			}
		}
		return g.narrowAll(open, m.Cells, possible[:])
	})
}

// otherOf is what is left of a pair for one cell, if the other cell has these of them.
func otherOf(pair, taken mask) mask {
	if taken == pair {
		return pair
	}
	return pair &^ taken
}

// trySandwich notes what the other cells can hold with the crusts at two places, and reports whether any set fits.
func (g *General) trySandwich(open []mask, m sudoku.Mark, first, last int, possible *[9]mask) (fits bool) {
	fillings := g.All >> 1 &^ 1
	inside := m.Cells[first+1 : last]
	var buffer [9]int
	outside := append(append(buffer[:0], m.Cells[:first]...), m.Cells[last+1:]...)
	g.sets = appendFitting(g.sets[:0], open, inside, topology.Combinations(len(inside), m.Value))
	for _, between := range g.sets {
		var room [1]mask
		around := [1]mask{fillings &^ between}
		if between&^fillings != 0 || len(appendFitting(room[:0], open, outside, around[:])) == 0 {
			continue
		}
		fits = true
		for i := range m.Cells {
			if i > first && i < last {
				possible[i] |= between
			} else if i != first && i != last {
				possible[i] |= around[0]
			}
		}
	}
	return fits
}

// addSkyline walks the line forward and back. A state is a count of the digits that are seen, with the highest so far.
// Here bit 0 of a set stands for no digit at all, and each digit has the bit of its own number.
func (g *General) addSkyline(m sudoku.Mark) {
	above := func(set mask) mask { return -set.Lowest() << 1 }                // all over its lowest
	below := func(set mask) mask { return 1<<bits.Len32(uint32(set>>1)) - 1 } // all under its highest
	g.addPruner(m.Cells, func(g *General, open []mask) bool {
		var reached [10][11]mask // before each cell and for each count, the highest digits that can have come
		reached[0][0] = 1
		for i, cell := range m.Cells {
			digits := open[cell] << 1
			for count := range m.Value + 1 {
				reached[i+1][count+1] |= digits & above(reached[i][count])
				reached[i+1][count] |= reached[i][count] & above(digits)
			}
		}
		var ending [11]mask // for each count, the highest digits from which the rest of the line can end rightly
		ending[m.Value] = 1 << g.Size
		var possible [9]mask
		for i := len(m.Cells) - 1; i >= 0; i-- {
			digits := open[m.Cells[i]] << 1
			for count := range m.Value + 1 {
				seen := digits & ending[count+1]
				possible[i] |= (seen&above(reached[i][count]) | below(reached[i][count]&ending[count])) >> 1
				ending[count] = below(seen) | ending[count]&above(digits)
			}
		}
		return g.narrowAll(open, m.Cells, possible[:])
	})
}

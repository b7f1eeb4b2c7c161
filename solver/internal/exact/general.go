// Package exact counts solutions by search. General serves every kind of
// puzzle; Classic is tuned for 9x9.
package exact

import (
	"math/rand/v2"
	"slices"

	"github.com/sudokubook/sudokubook/solver/internal/topology"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

type mask = topology.Mask

// General is a backtracking counter with constraint propagation. It can be
// used again and again, by one goroutine at a time.
type General struct {
	*topology.Map
	cages []sudoku.Cage

	levels  [][]mask // the candidates at each depth of the search
	fixed   []int    // cells with one candidate that their peers have not yet lost
	changed []bool   // houses to look through for hidden singles
	blame   []int    // how often each cell took part in a dead end

	random   *rand.Rand
	guesses  int // left before the search gives up
	wanted   int
	found    int
	solution sudoku.Grid
}

// NewGeneral returns a counter for one shape.
func NewGeneral(m *topology.Map) *General {
	return &General{Map: m, changed: make([]bool, len(m.Houses)), blame: make([]int, len(m.Seats))}
}

// Count returns the number of solutions, up to 2, and writes the first into
// solution. settled is false where the search needed more guesses than allowed.
func (g *General) Count(p sudoku.Puzzle, solution sudoku.Grid, guesses int) (count int, settled bool) {
	g.random = nil
	clear(g.blame)
	// Starting over with what the dead ends taught cuts off the rare endless search.
	const firstRound = 200
	for round := firstRound; guesses > 0; round += round / 2 {
		if g.load(p, solution, 2, min(round, guesses)); round > firstRound && !g.probe() {
			return 0, true
		}
		if g.search(0); g.guesses >= 0 {
			return g.found, true
		}
		guesses -= round
	}
	return g.found, false
}

// Fill writes a random full grid, unless that takes more guesses than allowed.
func (g *General) Fill(random *rand.Rand, grid sudoku.Grid, guesses int) bool {
	g.random = random
	clear(g.blame)
	clear(grid)
	g.load(sudoku.Puzzle{Givens: grid}, grid, 1, guesses)
	g.search(0)
	return g.found == 1
}

func (g *General) load(p sudoku.Puzzle, solution sudoku.Grid, wanted, guesses int) {
	g.cages, g.solution, g.wanted, g.found, g.guesses = p.Cages, solution, wanted, 0, guesses
	g.fixed = g.fixed[:0]
	open := g.level(0)
	for _, cell := range g.Cells {
		open[cell] = g.All
		if digit := p.Givens[cell]; digit != 0 {
			g.narrow(open, cell, topology.Bit(int(digit)-1))
		}
	}
}

// probe drops every candidate that leads straight to a dead end, and reports
// whether the position is still open. On a large grid that spares the search
// from meeting the same few traps in every branch.
func (g *General) probe() bool {
	open, trial := g.level(0), g.level(1)
	for dropped := g.propagate(open); dropped; {
		dropped = false
		for _, cell := range g.Cells {
			for rest := open[cell]; rest != 0 && !open[cell].Single(); rest = rest.Rest() & open[cell] {
				copy(trial, open)
				if g.narrow(trial, cell, rest&-rest); g.propagate(trial) {
					continue
				}
				g.fixed, dropped = g.fixed[:0], true
				if g.narrow(open, cell, ^(rest & -rest)); !g.propagate(open) {
					return false
				}
			}
		}
		if !dropped {
			return true
		}
	}
	return false
}

func (g *General) level(depth int) []mask {
	if depth == len(g.levels) {
		g.levels = append(g.levels, make([]mask, len(g.Seats)))
	}
	return g.levels[depth]
}

func (g *General) search(depth int) {
	open := g.levels[depth]
	for g.propagate(open) {
		cell := g.branchCell(open)
		if cell < 0 {
			if g.found++; g.found == 1 {
				for _, cell := range g.Cells {
					g.solution[cell] = uint8(open[cell].First() + 1)
				}
			}
			return
		}
		if g.guesses--; g.guesses < 0 {
			return
		}
		choices := open[cell]
		if g.random != nil {
			for range g.random.IntN(choices.Count()) {
				choices = choices.Rest()
			}
		}
		guess, deeper := choices&-choices, g.level(depth+1)
		copy(deeper, open)
		g.narrow(deeper, cell, guess)
		if g.search(depth + 1); g.found >= g.wanted || g.guesses < 0 {
			return
		}
		g.fixed = g.fixed[:0]
		g.narrow(open, cell, ^guess)
	}
}

// branchCell picks the open cell with the fewest candidates for its blame, or -1.
func (g *General) branchCell(open []mask) int {
	best, bestCount, bestBlame := -1, 1, 0
	for _, cell := range g.Cells {
		count, blame := open[cell].Count(), g.blame[cell]+1
		if count > 1 && count*bestBlame < bestCount*blame {
			best, bestCount, bestBlame = cell, count, blame
		}
	}
	return best
}

// narrow keeps only some of a cell's candidates, and reports whether any is left.
func (g *General) narrow(open []mask, cell int, keep mask) bool {
	left := open[cell] & keep
	if left == open[cell] {
		return true
	}
	open[cell] = left
	if left.Single() {
		g.fixed = append(g.fixed, cell)
	}
	for _, seat := range g.Seats[cell] {
		g.changed[seat.House] = true
	}
	return left != 0
}

func (g *General) propagate(open []mask) bool {
	for {
		for len(g.fixed) > 0 {
			cell := g.fixed[len(g.fixed)-1]
			g.fixed = g.fixed[:len(g.fixed)-1]
			digit := open[cell]
			for _, peer := range g.Peers[cell] {
				if open[peer]&digit != 0 && !g.narrow(open, peer, ^digit) {
					return g.deadEnd(cell, peer)
				}
			}
		}
		for h, changed := range g.changed {
			if g.changed[h] = false; changed && !g.hiddenSingles(open, g.Houses[h].Cells) {
				return g.deadEnd(g.Houses[h].Cells...)
			}
		}
		if len(g.fixed) > 0 {
			continue
		}
		for _, cage := range g.cages {
			if !g.fitCage(open, cage) {
				return g.deadEnd(cage.Cells...)
			}
		}
		if !slices.Contains(g.changed, true) {
			return true
		}
	}
}

func (g *General) deadEnd(cells ...int) bool {
	for _, cell := range cells {
		g.blame[cell]++
	}
	return false
}

func (g *General) hiddenSingles(open []mask, house []int) bool {
	var once, twice mask
	for _, cell := range house {
		twice |= once & open[cell]
		once |= open[cell]
	}
	for _, cell := range house {
		if only := open[cell] &^ twice; only != 0 && (!only.Single() || !g.narrow(open, cell, only)) {
			return false
		}
	}
	return once == g.All
}

// fitCage keeps the digits of those combinations that the cage can still take.
func (g *General) fitCage(open []mask, cage sudoku.Cage) bool {
	var placed, offered, allowed mask
	for _, cell := range cage.Cells {
		if offered |= open[cell]; open[cell].Single() {
			if placed&open[cell] != 0 {
				return false
			}
			placed |= open[cell]
		}
	}
combinations:
	for _, digits := range topology.Combinations(len(cage.Cells), cage.Sum) {
		if digits&placed != placed || digits&offered != digits {
			continue
		}
		for _, cell := range cage.Cells {
			if open[cell]&digits == 0 {
				continue combinations
			}
		}
		allowed |= digits
	}
	for _, cell := range cage.Cells {
		if !open[cell].Single() && !g.narrow(open, cell, allowed&^placed) {
			return false
		}
	}
	return allowed != 0
}

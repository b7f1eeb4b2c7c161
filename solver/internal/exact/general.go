// Package exact counts solutions by backtracking search. It says nothing of how
// hard a puzzle is; package logic does that.
//
// NewGeneral gives a counter for any shape, with any constraints. Classic is a
// much faster one for the classic 9x9 alone, and its zero value is ready. Each
// can Count a puzzle's solutions, Fill a random grid, and find a Rival to a known
// solution. They share no code, so that one can check the other. Both expect
// puzzles that pass sudoku.Puzzle.Check.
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
	constraintSet

	stack     [][]mask // the candidates at each depth of the search
	fixed     []int    // cells with one candidate that their peers have not yet lost
	changed   []bool   // houses to look through for hidden singles
	conflicts []int    // how often each cell took part in a dead end

	sets []mask      // a buffer for the pruners
	full sudoku.Grid // a buffer for a grid that may be a solution

	random      *rand.Rand
	guessesLeft int // the search gives up when this falls below 0
	wanted      int
	found       int
	solution    sudoku.Grid // receives the first solution found
	known       sudoku.Grid // if set, a second solution replaces a first that equals this one
}

// NewGeneral returns a counter for one shape.
func NewGeneral(m *topology.Map) *General {
	return &General{
		Map:       m,
		changed:   make([]bool, len(m.Houses)),
		conflicts: make([]int, len(m.Memberships)),
		full:      m.Shape.NewGrid(),
	}
}

// Count returns the number of solutions, up to 2, and writes the first into
// solution. settled is false where the search needed more guesses than allowed.
func (g *General) Count(p sudoku.Puzzle, solution sudoku.Grid, guesses int) (count int, settled bool) {
	g.random = nil
	g.all = p.AppendConstraints(g.all[:0])
	g.compile()
	clear(g.conflicts)
	// An unlucky first guess can make a search endless. So it restarts with
	// ever more guesses, and branches first where earlier rounds met dead ends.
	const firstRound = 200
	for round := firstRound; guesses > 0; round += round / 2 {
		if round == firstRound+firstRound/2 {
			g.addHouseTotals()
		}
		g.load(p.Givens, solution, 2, min(round, guesses))
		if round > firstRound && !g.pruneByTrial() {
			return 0, true
		}
		g.search(0)
		if g.guessesLeft >= 0 {
			return g.found, true
		}
		guesses -= round
	}
	return g.found, false
}

// Rival looks for a solution other than the known one, and writes it into rival.
// settled is false where the search needed more guesses than allowed.
func (g *General) Rival(p sudoku.Puzzle, known, rival sudoku.Grid, guesses int) (found, settled bool) {
	g.known = known
	count, settled := g.Count(p, rival, guesses)
	g.known = nil
	return count > 0 && !slices.Equal(rival, known), settled
}

// Fill writes a random full grid, unless that takes more guesses than allowed.
func (g *General) Fill(random *rand.Rand, grid sudoku.Grid, guesses int) bool {
	g.random = random
	g.all = append(g.all[:0], g.Shape.Constraints()...)
	g.compile()
	clear(g.conflicts)
	clear(grid)
	g.load(grid, grid, 1, guesses)
	g.search(0)
	return g.found == 1
}

func (g *General) load(givens, solution sudoku.Grid, wanted, guesses int) {
	g.solution = solution
	g.wanted = wanted
	g.found = 0
	g.guessesLeft = guesses
	g.fixed = g.fixed[:0]
	open := g.candidatesAt(0)
	for _, cell := range g.Cells {
		open[cell] = g.All
		g.noteNarrowed(cell)
		if digit := givens[cell]; digit != 0 {
			g.narrow(open, cell, topology.Bit(int(digit)-1))
		}
	}
}

// pruneByTrial drops every candidate that leads straight to a dead end, and
// reports whether the position can still have a solution. On a large grid that
// spares the search from meeting the same few dead ends in every branch.
func (g *General) pruneByTrial() bool {
	open := g.candidatesAt(0)
	trial := g.candidatesAt(1)
	if !g.propagate(open) {
		return false
	}
	for dropped := true; dropped; {
		dropped = false
		for _, cell := range g.Cells {
			for rest := open[cell]; rest != 0 && !open[cell].Single(); rest = rest.Rest() & open[cell] {
				copy(trial, open)
				g.narrow(trial, cell, rest.Lowest())
				if g.propagate(trial) {
					continue
				}
				dropped = true
				g.fixed = g.fixed[:0]
				g.narrow(open, cell, ^rest.Lowest())
				if !g.propagate(open) {
					return false
				}
			}
		}
	}
	return true
}

func (g *General) candidatesAt(depth int) []mask {
	if depth == len(g.stack) {
		g.stack = append(g.stack, make([]mask, len(g.Memberships)))
	}
	return g.stack[depth]
}

func (g *General) search(depth int) {
	open := g.stack[depth]
	for g.propagate(open) {
		cell := g.branchCell(open)
		if cell < 0 {
			g.recordSolution(open)
			return
		}
		g.guessesLeft--
		if g.guessesLeft < 0 {
			return
		}
		choices := open[cell]
		if g.random != nil {
			for range g.random.IntN(choices.Count()) {
				choices = choices.Rest()
			}
		}
		guess := choices.Lowest()
		deeper := g.candidatesAt(depth + 1)
		copy(deeper, open)
		g.narrow(deeper, cell, guess)
		g.search(depth + 1)
		if g.found >= g.wanted || g.guessesLeft < 0 {
			return
		}
		g.fixed = g.fixed[:0]
		g.narrow(open, cell, ^guess)
	}
}

func (g *General) recordSolution(open []mask) {
	for _, cell := range g.Cells {
		g.full[cell] = uint8(open[cell].First() + 1)
	}
	if !g.obeysConstraints(g.full) {
		return
	}
	g.found++
	if g.found == 1 || slices.Equal(g.solution, g.known) {
		copy(g.solution, g.full)
	}
}

// branchCell picks the open cell with the lowest ratio of candidates to
// conflicts. It returns -1 if every cell is solved.
func (g *General) branchCell(open []mask) int {
	best := -1
	bestCount := 1
	bestConflicts := 0
	for _, cell := range g.Cells {
		count := open[cell].Count()
		conflicts := g.conflicts[cell] + 1
		if count > 1 && count*bestConflicts < bestCount*conflicts {
			best = cell
			bestCount = count
			bestConflicts = conflicts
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
	for _, member := range g.Memberships[cell] {
		g.changed[member.House] = true
	}
	g.noteNarrowed(cell)
	return left != 0
}

func (g *General) noteNarrowed(cell int) {
	if len(g.all) > 0 && !g.isNarrowed[cell] {
		g.isNarrowed[cell] = true
		g.narrowed = append(g.narrowed, cell)
	}
}

// propagate applies singles and constraints until nothing changes. It returns false at a dead end.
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
		if !g.followLinks(open) {
			return false
		}
		if len(g.fixed) > 0 {
			continue
		}
		for h, changed := range g.changed {
			g.changed[h] = false
			if changed && !g.hiddenSingles(open, g.Houses[h].Cells) {
				return g.deadEnd(g.Houses[h].Cells...)
			}
		}
		if len(g.fixed)+len(g.narrowed) > 0 {
			continue
		}
		if !g.runPruners(open) {
			return false
		}
		if !slices.Contains(g.changed, true) {
			return true
		}
	}
}

// deadEnd counts a conflict for each of the cells, and returns false for propagate to pass on.
func (g *General) deadEnd(cells ...int) bool {
	for _, cell := range cells {
		g.conflicts[cell]++
	}
	return false
}

// hiddenSingles fixes each digit that has one place in the house. It returns false at a dead end.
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

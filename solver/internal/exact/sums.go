package exact

import (
	"math/bits"
	"slices"

	"github.com/sudokubook/sudokubook/solver/internal/topology"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// group is cells whose digits all differ, so that they hold a set of digits.
type group struct {
	cells    []int
	watching []int // the other cells that see them all
}

func (g *General) newGroup(cells []int) group {
	made := group{cells: cells}
	if len(cells) == 1 {
		return made
	}
	for _, peer := range g.Peers[cells[0]] {
		if !slices.ContainsFunc(cells[1:], func(cell int) bool { return !g.Sees(cell, peer) }) {
			made.watching = append(made.watching, peer)
		}
	}
	return made
}

// appendFitting appends those of the sets that the cells may still hold.
func appendFitting(fitting []mask, open []mask, cells []int, sets []mask) []mask {
	var placed, offered mask
	for _, cell := range cells {
		offered |= open[cell]
		if open[cell].Single() {
			if placed&open[cell] != 0 {
				return fitting
			}
			placed |= open[cell]
		}
	}
sets:
	for _, digits := range sets {
		if digits&placed != placed || digits&offered != digits {
			continue
		}
		for _, cell := range cells {
			if !open[cell].Single() && open[cell]&digits&^placed == 0 {
				continue sets
			}
		}
		fitting = append(fitting, digits)
	}
	return fitting
}

// keepSets narrows a group to what some sets allow. A digit that is in all of them must be somewhere in the group.
func (g *General) keepSets(open []mask, in group, sets []mask) bool {
	if len(sets) == 0 {
		return false
	}
	var allowed, placed, once, twice mask
	certain := g.All
	for _, digits := range sets {
		allowed |= digits
		certain &= digits
	}
	for _, cell := range in.cells {
		twice |= once & open[cell]
		once |= open[cell]
		if open[cell].Single() {
			placed |= open[cell]
		}
	}
	for _, cell := range in.cells {
		keep := allowed &^ placed
		if onlyHere := open[cell] & certain &^ twice; onlyHere != 0 {
			keep &= onlyHere
		}
		if !open[cell].Single() && !g.narrow(open, cell, keep) {
			return false
		}
	}
	for i := 0; certain&^placed != 0 && i < len(in.watching); i++ {
		if !g.narrow(open, in.watching[i], ^certain) {
			return false
		}
	}
	return true
}

// addSets adds cells that hold one of some sets of digits.
func (g *General) addSets(cells []int, sets []mask) {
	own := g.newGroup(cells)
	g.addPruner(cells, func(g *General, open []mask) bool {
		g.sets = appendFitting(g.sets[:0], open, cells, sets)
		return g.keepSets(open, own, g.sets)
	})
}

func (g *General) addCage(m sudoku.Mark) {
	g.addSets(m.Cells, topology.Combinations(len(m.Cells), m.Value))
}

func (g *General) addRuns(m sudoku.Mark) {
	var runs []mask
	for run := topology.Bit(len(m.Cells)) - 1; run <= g.All; run <<= 1 {
		runs = append(runs, run)
	}
	g.addSets(m.Cells, runs)
}

// A sumSet has a bit for each sum from 0 to 63.
type sumSet = uint64

const (
	largestSum = 63
	noCell     = -1
)

// setsOfSize and sumOfSet are for the sets of digits up to 9.
var setsOfSize, sumOfSet = func() (bySize [10][]mask, sums [1 << 9]uint8) {
	for set := mask(1); set < 1<<9; set++ {
		sums[set] = sums[set.Rest()] + uint8(set.First()+1)
		bySize[set.Count()] = append(bySize[set.Count()], set)
	}
	return bySize, sums
}()

// sum says that some groups add up to a total, or else to the digit of another cell.
type sum struct {
	groups    []group
	total     int
	totalCell int

	// These are scratch space.
	fitting      [][]mask // for each group
	own, reached []sumSet // what each group can add, and what those before it can
}

// addSum parts the cells into as few groups as it easily can, since digits that must differ prune far more.
func (g *General) addSum(cells []int, total, totalCell int) {
	if total > largestSum || total < 0 {
		return
	}
	s := &sum{total: total, totalCell: totalCell}
	for rest := slices.Clone(cells); len(rest) > 0; {
		var largest []int
		for start := range rest {
			if found := g.seeingEachOther(rest, start); len(found) > len(largest) {
				largest = found
			}
		}
		rest = slices.DeleteFunc(rest, func(cell int) bool { return slices.Contains(largest, cell) })
		s.groups = append(s.groups, g.newGroup(largest))
	}
	s.fitting = make([][]mask, len(s.groups))
	s.own = make([]sumSet, len(s.groups))
	s.reached = make([]sumSet, len(s.groups)+1)
	if totalCell != noCell {
		cells = append(slices.Clip(cells), totalCell)
	}
	g.addPruner(cells, s.prune)
}

// seeingEachOther takes the cells in turn from one of them, and keeps each that sees all that are kept.
func (g *General) seeingEachOther(cells []int, start int) (kept []int) {
	for i := range cells {
		cell := cells[(start+i)%len(cells)]
		if len(kept) < g.Size && !slices.ContainsFunc(kept, func(other int) bool { return !g.Sees(cell, other) }) {
			kept = append(kept, cell)
		}
	}
	return kept
}

func (s *sum) prune(g *General, open []mask) bool {
	s.reached[0] = 1
	for i, part := range s.groups {
		s.fitting[i] = appendFitting(s.fitting[i][:0], open, part.cells, setsOfSize[len(part.cells)])
		s.own[i] = 0
		for _, digits := range s.fitting[i] {
			s.own[i] |= 1 << sumOfSet[digits]
		}
		s.reached[i+1] = 0
		for own := s.own[i]; own != 0; own &= own - 1 {
			s.reached[i+1] |= s.reached[i] << bits.TrailingZeros64(own)
		}
	}
	wanted := sumSet(1) << s.total
	if s.totalCell != noCell {
		if !g.narrow(open, s.totalCell, mask(s.reached[len(s.groups)]>>1)) {
			return false
		}
		wanted = sumSet(open[s.totalCell]) << 1
	}
	// Going back, wanted is what the groups up to each one must add up to.
	for i, part := range slices.Backward(s.groups) {
		isUseless := func(digits mask) bool { return s.reached[i]<<sumOfSet[digits]&wanted == 0 }
		if !g.keepSets(open, part, slices.DeleteFunc(s.fitting[i], isUseless)) {
			return false
		}
		before := sumSet(0)
		for own := s.own[i]; own != 0; own &= own - 1 {
			before |= wanted >> bits.TrailingZeros64(own)
		}
		wanted = before
	}
	return true
}

// mostProductTrials bounds the work for one cage. Beyond it nothing is pruned, until the cage has fewer candidates.
const mostProductTrials = 4000

// addProduct tries the ways to divide the product among the cells.
func (g *General) addProduct(m sudoku.Mark) {
	chosen := make([]mask, len(m.Cells))
	possible := make([]mask, len(m.Cells))
	trials := 0
	var divide func(open []mask, i, rest int) bool
	divide = func(open []mask, i, rest int) (fits bool) {
		trials++
		if i == len(m.Cells) || trials > mostProductTrials {
			return rest == 1
		}
		options := open[m.Cells[i]]
		for j, earlier := range m.Cells[:i] {
			if g.Sees(m.Cells[i], earlier) {
				options &^= chosen[j]
			}
		}
		for ; options != 0; options = options.Rest() {
			chosen[i] = options.Lowest()
			if digit := options.First() + 1; rest%digit == 0 && divide(open, i+1, rest/digit) {
				possible[i] |= chosen[i]
				fits = true
			}
		}
		return fits
	}
	g.addPruner(m.Cells, func(g *General, open []mask) bool {
		clear(possible)
		trials = 0
		divide(open, 0, m.Value)
		return trials > mostProductTrials || g.narrowAll(open, m.Cells, possible)
	})
}

// narrowAll narrows each of the cells to its own set.
func (g *General) narrowAll(open []mask, cells []int, keep []mask) bool {
	for i, cell := range cells {
		if !g.narrow(open, cell, keep[i]) {
			return false
		}
	}
	return true
}

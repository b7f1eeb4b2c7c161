package logic

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// netSearch finds forcing chains with several branches: what follows from every
// one of a set of alternatives is true, and what contradicts itself is false.
type netSearch struct {
	propagator
	trees    []tree // for each assumed state
	branches []*tree
	isSafe   []bool // for each state, whether it is known to lead to no contradiction
	base     sudoku.Rating
}

// mostNetNodes bounds the memory of the trees, which grows with the square of
// the number of candidates. Only a nearly empty giant grid has more.
const mostNetNodes = 3000

// forcingNet finds the easiest chain with branches that the style allows.
func forcingNet(style netStyle) finder {
	return func(b *Board) bool {
		s := &b.nets
		chains := &b.chains
		chains.build(b)
		if len(chains.nodes) > mostNetNodes {
			return false
		}
		s.netStyle = style
		s.base = b.step.Rating
		s.marks = append(s.marks[:0], b.marks...)
		s.places = append(s.places[:0], b.places...)
		s.trees = slices.Grow(s.trees[:0], 2*len(chains.nodes))[:2*len(chains.nodes)]
		for i := range s.trees {
			s.trees[i].built = false
		}
		s.isSafe = zeroed(s.isSafe, len(s.trees))
		chains.rank = chainRank{rating: b.limit + 1}
		name := b.step.Technique
		for cell, marks := range b.marks {
			if marks.Count() > 2 || marks != 0 && style.dynamic {
				s.searchCell(b, cell, name)
			}
		}
		if chains.rank.nodes == 0 {
			return false
		}
		b.step, chains.best = chains.best, b.step
		return true
	}
}

// treeOf gives all that follows from the assumption, and works it out only once.
func (s *netSearch) treeOf(b *Board, assumption state) *tree {
	t := &s.trees[assumption]
	if !t.built {
		s.buildTree(b, t, assumption)
	}
	return t
}

// searchCell tries the alternatives at a cell: each candidate on or off, the
// places of each digit in the cell's houses, and the cell's own candidates.
func (s *netSearch) searchCell(b *Board, cell int, name sudoku.Technique) {
	first := b.chains.first[cell]
	count := int32(b.marks[cell].Count())
	for id := first; id < first+count; id++ {
		if s.dynamic {
			s.considerClash(b, onState(id), name)
			s.considerClash(b, offState(id), name)
		}
		if s.oneDigit {
			continue
		}
		if s.dynamic && count > 2 {
			s.branches = append(s.branches[:0], s.treeOf(b, onState(id)), s.treeOf(b, offState(id)))
			s.considerShared(b, name, noHouse)
		}
		digit := b.chains.nodes[id].digit
		for _, member := range b.Memberships[cell] {
			house := int(member.House)
			places := b.places[house*b.Size+digit]
			// A house's places are tried once, from the first of them.
			if places.Lowest() != member.Place {
				continue
			}
			s.branches = s.branches[:0]
			for ; places != 0; places = places.Rest() {
				alternative := b.chains.id(b, b.cellAt(house, places), digit)
				s.branches = append(s.branches, s.treeOf(b, onState(alternative)))
			}
			s.considerShared(b, name, house)
		}
	}
	if !s.oneDigit {
		s.branches = s.branches[:0]
		for id := first; id < first+count; id++ {
			s.branches = append(s.branches, s.treeOf(b, onState(id)))
		}
		s.considerShared(b, name, noHouse)
	}
}

// considerClash concludes the opposite of an assumption that contradicts itself, if that is the best step so far.
func (s *netSearch) considerClash(b *Board, assumption state, name sudoku.Technique) {
	if s.isSafe[assumption] {
		return
	}
	t := s.treeOf(b, assumption)
	if t.clash < 0 {
		// What follows from a safe assumption is safe too, and needs no tree of its own to show it.
		for _, consequence := range t.states {
			s.isSafe[consequence] = true
		}
		return
	}
	nodes := len(s.ancestors(t, t.clash)) + len(s.ancestors(t, opposite(t.clash)))
	if rank := rankOf(s.base, nodes); rank.beats(b.chains.rank) {
		s.writeBranch(b, t, onState(nodeOf(t.clash)))
		s.writeBranch(b, t, offState(nodeOf(t.clash)))
		s.conclude(b, opposite(assumption))
		b.chains.keep(b, name, rank)
	}
}

// noHouse stands in for the house where the branches all start in one cell.
const noHouse = -1

// considerShared concludes a state that all the branches lead to, if that is the best step so far.
func (s *netSearch) considerShared(b *Board, name sudoku.Technique, house int) {
	smallest := slices.MinFunc(s.branches, func(x, y *tree) int { return len(x.states) - len(y.states) })
	for _, shared := range smallest.states {
		if slices.ContainsFunc(s.branches, func(t *tree) bool { return !t.has(shared) }) {
			continue
		}
		nodes := 0
		for _, t := range s.branches {
			nodes += len(s.ancestors(t, shared))
		}
		if rank := rankOf(s.base, nodes); rank.beats(b.chains.rank) {
			for _, t := range s.branches {
				s.writeBranch(b, t, shared)
			}
			if house != noHouse {
				b.cite(house, 0, 0)
			}
			s.conclude(b, shared)
			b.chains.keep(b, name, rank)
		}
	}
}

func (s *netSearch) writeBranch(b *Board, t *tree, end state) {
	links := b.newChain()
	ancestors := s.ancestors(t, end)
	slices.Sort(ancestors)
	for _, at := range ancestors {
		*links = append(*links, b.chains.link(nodeOf(t.states[at]), isOn(t.states[at])))
	}
}

func (s *netSearch) conclude(b *Board, truth state) {
	if n := b.chains.nodes[nodeOf(truth)]; isOn(truth) {
		b.place(n.cell, n.digit)
	} else {
		b.remove(n.cell, bit(n.digit))
	}
}

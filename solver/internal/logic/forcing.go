package logic

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// netSearch finds forcing chains with several branches: what follows from every
// one of a set of alternatives is true, and what contradicts itself is false.
type netSearch struct {
	grower
	trees    []tree // for each assumed state
	branches []*tree
	base     sudoku.Rating
}

// Trees take memory by the square of the candidates. Only a nearly empty giant grid has more.
const mostNetNodes = 3000

func forcingNet(style netStyle) finder {
	return func(b *Board) bool {
		s, chains := &b.nets, &b.chains
		if chains.build(b); len(chains.nodes) > mostNetNodes {
			return false
		}
		s.netStyle, s.base = style, b.step.Rating
		s.marks, s.places = append(s.marks[:0], b.marks...), append(s.places[:0], b.places...)
		s.trees = slices.Grow(s.trees[:0], 2*len(chains.nodes))[:2*len(chains.nodes)]
		for i := range s.trees {
			s.trees[i].grown = false
		}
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

func (s *netSearch) from(b *Board, assumption state) *tree {
	t := &s.trees[assumption]
	if !t.grown {
		s.grow(b, t, assumption)
	}
	return t
}

func (s *netSearch) searchCell(b *Board, cell int, name sudoku.Technique) {
	first, count := b.chains.first[cell], int32(b.marks[cell].Count())
	for id := first; id < first+count; id++ {
		if s.dynamic {
			s.offerClash(b, onState(id), name)
			s.offerClash(b, offState(id), name)
		}
		if s.oneDigit {
			continue
		}
		if s.dynamic && count > 2 {
			s.branches = append(s.branches[:0], s.from(b, onState(id)), s.from(b, offState(id)))
			s.offerShared(b, name, -1)
		}
		digit := b.chains.nodes[id].digit
		for _, seat := range b.Seats[cell] {
			house := int(seat.House)
			places := b.places[house*b.Size+digit]
			if places&-places != seat.Place {
				continue
			}
			for s.branches = s.branches[:0]; places != 0; places = places.Rest() {
				s.branches = append(s.branches, s.from(b, onState(b.chains.id(b, b.cellAt(house, places), digit))))
			}
			s.offerShared(b, name, house)
		}
	}
	if !s.oneDigit {
		s.branches = s.branches[:0]
		for id := first; id < first+count; id++ {
			s.branches = append(s.branches, s.from(b, onState(id)))
		}
		s.offerShared(b, name, -1)
	}
}

func (s *netSearch) offerClash(b *Board, assumption state, name sudoku.Technique) {
	t := s.from(b, assumption)
	if t.clash < 0 {
		return
	}
	if rank := rankOf(s.base, len(s.ancestors(t, t.clash))+len(s.ancestors(t, t.clash^1))); rank.beats(b.chains.rank) {
		s.writeBranch(b, t, t.clash|1)
		s.writeBranch(b, t, t.clash&^1)
		s.conclude(b, assumption^1)
		b.chains.keep(b, name, rank)
	}
}

// offerShared offers each state that all the branches lead to.
func (s *netSearch) offerShared(b *Board, name sudoku.Technique, house int) {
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
			if house >= 0 {
				b.cite(house, 0, 0)
			}
			s.conclude(b, shared)
			b.chains.keep(b, name, rank)
		}
	}
}

func (s *netSearch) writeBranch(b *Board, t *tree, end state) {
	links, ancestors := b.newChain(), s.ancestors(t, end)
	slices.Sort(ancestors)
	for _, at := range ancestors {
		*links = append(*links, b.chains.link(t.states[at]>>1, t.states[at]&1 == 1))
	}
}

func (s *netSearch) conclude(b *Board, truth state) {
	if n := b.chains.nodes[truth>>1]; truth&1 == 1 {
		b.place(n.cell, n.digit)
	} else {
		b.remove(n.cell, bit(n.digit))
	}
}

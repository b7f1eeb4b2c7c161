package logic

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// chainStyle is a choice of links, with the names and base ratings of the
// cycles and forcing chains that they make.
type chainStyle struct {
	houseLinks, cellLinks bool // which strong links turn a candidate on
	cycle, chain          sudoku.Technique
	cycleBase, chainBase  sudoku.Rating
}

var chainStyles = []chainStyle{
	{true, false, "x-cycle", "x-chain", 65, 66},
	{false, true, "y-cycle", "", 65, 0},
	{true, true, "mixed-cycle", "forcing-chain", 70, 70},
}

// hop leads from a node that is on, through one that is then off, to the next that is on.
type hop struct {
	off, on  int32
	fruitful bool // in a cycle, it could remove something
}

type chainSearch struct {
	graph
	partners, partnersFrom []int32 // for each node, those that are on when it is off
	hops                   []hop
	hopsFrom               []int32

	visited []int32 // the start, from 1, of the last search to reach each node
	rival   []int32 // the same, for the rivals of that start
	came    []hop   // the hop that reached each node, with on naming its origin, and fruitful if any on the way was
	queue   []int32

	rank chainRank
	best sudoku.Step
}

// chain finds the easiest cycle or forcing chain, breadth first from every candidate.
func chain(b *Board) bool {
	s := &b.chains
	s.build(b)
	s.rank = chainRank{rating: b.limit + 1}
	s.came = slices.Grow(s.came[:0], len(s.nodes))[:len(s.nodes)]
	for i := range chainStyles {
		style := &chainStyles[i]
		if !rankOf(style.cycleBase, 4).beats(s.rank) {
			continue
		}
		s.findHops(b, style)
		s.visited = append(s.visited[:0], make([]int32, len(s.nodes))...)
		s.rival = append(s.rival[:0], make([]int32, len(s.nodes))...)
		for start := range int32(len(s.nodes)) {
			if style.chain != "" || b.marks[s.nodes[start].cell].Count() == 2 {
				s.searchFrom(b, style, start)
			}
		}
	}
	if s.rank.nodes == 0 {
		return false
	}
	b.step, s.best = s.best, b.step
	return true
}

func (s *chainSearch) findHops(b *Board, style *chainStyle) {
	s.partners, s.partnersFrom = s.partners[:0], append(s.partnersFrom[:0], 0)
	for _, n := range s.nodes {
		if other := b.marks[n.cell] &^ bit(n.digit); style.cellLinks && other.Single() {
			s.partners = append(s.partners, s.id(b, n.cell, other.First()))
		}
		for _, seat := range b.Seats[n.cell] {
			if other := b.places[int(seat.House)*b.Size+n.digit] &^ seat.Place; style.houseLinks && other.Single() {
				// A pair in a box and in a line is one link.
				partner := s.id(b, b.cellAt(int(seat.House), other), n.digit)
				if !slices.Contains(s.partners[s.partnersFrom[len(s.partnersFrom)-1]:], partner) {
					s.partners = append(s.partners, partner)
				}
			}
		}
		s.partnersFrom = append(s.partnersFrom, int32(len(s.partners)))
	}
	s.hops, s.hopsFrom = s.hops[:0], append(s.hopsFrom[:0], 0)
	for id := range int32(len(s.nodes)) {
		for _, off := range s.rivalsOf(b, id, style.cellLinks) {
			for _, on := range s.partners[s.partnersFrom[off]:s.partnersFrom[off+1]] {
				if on != id {
					s.hops = append(s.hops, hop{off, on, s.shareRival(b, s.nodes[id], s.nodes[off])})
				}
			}
		}
		s.hopsFrom = append(s.hopsFrom, int32(len(s.hops)))
	}
}

func (s *chainSearch) searchFrom(b *Board, style *chainStyle, start int32) {
	stamp := start + 1
	s.visited[start], s.came[start] = stamp, hop{}
	if style.chain != "" {
		for _, rival := range s.rivalsOf(b, start, style.cellLinks) {
			s.rival[rival] = stamp
		}
	}
	s.queue = append(s.queue[:0], start)
	for done, nodes := 0, 2; done < len(s.queue) && rankOf(style.cycleBase, nodes).beats(s.rank); nodes += 2 {
		rank := rankOf(style.chainBase, nodes)
		for _, from := range s.queue[done:] {
			done++
			fruitful := s.came[from].fruitful
			for _, next := range s.hops[s.hopsFrom[from]:s.hopsFrom[from+1]] {
				if s.visited[next.on] != stamp {
					s.visited[next.on], s.came[next.on] = stamp, hop{next.off, from, fruitful || next.fruitful}
					s.queue = append(s.queue, next.on)
				} else if next.on == start && (fruitful || next.fruitful) {
					s.offerCycle(b, style, start, from, next.off, nodes)
				}
			}
			if s.rival[from] == stamp && rank.beats(s.rank) {
				s.writeChain(b, start, from, start)
				b.remove(s.nodes[start].cell, bit(s.nodes[start].digit))
				s.keep(b, style.chain, rank)
			}
		}
	}
}

// writeChain writes the path from start to last, and then the node that last turns off.
func (s *chainSearch) writeChain(b *Board, start, last, off int32) *[]sudoku.Link {
	links := b.newChain()
	*links = append(*links, s.link(off, false))
	for ; last != start; last = s.came[last].on {
		*links = append(*links, s.link(last, true), s.link(s.came[last].off, false))
	}
	*links = append(*links, s.link(start, true))
	slices.Reverse(*links)
	return links
}

// offerCycle removes what sees both ends of a weak link: around a cycle, one of them is true.
func (s *chainSearch) offerCycle(b *Board, style *chainStyle, start, last, off int32, nodes int) {
	rank := rankOf(style.cycleBase, nodes)
	if !rank.beats(s.rank) {
		return
	}
	links := s.writeChain(b, start, last, off)
	ring := *links
	for i := 0; i < len(ring); i += 2 {
		if ring[i].Digit == ring[i+1].Digit {
			b.removeSeenBy(ring[i].Digit-1, ring[i].Cell, ring[i+1].Cell)
		}
	}
	b.step.Remove = slices.DeleteFunc(b.step.Remove, func(gone sudoku.Candidate) bool {
		return slices.ContainsFunc(ring, func(link sudoku.Link) bool { return link.Cell == gone.Cell })
	})
	if b.removes() {
		*links = append(ring, ring[0])
		s.keep(b, style.cycle, rank)
	}
	b.clearStep()
}

func (s *chainSearch) keep(b *Board, technique sudoku.Technique, rank chainRank) {
	s.rank, b.step.Technique, b.step.Rating = rank, technique, rank.rating
	b.step, s.best = s.best, b.step
	b.clearStep()
}

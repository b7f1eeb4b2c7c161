package logic

import (
	"math"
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
	{houseLinks: true, cycle: "x-cycle", cycleBase: 65, chain: "x-chain", chainBase: 66},
	{cellLinks: true, cycle: "y-cycle", cycleBase: 65},
	{houseLinks: true, cellLinks: true, cycle: "mixed-cycle", cycleBase: 70, chain: "forcing-chain", chainBase: 70},
}

// mayStartAt takes a cell's candidates. The cycles of a style without chains pass only through cells with two.
func (style *chainStyle) mayStartAt(marks mask) bool { return style.chain != "" || marks.Count() == 2 }

// arrival says how the search reached a node. A hop leads from a node that is on, through one that is then off, to
// the next that is on.
type arrival struct {
	off        int32 // the node in the middle of the last hop
	from       int32 // the node at which that hop began
	eliminates bool  // some hop on the way could remove a candidate
}

// chainSearch holds the buffers of the search for chains without branches.
type chainSearch struct {
	graph

	// strong lists each node's strong links, which are the nodes that are on when it is off.
	// It is indexed as graph.weak is.
	strong     []int32
	strongFrom []int32
	reach      *reach // nil until it is needed, as it is large

	// A search stamps nodes with its start plus 1, so that nothing needs clearing between searches.
	visited   []int32 // stamped once the search has reached the node
	seesStart []int32 // stamped if the node has a weak link to the start
	came      []arrival
	queue     []int32
	starts    []int32
	longest   int // the most nodes that the best step can have

	searchesAll bool // It leaves out the shortcut of reach.go, so that a test can check that.

	rank chainRank // of the best step so far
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
		s.findStrongLinks(b, style)
		s.visited = zeroed(s.visited, len(s.nodes))
		s.seesStart = zeroed(s.seesStart, len(s.nodes))
		for _, start := range s.findStarts(b, style) {
			if style.mayStartAt(b.marks[s.nodes[start].cell]) {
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

// findStrongLinks links the last two candidates of a cell, and the last two places of a digit in a house.
func (s *chainSearch) findStrongLinks(b *Board, style *chainStyle) {
	s.strong = s.strong[:0]
	s.strongFrom = append(s.strongFrom[:0], 0)
	for _, n := range s.nodes {
		first := len(s.strong)
		if other := b.marks[n.cell] &^ bit(n.digit); style.cellLinks && other.Single() {
			s.strong = append(s.strong, s.id(b, n.cell, other.First()))
		}
		for _, member := range b.Memberships[n.cell] {
			house := int(member.House)
			other := b.places[house*b.Size+n.digit] &^ member.Place
			if !style.houseLinks || !other.Single() {
				continue
			}
			// Two cells that share both a box and a line have one link, not two.
			linked := s.id(b, b.cellAt(house, other), n.digit)
			if !slices.Contains(s.strong[first:], linked) {
				s.strong = append(s.strong, linked)
			}
		}
		s.strongFrom = append(s.strongFrom, int32(len(s.strong)))
	}
}

// findStarts lists the nodes from which the best step may be found, and sets the depth that is enough for it.
func (s *chainSearch) findStarts(b *Board, style *chainStyle) []int32 {
	s.starts = s.starts[:0]
	s.longest = math.MaxInt
	if len(s.nodes) > mostSetNodes || s.searchesAll {
		for id := range int32(len(s.nodes)) {
			s.starts = append(s.starts, id)
		}
		return s.starts
	}
	if s.reach == nil {
		s.reach = new(reach)
	}
	shortest := s.reach.measure(b, style)
	first := int32(-1)
	if style.chain != "" {
		if shortest == 0 {
			return nil
		}
		s.longest = longestBeating(style.cycleBase, rankOf(style.chainBase, shortest+1))
		// Of chains that are equally short, the first is taken.
		first = int32(slices.Index(s.reach.chain[:], shortest))
	}
	near := s.reach.nearUsefulCycles(b, s.longest)
	for id := range int32(len(s.nodes)) {
		if id == first || near.meets(nodeBits[id]) && s.reach.isOnCycle(id, s.longest) {
			s.starts = append(s.starts, id)
		}
	}
	return s.starts
}

// searchFrom supposes that start is on, and follows hops breadth first. A path back
// to start is a cycle. A path to a node that turns start off is a forcing chain.
func (s *chainSearch) searchFrom(b *Board, style *chainStyle, start int32) {
	stamp := start + 1
	s.visited[start] = stamp
	s.came[start] = arrival{}
	if style.chain != "" {
		for _, linked := range s.weakLinksOf(b, start, style.cellLinks) {
			s.seesStart[linked] = stamp
		}
	}
	s.queue = append(s.queue[:0], start)
	for done, nodes := 0, 2; done < len(s.queue); nodes += 2 {
		if nodes > s.longest || !rankOf(style.cycleBase, nodes).beats(s.rank) {
			return
		}
		rank := rankOf(style.chainBase, nodes)
		for _, from := range s.queue[done:] {
			done++
			s.hopFrom(b, style, start, from, nodes)
			if s.seesStart[from] == stamp && rank.beats(s.rank) {
				s.writeChain(b, start, from, start)
				b.remove(s.nodes[start].cell, bit(s.nodes[start].digit))
				s.keep(b, style.chain, rank)
			}
		}
	}
}

// hopFrom queues the nodes that one more hop leads to, and considers each cycle that it closes.
func (s *chainSearch) hopFrom(b *Board, style *chainStyle, start, from int32, nodes int) {
	stamp := start + 1
	for _, off := range s.weakLinksOf(b, from, style.cellLinks) {
		for _, on := range s.strong[s.strongFrom[off]:s.strongFrom[off+1]] {
			isNew := s.visited[on] != stamp
			if !isNew && (on != start || on == from) {
				continue
			}
			eliminates := s.came[from].eliminates || s.shareWeakLink(b, s.nodes[from], s.nodes[off])
			if isNew {
				s.visited[on] = stamp
				s.came[on] = arrival{off, from, eliminates}
				s.queue = append(s.queue, on)
			} else if eliminates {
				s.considerCycle(b, style, start, from, off, nodes)
			}
		}
	}
}

// writeChain writes the path from start to last, and then the node that last turns off.
func (s *chainSearch) writeChain(b *Board, start, last, off int32) *[]sudoku.Link {
	links := b.newChain()
	*links = append(*links, s.link(off, false))
	for ; last != start; last = s.came[last].from {
		*links = append(*links, s.link(last, true), s.link(s.came[last].off, false))
	}
	*links = append(*links, s.link(start, true))
	slices.Reverse(*links)
	return links
}

// considerCycle removes what sees both ends of a weak link: around a cycle, one of them is true.
func (s *chainSearch) considerCycle(b *Board, style *chainStyle, start, last, off int32, nodes int) {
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

// keep makes the step that is being written the best so far.
func (s *chainSearch) keep(b *Board, technique sudoku.Technique, rank chainRank) {
	s.rank = rank
	b.step.Technique = technique
	b.step.Rating = rank.rating
	b.step, s.best = s.best, b.step
	b.clearStep()
}

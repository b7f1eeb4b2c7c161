package logic

import "math/bits"

// The search for chains must remember how it came to each node, which makes it slow, and from most starts it finds
// nothing. This file first follows the same links with sets of nodes alone, a whole level at a time. That tells from
// which starts the search is worth making, and how deep it must go.

// mostSetNodes is enough for nearly any 9x9 position. In a larger one, every start is searched.
const mostSetNodes = 256

// nodeSet is a struct, since the compiler keeps that in registers but not an array.
type nodeSet struct{ a, b, c, d uint64 }

func (s nodeSet) or(t nodeSet) nodeSet { return nodeSet{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d} }

func (s nodeSet) without(t nodeSet) nodeSet {
	return nodeSet{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d}
}

func (s nodeSet) meets(t nodeSet) bool { return s.a&t.a|s.b&t.b|s.c&t.c|s.d&t.d != 0 }

// nodeBits has the set of each node alone.
var nodeBits = func() (sets [mostSetNodes]nodeSet) {
	for id := range sets {
		var words [4]uint64
		words[id/64] = 1 << (id % 64)
		sets[id] = nodeSet{words[0], words[1], words[2], words[3]}
	}
	return sets
}()

// reach is what the links of one style allow.
type reach struct {
	turnsOn [mostSetNodes]nodeSet // for each node, those that are on when it is off
	seen    [mostSetNodes]nodeSet // those that are off when it is on
	next    [mostSetNodes]nodeSet // those that one hop leads to
	reached [mostSetNodes]nodeSet // those that any hops lead to, as far as they were followed

	// For each start, these are the nodes of its shortest chain and its shortest cycle, or 0.
	chain, cycle [mostSetNodes]int
}

// measure finds each start's shortest chain and cycle, of those that could be the best. It returns the nodes of the
// shortest chain of all, or 0 if there is none or the style has only cycles.
func (r *reach) measure(b *Board, style *chainStyle) (shortest int) {
	s := &b.chains
	for id := range s.nodes {
		var on nodeSet
		for _, linked := range s.strong[s.strongFrom[id]:s.strongFrom[id+1]] {
			on = on.or(nodeBits[uint8(linked)])
		}
		r.turnsOn[id] = on
	}
	for id := range int32(len(s.nodes)) {
		var seen, next nodeSet
		for _, off := range s.weakLinksOf(b, id, style.cellLinks) {
			seen = seen.or(nodeBits[uint8(off)])
			next = next.or(r.turnsOn[uint8(off)])
		}
		r.seen[id] = seen
		r.next[id] = next.without(nodeBits[id])
	}
	// What a cycle removes has a chain, which is at most one hop longer.
	longest := longestBeating(style.cycleBase, s.rank) + 2
	for start, n := range s.nodes {
		r.chain[start] = 0
		r.cycle[start] = 0
		if !style.mayStartAt(b.marks[n.cell]) {
			continue
		}
		r.measureFrom(start, longest)
		nodes := r.chain[start]
		isShorter := nodes != 0 && (shortest == 0 || nodes < shortest)
		if isShorter && style.chain != "" {
			shortest = nodes
			longest = min(longest, longestBeating(style.cycleBase, rankOf(style.chainBase, nodes+1))+2)
		}
	}
	return shortest
}

func (r *reach) measureFrom(start, longest int) {
	own := nodeBits[start]
	visited, level := own, own
	for nodes := 2; nodes <= longest && level != (nodeSet{}); nodes += 2 {
		if r.chain[start] == 0 && level.meets(r.seen[start]) {
			r.chain[start] = nodes
		}
		next := r.after(level)
		if r.cycle[start] == 0 && next.meets(own) {
			r.cycle[start] = nodes
		}
		level = next.without(visited)
		visited = visited.or(next)
	}
	r.reached[start] = visited
}

// nearUsefulCycles gives a set that has every node of each cycle that is short enough and may remove a candidate.
// Most cycles are pairs that have removed all that they can.
func (r *reach) nearUsefulCycles(b *Board, longest int) (near nodeSet) {
	s := &b.chains
	for from := range int32(len(s.nodes)) {
		if !r.isOnCycle(from, longest) {
			continue
		}
		for _, off := range s.weakLinksOf(b, from, false) {
			for _, on := range s.strong[s.strongFrom[off]:s.strongFrom[off+1]] {
				leadsBack := r.isOnCycle(on, longest) && r.reached[on].meets(nodeBits[from])
				if leadsBack && s.shareWeakLink(b, s.nodes[from], s.nodes[off]) {
					near = near.or(r.reached[on])
				}
			}
		}
	}
	return near
}

func (r *reach) isOnCycle(id int32, longest int) bool {
	return r.cycle[id] != 0 && r.cycle[id] <= longest
}

// after gives the nodes that one hop leads to from any of these.
func (r *reach) after(level nodeSet) (next nodeSet) {
	for word, members := range [...]uint64{level.a, level.b, level.c, level.d} {
		for ; members != 0; members &= members - 1 {
			next = next.or(r.next[uint8(64*word+bits.TrailingZeros64(members))])
		}
	}
	return next
}

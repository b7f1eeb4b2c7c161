package logic

import "slices"

// A state is a node that is on (2*node+1) or off (2*node).
type state = int32

func onState(id int32) state  { return 2*id + 1 }
func offState(id int32) state { return 2 * id }
func nodeOf(s state) int32    { return s >> 1 }
func isOn(s state) bool       { return s&1 == 1 }
func opposite(s state) state  { return s ^ 1 }

// tree holds all that follows from one assumption.
type tree struct {
	built       bool // false while the tree is left over from another position
	states      []state
	parents     []int32  // the states that each one follows from, as indexes into states
	parentsFrom []int32  // where each state's parents begin
	index       []uint16 // for each state, 1 + its index in states, or 0
	clash       state    // a state that holds together with its opposite, or -1
}

func (t *tree) has(s state) bool { return t.index[s] != 0 }

// netStyle says how far an assumption is followed.
type netStyle struct {
	dynamic  bool // use the chain's own eliminations
	oneDigit bool // follow the assumed digit only
}

// propagator works out the tree of an assumption.
type propagator struct {
	netStyle
	marks, places []mask  // the position, less what a dynamic chain has turned off
	ons, offs     []int32 // the queues of states to follow, as indexes into the tree's states
	counted       []bool  // which states ancestors has listed
}

// buildTree follows the assumption, nearest consequences first, up to a contradiction.
func (g *propagator) buildTree(b *Board, t *tree, assumption state) {
	nodes := b.chains.nodes
	t.built = true
	t.clash = -1
	t.states = t.states[:0]
	t.parents = t.parents[:0]
	t.parentsFrom = append(t.parentsFrom[:0], 0)
	t.index = append(t.index[:0], make([]uint16, 2*len(nodes))...)
	g.ons = g.ons[:0]
	g.offs = g.offs[:0]
	g.add(t, assumption)
	on := 0
	off := 0
	for t.clash < 0 && on+off < len(t.states) {
		if on < len(g.ons) {
			g.followOn(b, t, g.ons[on])
			on++
		} else {
			g.followOff(b, t, g.offs[off])
			off++
		}
	}
	// Put back the candidates that a dynamic chain has turned off.
	for i := 0; g.dynamic && i < off; i++ {
		g.toggle(b, nodes[nodeOf(t.states[g.offs[i]])])
	}
}

// add records a new state, whose parents have just been appended.
func (g *propagator) add(t *tree, s state) {
	if at := int32(len(t.states)); isOn(s) {
		g.ons = append(g.ons, at)
	} else {
		g.offs = append(g.offs, at)
	}
	t.states = append(t.states, s)
	t.parentsFrom = append(t.parentsFrom, int32(len(t.parents)))
	t.index[s] = uint16(len(t.states))
	if t.has(opposite(s)) && t.clash < 0 {
		t.clash = s
	}
}

// followOn turns off every node that has a weak link to one that is on.
func (g *propagator) followOn(b *Board, t *tree, at int32) {
	for _, linked := range b.chains.weakLinksOf(b, nodeOf(t.states[at]), !g.oneDigit) {
		if t.clash < 0 && !t.has(offState(linked)) {
			t.parents = append(t.parents, at)
			g.add(t, offState(linked))
		}
	}
}

// followOff turns on the last candidate of a cell, or the last place in a house, that a node's going leaves.
func (g *propagator) followOff(b *Board, t *tree, at int32) {
	graph := &b.chains.graph
	n := graph.nodes[nodeOf(t.states[at])]
	restsOn := func(cell, digit int) {
		t.parents = append(t.parents, int32(t.index[offState(graph.id(b, cell, digit))])-1)
	}
	if left := g.marks[n.cell] &^ bit(n.digit); !g.oneDigit && left.Single() {
		if on := onState(graph.id(b, n.cell, left.First())); !t.has(on) {
			for gone := b.marks[n.cell] &^ left; gone != 0; gone = gone.Rest() {
				restsOn(n.cell, gone.First())
			}
			g.add(t, on)
		}
	}
	for _, member := range b.Memberships[n.cell] {
		house := int(member.House)
		if left := g.places[house*b.Size+n.digit] &^ member.Place; left.Single() && t.clash < 0 {
			if on := onState(graph.id(b, b.cellAt(house, left), n.digit)); !t.has(on) {
				for gone := b.places[house*b.Size+n.digit] &^ left; gone != 0; gone = gone.Rest() {
					restsOn(b.cellAt(house, gone), n.digit)
				}
				g.add(t, on)
			}
		}
	}
	if g.dynamic {
		g.toggle(b, n)
	}
}

// toggle takes a candidate out of the propagator's copy of the position, or puts it back.
func (g *propagator) toggle(b *Board, n node) {
	g.marks[n.cell] ^= bit(n.digit)
	for _, member := range b.Memberships[n.cell] {
		g.places[int(member.House)*b.Size+n.digit] ^= member.Place
	}
}

// ancestors lists the indexes of the states that s rests on, itself included.
// The list is valid until the next call.
func (g *propagator) ancestors(t *tree, s state) []int32 {
	g.counted = slices.Grow(g.counted[:0], len(t.states))[:len(t.states)]
	list := append(g.ons[:0], int32(t.index[s])-1)
	for i := 0; i < len(list); i++ {
		for _, parent := range t.parents[t.parentsFrom[list[i]]:t.parentsFrom[list[i]+1]] {
			if !g.counted[parent] {
				g.counted[parent] = true
				list = append(list, parent)
			}
		}
	}
	for _, at := range list {
		g.counted[at] = false
	}
	g.ons = list
	return list
}

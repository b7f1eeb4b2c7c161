package logic

import "slices"

// A state is a node that is on (2*node+1) or off (2*node).
type state = int32

func onState(id int32) state  { return 2*id + 1 }
func offState(id int32) state { return 2 * id }

// tree holds all that follows from one assumption.
type tree struct {
	grown       bool
	states      []state
	parents     []int32 // indexes into states
	parentsFrom []int32
	index       []uint16 // for each state, 1 + its index in states, or 0
	clash       state    // a state that holds together with its opposite, or -1
}

func (t *tree) has(s state) bool { return t.index[s] != 0 }

// netStyle says how far an assumption is followed.
type netStyle struct {
	dynamic  bool // use the chain's own eliminations
	oneDigit bool
}

type grower struct {
	netStyle
	marks, places []mask // the position, less what a dynamic chain has turned off
	ons, offs     []int32
	counted       []bool
}

// grow follows the assumption, nearest consequences first, up to a contradiction.
func (g *grower) grow(b *Board, t *tree, assumption state) {
	nodes := b.chains.nodes
	t.grown, t.clash = true, -1
	t.states, t.parents, t.parentsFrom = t.states[:0], t.parents[:0], append(t.parentsFrom[:0], 0)
	t.index = append(t.index[:0], make([]uint16, 2*len(nodes))...)
	g.ons, g.offs = g.ons[:0], g.offs[:0]
	g.add(t, assumption)
	on, off := 0, 0
	for t.clash < 0 && on+off < len(t.states) {
		if on < len(g.ons) {
			g.followOn(b, t, g.ons[on])
			on++
		} else {
			g.followOff(b, t, g.offs[off])
			off++
		}
	}
	for i := 0; g.dynamic && i < off; i++ {
		g.toggle(b, nodes[t.states[g.offs[i]]>>1])
	}
}

// add records a new state, whose parents have just been appended.
func (g *grower) add(t *tree, s state) {
	if at := int32(len(t.states)); s&1 == 1 {
		g.ons = append(g.ons, at)
	} else {
		g.offs = append(g.offs, at)
	}
	t.states, t.parentsFrom = append(t.states, s), append(t.parentsFrom, int32(len(t.parents)))
	t.index[s] = uint16(len(t.states))
	if t.has(s^1) && t.clash < 0 {
		t.clash = s
	}
}

func (g *grower) followOn(b *Board, t *tree, at int32) {
	for _, rival := range b.chains.rivalsOf(b, t.states[at]>>1, !g.oneDigit) {
		if t.clash < 0 && !t.has(offState(rival)) {
			t.parents = append(t.parents, at)
			g.add(t, offState(rival))
		}
	}
}

func (g *grower) followOff(b *Board, t *tree, at int32) {
	graph := &b.chains.graph
	n := graph.nodes[t.states[at]>>1]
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
	for _, seat := range b.Seats[n.cell] {
		house := int(seat.House)
		if left := g.places[house*b.Size+n.digit] &^ seat.Place; left.Single() && t.clash < 0 {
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

func (g *grower) toggle(b *Board, n node) {
	g.marks[n.cell] ^= bit(n.digit)
	for _, seat := range b.Seats[n.cell] {
		g.places[int(seat.House)*b.Size+n.digit] ^= seat.Place
	}
}

// ancestors lists the indexes of the states that s rests on, itself included.
// The list is valid until the next call.
func (g *grower) ancestors(t *tree, s state) []int32 {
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

package logic

import (
	"math/bits"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// graph numbers the candidates of a position, which are the nodes of chains.
type graph struct {
	isFresh bool // It has been built since the last step.

	nodes []node
	first []int32 // for each cell, the number of its lowest candidate

	// weak lists each node's weak links, which are the nodes that are off when it is on: those of its
	// cell, then those of its digit. The list of node i runs from weakFrom[i] to weakFrom[i+1].
	weak     []int32
	weakFrom []int32

	holders []uint64 // for each digit, the cells that have it, as topology.Map.Seen gives cells
}

type node struct{ cell, digit int }

func (g *graph) build(b *Board) {
	if g.isFresh {
		return
	}
	g.isFresh = true
	g.nodes = g.nodes[:0]
	g.first = g.first[:0]
	words := len(b.Seen(0))
	g.holders = append(g.holders[:0], make([]uint64, words*b.Size)...)
	for cell, marks := range b.marks {
		g.first = append(g.first, int32(len(g.nodes)))
		for ; marks != 0; marks = marks.Rest() {
			g.holders[marks.First()*words+cell>>6] |= 1 << (cell & 63)
			g.nodes = append(g.nodes, node{cell, marks.First()})
		}
	}
	g.weak = g.weak[:0]
	g.weakFrom = append(g.weakFrom[:0], 0)
	for id, n := range g.nodes {
		for other := g.first[n.cell]; other < g.first[n.cell]+int32(b.marks[n.cell].Count()); other++ {
			if other != int32(id) {
				g.weak = append(g.weak, other)
			}
		}
		for i, seen := range b.Seen(n.cell) {
			for peers := seen & g.holders[n.digit*words+i]; peers != 0; peers &= peers - 1 {
				g.weak = append(g.weak, g.id(b, i<<6+bits.TrailingZeros64(peers), n.digit))
			}
		}
		g.weakFrom = append(g.weakFrom, int32(len(g.weak)))
	}
}

// id is the number of a candidate's node.
func (g *graph) id(b *Board, cell, digit int) int32 {
	return g.first[cell] + int32((b.marks[cell] & (bit(digit) - 1)).Count())
}

// weakLinksOf lists the node's weak links to the same digit, and those within its cell if asked.
func (g *graph) weakLinksOf(b *Board, id int32, inCell bool) []int32 {
	from := g.weakFrom[id]
	if !inCell {
		from += int32(b.marks[g.nodes[id].cell].Count() - 1)
	}
	return g.weak[from:g.weakFrom[id+1]]
}

// shareWeakLink reports whether two nodes have the same digit, and both see a third node with it.
func (g *graph) shareWeakLink(b *Board, x, y node) bool {
	var shared uint64
	first := b.Seen(x.cell)
	second := b.Seen(y.cell)
	for i := range first {
		shared |= first[i] & second[i] & g.holders[x.digit*len(first)+i]
	}
	return shared != 0 && x.digit == y.digit
}

func (g *graph) link(id int32, on bool) sudoku.Link {
	return sudoku.Link{Candidate: sudoku.Candidate{Cell: g.nodes[id].cell, Digit: g.nodes[id].digit + 1}, On: on}
}

// lengthSurcharge adds a tenth for each of 4, 6, 8, 12, 16, 24, ... that nodes-2 exceeds.
func lengthSurcharge(nodes int) (tenths sudoku.Rating) {
	for nodes > mostNodesFor(tenths) {
		tenths++
	}
	return tenths
}

// mostNodesFor is the length of the longest chain that has just this surcharge.
func mostNodesFor(tenths sudoku.Rating) int { return 2 + int(4+2*(tenths&1))<<(tenths>>1) }

// chainRank orders chains by rating, then by length.
type chainRank struct {
	rating sudoku.Rating
	nodes  int
}

func rankOf(base sudoku.Rating, nodes int) chainRank {
	return chainRank{base + lengthSurcharge(nodes), nodes}
}

func (r chainRank) beats(other chainRank) bool {
	return r.rating < other.rating || r.rating == other.rating && r.nodes < other.nodes
}

// longestBeating is the most nodes with which a chain of this base beats the rank.
func longestBeating(base sudoku.Rating, rank chainRank) int {
	const mostTenths = 20 // No chain is so long.
	spare := min(rank.rating-base, mostTenths)
	if spare < 0 {
		return 0
	}
	withEqualRating := min(rank.nodes-1, mostNodesFor(spare))
	if spare == 0 {
		return withEqualRating
	}
	return max(withEqualRating, mostNodesFor(spare-1))
}

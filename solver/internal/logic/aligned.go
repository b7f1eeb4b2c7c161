package logic

import (
	"math/bits"
	"slices"
)

type excluderSearch struct {
	lists [][]int

	// These are sets of cells, as topology.Map.Seen gives them.
	empty             []uint64
	small             []uint64 // those with few enough candidates to be excluders
	ofFirst, ofSecond []uint64 // the excluders of the first base cell, and the further ones of the second

	failedOn [4][]mask // for each size of base, the candidates with which the search last found nothing
	changes  []uint8   // for each cell

	firsts, thirds []int // the cells to try in the base
	both, all      []int // the excluders of two base cells, and of three
}

// Aligned exclusion tries every filling of two or three base cells. A filling
// is out if it repeats a digit in a house, or empties a cell that sees all the
// base cells. Such a cell is an excluder. A candidate that is in no filling goes.

// excluders lists, for each empty cell, its peers with at most size candidates.
func (b *Board) excluders(size int) [][]int {
	lists := slices.Grow(b.aligned.lists[:0], len(b.marks))[:len(b.marks)]
	for cell := range lists {
		lists[cell] = lists[cell][:0]
	}
	words := len(b.Seen(0))
	b.aligned.small = zeroed(b.aligned.small, words)
	b.aligned.empty = zeroed(b.aligned.empty, words)
	b.aligned.ofFirst = zeroed(b.aligned.ofFirst, words)
	b.aligned.ofSecond = zeroed(b.aligned.ofSecond, words)
	for cell, marks := range b.marks {
		b.aligned.empty[cell>>6] |= uint64(min(marks, 1)) << (cell & 63)
		if marks != 0 && marks.Count() <= size {
			b.aligned.small[cell>>6] |= 1 << (cell & 63)
			for _, peer := range b.Peers[cell] {
				if b.marks[peer] != 0 {
					lists[peer] = append(lists[peer], cell)
				}
			}
		}
	}
	b.aligned.lists = lists
	return lists
}

func alignedExclusion(size int) finder {
	return func(b *Board) bool {
		a := &b.aligned
		lists := b.excluders(size)
		b.findChanges(size)
		for second, own := range lists {
			a.firsts = b.seeingTwo(own, a.empty, a.firsts[:0])
			for _, first := range a.firsts {
				if first >= second {
					break
				}
				if !a.mayBeNew(size, first, second) {
					continue
				}
				a.both = b.seenFrom(first, own, a.both)
				if size == 2 && b.exclude([]int{first, second}, a.both) {
					return true
				}
				if size == 3 && b.excludeWithThird(first, second) {
					return true
				}
			}
		}
		a.failedOn[size] = append(a.failedOn[size][:0], b.marks...)
		return false
	}
}

// These say how a cell has changed since the search last found nothing.
const (
	seesNewExcluder = 1
	hasChanged      = 4 // It counts for more than all base cells that only see one.
)

func (b *Board) findChanges(size int) {
	a := &b.aligned
	a.changes = zeroed(a.changes, len(b.marks))
	for cell, marks := range b.marks {
		if cell < len(a.failedOn[size]) && a.failedOn[size][cell] == marks || marks == 0 {
			continue
		}
		a.changes[cell] |= hasChanged
		if marks.Count() <= size {
			for _, peer := range b.Peers[cell] {
				a.changes[peer] |= seesNewExcluder
			}
		}
	}
}

// mayBeNew is false for two base cells that would fail as they did before. A new exclusion needs a base cell that has
// changed, or an excluder that has, which they all see. A third base cell is an excluder of one of these two.
func (a *excluderSearch) mayBeNew(size, first, second int) bool {
	changes := a.changes[first] + a.changes[second]
	return changes >= 2 || size == 3 && changes > 0
}

// excludeWithThird tries each excluder of either cell as the third base cell, beginning with those of the first.
func (b *Board) excludeWithThird(first, second int) bool {
	a := &b.aligned
	seenBySecond := b.Seen(second)
	for i, seen := range b.Seen(first) {
		a.ofFirst[i] = a.small[i] & seen
		a.ofSecond[i] = a.small[i] & seenBySecond[i] &^ seen
	}
	a.thirds = b.seeingTwo(a.both, a.ofFirst, a.thirds[:0])
	a.thirds = b.seeingTwo(a.both, a.ofSecond, a.thirds)
	for _, third := range a.thirds {
		isNew := a.changes[first]+a.changes[second]+a.changes[third] >= 3
		if third == first || third == second || !isNew {
			continue
		}
		a.all = b.seenFrom(third, a.both, a.all)
		if b.exclude([]int{first, second, third}, a.all) {
			return true
		}
	}
	return false
}

// seeingTwo appends to found those of a set that see two or more of the cells, in rising order.
func (b *Board) seeingTwo(cells []int, set []uint64, found []int) []int {
	for i, members := range set {
		var once, twice uint64
		for _, cell := range cells {
			seen := b.Seen(cell)[i]
			twice |= once & seen
			once |= seen
		}
		for members &= twice; members != 0; members &= members - 1 {
			found = append(found, i<<6+bits.TrailingZeros64(members))
		}
	}
	return found
}

// seenFrom gives those of the others that the cell sees, in the buffer. It has no branch that depends on which.
func (b *Board) seenFrom(cell int, others, buffer []int) []int {
	seen := b.Seen(cell)
	buffer = slices.Grow(buffer[:0], len(others))[:len(others)]
	count := 0
	for _, other := range others {
		buffer[count] = other
		count += int(seen[other>>6] >> (other & 63) & 1)
	}
	return buffer[:count]
}

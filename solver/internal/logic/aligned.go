package logic

import (
	"math/bits"
	"slices"
)

type excluderSearch struct {
	lists [][]int
	small []uint64 // the cells with few enough candidates, as topology.Map.Seen gives cells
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
	b.aligned.small = append(b.aligned.small[:0], make([]uint64, len(b.Seen(0)))...)
	for cell, marks := range b.marks {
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
		lists := b.excluders(size)
		var bothBuffer, allBuffer [96]int
		for second, own := range lists {
			for first := 0; first < second && len(own) >= 2; first++ {
				if len(lists[first]) < 2 || !b.shareExcluders(first, second) {
					continue
				}
				both := b.seenFrom(first, own, bothBuffer[:0])
				if size == 2 && b.exclude([]int{first, second}, both) {
					return true
				}
				if size == 3 && b.excludeWithThird(first, second, both, allBuffer[:0]) {
					return true
				}
			}
		}
		return false
	}
}

// excludeWithThird tries each excluder of either cell as the third base cell. both lists those that see both.
func (b *Board) excludeWithThird(first, second int, both, buffer []int) bool {
	for _, cell := range [...]int{first, second} {
		for _, third := range b.aligned.lists[cell] {
			triedAlready := cell == second && b.Sees(first, third)
			if third == first || third == second || triedAlready {
				continue
			}
			all := b.seenFrom(third, both, buffer)
			if len(all) >= 2 && b.exclude([]int{first, second, third}, all) {
				return true
			}
		}
	}
	return false
}

// shareExcluders reports whether two excluders or more see both cells.
func (b *Board) shareExcluders(first, second int) bool {
	count := 0
	seen := b.Seen(second)
	for i, word := range b.Seen(first) {
		count += bits.OnesCount64(word & seen[i] & b.aligned.small[i])
	}
	return count >= 2
}

// seenFrom appends to seen those of the others that the cell sees.
func (b *Board) seenFrom(cell int, others, seen []int) []int {
	for _, other := range others {
		if b.Sees(cell, other) {
			seen = append(seen, other)
		}
	}
	return seen
}

// exclude removes the candidates of the base cells that are in no filling, and reports whether there were any.
func (b *Board) exclude(base, excluders []int) bool {
	last := len(base) - 1
	var chosen, possible [3]mask
	// finish tries the last base cell, all its digits at once.
	finish := func() {
		options := b.marks[base[last]]
		used := chosen[0] | chosen[1]
		for i, cell := range base[:last] {
			if b.Sees(cell, base[last]) {
				options &^= chosen[i]
			}
		}
		for _, cell := range excluders {
			left := b.marks[cell] &^ used
			if left == 0 {
				return
			}
			if left.Single() {
				options &^= left
			}
		}
		if options != 0 {
			possible[0] |= chosen[0]
			possible[1] |= chosen[1]
			possible[last] |= options
		}
	}
	for firsts := b.marks[base[0]]; firsts != 0; firsts = firsts.Rest() {
		chosen[0] = firsts.Lowest()
		if last == 1 {
			finish()
			continue
		}
		for seconds := b.marks[base[1]]; seconds != 0; seconds = seconds.Rest() {
			chosen[1] = seconds.Lowest()
			if chosen[0] != chosen[1] || !b.Sees(base[0], base[1]) {
				finish()
			}
		}
	}
	for i, cell := range base {
		b.remove(cell, ^possible[i])
	}
	if b.removes() {
		b.citeCells(0, base...)
		b.step.Helpers = append(b.step.Helpers, excluders...)
	}
	return b.removes()
}

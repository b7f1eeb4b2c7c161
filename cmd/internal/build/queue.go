package build

import (
	"fmt"
	"slices"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// puzzleQueue hands out the puzzles of a user's file in their order, but for those that have been published.
type puzzleQueue struct {
	total     int
	published int
	left      []sudoku.Graded
}

// newQueues returns the queue of each set that names a file.
func newQueues(own ownPuzzles, published map[string][]*lock.Set) map[*spec.Set]*puzzleQueue {
	queues := map[*spec.Set]*puzzleQueue{}
	if len(own) == 0 {
		return queues
	}
	appeared := map[uint64]bool{}
	for _, sets := range published {
		for _, set := range sets {
			for _, entry := range set.Printed() {
				appeared[entry.Fingerprint()] = true
			}
		}
	}
	hasAppeared := func(p sudoku.Graded) bool { return appeared[p.Fingerprint()] }
	for set, puzzles := range own {
		left := slices.DeleteFunc(slices.Clone(puzzles), hasAppeared)
		queues[set] = &puzzleQueue{total: len(puzzles), published: len(puzzles) - len(left), left: left}
	}
	return queues
}

// take gives the next puzzles, or nil if too few are left.
func (q *puzzleQueue) take(count int) []sudoku.Graded {
	if len(q.left) < count {
		return nil
	}
	taken := q.left[:count]
	q.left = q.left[count:]
	return taken
}

func (q *puzzleQueue) String() string {
	text := report.Count(q.total, "puzzle")
	if q.published > 0 {
		text += fmt.Sprintf(", %d of them published already", q.published)
	}
	return text
}

// storeOwn finds the user's puzzles among a set's entries, adds those that it lacks, and returns their indexes.
func storeOwn(stored *lock.Set, puzzles []sudoku.Graded) (indexes []int) {
	describe := func(p sudoku.Graded) string {
		return fmt.Sprintf("%v %v %v %v", p.Shape.Kind(), p.Shape.Regions(), p.Cages, p.Givens)
	}
	unused := map[string][]int{}
	for at, entry := range stored.Entries {
		name := describe(entry.Graded)
		unused[name] = append(unused[name], at)
	}
	for slot, p := range puzzles {
		name := describe(p)
		if len(unused[name]) == 0 {
			unused[name] = []int{stored.Add(&lock.Entry{})}
		}
		at := unused[name][0]
		unused[name] = unused[name][1:]
		stored.Entries[at].Graded = p
		stored.Entries[at].Slot = slot
		indexes = append(indexes, at)
	}
	return indexes
}

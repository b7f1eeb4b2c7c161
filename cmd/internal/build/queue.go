package build

import (
	"cmp"
	"fmt"
	"math"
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

// stockNeed says how many puzzles a build takes from a user's file, which may be a stock for many years.
type stockNeed struct {
	spec      *spec.Spec
	editions  int // 0 for a plain book
	published fingerprints
}

func newStockNeed(s *spec.Spec, editions []*edition, past pastIssues) stockNeed {
	need := stockNeed{spec: s, published: fingerprints{}}
	if s.Gives("editions") {
		need.editions = max(len(editions), 1)
	}
	if !slices.ContainsFunc(s.Sets, func(set spec.Set) bool { return set.File.Name != "" }) {
		return need
	}
	for _, sets := range past.settled {
		for _, set := range sets {
			for _, entry := range set.Printed() {
				need.published[entry.Fingerprint()] = true
			}
		}
	}
	return need
}

// of counts the puzzles that a set can print. A plain book takes all of a file, unless the set has a count.
func (n stockNeed) of(set *spec.Set) int {
	if n.editions == 0 {
		return cmp.Or(set.Count, math.MaxInt)
	}
	return max(set.Count, 1) * appearances(n.spec, set, n.editions)
}

// appearances counts the editions, out of all that a build has, that hold a set.
func appearances(s *spec.Spec, set *spec.Set, editions int) (count int) {
	if len(set.Days) == 0 {
		return editions
	}
	dates := s.Editions.Dates()
	for _, date := range dates {
		if set.AppearsOn(date) {
			count++
		}
	}
	if s.Editions.IsTerm() {
		return count * editions / max(len(dates), 1)
	}
	return count
}

// fingerprints is a set of puzzles, in any disguise.
type fingerprints map[uint64]bool

func (f fingerprints) has(p sudoku.Puzzle) bool { return len(f) > 0 && f[p.Fingerprint()] }

// puzzleQueues has the queue of each set that names a file.
type puzzleQueues map[*spec.Set]*puzzleQueue

// countOf is the number of a set's puzzles in each edition. A plain book takes all of a file.
func (queues puzzleQueues) countOf(s *spec.Spec, listed *spec.Set) int {
	if own := queues[listed]; own != nil && listed.Count == 0 && !s.Gives("editions") {
		return own.total
	}
	return max(listed.Count, 1)
}

func newQueues(own ownPuzzles, published fingerprints) puzzleQueues {
	queues := puzzleQueues{}
	hasAppeared := func(p sudoku.Graded) bool { return published.has(p.Puzzle) }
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
	unused := map[string][]int{}
	for at, entry := range stored.Entries {
		name := exactly(entry.Puzzle)
		unused[name] = append(unused[name], at)
	}
	for slot, p := range puzzles {
		name := exactly(p.Puzzle)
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

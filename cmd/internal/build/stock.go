package build

import (
	"fmt"
	"slices"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// stock hands out the puzzles of a user's file in their order, but for those that have been published.
type stock struct {
	total     int
	published int
	left      []sudoku.Graded
}

// newStocks returns the stock of each set that names a file.
func newStocks(own ownPuzzles, published map[string][]*lock.Set) map[*spec.Set]*stock {
	stocks := map[*spec.Set]*stock{}
	if len(own) == 0 {
		return stocks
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
		stocks[set] = &stock{total: len(puzzles), published: len(puzzles) - len(left), left: left}
	}
	return stocks
}

// take gives the next puzzles, or nil if too few are left.
func (s *stock) take(count int) []sudoku.Graded {
	if len(s.left) < count {
		return nil
	}
	taken := s.left[:count]
	s.left = s.left[count:]
	return taken
}

func (s *stock) String() string {
	text := report.Count(s.total, "puzzle")
	if s.published > 0 {
		text += fmt.Sprintf(", %d of them published already", s.published)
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

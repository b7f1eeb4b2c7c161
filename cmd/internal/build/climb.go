package build

import (
	"hash/crc32"
	"slices"
	"sort"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/generator"
)

// This file makes a set climb: it says which effort each new puzzle is to aim at, and in which order all are printed.

// aim is what a new puzzle is asked to be, so that it fits among the others of its set.
type aim struct {
	effort generator.EffortRange // zero for any
	turn   int                   // see generator.Order
}

// fewestSpread is the smallest set that is spread evenly over its range. One or two would always get the same effort.
const fewestSpread = 3

// aims has one for each of the set's slots. Only those of the empty slots mean anything.
func (s *editionSet) aims() []aim {
	aims := make([]aim, len(s.slots))
	// The editions start at different turns, since each may have only one puzzle.
	first := int(crc32.ChecksumIEEE([]byte(s.stored.Edition)) % 1000)
	for i := range aims {
		aims[i].turn = 1 + first + i
	}
	hasRange := s.request.Effort != generator.EffortRange{}
	isSpread := len(s.slots) >= fewestSpread || s.climbs()
	switch {
	case s.aim != generator.EffortRange{}:
		for i := range aims {
			aims[i].effort = s.aim
		}
	case len(s.stored.Order) == len(s.slots):
		s.aimBetweenNeighbours(aims)
	case hasRange && isSpread && s.request.Reach() != generator.EffortRange{}:
		s.aimAtGaps(aims)
	}
	return aims
}

func (s *editionSet) climbs() bool { return s.stored.Climb != "" }

// aimBetweenNeighbours gives a replacement the place of the puzzle that it replaces.
func (s *editionSet) aimBetweenNeighbours(aims []aim) {
	printed := s.stored.Printed()
	for i, entry := range printed {
		if s.slots[entry.Slot] != empty || len(printed) == 1 && !s.climbs() {
			continue
		}
		// It goes halfway to each neighbour at most, since those may be replaced too.
		before := (printed[max(i-1, 0)].Effort + entry.Effort + 1) / 2
		after := (printed[min(i+1, len(printed)-1)].Effort + entry.Effort) / 2
		aims[entry.Slot] = aim{effort: generator.EffortRange{Least: min(before, after), Most: max(before, after)}}
	}
}

// aimAtGaps spreads the set evenly over its range. Each puzzle that it has already takes the nearest step.
func (s *editionSet) aimAtGaps(aims []aim) {
	steps := s.request.Reach().Aims(len(s.slots))
	free := make([]int, len(steps))
	for i := range free {
		free[i] = i
	}
	for _, at := range s.slots {
		if at == empty {
			continue
		}
		effort := s.stored.Entries[at].Effort
		nearest := sort.Search(len(free)-1, func(i int) bool {
			return 2*effort <= steps[free[i]].Most+steps[free[i+1]].Least
		})
		free = slices.Delete(free, nearest, nearest+1)
	}
	// A lower count retires the last slots, so those are scattered over the range.
	const golden = 2654435769 // of 2 to the power of 32
	slices.SortFunc(free, func(a, b int) int { return int(int64(uint32(a)*golden)>>1 - int64(uint32(b)*golden)>>1) })
	for i, at := range s.slots {
		if at == empty {
			aims[i] = aim{steps[free[0]], 1 + free[0]}
			free = free[1:]
		}
	}
}

// printOrder lists the set's slots in the order in which they are printed, given the entry that each slot holds.
// Only a change of count sorts a set again, so a replacement moves no other puzzle. In a climb it must, on the rare
// occasion that it misses its place.
func (s *editionSet) printOrder(slots []int, entries []*lock.Entry) []int {
	order := make([]int, len(slots))
	for i := range order {
		order[i] = i
	}
	wasPrinted := len(s.stored.Order) == len(slots)
	if s.settled {
		return order
	}
	for i := 0; wasPrinted && i < len(order); i++ {
		order[i] = s.stored.Entries[s.stored.Order[i]].Slot
	}
	if wasPrinted && !s.climbs() {
		return order
	}
	entryOf := func(slot int) *lock.Entry { return entries[slots[slot]] }
	slices.SortStableFunc(order, func(a, b int) int { return entryOf(a).Effort - entryOf(b).Effort })
	if !wasPrinted {
		partLikeNeighbours(order, entryOf)
	}
	return order
}

// partLikeNeighbours moves puzzles among those of equal effort, so that each is unlike the one before it.
func partLikeNeighbours(order []int, entryOf func(slot int) *lock.Entry) {
	const furthest = 40 // So many are looked at, which is enough, and keeps a long run of equals quick.
	for i := 1; i < len(order); i++ {
		before := entryOf(order[i-1])
		equals := order[i:min(i+furthest, len(order))]
		effort := entryOf(order[i]).Effort
		equals = equals[:sort.Search(len(equals), func(k int) bool { return entryOf(equals[k]).Effort > effort })]
		// The commonest rating goes first, or its puzzles would be left together at the end.
		counts := map[int]int{}
		for _, slot := range equals {
			counts[int(entryOf(slot).Rating)]++
		}
		score := func(slot int) int {
			entry := entryOf(slot)
			points := counts[int(entry.Rating)]
			if entry.Rating != before.Rating {
				points += furthest
			}
			if !slices.EqualFunc(entry.Givens, before.Givens, func(a, b uint8) bool { return (a == 0) == (b == 0) }) {
				points += 4 * furthest
			}
			return points
		}
		best := slices.Index(equals, slices.MaxFunc(equals, func(a, b int) int { return score(a) - score(b) }))
		equals[0], equals[best] = equals[best], equals[0]
	}
}

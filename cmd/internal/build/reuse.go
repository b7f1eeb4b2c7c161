package build

import (
	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
)

// reuse fills what slots it can from the lock, and bars those puzzles from being made again. It returns how many
// puzzles of the last build had to go because they were barred.
func reuse(in input, editions []*edition, barred *barredPuzzles) (excluded int) {
	for _, set := range setsOf(editions...) {
		switch {
		case set.settled:
		case in.options.Fresh:
			replaceAll(set.stored)
		default:
			excluded += reuseSet(set, barred)
		}
	}
	return excluded
}

func replaceAll(stored *lock.Set) {
	stored.Order = nil
	for _, entry := range stored.Entries {
		entry.Replaced = true
	}
}

// reuseSet gives each slot its oldest entry that is neither replaced nor barred.
func reuseSet(set *editionSet, barred *barredPuzzles) (excluded int) {
	for at, entry := range set.stored.Entries {
		needed := entry.Slot < len(set.slots) && set.slots[entry.Slot] == empty
		if entry.Replaced || !needed {
			continue
		}
		if barred.keep(entry.Puzzle) {
			set.slots[entry.Slot] = at
		} else if entry.Number > 0 {
			excluded++
		}
	}
	return excluded
}

// refuseLocked is the error of a build that may make no puzzle, and lacks some.
func refuseLocked(file lockFile, missing int) error {
	if file.found == nil {
		return report.Fail("--locked needs the lock %s, and there is none; build once without --locked", file.path)
	}
	return report.Fail("the spec asks for %s that %s lacks, and --locked makes none; "+
		"undo the change, or build without --locked", report.Count(missing, "puzzle"), file.path)
}

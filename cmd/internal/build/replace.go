package build

import (
	"slices"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
)

// markReplaced marks the entries that the user has turned down. A book's numbers are those of its last build. A
// paper's are those of this build's dates, since its last build may have been of another month.
func markReplaced(in input, l *lock.Lock, editions []*edition) {
	if in.isPaper() {
		replaceInIssues(in, editions)
		return
	}
	if in.options.ReplaceDates != nil {
		in.log.RefuseFlag("--replace takes a date only for a paper's issue; give a puzzle's number")
	}
	printed := map[int]lock.Ref{}
	for _, set := range l.Sets {
		for at, entry := range set.Entries {
			if entry.Number > 0 {
				printed[entry.Number] = set.Ref(at)
			}
		}
	}
	for _, number := range in.options.Replace {
		ref, found := printed[number]
		switch {
		case found:
			replaceEntry(in, number, l.SetOf(ref), ref[1])
		case len(printed) == 0:
			in.log.RefuseFlag("--replace needs the lock of an earlier build; build once without it")
		default:
			in.log.RefuseFlag("--replace %d: the last build has the puzzles 1 to %d", number, len(printed))
		}
	}
}

func replaceInIssues(in input, editions []*edition) {
	sets := setsOf(editions...)
	for _, number := range in.options.Replace {
		at := slices.IndexFunc(sets, func(s *editionSet) bool {
			return s.first <= number && number < s.first+len(s.slots)
		})
		if at < 0 {
			last := editions[len(editions)-1]
			in.log.RefuseFlag("--replace %d: this build has the puzzles 1 to %d; or give a date, as in --replace %s",
				number, last.first+last.count-1, last.key)
			continue
		}
		replacePrinted(in, number, sets[at], number-sets[at].first)
	}
	for _, date := range in.options.ReplaceDates {
		at := slices.IndexFunc(editions, func(e *edition) bool { return e.Date.Equal(date) })
		if at < 0 {
			in.log.RefuseFlag("--replace %s: this build has no issue of that date; its dates run from %s to %s",
				dayOf(date), editions[0].key, editions[len(editions)-1].key)
			continue
		}
		// The user's own puzzles stay, and are refused only where the issue has no others.
		made := slices.DeleteFunc(slices.Clone(editions[at].sets), func(s *editionSet) bool { return s.stored.File })
		if len(made) == 0 {
			made = editions[at].sets
		}
		for _, set := range made {
			for place := range set.slots {
				replacePrinted(in, dayOf(date), set, place)
			}
		}
	}
}

// replacePrinted turns down the puzzle at a place in its set. named is what the user typed.
func replacePrinted(in input, named any, set *editionSet, place int) {
	if place >= len(set.stored.Order) {
		in.log.RefuseFlag("--replace %v needs the lock of an earlier build; build once without it", named)
		return
	}
	replaceEntry(in, named, set.stored, set.stored.Order[place])
}

func replaceEntry(in input, named any, set *lock.Set, at int) {
	switch {
	case set.File:
		in.log.RefuseFlag("--replace %v: that puzzle is from your own file; change it there", named)
	case in.isHandedOut(set.Date):
		in.log.RefuseFlag("--replace %v: the sheets of %s stay, since the day has passed; "+
			"add --reopen if they were not handed out", named, set.Date)
	case set.Published:
		in.log.RefuseFlag("--replace %v: the issue of %s counts as published, and stays; "+
			"add --reopen if it did not appear", named, set.Edition)
	default:
		set.Entries[at].Replaced = true
	}
}

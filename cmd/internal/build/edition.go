package build

import (
	"maps"
	"slices"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/roster"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// edition is one copy that has puzzles of its own: a date's, a pupil's, a numbered copy, or a plain book.
type edition struct {
	book.Edition
	key      string     // the date, the pupil or the number, as puzzle files name it
	fileName string     // for {name}
	owner    lock.Owner // of its sets in the lock
	pupil    roster.Pupil
	group    *spec.Group // nil if the pupil is in none
	hasMoved bool        // to another group, since the build that a reprint repeats
	sets     []*editionSet
	first    int // the number of its first puzzle
	count    int // of its puzzles
}

// editionNamed is a paper's issue or a numbered copy.
func editionNamed(key string) *edition {
	return &edition{key: key, fileName: key, owner: lock.Owner{Edition: key}}
}

func issueOn(date time.Time) *edition {
	issue := editionNamed(dayOf(date))
	issue.Date = date
	return issue
}

// distinctSheets keeps the first of all pupils who share a sheet.
func distinctSheets(editions []*edition) []*edition {
	isSeen := map[lock.Owner]bool{}
	return only(editions, func(e *edition) bool {
		isRepeat := e.owner.Shared && isSeen[e.owner]
		isSeen[e.owner] = true
		return !isRepeat
	})
}

// editionSet is one set of the spec in one edition, or one level of a set that climbs. Each of its puzzles has a
// slot, which says in which order they are made and, with the seed, decides the puzzle. They are printed in another
// order.
type editionSet struct {
	listed  *spec.Set
	request generator.Request
	stored  *lock.Set // in the plan's lock
	settled bool      // its puzzles are the user's own, or have been published
	slots   []int     // for each slot, the index of its puzzle among the stored entries, or empty
	first   int       // the number of its first puzzle

	aim generator.EffortRange // of all its puzzles, where it climbs over the dates of a term

	solutionOn time.Time // where its solutions are held back beyond the next issue
}

// empty marks a slot whose puzzle is still to be made.
const empty = -1

// slot is the place of one puzzle in a set.
type slot struct {
	set   *editionSet
	index int
	aim   aim
}

// setsOf lists the sets of some editions, in the order of their puzzles' numbers.
func setsOf(editions ...*edition) (sets []*editionSet) {
	for _, e := range distinctSheets(editions) {
		sets = append(sets, e.sets...)
	}
	return sets
}

// keysOf gives the names by which the lock knows some editions.
func keysOf(editions []*edition) map[string]bool {
	keys := map[string]bool{}
	for _, e := range editions {
		keys[e.key] = true
	}
	return keys
}

func emptySlots(editions []*edition) (slots []slot) {
	for _, set := range setsOf(editions...) {
		slots = append(slots, set.emptySlots()...)
	}
	return slots
}

func (s *editionSet) emptySlots() (slots []slot) {
	if !slices.Contains(s.slots, empty) {
		return nil
	}
	for index, own := range s.aims() {
		if s.slots[index] == empty {
			slots = append(slots, slot{s, index, own})
		}
	}
	return slots
}

// numberPuzzles numbers the puzzles of some editions, which follow so many others. It returns the last number.
func numberPuzzles(editions []*edition, before int) int {
	firstOf := map[lock.Owner]int{} // Pupils who share a sheet share its numbers.
	for _, e := range editions {
		first, isShared := firstOf[e.owner]
		if isShared {
			e.numberFrom(first)
			continue
		}
		e.numberFrom(before + 1)
		firstOf[e.owner] = e.first
		before += e.count
	}
	return before
}

// numberFrom numbers the edition's puzzles, and describes its sets as sections for the layout.
func (e *edition) numberFrom(first int) {
	e.first = first
	for _, set := range e.sets {
		set.first = first + e.count
		e.Sections = append(e.Sections, set.sections()...)
		e.count += len(set.slots)
	}
}

// sections gives one section, or several where a user's file mixes kinds of puzzles.
func (s *editionSet) sections() (sections []book.Section) {
	for i, at := range s.slots {
		kind, level := s.request.Kind, s.request.Level
		if s.settled {
			kind = s.stored.Entries[at].Shape.Kind()
			level = s.stored.Entries[at].Level
		}
		if i == 0 || kind != sections[len(sections)-1].Kind {
			sections = append(sections, book.Section{
				Title:   s.listed.Title,
				Kind:    kind,
				First:   s.first + i,
				Symbols: s.listed.Symbols,
				PerPage: s.listed.PerPage,
				Key:     s.listed.Key,

				SymbolList: s.listed.SymbolList,
				Words:      s.stored.Words,
				Prize:      s.stored.Prize,
				SolutionOn: s.solutionOn,
			})
		}
		last := &sections[len(sections)-1]
		last.Levels = append(last.Levels, level)
	}
	return sections
}

// levelsOf lists the levels of the whole build. A weekday's counts even if no date falls on it,
// so that a paper's level marks do not change with the range of its dates.
func levelsOf(s *spec.Spec, editions []*edition) (levels []sudoku.Level) {
	for _, set := range s.Sets {
		levels = slices.AppendSeq(levels, maps.Values(set.Weekdays))
	}
	for _, e := range editions {
		for _, section := range e.Sections {
			levels = append(levels, section.Levels...)
		}
	}
	slices.Sort(levels)
	return slices.Compact(levels)
}

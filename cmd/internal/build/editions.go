package build

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// edition is one copy that has puzzles of its own.
type edition struct {
	book.Edition
	key         string // as the lock and puzzle files name it
	pupil       spec.Pupil
	runs        []*run
	first, size int // its puzzles' numbers
}

// run is one set in one edition.
type run struct {
	set     *spec.Set
	request generator.Request
	stored  *lock.Set
	settled bool          // its puzzles are the user's own, or have been published
	entries []*lock.Entry // by slot until they are arranged; nil where one must be made
}

func (b *build) listEditions() {
	add := func(key string, e book.Edition) *edition {
		e.Number = len(b.editions) + 1
		b.editions = append(b.editions, &edition{Edition: e, key: key})
		return b.editions[len(b.editions)-1]
	}
	for _, date := range b.Editions.Dates() {
		add(date.Format(time.DateOnly), book.Edition{Date: date})
	}
	for _, pupil := range b.ReadRoster() {
		add(pupil.Name, book.Edition{Name: pupil.Name}).pupil = pupil
	}
	for copy := range b.Editions.Copies {
		add(strconv.Itoa(copy+1), book.Edition{})
	}
	if !b.Gives("editions") {
		add("", book.Edition{}).Number = 0
	}
}

// listRuns works out what each edition holds, and numbers its puzzles.
func (b *build) listRuns(own map[*spec.Set][]sudoku.Graded) {
	if !b.withinLimit(own) {
		b.editions = nil
		return
	}
	issues := b.issues()
	dealer := b.newDealer(own, issues)
	resolved := map[generator.Request]resolution{}
	for _, e := range b.editions {
		if e.runs = b.publishedRuns(issues[e.key]); e.runs == nil {
			e.runs = b.openRuns(e, dealer, resolved)
		}
		b.total += e.number(b.total + 1)
	}
	b.linkIssues(issues)
	b.checkRosterIsUsed()
}

func (b *build) withinLimit(own map[*spec.Set][]sudoku.Graded) bool {
	each := 0
	for i := range b.Sets {
		each += b.countOf(&b.Sets[i], own)
	}
	if total := each * len(b.editions); total > spec.MostPuzzles {
		b.Refuse("puzzles", "the spec asks for %d puzzles, and a build holds %d at most; split it into volumes, and have each exclude the others' locks",
			total, spec.MostPuzzles)
		return false
	}
	return true
}

// countOf is the number of a set's puzzles in each edition.
func (b *build) countOf(set *spec.Set, own map[*spec.Set][]sudoku.Graded) int {
	if set.Count == 0 && !b.Gives("editions") {
		return max(len(own[set]), 1)
	}
	return max(set.Count, 1)
}

// checkRosterIsUsed warns of a column that every set overrides.
func (b *build) checkRosterIsUsed() {
	for column, given := range map[string]func(*edition) bool{
		"difficulty": func(e *edition) bool { return e.pupil.Level != 0 },
		"size":       func(e *edition) bool { return e.pupil.Size != 0 },
	} {
		leavesOpen := func(set spec.Set) bool { return !b.Gives(set.Key + "." + column) }
		if slices.ContainsFunc(b.editions, given) && !slices.ContainsFunc(b.Sets, leavesOpen) {
			b.Warn("editions.roster", "the roster's %s has no effect, as every set states its own; take %[1]s out of the sets that should follow the roster", column)
		}
	}
}

type resolution struct {
	request generator.Request
	err     error
}

func (b *build) openRuns(e *edition, dealer *dealer, resolved map[generator.Request]resolution) (runs []*run) {
	twins := map[lock.Key]int{}
	for i := range b.Sets {
		set := &b.Sets[i]
		r, key, count := &run{set: set, settled: set.File.Name != ""}, lock.Key{File: true}, b.countOf(set, dealer.own)
		if !r.settled {
			request := set.Request
			request.Level = cmp.Or(set.Weekdays[e.Date.Weekday()], request.Level, e.pupil.Level)
			request.Kind.Size = cmp.Or(request.Kind.Size, e.pupil.Size)
			outcome, known := resolved[request]
			if !known {
				outcome.request, outcome.err = request.Resolve()
				resolved[request] = outcome
			}
			if outcome.err != nil {
				b.blame(e, set, request, outcome.err)
				continue
			}
			r.request, key = outcome.request, lock.KeyOf(outcome.request)
			key.Seed, r.entries = b.lock.Seed, make([]*lock.Entry, count)
		}
		twins[key]++
		key.Twin, key.Edition = twins[key]-1, e.key
		if r.stored = b.lock.Set(key); r.settled {
			r.entries = dealer.deal(set, r.stored, count)
		}
		if !e.Date.IsZero() {
			r.stored.Position = i + 1
		}
		runs = append(runs, r)
	}
	return runs
}

// blame points at the roster's row where that made a set impossible. The spec's own faults are known already.
func (b *build) blame(e *edition, set *spec.Set, request generator.Request, err error) {
	switch {
	case e.pupil.Name != "" && request != set.Request:
		b.Faults.Add(e.pupil.Place, "for %s, %v", e.pupil.Name, err)
	case e.pupil.Name != "":
		b.RefuseRequest(set, err)
	}
}

// number describes the edition's runs as sections, from a first number on, and returns how many puzzles they hold.
func (e *edition) number(first int) int {
	e.first = first
	for _, r := range e.runs {
		for i, entry := range r.entries {
			kind, level := r.request.Kind, r.request.Level
			if r.settled {
				kind, level = entry.Shape.Kind(), entry.Level
			}
			if i == 0 || kind != e.Sections[len(e.Sections)-1].Kind {
				e.Sections = append(e.Sections, book.Section{
					Title: r.set.Title, Kind: kind, First: first + e.size, Symbols: r.set.Symbols, PerPage: r.set.PerPage, Key: r.set.Key,
				})
			}
			section := &e.Sections[len(e.Sections)-1]
			section.Levels = append(section.Levels, level)
			e.size++
		}
	}
	return e.size
}

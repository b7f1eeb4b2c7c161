package build

import (
	"slices"
	"strconv"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/roster"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
)

// puzzleList says which puzzles a build holds, and in which editions.
type puzzleList struct {
	editions []*edition
	earlier  []*edition // the last issues before this build's dates, if any; their puzzles are numbered last
	total    int        // of the editions' puzzles
	numbered int        // the puzzles that pages can show, which include those of the earlier issues
}

// sets lists the sets of the editions, and then those of the earlier issues.
func (c puzzleList) sets() []*editionSet { return setsOf(slices.Concat(c.editions, c.earlier)...) }

// listPuzzles works out what each edition holds, and numbers its puzzles. The lock gains the sets that it lacks.
func listPuzzles(in input, l *lock.Lock, editions []*edition, queues puzzleQueues, past pastIssues) puzzleList {
	if !checkTotal(in, len(editions), queues) {
		return puzzleList{}
	}
	c := puzzleList{editions: editions}
	builder := newSetBuilder(in, l, past, queues)
	for _, e := range c.editions {
		e.sets = builder.setsFor(e)
	}
	if in.isPaper() {
		c.earlier = past.issuesBefore(in, l)
		numberIssues(in, l, past, c.editions)
		dateSolutions(in, slices.Concat(c.earlier, c.editions))
	}
	c.total = numberPuzzles(c.editions, 0)
	c.numbered = numberPuzzles(c.earlier, c.total)
	if in.isPaper() {
		linkIssues(slices.Concat(c.earlier, c.editions))
	}
	// An edition is empty only after an error. Without it, the layout can still check the others.
	c.editions = slices.DeleteFunc(c.editions, func(e *edition) bool { return e.count == 0 })
	return c
}

// checkTotal reports whether a build holds the puzzles of all editions. If not, it blames the key that is likeliest
// to be mistyped. Without queues, a whole file counts as one puzzle.
func checkTotal(in input, editions int, queues puzzleQueues) bool {
	each, total := 0, 0
	for i := range in.spec.Sets {
		set := &in.spec.Sets[i]
		each += queues.countOf(in.spec, set)
		total += queues.countOf(in.spec, set) * appearances(in.spec, set, editions)
	}
	dates := in.spec.Editions
	switch {
	case total <= spec.MostPuzzles && editions <= spec.MostPuzzles:
		return true
	case editions > each && !dates.From.IsZero():
		in.log.Refuse("editions.to", "the dates from %s to %s need more than the %d puzzles that a build holds; "+
			"check the years, or build fewer dates at a time",
			dates.From.Format(time.DateOnly), dates.To.Format(time.DateOnly), spec.MostPuzzles)
	case editions > each && dates.Roster.Name != "":
		in.log.Refuse(roster.Key, "the pupils of %s need more than the %d puzzles that a build holds; "+
			"split it into classes", dates.Roster.Name, spec.MostPuzzles)
	default:
		in.log.Refuse("puzzles", "the spec asks for %d puzzles, and a build holds %d at most; "+
			"split it into volumes, and have each exclude the others' locks", total, spec.MostPuzzles)
	}
	return false
}

// listEditions lists a class's sheets, a paper's issues, numbered copies, or the one edition of a plain book.
func listEditions(in input, pupils []roster.Pupil) (editions []*edition) {
	if !in.spec.Gives("editions") {
		return []*edition{{}}
	}
	if in.hasRoster() {
		return classEditions(in, pupils)
	}
	for _, date := range in.spec.Editions.Dates() {
		editions = append(editions, issueOn(date))
	}
	for i := range in.spec.Editions.Copies {
		editions = append(editions, editionNamed(strconv.Itoa(i+1)))
	}
	for i, e := range editions {
		e.Number = i + 1
	}
	return editions
}

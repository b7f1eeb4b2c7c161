package build

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/roster"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver/sudoku"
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
	builder := setBuilder{input: in, lock: l, past: past, queues: queues, resolved: resolvedRequests{}}
	for _, e := range c.editions {
		e.sets = past.settledSets(in.spec, e.key)
		if e.sets == nil {
			e.sets = builder.build(e)
		}
	}
	if in.hasDates() {
		c.earlier = past.issuesBefore(in, l)
		numberIssues(in, l, past, c.editions)
		dateSolutions(in, slices.Concat(c.earlier, c.editions))
	}
	c.total = numberPuzzles(c.editions, 0)
	c.numbered = numberPuzzles(c.earlier, c.total)
	if in.hasDates() {
		linkIssues(slices.Concat(c.earlier, c.editions))
	}
	checkRosterIsUsed(in, c.editions)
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

func listEditions(in input) (editions []*edition) {
	add := func(e edition) {
		e.Number = len(editions) + 1
		editions = append(editions, &e)
	}
	for _, date := range in.spec.Editions.Dates() {
		add(edition{key: date.Format(time.DateOnly), Edition: book.Edition{Date: date}})
	}
	class, diagnostics := roster.Read(in.files, in.spec, nil)
	in.log.Add(diagnostics...)
	for _, pupil := range class.Pupils {
		add(edition{key: pupil.ID, Edition: book.Edition{Name: pupil.Name, Row: pupil.Place.Line}, pupil: pupil})
	}
	for i := range in.spec.Editions.Copies {
		add(edition{key: strconv.Itoa(i + 1)})
	}
	if !in.spec.Gives("editions") {
		editions = append(editions, &edition{})
	}
	return editions
}

// checkRosterIsUsed warns of a column that every set overrides.
func checkRosterIsUsed(in input, editions []*edition) {
	check := func(column string, isGiven func(*edition) bool) {
		leavesOpen := func(set spec.Set) bool { return !in.spec.Gives(set.Key + "." + column) }
		if slices.ContainsFunc(editions, isGiven) && !slices.ContainsFunc(in.spec.Sets, leavesOpen) {
			in.log.Warn(roster.Key, "the roster's %s has no effect, as every set states its own; "+
				"take %[1]s out of the sets that should follow the roster", column)
		}
	}
	check("difficulty", func(e *edition) bool { return e.pupil.Level != 0 })
	check("size", func(e *edition) bool { return e.pupil.Size != 0 })
}

// setBuilder gives an edition that is not yet published the spec's sets, each tied to its set in the lock.
type setBuilder struct {
	input
	lock     *lock.Lock
	past     pastIssues
	queues   puzzleQueues
	resolved resolvedRequests
}

func (b setBuilder) build(e *edition) (sets []*editionSet) {
	twins := map[lock.Key]int{}
	find := func(key lock.Key) *lock.Set {
		twin := twins[key]
		twins[key]++
		key.Twin = twin
		key.Edition = e.key
		key.Volume = b.lock.Volume
		return b.lock.Set(key)
	}
	add := func(set *editionSet, position int) {
		if !e.Date.IsZero() {
			set.stored.Position = position
			set.stored.Prize = set.listed.Prize
			set.stored.SolutionAfter = set.listed.SolutionAfter
		}
		sets = append(sets, set)
	}
	for i := range b.spec.Sets {
		listed := &b.spec.Sets[i]
		if !listed.AppearsOn(e.Date) {
			continue
		}
		if listed.File.Name != "" {
			stored := find(lock.Key{File: true})
			slots := storeOwn(stored, b.takeOwn(listed))
			add(&editionSet{listed: listed, settled: true, stored: stored, slots: slots}, i+1)
			continue
		}
		for _, stage := range b.stagesFor(e, listed) {
			key := lock.KeyOf(stage.Request)
			key.Effort = listed.EffortName()
			key.Climb = listed.ClimbName()
			key.Seed = b.past.seedFor(e, b.lock)
			slots := slices.Repeat([]int{empty}, stage.Count)
			add(&editionSet{listed: listed, request: stage.Request, stored: find(key), slots: slots}, i+1)
		}
	}
	return sets
}

// takeOwn gives the next edition's puzzles from a set's file.
func (b setBuilder) takeOwn(listed *spec.Set) []sudoku.Graded {
	own := b.queues[listed]
	if own == nil {
		return nil // The file has been refused already.
	}
	puzzles := own.take(b.queues.countOf(b.spec, listed))
	if puzzles == nil {
		b.log.Refuse(listed.File.Key, "%s has only %s, which is too few; add more, or ask for fewer",
			listed.File.Name, own)
	}
	return puzzles
}

// stagesFor completes a set's request with the weekday's level, or with the pupil's level and size.
// It gives none if that cannot be made.
func (b setBuilder) stagesFor(e *edition, listed *spec.Set) []generator.Stage {
	request := listed.Request
	request.Level = cmp.Or(listed.LevelOn(e.Date), request.Level, e.pupil.Level)
	request.Kind.Size = cmp.Or(request.Kind.Size, e.pupil.Size)
	stages, err := b.resolved.stages(listed, request, b.queues.countOf(b.spec, listed))
	switch {
	case err == nil:
		return stages
	case e.pupil.Name == "":
		// Without a roster, the spec's own check has refused the set.
	case request != listed.Request:
		b.log.RefuseAt(roster.Key, e.pupil.Place, "for %s, %v", e.pupil.Name, err)
	default:
		b.log.Refuse(listed.KeyAtFault(err), "%v", err)
	}
	return nil
}

// resolvedRequests remembers the generator's answers, since thousands of editions may ask for the same.
type resolvedRequests map[setRequest]resolution

type setRequest struct {
	listed  *spec.Set
	request generator.Request
}

type resolution struct {
	stages []generator.Stage
	err    error
}

func (known resolvedRequests) stages(listed *spec.Set, r generator.Request, count int) ([]generator.Stage, error) {
	answer, found := known[setRequest{listed, r}]
	if !found {
		answer.stages, answer.err = listed.Stages(r, count)
		known[setRequest{listed, r}] = answer
	}
	return answer.stages, answer.err
}

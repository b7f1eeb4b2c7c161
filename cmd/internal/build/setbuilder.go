package build

import (
	"cmp"
	"slices"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/roster"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// setBuilder gives an edition that is not yet published the spec's sets, each tied to its set in the lock.
type setBuilder struct {
	input
	lock     *lock.Lock
	past     pastIssues
	queues   puzzleQueues
	dates    []time.Time
	resolved resolvedRequests

	completed completedSets
	shared    map[lock.Owner][]*editionSet // the sheets that groups share
}

func newSetBuilder(in input, l *lock.Lock, past pastIssues, queues puzzleQueues) setBuilder {
	return setBuilder{
		input: in, lock: l, past: past, queues: queues, dates: in.spec.Editions.Dates(),
		resolved: resolvedRequests{}, completed: completedSets{}, shared: map[lock.Owner][]*editionSet{},
	}
}

// setsFor gives an edition's sets: those that its group shares, those that it had, or else new ones.
func (b setBuilder) setsFor(e *edition) []*editionSet {
	sets := b.shared[e.owner]
	if sets == nil {
		sets = b.past.settledSets(b.spec, e)
	}
	if sets == nil {
		sets = b.build(e)
	}
	if !e.owner.Shared {
		return sets
	}
	b.shared[e.owner] = sets
	for _, set := range sets {
		if !slices.Contains(set.stored.Pupils, e.pupil.ID) {
			set.stored.Pupils = append(set.stored.Pupils, e.pupil.ID)
		}
	}
	return sets
}

func (b setBuilder) build(e *edition) (sets []*editionSet) {
	twins := map[lock.Key]int{}
	find := func(key lock.Key) *lock.Set {
		twin := twins[key]
		twins[key]++
		key.Twin = twin
		key.Owner = e.owner
		key.Volume = b.lock.Volume
		return b.lock.Set(key)
	}
	add := func(set *editionSet, position int) {
		set.stored.Pupils = nil
		if !e.Date.IsZero() {
			set.stored.Position = position
			set.stored.Group = e.Group
			set.stored.Symbols = symbolsToKeep(e, set.listed)
			set.stored.Prize = set.listed.Prize
			set.stored.SolutionAfter = set.listed.SolutionAfter
		}
		sets = append(sets, set)
	}
	for i := range b.spec.Sets {
		listed := b.completed.of(&b.spec.Sets[i], e)
		if !listed.AppearsOn(e.Date) {
			continue
		}
		if listed.File.Name != "" {
			stored := find(lock.Key{File: true})
			slots := storeOwn(stored, b.takeOwn(listed))
			add(&editionSet{listed: listed, settled: true, stored: stored, slots: slots}, i+1)
			continue
		}
		for _, part := range listed.InTurn(b.datesBefore(e, listed)) {
			first := len(sets)
			stages, aim, err := b.stagesFor(e, part)
			if err != nil {
				b.refuse(e, &b.spec.Sets[i], err)
				continue
			}
			for _, stage := range stages {
				key := lock.KeyOf(stage.Request)
				key.Effort = part.EffortName()
				key.Climb = part.ClimbName()
				key.Seed = b.past.seedFor(e, b.lock)
				slots := slices.Repeat([]int{empty}, stage.Count)
				add(&editionSet{listed: part, request: stage.Request, stored: find(key), slots: slots, aim: aim}, i+1)
			}
			b.giveWords(part, sets[first:])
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

// stagesFor parts a set's puzzles among its levels. Only a term's climb has an aim.
func (b setBuilder) stagesFor(e *edition, listed *spec.Set) ([]generator.Stage, generator.EffortRange, error) {
	if b.spec.Editions.IsTerm() && listed.ClimbsTo != 0 {
		stage, aim, err := b.stageOn(e.Date, listed)
		return []generator.Stage{stage}, aim, err
	}
	request := listed.Request
	request.Level = cmp.Or(listed.LevelOn(e.Date), request.Level)
	stages, err := b.resolved.stages(listed, request, b.queues.countOf(b.spec, listed))
	return stages, generator.EffortRange{}, err
}

// refuse blames the pupil's row or group if either has filled in the set, and else the set. The log drops repeats.
func (b setBuilder) refuse(e *edition, written *spec.Set, err error) {
	request := written.Request
	isFromRow := request.Level == 0 && e.pupil.Level != 0 || request.Kind.Size == 0 && e.pupil.Size != 0
	switch {
	case !b.hasRoster():
		// The spec's own check has refused the set.
	case isFromRow:
		b.log.RefuseAt(roster.Key, e.pupil.Place, "for %s, %v", e.pupil.Name, err)
	case b.completed.of(written, e).Request != request:
		b.log.Refuse(e.group.Key, "for the group %s, %v", e.group.Name, err)
	default:
		b.log.Refuse(written.KeyAtFault(err), "%v", err)
	}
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

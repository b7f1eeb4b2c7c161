package build

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/generator"
)

// This file has what a term adds to a class: sheets that stay once their date has passed, and a climb over the dates.

// isHandedOut reports whether a term's sheets of some day can no longer change.
func (in input) isHandedOut(day string) bool {
	return day != "" && day < dayOf(in.options.Now) && !in.options.Reopen
}

// settleTerm ties each pupil whose sheet has been handed out to the puzzles and the group that it had, since its key
// must still fit it. The other sets of these dates give up their places, until the build prints them again.
func settleTerm(in input, l *lock.Lock, editions []*edition) pastIssues {
	type sheet struct{ pupil, day string }
	past := pastIssues{settled: map[lock.Owner][]*lock.Set{}}
	had := map[sheet]*lock.Set{}
	isAsLocked := in.isReprint() && in.options.Seed == nil
	for _, set := range l.Sets {
		switch {
		case set.Position == 0 || set.Date == "":
		case isAsLocked || in.isHandedOut(set.Date) && !in.isReprint():
			past.settled[set.Owner] = append(past.settled[set.Owner], set)
			for _, pupil := range set.Holders() {
				had[sheet{pupil, set.Date}] = set
			}
		case in.isInRange(set.Date):
			set.Position = 0
		}
	}
	past.sort()
	for _, e := range editions {
		if set := had[sheet{e.pupil.ID, e.owner.Date}]; set != nil {
			e.owner = set.Owner
			e.Group = set.Group
			e.group = in.spec.Editions.GroupNamed(set.Group)
		}
	}
	return past
}

// stageOn gives the part of a set's climb that falls on one date of a term, and the effort at which its puzzles aim.
// The whole sheet has one level, so that all its puzzles take about as long.
func (b setBuilder) stageOn(date time.Time, listed *spec.Set) (generator.Stage, generator.EffortRange, error) {
	dates := slices.DeleteFunc(slices.Clone(b.dates), func(d time.Time) bool { return !listed.AppearsOn(d) })
	stages, err := b.resolved.stages(listed, listed.Request, len(dates))
	if refusal, known := errors.AsType[*generator.RequestError](err); known && refusal.Field == "count" {
		err = fmt.Errorf("a climb from %s needs a date for each level, and this term has %s; "+
			"add dates, or climb fewer levels", listed.ClimbName(), report.Count(len(dates), "date"))
	}
	if err != nil {
		return generator.Stage{}, generator.EffortRange{}, err
	}
	step := slices.IndexFunc(dates, date.Equal)
	for step >= stages[0].Count {
		step -= stages[0].Count
		stages = stages[1:]
	}
	stage := stages[0]
	aim := cmp.Or(stage.Reach(), stage.Effort).Aims(stage.Count)[step]
	// A narrower aim would take ten times as long where puzzles are rare, and no child would feel the difference.
	const leeway = 6 // Sheets may differ by this fraction of their effort to either side.
	aim.Least -= aim.Least / leeway
	aim.Most += aim.Most / leeway
	stage.Count = max(listed.Count, 1)
	return stage, aim, nil
}

// noteTerm tells the teacher which sheets differ from those of the last build, and which could not change.
func (p *Plan) noteTerm(log *report.Log) {
	changed := map[string]bool{}
	kept := map[string]bool{}
	for _, e := range p.list.editions {
		if p.in.isHandedOut(e.owner.Date) && e.sets[0].settled && !e.sets[0].stored.File {
			kept[e.owner.Date] = true
		}
	}
	stays := map[lock.Owner]bool{}
	for _, e := range p.list.editions {
		stays[e.owner] = true
	}
	for _, ref := range p.lost {
		if owner := p.lock.SetOf(ref).Owner; stays[owner] {
			changed[owner.Date] = true
		}
	}
	if len(changed) > 0 && p.in.options.Proof == "" {
		log.Note("sheets of %s have new puzzles; print them again with their keys, or build with --undo",
			dateRange(slices.Sorted(maps.Keys(changed))))
	}
	if len(kept) > 0 {
		log.Note("the sheets of %s keep their puzzles, since the day has passed; "+
			"if they were not handed out, build with --reopen", dateRange(slices.Sorted(maps.Keys(kept))))
	}
}

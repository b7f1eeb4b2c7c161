package build

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/roster"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/generator"
)

// This file has what a term adds to a class: sheets that stay once their date has passed, and a climb over the dates.

// isHandedOut reports whether a term's sheets of some day can no longer change.
func (in input) isHandedOut(day string) bool {
	return day != "" && day < dayOf(in.options.Now) && !in.options.Reopen
}

// termSheet names what one pupil gets on one date.
type termSheet struct{ pupil, day string }

func (e *edition) termSheet() termSheet { return termSheet{e.pupil.ID, e.owner.Date} }

// lastSheet is a pupil's sheet as the last build had it.
type lastSheet struct {
	owner   lock.Owner
	group   string
	puzzles []lock.Ref
}

// isSettled reports whether this build takes the sheets of some day from the lock, whatever the spec says.
func (in input) isSettled(day string) bool {
	if in.isReprint() {
		return in.options.Seed == nil
	}
	return in.isHandedOut(day)
}

// leavers lists those who are no longer on the roster, and were handed a sheet while they were.
func leavers(in input, l *lock.Lock, pupils []roster.Pupil) (gone []roster.Pupil) {
	if !in.spec.Editions.IsTerm() || len(pupils) == 0 {
		return nil
	}
	isListed := map[string]bool{}
	for _, pupil := range pupils {
		isListed[pupil.ID] = true
		isListed[spec.Visible(pupil.Name)] = true
	}
	for _, set := range l.Sets {
		if set.Position == 0 || !in.isHandedOut(set.Date) || !in.isSettled(set.Date) {
			continue
		}
		for _, name := range set.Holders() {
			if !isListed[name] {
				isListed[name] = true
				gone = append(gone, roster.Pupil{Name: name, ID: name}) // Only the roster's own have a row.
			}
		}
	}
	return gone
}

// settleTerm keeps each day that has been handed out as it was, with its pupils, their groups and their puzzles,
// since its key must still fit. The sets of the other dates give up their places, until the build prints them again.
func settleTerm(in input, l *lock.Lock, all []*edition) (editions []*edition, past pastIssues) {
	past = pastIssues{settled: map[lock.Owner][]*lock.Set{}, sheets: map[termSheet]lastSheet{}}
	isBuilt := map[string]bool{}
	for _, set := range l.Sets {
		if set.Position == 0 || set.Date == "" {
			continue
		}
		isBuilt[set.Date] = true
		past.addSheets(set)
		if in.isSettled(set.Date) {
			past.settled[set.Owner] = append(past.settled[set.Owner], set)
		} else if in.isInRange(set.Date) {
			set.Position = 0
		}
	}
	past.sort()
	for _, e := range all {
		day := e.owner.Date
		last, hadSheet := past.sheets[e.termSheet()]
		isClosed := in.isHandedOut(day) && in.isSettled(day) && isBuilt[day]
		hasLeft := e.pupil.Place.Line == 0
		cameLater := isClosed && !hadSheet
		if cameLater || !isClosed && hasLeft {
			continue
		}
		if hadSheet && in.isSettled(day) {
			group := in.spec.Editions.GroupNamed(last.group)
			e.hasMoved = !isClosed && (e.owner != last.owner || e.group != group)
			e.owner = last.owner
			e.Group = last.group
			e.group = group
		}
		editions = append(editions, e)
	}
	return editions, past
}

// addSheets notes a set as a part of the sheet of each pupil who has it.
func (past pastIssues) addSheets(set *lock.Set) {
	for _, pupil := range set.Holders() {
		key := termSheet{pupil, set.Date}
		sheet := lastSheet{set.Owner, set.Group, past.sheets[key].puzzles}
		for _, at := range set.Order {
			sheet.puzzles = append(sheet.puzzles, set.Ref(at))
		}
		past.sheets[key] = sheet
	}
}

// symbolsToKeep gives a set's symbols as the lock keeps them for a term's sheet.
func symbolsToKeep(e *edition, listed *spec.Set) string {
	switch {
	case e.owner.Date == "":
		return ""
	case listed.SymbolList != nil:
		return lock.OwnSymbols
	}
	return listed.Symbols
}

// withKeptSymbols gives a term's set the symbols that it was handed out with, unless those were the user's own.
func withKeptSymbols(listed *spec.Set, stored *lock.Set) *spec.Set {
	if stored.Date == "" || stored.Symbols == lock.OwnSymbols {
		return listed
	}
	kept := *listed
	kept.Symbols = stored.Symbols
	kept.SymbolList = nil
	return &kept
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
	kept := only(p.list.editions, func(e *edition) bool {
		return p.in.isHandedOut(e.owner.Date) && e.sets[0].settled && !e.sets[0].stored.File
	})
	changed := only(p.list.editions, func(e *edition) bool {
		last, hadSheet := p.past.sheets[e.termSheet()]
		return hadSheet && !e.hasPuzzles(last.puzzles)
	})
	if len(changed) > 0 && p.in.options.Proof == "" {
		const mostNamed = 5
		whose := ""
		if names := namesOf(changed); len(names) <= mostNamed {
			whose = " for " + listOf(names)
		}
		wayBack := "take the change back"
		if len(p.lost) > 0 {
			wayBack += " and build with --undo"
		}
		log.Note("sheets of %s have new puzzles%s; print them again with their keys, or %s",
			dateRange(daysOf(changed)), whose, wayBack)
	}
	if len(kept) > 0 {
		log.Note("the sheets of %s keep their puzzles and their pupils, since the day has passed; "+
			"if they were not handed out, build with --reopen", dateRange(daysOf(kept)))
	}
}

// hasPuzzles reports whether an edition holds these puzzles of the lock, and no others.
func (e *edition) hasPuzzles(puzzles []lock.Ref) bool {
	kept := keptRefs([]*edition{e})
	return e.count == len(puzzles) && !slices.ContainsFunc(puzzles, func(ref lock.Ref) bool { return !kept[ref] })
}

// daysOf lists the dates of a term's sheets, which are in order.
func daysOf(sheets []*edition) (days []string) {
	for _, e := range sheets {
		days = append(days, e.owner.Date)
	}
	return slices.Compact(days)
}

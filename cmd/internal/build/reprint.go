package build

import (
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/layout/book"
)

// This file writes some editions again: a paper's issue, a class's week, or one pupil's sheets.

func (in input) isReprint() bool { return !in.options.Edition.IsZero() || in.options.Pupil != "" }

// narrowToIssue checks a paper's --edition. A date outside the spec's takes the place of those.
func narrowToIssue(in input, l *lock.Lock) input {
	date := in.options.Edition
	switch {
	case in.options.Pupil != "":
		_, err := spec.ParseDate(in.options.Pupil)
		in.log.RefuseFlag("--edition: %v", err)
	case in.options.Seed != nil:
		in.log.RefuseFlag("--edition writes an issue as the lock has it; leave --seed out")
	case l.Placings()[dayOf(date)] == nil:
		in.log.RefuseFlag("--edition %s: the lock has no issue of that date; build without --edition first",
			dayOf(date))
	case didNotAppear(in.spec, l, dayOf(date)):
		in.log.RefuseFlag("--edition %s: that date is skipped", dayOf(date))
	case !slices.ContainsFunc(in.spec.Editions.Dates(), date.Equal):
		narrowed := *in.spec
		narrowed.Editions.From = date
		narrowed.Editions.To = date
		in.spec = &narrowed
	}
	return in
}

// chosenSheets gives the editions of a class, or the numbered copies, that --edition names.
func chosenSheets(in input, all []*edition) []*edition {
	date, name := in.options.Edition, in.options.Pupil
	chosen := all
	switch {
	case len(all) == 0:
		return nil // The cause has been told.
	case !in.spec.Gives("editions"):
		in.log.RefuseFlag("--edition needs editions in the spec: dates, a roster or a number of copies")
		return nil
	case date.IsZero():
	case !in.spec.Editions.IsTerm():
		in.log.RefuseFlag("--edition %s needs editions with dates in the spec; give a pupil's name", dayOf(date))
		return nil
	default:
		chosen = only(all, func(e *edition) bool { return e.Date.Equal(date) })
	}
	if len(chosen) == 0 {
		var days []string
		for _, day := range in.spec.Editions.Dates() {
			days = append(days, dayOf(day))
		}
		in.log.RefuseFlag("--edition %s: the term has no sheets of that date; its dates are %s",
			dayOf(date), listOf(days))
		return nil
	}
	if name != "" {
		chosen = sheetsOf(in, name, chosen)
	}
	return chosen
}

// refuseMoved keeps a reprint from giving a pupil the sheets of a group that they have left.
func refuseMoved(in input, chosen []*edition) {
	if moved := only(chosen, func(e *edition) bool { return e.hasMoved }); len(moved) > 0 {
		in.log.RefuseFlag("--edition prints sheets as they were built, and the group of %s has changed since; "+
			"build without --edition first", listOf(namesOf(moved)))
	}
}

// sheetsOf finds a pupil by the whole name, a group, or a pupil by a part of the name that no other has.
func sheetsOf(in input, name string, all []*edition) []*edition {
	group := in.spec.Editions.GroupNamed(name)
	tests := []func(*edition) bool{
		func(e *edition) bool { return e.key == name || e.pupil.ID == name },
		func(e *edition) bool { return strings.EqualFold(e.key, spec.Visible(spec.Tidy(name))) },
		func(e *edition) bool { return group != nil && e.group == group },
	}
	for _, isMeant := range tests {
		if found := only(all, isMeant); len(found) > 0 {
			return found
		}
	}
	words := wordsOf(name)
	found := only(all, func(e *edition) bool { return len(words) > 0 && hasAll(wordsOf(e.key), words) })
	switch names := namesOf(found); len(names) {
	case 1:
		return found
	case 0:
		in.log.RefuseFlag("--edition %s: no sheet has that name; choose from %s", name, listOf(nearest(name, all)))
	default:
		in.log.RefuseFlag("--edition %s could be %s; give the whole name, in quotes", name, listOf(names))
	}
	return nil
}

// nearest lists the names that are like one, or else all of them.
func nearest(name string, all []*edition) []string {
	if alike := only(all, func(e *edition) bool { return differenceOf(name, e.key) <= mostDifferent }); len(alike) > 0 {
		return namesOf(alike)
	}
	return namesOf(all)
}

// namesOf lists the pupils of some editions, each once.
func namesOf(editions []*edition) (names []string) {
	isListed := map[string]bool{}
	for _, e := range editions {
		if !isListed[e.key] {
			isListed[e.key] = true
			names = append(names, e.key)
		}
	}
	return names
}

func only(editions []*edition, keep func(*edition) bool) []*edition {
	return slices.DeleteFunc(slices.Clone(editions), func(e *edition) bool { return !keep(e) })
}

// writtenEditions gives those that the build writes files for. Only a paper's build holds others, for their solutions.
func writtenEditions(in input, editions []*edition) []*edition {
	if !in.isReprint() || !in.isPaper() {
		return editions
	}
	return only(editions, func(e *edition) bool { return e.Date.Equal(in.options.Edition) })
}

// narrowOutputs leaves out the files that hold other editions too, which a reprint would cut short.
// If a class then has no sheets to write, it gets a PDF that is named after what was asked for.
func narrowOutputs(in input, outputs []*output, editions []*edition) []*output {
	date, name := in.options.Edition, in.options.Pupil
	holdsOthers := func(o *output) bool {
		isOwnChoice := in.options.Outputs != nil && !o.isBesideSpec
		return !isOwnChoice && (!date.IsZero() && !o.perDate() || name != "" && !o.perPupil())
	}
	outputs = slices.DeleteFunc(outputs, holdsOthers)
	isSheets := func(o *output) bool { return !slices.Equal(o.Only, []book.PartName{book.Answers}) }
	switch {
	case slices.ContainsFunc(outputs, isSheets):
		return outputs
	case in.isPaper() && len(outputs) == 0:
		in.log.RefuseFlag("--edition would overwrite the other dates, as no output has {date} in its name; " +
			"name a file with -o")
	case !in.isPaper() && len(editions) > 0:
		return withKey(in, []*output{pdfAt(reprintStem(in, editions) + ".pdf")})
	}
	return outputs
}

func reprintStem(in input, editions []*edition) string {
	path := stem(in.spec.Path)
	if date := in.options.Edition; !date.IsZero() {
		path += "-" + dayOf(date)
	}
	switch {
	case in.options.Pupil == "":
		return path
	case len(namesOf(editions)) > 1:
		return path + "-" + SafeName(editions[0].Group)
	default:
		return path + "-" + editions[0].fileName
	}
}

// refuseUnprinted is the error of a reprint whose puzzles the lock lacks.
func refuseUnprinted(file lockFile) error {
	return report.Fail("--edition makes no puzzles, and %s lacks those that the spec asks for; "+
		"build without --edition first", file.path)
}

// warnOfOlderSeed speaks up for as long as --seed has set a class back to sheets that it has had before.
func (p *Plan) warnOfOlderSeed() {
	before := p.found.Seed
	if before == p.lock.Seed && p.found.Undo != nil {
		before = p.found.Undo.Seed
	}
	firstWith := func(seed uint64) int {
		return slices.IndexFunc(p.found.Sets, func(set *lock.Set) bool { return set.Seed == seed })
	}
	if now := firstWith(p.lock.Seed); now >= 0 && now < firstWith(before) {
		p.in.log.WarnAt("", report.Place{}, "these are the earlier sheets of seed %d, and plain builds go on "+
			"printing them; --seed %d brings the newer ones back, and --seed with --edition NAME or --proof FOLDER "+
			"prints old ones without a change", p.lock.Seed, before)
	}
}

package build

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// This file finds the files of a paper that could put a wrong solution into print, and names them.

// fault is a way in which a file can be out of step with the lock. Its texts follow the files' names.
type fault struct{ problem, remedy string }

var (
	leftOver = fault{"left over from a date that is now skipped", "do not send it to press, and delete it"}
	outdated = fault{"out of step with the lock, in a puzzle, a solution or its number",
		"delete the file, or write its issue again with --edition DATE, and with -o if that named it"}
	altered = fault{"changed since the lock recorded it, perhaps by a build with --no-lock",
		"later solutions are those of the lock, and --edition DATE writes an issue again"}
)

// mostNamed keeps a year of stale files from filling the screen.
const mostNamed = 40

// nameStaleFiles warns of the recorded files that this build leaves as they are, though they disagree with l.
func (p *Plan) nameStaleFiles(log *report.Log, l *lock.Lock) {
	// What has passed, and has had its solution printed, can no longer be put right.
	since := min(dayOf(p.in.options.Now), dayOf(p.spec.Editions.From))
	if len(p.list.earlier) > 0 {
		since = min(since, p.list.earlier[0].key)
	}
	isWritten := map[string]bool{}
	for _, path := range p.lockedPaths {
		isWritten[path] = true
	}
	found := map[fault][]string{}
	for _, name := range slices.Sorted(maps.Keys(l.Files)) {
		if file := l.Files[name]; !isWritten[name] && file.To >= since {
			f := p.faultOf(l, file)
			found[f] = append(found[f], pathOf(p.in, file))
		}
	}
	for _, f := range []fault{leftOver, outdated, altered} {
		if paths := found[f]; paths != nil {
			log.WarnAt("", report.Place{}, "%s: %s; %s", listOf(paths), f.problem, f.remedy)
		}
	}
}

// nameNextIssue speaks up where the issue after this build's was made without the solution that it now owes.
// Where its file is recorded and holds a solution that has gone, nameStaleFiles has named that.
func (p *Plan) nameNextIssue(log *report.Log, l *lock.Lock) {
	if len(p.list.editions) == 0 {
		return
	}
	last := p.list.editions[len(p.list.editions)-1].key
	before, after := p.found.Placings(), l.Placings()
	isNew := before[last] == nil || p.found.Issues[last].Skipped
	hasChanged := !slices.EqualFunc(before[last], after[last], lock.Placing.Equal)
	for _, day := range slices.Sorted(maps.Keys(after)) {
		if day <= last || didNotAppear(p.spec, l, day) {
			continue
		}
		isRecorded := slices.ContainsFunc(slices.Collect(maps.Values(l.Files)), func(file lock.File) bool {
			return file.From <= day && day <= file.To
		})
		if isNew || hasChanged && !isRecorded {
			log.WarnAt("", report.Place{}, "the issue of %s was built without the present solution of %s; "+
				"write it again with --edition %[1]s", day, last)
		}
		return
	}
}

// faultOf is zero for a file that is in order.
func (p *Plan) faultOf(l *lock.Lock, file lock.File) fault {
	isSkipped := func(l *lock.Lock, day string) bool {
		return l.Issues[day].Skipped || !p.in.isInRange(day) && didNotAppear(p.spec, l, day)
	}
	isOutdatedIn := func(l *lock.Lock) bool {
		isRenumbered := file.Number > 0 && file.Number != l.Issues[file.From].Number
		return isRenumbered || slices.ContainsFunc(file.Shows, func(ref lock.Ref) bool {
			return !l.IsInIssue(ref) || isSkipped(l, l.SetOf(ref).Edition)
		})
	}
	path := pathOf(p.in, file)
	isThere := p.in.files.Kind(path) == store.Regular
	switch {
	case file.From == file.To && isSkipped(l, file.From):
		if isThere {
			return leftOver
		}
	case isOutdatedIn(l):
		// A file that is gone may have been sent off, so the build that outdates it names it all the same.
		if isThere || !file.IsTrial && !isOutdatedIn(p.found) {
			return outdated
		}
	case isThere:
		data, err := readWhole(p.in.files, path)
		if err == nil && checksum(data) != file.Sum {
			return altered
		}
	}
	return fault{}
}

// listOf names files. Of very many it keeps both ends, since the last holds the issue before the next build's.
func listOf(paths []string) string {
	if len(paths) > mostNamed {
		gap := fmt.Sprintf("%d more", len(paths)-mostNamed)
		paths = slices.Concat(paths[:mostNamed/2], []string{gap}, paths[len(paths)-mostNamed/2:])
	}
	return strings.Join(paths, ", ")
}

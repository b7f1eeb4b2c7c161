package build

import (
	"fmt"
	"maps"
	"path/filepath"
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
	outdated = fault{"out of step with the lock, in a puzzle or a solution",
		"build with --edition DATE to write an issue again, or delete the file"}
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

// faultOf is zero for a file that is in order.
func (p *Plan) faultOf(l *lock.Lock, file lock.File) fault {
	isSkipped := func(l *lock.Lock, day string) bool {
		return l.Issues[day].Skipped || !p.in.isInRange(day) && didNotAppear(p.spec, l, day)
	}
	isOutdatedIn := func(l *lock.Lock) bool {
		return slices.ContainsFunc(file.Shows, func(ref lock.Ref) bool {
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

// peekAt reads a lock for a warning's sake. It returns nil if there is none that can be read.
func peekAt(files store.Files, path string) *lock.Lock {
	if files.Kind(path) != store.Regular {
		return nil
	}
	data, err := readWhole(files, path)
	if err != nil {
		return nil
	}
	l, _ := lock.Parse(data)
	return l
}

// warnOfUnrecorded speaks up where a build without the lock overwrites dates that the lock has.
func (p *Plan) warnOfUnrecorded() {
	in := p.in
	l := peekAt(in.files, p.lockFile.path)
	if l == nil {
		return
	}
	placings := l.Placings()
	isRecorded := func(e *edition) bool { return placings[e.key] != nil }
	var paths []string
	for _, t := range p.targets {
		_, isKnown := l.Files[p.lockedPaths[t]]
		// The lock of an earlier release knows its dates, but not its files.
		isLikely := len(l.Files) == 0 && slices.ContainsFunc(t.editions, isRecorded)
		if (isKnown || isLikely) && in.files.Kind(t.path) == store.Regular {
			paths = append(paths, t.path)
		}
	}
	if paths != nil {
		in.log.WarnAt("", report.Place{}, "%s: overwritten with puzzles that no lock holds, so later solutions will "+
			"not fit them; build without --no-lock to bring the recorded ones back, "+
			"and make trials with --proof FOLDER", listOf(paths))
	}
}

// warnOfOtherLock speaks up where a first build seems to go on from another spec's last issue.
func warnOfOtherLock(in input, own lockFile) {
	from := in.spec.Editions.From
	folder, _ := filepath.Split(in.spec.Path)
	for _, name := range in.files.List(folder) {
		if !strings.HasSuffix(name, lockSuffix) {
			continue
		}
		other := peekAt(in.files, folder+name)
		if other == nil {
			continue
		}
		last := ""
		for day := range other.Placings() {
			if day < dayOf(from) && !didNotAppear(in.spec, other, day) {
				last = max(last, day)
			}
		}
		if last != "" && len(slices.DeleteFunc(datesBetween(in.spec, dateOf(last), from), dateOf(last).Equal)) == 0 {
			in.log.Warn("editions.from", "this spec has no lock yet, so its first issue lacks the solution of %s, "+
				"which %s holds; to go on from there, copy that file over %s and build again",
				last, folder+name, own.path)
		}
	}
}

package build

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// This file warns before a paper's build overwrites what another has delivered, or starts without its solutions.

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
	paths := p.overwritten(func(path string, t *target) bool {
		// The lock of an earlier release knows its dates, but not its files.
		return l.Files[path].Path != "" || len(l.Files) == 0 && slices.ContainsFunc(t.editions, isRecorded)
	})
	if paths != nil {
		in.log.WarnAt("", report.Place{}, "%s: overwritten with puzzles that no lock holds, so later solutions will "+
			"not fit them; build without --no-lock to bring the recorded ones back, "+
			"and make trials with --proof FOLDER", listOf(paths))
	}
}

// warnOfOtherLock speaks up where a first build overwrites another spec's files, or goes on from its last issue.
func (p *Plan) warnOfOtherLock() {
	in, own := p.in, p.lockFile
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
		paths := p.overwritten(func(path string, _ *target) bool { return other.Files[path].Path != "" })
		if paths != nil {
			in.log.WarnAt("", report.Place{}, "%s: overwritten, though %s has other puzzles for them; "+
				"build that lock's own spec to bring them back", listOf(paths), folder+name)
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

// warnOfOtherDates speaks up where a name, such as a running number that was used before, is that of another issue.
func (p *Plan) warnOfOtherDates() {
	paths := p.overwritten(func(path string, t *target) bool {
		old, isKnown := p.lock.Files[path]
		return isKnown && t.output.perDate() && !p.in.isInRange(old.To)
	})
	if paths != nil {
		p.in.log.WarnAt("", report.Place{}, "%s: overwritten, though another issue had that name; "+
			"check first_number, and build the dates of both together", listOf(paths))
	}
}

// overwritten lists the targets that are there already and pass a test, which gets their paths as a lock has them.
func (p *Plan) overwritten(matters func(lockedPath string, t *target) bool) (paths []string) {
	for _, t := range p.targets {
		if matters(p.lockedPaths[t], t) && p.in.files.Kind(t.path) == store.Regular {
			paths = append(paths, t.path)
		}
	}
	return paths
}

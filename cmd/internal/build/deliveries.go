package build

import (
	"crypto/sha256"
	"encoding/hex"
	"path/filepath"
	"slices"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// This file notes in a paper's lock what a build writes, so that a later one can tell if a file is out of step.

// checksum tells a file from another of the same name.
func checksum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

// lockedPath gives a path as the lock holds it, which stays true when the whole folder is moved.
func lockedPath(in input, path string) string {
	real := in.files.RealPath(path)
	relative, err := filepath.Rel(in.files.RealPath(filepath.Dir(in.spec.Path)), real)
	if err != nil {
		return filepath.ToSlash(real) // It is on another drive.
	}
	return filepath.ToSlash(relative)
}

// pathOf is the reverse of lockedPath.
func pathOf(in input, file lock.File) string {
	folder, _ := filepath.Split(in.spec.Path)
	return store.Join(in.files, folder, file.Path)
}

// recordsFiles reports whether a lock will hold what this build writes. --locked starts no such record, so that
// it leaves a lock without one as it is.
func recordsFiles(in input, l *lock.Lock) bool {
	o := in.options
	return in.isPaper() && !o.NoLock && o.Proof == "" && (!o.Locked || len(l.Files) > 0)
}

// planDeliveries names each target of some dates as the lock will.
func planDeliveries(in input, targets []*target) map[*target]string {
	paths := map[*target]string{}
	for _, t := range targets {
		if in.isPaper() && len(t.editions) > 0 {
			paths[t] = lockedPath(in, t.path)
		}
	}
	return paths
}

// recordDeliveries notes each file with the puzzles that it shows, but for its checksum. A date counts as delivered
// once it is in one of the spec's own outputs, whether or not the command line names that again.
func (p *Plan) recordDeliveries(l *lock.Lock, puzzles []numbered) {
	placings := l.Placings()
	for t, path := range p.lockedPaths {
		old, isKnown := l.Files[path]
		file := lock.File{
			Path:    path,
			From:    t.editions[0].key,
			To:      t.editions[len(t.editions)-1].key,
			Number:  t.editions[0].IssueNumber,
			IsTrial: p.in.options.Outputs != nil && (!isKnown || old.IsTrial),
		}
		for _, number := range t.shown() {
			file.Shows = append(file.Shows, puzzles[number-1].ref)
		}
		l.Files[path] = file
		if file.IsTrial {
			continue
		}
		for _, e := range t.editions {
			issue := l.IssueOn(e.key)
			issue.Delivered = placings[e.key]
			l.Issues[e.key] = issue
		}
	}
}

// keptRefs lists the stored puzzles that some editions print again.
func keptRefs(editions []*edition) map[lock.Ref]bool {
	kept := map[lock.Ref]bool{}
	for _, set := range setsOf(editions...) {
		for _, at := range set.slots {
			kept[set.stored.Ref(at)] = at != empty
		}
	}
	return kept
}

// lostPuzzles lists those that the last build printed and this one does not. Of a paper, only this build's
// dates count, and with them the puzzles that were delivered before a trial changed the lock.
func lostPuzzles(in input, found *lock.Lock, editions []*edition) (lost []lock.Ref) {
	appears := keysOf(editions)
	for _, set := range found.Sets {
		for at, entry := range set.Entries {
			isPrinted := entry.Number > 0
			if in.isPaper() {
				ref := set.Ref(at)
				wasDelivered := slices.Contains(lock.Refs(found.Issues[set.Edition].Delivered), ref)
				isPrinted = (found.IsInIssue(ref) || wasDelivered) && !set.Published && appears[set.Edition]
			}
			if isPrinted {
				lost = append(lost, set.Ref(at))
			}
		}
	}
	kept := keptRefs(editions)
	return slices.DeleteFunc(lost, func(ref lock.Ref) bool { return kept[ref] })
}

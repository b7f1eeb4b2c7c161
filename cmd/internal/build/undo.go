package build

import (
	"maps"
	"slices"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
)

// takeBack returns the lock to its state before the last build that changed puzzles.
// It gives the puzzles that come back.
func takeBack(in input, l *lock.Lock) []lock.Ref {
	if l.Undo == nil {
		in.log.RefuseFlag("--undo has nothing to take back, as no build has changed puzzles since the last undo")
		return nil
	}
	regained := l.Undo.Lost
	editions := l.EditionsOf(regained)
	published := map[string]bool{}
	for _, set := range l.Sets {
		if set.Published && editions[set.Edition] {
			published[set.Edition] = true
		}
	}
	if len(published) > 0 && !in.options.Reopen {
		in.log.RefuseFlag("--undo would change the puzzles of %s, which are published; "+
			"add --reopen if they did not appear", dateRange(slices.Sorted(maps.Keys(published))))
		return nil
	}
	l.TakeBack()
	return regained
}

// finishUndo deals with a spec that still asks for the change. A paper's lock is then put right without any file
// being written, since the next month's solutions depend on it.
func (p *Plan) finishUndo(regained []lock.Ref) {
	in := p.in
	kept := keptRefs(p.list.editions)
	staysLost := func(ref lock.Ref) bool {
		return !kept[ref] && (!in.isPaper() || in.isInRange(p.lock.SetOf(ref).Edition))
	}
	isLostAgain := func(ref lock.Ref) bool { return in.isPaper() && p.found.IsInIssue(ref) }
	if len(p.missing) == 0 && !slices.ContainsFunc(regained, staysLost) && !slices.ContainsFunc(p.lost, isLostAgain) {
		p.lost = nil
		return
	}
	if !in.isPaper() {
		in.log.RefuseFlag("--undo cannot bring the earlier puzzles back while the spec asks for others; " +
			"change the spec back, and build again")
		return
	}
	in.log.WarnAt("", p.spec.Place("puzzles"), "the lock has its earlier puzzles again, but no file was written, "+
		"as the spec still asks for others; change the spec back before the next build")
	*p = Plan{in: in, spec: p.spec, lockFile: p.lockFile, lock: p.found, found: p.found}
}

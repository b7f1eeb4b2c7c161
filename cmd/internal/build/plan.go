package build

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
)

// Plan is all of a build that needs no new puzzle: its seed, its editions, which puzzles the lock and the user
// supply and which are still to make, and every file with its pages. Nothing changes it once it is made, so its
// methods can be called any number of times, from any goroutine.
type Plan struct {
	spec     *spec.Spec
	fresh    bool
	date     time.Time // that the files carry
	lockFile lockFile
	lock     *lock.Lock // as found, with this build's seed and sets, and with what it replaces or publishes marked
	barred   barredPuzzles
	past     pastIssues
	list     puzzleList
	missing  []slot
	targets  []*target
}

// Plan reads the lock and the spec's other inputs, and checks everything that can be checked without making a
// puzzle. The remarks are the notes and warnings of loading and planning, which come with an error too.
func (s *Source) Plan(
	ctx context.Context, options Options, workers Workers,
) (plan *Plan, remarks report.Diagnostics, err error) {
	log := &report.Log{Locate: s.spec.Place}
	log.Add(s.diagnostics...)
	plan, err = newPlan(ctx, input{files: s.files, spec: s.spec, options: options, log: log}, workers)
	if ctx.Err() != nil {
		return nil, nil, ctx.Err()
	}
	remarks = slices.Concat(log.Remarks.Only(report.Note), log.Remarks.Only(report.Warning).Sorted())
	// The errors in the input come first, since they may be the cause of any other.
	if log.Failed() {
		return nil, remarks, log.Err()
	}
	return plan, remarks, err
}

// newPlan goes on after an error in the log for as long as it can find more.
func newPlan(ctx context.Context, in input, workers Workers) (*Plan, error) {
	file, l, err := openLock(in)
	if err != nil {
		return nil, err
	}
	in.log.Add(in.options.Errors...)
	in.spec, err = fitPageCount(ctx, in)
	if err != nil {
		return nil, err
	}
	l.ChooseSeed(lock.SeedChoice{
		Spec:   in.spec.Seed,
		Forced: in.options.Seed,
		Fresh:  in.options.Fresh,
		Draw:   in.options.DrawSeed,
	})
	chooseVolume(in, l)
	p := &Plan{spec: in.spec, fresh: in.options.Fresh, date: cmp.Or(in.options.Date, l.Date), lockFile: file, lock: l}

	excludedFiles := listExcluded(in)
	barNamed(ctx, in, excludedFiles, &p.barred)
	p.past = settleIssues(in, l)
	editions := listEditions(in)
	if !checkTotal(in, len(editions), nil) {
		_, err := planTargets(ctx, in, nil, p.date) // The outputs may have errors of their own.
		return nil, err
	}
	need := newStockNeed(in.spec, editions, p.past)
	own, err := readOwnPuzzles(ctx, in, workers, need, &p.barred)
	if err != nil {
		return nil, err
	}
	p.list = listPuzzles(in, l, editions, newQueues(own, need.published), p.past)
	p.targets, err = planTargets(ctx, in, p.list.editions, p.date)
	if err != nil || in.log.Failed() {
		return nil, err
	}

	markReplaced(in, l)
	if in.log.Failed() {
		return nil, in.log.Err()
	}
	excluded := reuse(in, p.list.editions, &p.barred)
	barSiblings(ctx, in, excludedFiles, p.list.editions, &p.barred)
	if in.log.Failed() {
		return nil, in.log.Err()
	}
	p.missing = emptySlots(p.list.editions)
	if in.options.Locked && len(p.missing) > 0 {
		return nil, refuseLocked(file, len(p.missing))
	}
	if excluded > 0 {
		in.log.Note("exclude now names %s of this book, so others take their place", report.Count(excluded, "puzzle"))
	}
	return p, nil
}

// Paths lists the files that the build is sure to write, for [store.Turn.Check] to try before the work is done.
func (p *Plan) Paths() (paths []string) {
	for _, t := range p.targets {
		paths = append(paths, t.path)
	}
	if !p.lockFile.unused && len(p.missing) > 0 {
		paths = append(paths, p.lockFile.path)
	}
	return paths
}

package build

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/roster"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/layout/book"
)

// Plan is all of a build that needs no new puzzle: its seed, its editions, which puzzles the lock and the user
// supply and which are still to make, and every file with its pages. Nothing changes it once it is made, so its
// methods can be called any number of times, from any goroutine.
type Plan struct {
	in       input // Its log is closed once the plan is made.
	spec     *spec.Spec
	date     time.Time // that the files carry
	lockFile lockFile
	found    *lock.Lock // before this build chose its puzzles
	lock     *lock.Lock // with this build's seed and sets, and with what it replaces marked
	barred   barredPuzzles
	class    roster.List
	past     pastIssues
	list     puzzleList
	missing  []slot
	lost     []lock.Ref // the puzzles that were printed, and that this build puts aside
	targets  []*target
	inputs   []string

	lockedPaths map[*target]string // of a paper's targets
}

// Plan reads the lock and the spec's other inputs, and checks everything that can be checked without making a
// puzzle. The remarks are the notes and warnings of loading and planning, which come with an error too.
func (s *Source) Plan(
	ctx context.Context, options Options, workers Workers,
) (plan *Plan, remarks report.Diagnostics, err error) {
	planOf := func(asked *spec.Spec) (*Plan, *report.Log, error) {
		log := &report.Log{Locate: asked.Place}
		log.Add(s.diagnostics...)
		plan, err := newPlan(ctx, input{files: s.files, spec: asked, options: options, log: log}, workers)
		return plan, log, err
	}
	plan, log, err := planOf(s.spec)
	if home := forHome(s.spec, log.Errors); home != nil {
		// An output that needs the printer, such as a cover, leaves the refusal standing.
		if homePlan, homeLog, homeErr := planOf(home); !homeLog.Failed() {
			homeLog.Note("KDP would refuse this book, so it is laid out to print at home, without a cover; " +
				"write printer: kdp to see why")
			plan = homePlan
			log = homeLog
			err = homeErr
		}
	}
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
	if restored := publishPast(in, l); restored != nil {
		in.log.Note("a trial had changed the puzzles of %s in the lock alone, "+
			"so it goes back to those that were delivered", dateRange(restored))
	}
	if in.isReprint() && in.isPaper() {
		in = narrowToIssue(in, l)
	}
	var regained []lock.Ref
	if in.options.Undo {
		regained = takeBack(in, l)
	}
	p := &Plan{in: in, spec: in.spec, date: cmp.Or(in.options.Date, l.Date), lockFile: file, found: l.Clone(), lock: l}
	if err := p.planFiles(ctx, workers); err != nil || in.log.Failed() {
		return nil, err
	}
	if in.options.Undo {
		p.finishUndo(regained)
	}
	if in.options.Locked && len(p.missing) > 0 {
		return nil, refuseLocked(file, len(p.missing))
	}
	if in.isReprint() && len(p.missing) > 0 {
		return nil, refuseUnprinted(file)
	}
	isClass := in.spec.Book.Design == book.Sheet && !in.isPaper()
	if isClass && !file.unused && !in.options.Undo {
		p.warnOfOlderSeed()
	}
	if in.options.Proof != "" {
		p.checkProof()
	}
	switch {
	case !in.isPaper():
	case in.options.NoLock:
		p.warnOfUnrecorded()
	case file.found == nil:
		p.warnOfOtherLock()
	default:
		p.warnOfOtherDates()
	}
	return p, nil
}

// planFiles lists the puzzles and the files, and takes what puzzles it can from the lock.
func (p *Plan) planFiles(ctx context.Context, workers Workers) error {
	in, l := p.in, p.lock
	l.ChooseSeed(lock.SeedChoice{
		Spec:   in.spec.Seed,
		Forced: in.options.Seed,
		Fresh:  in.options.Fresh,
		Draw:   in.options.DrawSeed,
	})
	chooseVolume(in, l)
	excludedFiles := listExcluded(in)
	barNamed(ctx, in, excludedFiles, &p.barred)
	editions, past := p.planEditions()
	p.past = past
	pictures := newPictureReader(in.files)
	if !checkTotal(in, len(editions), nil) {
		_, err := planTargets(ctx, in, pictures, nil, p.date) // The outputs may have errors of their own.
		return err
	}
	need := newStockNeed(in.spec, editions, past)
	own, err := readOwnPuzzles(ctx, in, workers, need, &p.barred)
	if err != nil {
		return err
	}
	p.list = listPuzzles(in, l, editions, newQueues(own, need.published), past)
	if in.isReprint() && !in.isPaper() {
		p.list.editions = chosenSheets(in, p.list.editions)
		refuseMoved(in, p.list.editions)
	}
	p.targets, err = planTargets(ctx, in, pictures, p.list.editions, p.date)
	if err != nil || in.log.Failed() {
		return err
	}
	p.inputs = inputsOf(in.spec, pictures)
	p.lockedPaths = planDeliveries(in, p.targets)

	markReplaced(in, l, p.list.editions)
	if in.log.Failed() {
		return nil
	}
	excluded := reuse(in, p.list.editions, &p.barred)
	barSiblings(ctx, in, excludedFiles, p.list.editions, &p.barred)
	p.missing = emptySlots(p.list.editions)
	if !in.isReprint() {
		p.lost = lostPuzzles(in, p.found, p.list.editions)
	}
	if excluded > 0 && !in.options.Locked {
		in.log.Note("exclude now names %s of this book, so others take their place", report.Count(excluded, "puzzle"))
	}
	return nil
}

// planEditions lists the editions, and the sets of those that can no longer change.
func (p *Plan) planEditions() ([]*edition, pastIssues) {
	in, l := p.in, p.lock
	p.class = readClass(in)
	followRenames(in, l, p.class.Pupils)
	editions := listEditions(in, slices.Concat(p.class.Pupils, leavers(in, l, p.class.Pupils)))
	followGroupRenames(in, l, editions)
	if in.spec.Editions.IsTerm() {
		return settleTerm(in, l, editions)
	}
	past := settleIssues(in, l, l.Seed == p.found.Seed && in.options.Seed == nil)
	if in.isReprint() && in.isPaper() {
		editions = only(editions, func(e *edition) bool { return past.on(e.key) != nil })
	}
	return editions, past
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

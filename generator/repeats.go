package generator

import (
	"cmp"
	"context"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Puzzles count as used up after so many repeats in a row. That is two seconds' worth, within these bounds.
const (
	leastRepeats = 12
	mostRepeats  = 1000

	// A classic 4x4's puzzles can be listed, and an order that may take another symmetry can move on, far sooner.
	fewRepeats = 20

	// A puzzle that was long sought counts as a further retry for each so many attempts.
	attemptsPerRetry = 500
)

var smallClassic = sudoku.Kind{Size: 4}

// otherSymmetries are taken in turn by orders whose own is used up.
var otherSymmetries = []Symmetry{Mirror, Diagonal, None}

// repeatFilter replaces puzzles that the history already has. It sees them in the
// order of the orders, so the workers' timing never decides which of two is replaced.
type repeatFilter struct {
	worker   *worker
	history  *History
	supplies map[Request]*supply
}

// supply is how far the puzzles of a request are used up.
type supply struct {
	orders  int
	retries [2]int      // spent on avoiding the disguises of barred puzzles, and of retired ones
	list    *puzzleList // of a classic 4x4, once chance finds only repeats
	usedUp  bool
}

func newRepeatFilter(w *worker, history *History) *repeatFilter {
	return &repeatFilter{worker: w, history: cmp.Or(history, &History{}), supplies: map[Request]*supply{}}
}

func (f *repeatFilter) supplyOf(request Request) *supply {
	if f.supplies[request] == nil {
		f.supplies[request] = new(supply)
	}
	return f.supplies[request]
}

// keepOrReplace returns the puzzle that was made if it is new, and else another
// for the same order. It adds the one that it returns to the history.
func (f *repeatFilter) keepOrReplace(ctx context.Context, order Order, made result) (sudoku.Graded, error) {
	made, found := f.findNew(ctx, order, made)
	for i := 0; !found && order.mayChangeSymmetry() && i < len(otherSymmetries); i++ {
		other := order
		other.Symmetry = otherSymmetries[i]
		other.knownFeasible = false
		if f.supplyOf(other.Request).usedUp {
			continue
		}
		made, found = f.findNew(ctx, other, f.worker.fill(ctx, other, 0))
		if made.err != nil && ctx.Err() == nil {
			// The kind has no puzzles in that symmetry.
			f.supplyOf(other.Request).usedUp = true
			found = false
		}
	}
	if !found {
		made = f.lastResort(order)
	}
	if made.err == nil {
		f.history.note(made.identity, false)
	}
	return made.puzzle, made.err
}

func (o Order) mayChangeSymmetry() bool {
	return o.AnySymmetry && o.Kind.Size > 0 && o.Kind.Size <= largestSmall
}

// findNew makes an order again until its puzzle is new, or there is an error. It reports false if they are used up.
func (f *repeatFilter) findNew(ctx context.Context, order Order, made result) (_ result, found bool) {
	own := f.supplyOf(order.Request)
	own.orders++
	for retry := 1; made.err == nil && !f.isGoodEnough(made, own); retry++ {
		m, err := f.worker.makerFor(order.Request)
		if err != nil {
			return result{err: err}, true
		}
		isListed := order.Kind == smallClassic && order.Symmetry != None
		most := min(max(2*m.profile.rate, leastRepeats), mostRepeats)
		if isListed || order.mayChangeSymmetry() && order.Symmetry != None {
			most = min(most, fewRepeats)
		}
		if isListed && own.list == nil && retry > most {
			own.list = listAllPuzzles(m, f.worker.seed)
		}
		if own.list != nil {
			puzzle, isLeft := own.list.takeNew(f.history)
			own.usedUp = !isLeft
			return graded(puzzle, isLeft)
		}
		if own.usedUp || retry > most {
			own.usedUp = true
			return result{}, false
		}
		made = f.worker.fill(ctx, order, retry)
	}
	return made, true
}

// isGoodEnough takes a small puzzle's disguise once too much has been spent on avoiding those. So a run slows by a
// bounded share however long the history is, and by less for puzzles that are no longer in print.
func (f *repeatFilter) isGoodEnough(made result, own *supply) bool {
	id := made.identity
	retired, isDisguise := f.history.disguises[id.fingerprint]
	if !isDisguise || f.history.hasCopy(id) {
		return !isDisguise
	}
	spent, allowed := &own.retries[0], 40+own.orders/2
	if retired {
		spent, allowed = &own.retries[1], 4+own.orders/16
	}
	if *spent >= allowed {
		return true
	}
	*spent += 1 + made.attempts/attemptsPerRetry
	return false
}

func graded(p sudoku.Puzzle, exists bool) (result, bool) {
	if !exists {
		return result{}, false
	}
	puzzle, err := solver.Grade(p)
	return result{puzzle: puzzle, identity: identify(p), err: err}, true
}

// lastResort gives a classic 4x4 that is only retired, or else says that the order's puzzles are used up.
func (f *repeatFilter) lastResort(order Order) result {
	m, _ := f.worker.makerFor(order.Request) // It has made a puzzle.
	remedy := "ask for fewer, or change clues or symmetry"
	if order.Symmetry != None && !order.mayChangeSymmetry() {
		remedy = "write symmetry: none, or ask for fewer"
	}
	list := f.supplyOf(order.Request).list
	if list == nil {
		return result{err: refuse("count", "no more different %s %s puzzles can be found; %s", m.Level, m.Kind, remedy)}
	}
	if made, found := graded(list.takeRetired(f.history)); found {
		return made
	}
	return result{err: refuse("count",
		"only %d different %s 4x4 puzzles exist with %s clues and symmetry %s, and all are taken; %s",
		len(list.puzzles), m.Level, m.clues, m.Symmetry, remedy)}
}

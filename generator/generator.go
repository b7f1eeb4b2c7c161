// Package generator makes graded sudoku puzzles that have exactly one solution.
//
// Describe the puzzle in a Request, and range over Generate for any number of
// them. For puzzles of several requests, hand Fill an Order for each. Offers and
// Requirements list what can be asked for, Request.Resolve checks a request
// without making anything, and a History keeps puzzles from coming twice.
//
// A puzzle starts as a random full grid. Clues are dug out of it for as long as
// one solution remains, and then swapped until it has the level that was asked for.
//
// Within a release, the same seed and orders give the same puzzles, whatever
// the number of jobs or the machine.
package generator

import (
	"context"
	"iter"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Order asks for one puzzle. Series and Index tell it from others of the same
// request, so adding or dropping an order changes no other order's puzzle.
type Order struct {
	Request
	Series string
	Index  int

	// Typical keeps the effort within about a tenth of the request's median,
	// so that the sheets of a class take about as long as each other.
	Typical bool

	// InBand keeps the effort within the level's band, so that it follows on from the level before. It does not apply
	// to a request that names its own effort, clues or technique, nor where a kind's levels overlap too much.
	InBand bool
	// Aim is a narrow range of effort to come as near to as can be done quickly. See EffortRange.Aims.
	Aim EffortRange
	// Turn counts a set's puzzles from 1, so that they take the common ratings by turns. 0 takes them as they come.
	Turn int
	// AnySymmetry lets a puzzle of 6x6 or under take another symmetry once those of the request's own are used up.
	AnySymmetry bool

	// knownFeasible says that an earlier order had the same request. If that one
	// fails, the stream ends there, so this one may search for much longer.
	knownFeasible bool
}

// Options are shared by all the puzzles of a run.
type Options struct {
	Seed    uint64
	Jobs    int      // goroutines at work; 0 or less is one for each core
	History *History // puzzles not to make; it gains each one that is made
}

// Generate streams count puzzles, no two alike, and none if count is below 1. It ends as Fill does.
func Generate(ctx context.Context, request Request, count int, options Options) iter.Seq2[sudoku.Graded, error] {
	orders := func(yield func(Order) bool) {
		for index := range count {
			if !yield(Order{Request: request, Index: index}) {
				return
			}
		}
	}
	return Fill(ctx, orders, options)
}

// Fill streams a puzzle for each order, in order. It ends after the first
// error, which is a *RequestError or the context's. Nil orders are none, and a
// nil context is never cancelled.
func Fill(ctx context.Context, orders iter.Seq[Order], options Options) iter.Seq2[sudoku.Graded, error] {
	if ctx == nil {
		ctx = context.Background()
	}
	return func(yield func(sudoku.Graded, error) bool) {
		if orders == nil {
			return
		}
		queue := startQueue(ctx, options)
		defer queue.stop()
		deliver := func() bool {
			puzzle, err := queue.take()
			return yield(puzzle, err) && err == nil
		}
		for order := range orders {
			queue.add(order)
			if queue.full() && !deliver() {
				return
			}
		}
		for !queue.empty() {
			if !deliver() {
				return
			}
		}
	}
}

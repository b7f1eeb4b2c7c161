// Package generator makes graded sudoku puzzles that have exactly one solution.
//
// Within a release, the same seed and orders give the same puzzles, whatever
// the number of jobs or the machine.
package generator

import (
	"cmp"
	"context"
	"iter"
	"runtime"
	"sync"

	"github.com/sudokubook/sudokubook/solver"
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

	proven bool // an earlier order had the same request, and would have ended the stream had it failed
}

// Options are shared by all the puzzles of a run.
type Options struct {
	Seed    uint64
	Jobs    int      // goroutines at work; 0 is one for each core
	History *History // puzzles not to make; it gains each one that is made
}

// Generate streams count puzzles, no two alike. It ends after the first error.
func Generate(ctx context.Context, request Request, count int, options Options) iter.Seq2[sudoku.Graded, error] {
	return Fill(ctx, func(yield func(Order) bool) {
		for index := 0; index < count && yield(Order{Request: request, Index: index}); index++ {
		}
	}, options)
}

// Fill streams a puzzle for each order, in order. It ends after the first
// error, which is a *RequestError or the context's.
func Fill(ctx context.Context, orders iter.Seq[Order], options Options) iter.Seq2[sudoku.Graded, error] {
	return func(yield func(sudoku.Graded, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		jobs := options.Jobs
		if jobs <= 0 {
			jobs = runtime.GOMAXPROCS(0)
		}
		jobs = min(jobs, 256)
		// Workers may run this far ahead of a slow puzzle.
		window := 128 * jobs
		todo := make(chan *task, window)
		if jobs == 1 {
			window, jobs = 1, 0 // handing each order to a goroutine would cost a tenth of the time
		}
		var workers sync.WaitGroup
		defer workers.Wait()
		defer close(todo)
		defer cancel()
		for range jobs {
			workers.Go(func() {
				shop := workshop{seed: options.Seed}
				for t := range todo {
					t.result = shop.make(ctx, t.order, 0)
					close(t.done)
				}
			})
		}
		judge := referee{workshop: workshop{seed: options.Seed}, history: cmp.Or(options.History, &History{})}
		var queue []*task
		deliver := func() bool {
			t := queue[0]
			queue = queue[1:]
			<-t.done
			puzzle, err := judge.settle(ctx, t.order, t.result)
			return yield(puzzle, err) && err == nil
		}
		asked := map[Request]bool{}
		for order := range orders {
			order.proven, asked[order.Request] = asked[order.Request], true
			t := &task{order: order, done: make(chan struct{})}
			queue = append(queue, t)
			if jobs == 0 {
				t.result = judge.make(ctx, order, 0)
				close(t.done)
			} else {
				todo <- t
			}
			if len(queue) == window && !deliver() {
				return
			}
		}
		for len(queue) > 0 && deliver() {
		}
	}
}

type task struct {
	order  Order
	result result
	done   chan struct{}
}

// referee settles repeats in the order of the orders, so that no race decides them.
type referee struct {
	workshop
	history  *History
	censuses map[Request]*census
}

func (r *referee) settle(ctx context.Context, order Order, made result) (sudoku.Graded, error) {
	for attempt := 1; made.err == nil && r.history.knows(made.fingerprint); attempt++ {
		if order.Kind.Size == 4 && (attempt > 20 || r.censuses[order.Request] != nil) {
			return r.fromCensus(order.Request)
		}
		if attempt > 1000 {
			return sudoku.Graded{}, refuse("count", "no more different puzzles of this kind can be found; ask for fewer, or widen the clues")
		}
		made = r.make(ctx, order, attempt)
	}
	if made.err == nil {
		r.history.note(made.fingerprint, false)
	}
	return made.puzzle, made.err
}

func (r *referee) fromCensus(request Request) (sudoku.Graded, error) {
	m, err := r.makerFor(request)
	if err != nil {
		return sudoku.Graded{}, err
	}
	if r.censuses == nil {
		r.censuses = map[Request]*census{}
	}
	if r.censuses[request] == nil {
		r.censuses[request] = takeCensus(m, r.seed)
	}
	all := r.censuses[request]
	puzzle, found := all.next(r.history)
	if !found {
		return sudoku.Graded{}, refuse("count", "only %d different %s 4x4 puzzles exist with %s clues and symmetry %s, and all are taken; "+
			"ask for fewer, or change clues or symmetry", len(all.puzzles), m.Level, m.clues, m.Symmetry)
	}
	r.history.Add(puzzle)
	return solver.Grade(puzzle)
}

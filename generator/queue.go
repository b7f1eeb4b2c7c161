package generator

import (
	"context"
	"runtime"
	"sync"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

const (
	mostJobs = 256
	// tasksPerJob is how far the workers may run ahead of a slow puzzle.
	tasksPerJob = 128
)

// queue has orders filled in parallel, and gives their puzzles back in the order
// in which they were added. Its methods are for one goroutine.
type queue struct {
	ctx    context.Context
	cancel context.CancelFunc

	pending  []*task    // added but not yet taken, oldest first
	capacity int        // the most that may be pending
	todo     chan *task // feeds the goroutines; nil if there are none
	running  sync.WaitGroup

	asked   map[Request]bool
	local   *worker // works on the caller's goroutine
	repeats *repeatFilter
}

type task struct {
	order  Order
	result result
	done   chan struct{} // closed once result is set
}

func (t *task) run(ctx context.Context, w *worker) {
	t.result = w.fill(ctx, t.order, 0)
	close(t.done)
}

// startQueue starts the workers. The caller must call stop.
func startQueue(ctx context.Context, options Options) *queue {
	q := &queue{capacity: 1, asked: map[Request]bool{}, local: newWorker(options.Seed)}
	q.ctx, q.cancel = context.WithCancel(ctx)
	q.repeats = newRepeatFilter(q.local, options.History)
	jobs := options.Jobs
	if jobs <= 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	jobs = min(jobs, mostJobs)
	if jobs == 1 {
		// Handing each order to one other goroutine would only add a tenth to the time.
		return q
	}
	q.capacity = tasksPerJob * jobs
	q.todo = make(chan *task, q.capacity)
	for range jobs {
		q.running.Go(func() {
			w := newWorker(options.Seed)
			for t := range q.todo {
				t.run(q.ctx, w)
			}
		})
	}
	return q
}

// stop cancels the work that is left, and waits for the workers to end.
func (q *queue) stop() {
	q.cancel()
	if q.todo != nil {
		close(q.todo)
	}
	q.running.Wait()
}

func (q *queue) full() bool  { return len(q.pending) == q.capacity }
func (q *queue) empty() bool { return len(q.pending) == 0 }

// add starts work on an order. The queue must not be full.
func (q *queue) add(order Order) {
	order.knownFeasible = q.asked[order.Request]
	q.asked[order.Request] = true
	t := &task{order: order, done: make(chan struct{})}
	q.pending = append(q.pending, t)
	if q.todo == nil {
		t.run(q.ctx, q.local)
	} else {
		q.todo <- t
	}
}

// take waits for the puzzle of the oldest order. The queue must not be empty.
func (q *queue) take() (sudoku.Graded, error) {
	t := q.pending[0]
	q.pending = q.pending[1:]
	<-t.done
	return q.repeats.keepOrReplace(q.ctx, t.order, t.result)
}

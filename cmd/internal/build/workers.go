package build

import (
	"cmp"
	"context"
	"iter"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// Workers says how a stage does its work, which never changes the result. The zero value is one silent worker.
type Workers struct {
	Jobs int // goroutines at work

	// Progress, if set, is told of each task and its number of steps. Any of the workers may call step.
	// The task ends when done is called.
	Progress func(task string, steps int) (step, done func())

	// Pause, if set, is called between the pages of a file. It is for WebAssembly, which has one thread, and learns
	// of a cancellation only while the work waits.
	Pause func()
}

// pausing is a context that pauses whenever it is asked whether it has ended, as layout asks before each page.
type pausing struct {
	context.Context
	pause func()
}

func (p pausing) Err() error {
	if p.pause != nil {
		p.pause()
	}
	return p.Context.Err()
}

func (w Workers) jobs() int { return max(w.Jobs, 1) }

func (w Workers) start(task string, steps int) (step, done func()) {
	if w.Progress == nil {
		return func() {}, func() {}
	}
	return w.Progress(task, steps)
}

// each does a task's steps side by side, until one fails or the context ends.
func (w Workers) each(ctx context.Context, task string, steps int, do func(i int) error) error {
	step, done := w.start(task, steps)
	defer done()
	group, working := errgroup.WithContext(ctx)
	for worker := range min(w.jobs(), steps) {
		group.Go(func() error {
			for i := worker; i < steps && working.Err() == nil; i += w.jobs() {
				if err := do(i); err != nil {
					return err
				}
				step()
			}
			return nil
		})
	}
	err := group.Wait()
	return cmp.Or(ctx.Err(), err)
}

// stream makes files side by side, and yields them in order. It ends after the first error. Each worker stays
// only a file or two ahead of the reader, so that a build of many files never holds them all.
func (w Workers) stream(
	ctx context.Context, count int, makeFile func(ctx context.Context, i int) (store.File, error),
) iter.Seq2[store.File, error] {
	type result struct {
		file store.File
		err  error
	}
	return func(yield func(store.File, error) bool) {
		step, done := w.start("writing", count)
		defer done()
		var running sync.WaitGroup
		defer running.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()

		results := make([]chan result, min(w.jobs(), count))
		for worker := range results {
			results[worker] = make(chan result, 1)
			running.Go(func() {
				for i := worker; i < count && ctx.Err() == nil; i += len(results) {
					file, err := makeFile(pausing{ctx, w.Pause}, i)
					select {
					case results[worker] <- result{file, err}:
					case <-ctx.Done():
					}
				}
			})
		}
		for i := range count {
			var next result
			select {
			case next = <-results[i%len(results)]:
			case <-ctx.Done():
			}
			err := cmp.Or(ctx.Err(), next.err)
			if !yield(next.file, err) || err != nil {
				return
			}
			step()
		}
		if err := ctx.Err(); err != nil {
			yield(store.File{}, err)
		}
	}
}

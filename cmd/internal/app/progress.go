package app

import (
	"context"
	"sync/atomic"

	"github.com/sudokubook/sudokubook/cmd/internal/build"
)

// task is what a build is doing.
type task struct {
	now atomic.Pointer[func() progressResult]
}

type progressResult struct {
	Task  string `json:"task"` // waiting, making puzzles, checking or writing; empty if nothing is being done
	Done  int    `json:"done"`
	Steps int    `json:"steps"`
}

func (t *task) start(name string, steps int) (done *atomic.Int64) {
	done = new(atomic.Int64)
	t.now.Store(new(func() progressResult { return progressResult{name, int(done.Load()), steps} }))
	return done
}

func (t *task) follow(preview *build.Preview) {
	t.now.Store(new(func() progressResult { return progressOf(preview) }))
}

func progressOf(preview *build.Preview) progressResult {
	made, needed := preview.Progress()
	if made == needed {
		return progressResult{}
	}
	return progressResult{"making puzzles", made, needed}
}

// workers tell their progress to a task, unless that is nil.
func (a *App) workers(running *task) build.Workers {
	return build.Workers{Jobs: a.Jobs, Pause: a.Pause, Progress: func(name string, steps int) (step, end func()) {
		done := new(atomic.Int64)
		if running != nil {
			done = running.start(name, steps)
		}
		step = func() {
			done.Add(1)
			if a.Pause != nil {
				a.Pause()
			}
		}
		return step, func() {}
	}}
}

// progress says how far a book's build is, or else its preview.
func (a *App) progress(_ context.Context, args bookArgs) (progressResult, error) {
	b := a.open.book(args.Book)
	if running := b.task.Load(); running != nil && running.now.Load() != nil {
		return (*running.now.Load())(), nil
	}
	if preview := b.current().preview; preview != nil {
		return progressOf(preview), nil
	}
	return progressResult{}, nil
}

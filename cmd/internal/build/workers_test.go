package build

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// slowSteps is work that takes no notice of a context, as the drawing of one page does. Later steps take longer.
// Under synctest its time is not real.
type slowSteps struct{ started, finished atomic.Int32 }

func (s *slowSteps) do(i int) {
	s.started.Add(1)
	time.Sleep(time.Duration(i+1) * time.Second)
	s.finished.Add(1)
}

func (s *slowSteps) checkEnded(t *testing.T, mostStarted int32) {
	t.Helper()
	started := s.started.Load()
	finished := s.finished.Load()
	if finished != started || started > mostStarted {
		t.Errorf("%d steps have started, and %d have finished", started, finished)
	}
}

func TestACancelledTaskWaitsForItsWorkers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second/2)
		defer cancel()
		var work slowSteps
		err := Workers{Jobs: 3}.each(ctx, "task", 100, func(i int) error {
			work.do(i)
			return nil
		})
		if !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v, want the context's error", err)
		}
		work.checkEnded(t, 3)
	})
}

func TestAStreamThatIsLeftWaitsForItsWorkers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var work slowSteps
		makeFile := func(_ context.Context, i int) (store.File, error) {
			work.do(i)
			return store.File{}, nil
		}
		workers := Workers{Jobs: 3}
		for range workers.stream(t.Context(), 100, makeFile) {
			// However slow the reader is, a worker holds two files at most.
			time.Sleep(time.Hour)
			break
		}
		work.checkEnded(t, 1+2*3)

		for range workers.stream(t.Context(), 100, makeFile) {
			break
		}
		work.checkEnded(t, 100)
	})
}

func TestAPauseBetweenPagesLetsACancellationIn(t *testing.T) {
	const sixPages = "puzzles: [{count: 6, difficulty: easy}]\nparts: [puzzles]\nper_page: 1\n"
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	pauses := 0
	pause := func() {
		pauses++
		if pauses == 3 {
			cancel()
		}
	}
	err := run(ctx, store.NewMemory(files{specPath: sixPages}), fixedOptions(), Workers{Pause: pause})
	if !errors.Is(err, context.Canceled) || pauses != 3 {
		t.Errorf("the build ends after %d pauses, with %v", pauses, err)
	}
}

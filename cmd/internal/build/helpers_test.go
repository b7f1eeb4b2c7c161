package build

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
)

const (
	specPath = "book.yaml"
	lockPath = "book.lock.json"
)

// files are texts by their paths.
type files = map[string]string

// fixedOptions make a build repeatable.
func fixedOptions() Options {
	return Options{
		Now:      time.Date(2031, time.March, 4, 15, 0, 0, 0, time.UTC),
		DrawSeed: func() uint64 { return 7 },
	}
}

// run takes book.yaml through all four stages, as the command does.
func run(ctx context.Context, s store.Store, options Options, workers Workers) error {
	turn, err := TakeTurn(ctx, s, specPath, func() {})
	if err != nil {
		return err
	}
	defer turn.Release()
	source, err := Load(s, nil, specPath)
	if err != nil {
		return err
	}
	plan, _, err := source.Plan(ctx, options, workers)
	if err != nil {
		return err
	}
	filled, err := plan.Fill(ctx, workers)
	if err != nil {
		return err
	}
	return turn.Write(filled.Render(ctx, workers))
}

// built returns the files as they are after a build, which must succeed.
func built(t *testing.T, before files, options Options) files {
	t.Helper()
	memory := store.NewMemory(before)
	if err := run(t.Context(), memory, options, Workers{}); err != nil {
		t.Fatal(err)
	}
	return memory.Contents()
}

func mustPlan(t *testing.T, from store.Files, options Options) *Plan {
	t.Helper()
	source, err := Load(from, nil, specPath)
	if err != nil {
		t.Fatal(err)
	}
	plan, _, err := source.Plan(t.Context(), options, Workers{})
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

// with returns a copy of some files in which one is changed or added.
func with(all files, path, text string) files {
	changed := maps.Clone(all)
	changed[path] = text
	return changed
}

func checkSameFiles(t *testing.T, got, want files) {
	t.Helper()
	gotPaths := slices.Sorted(maps.Keys(got))
	wantPaths := slices.Sorted(maps.Keys(want))
	if !slices.Equal(gotPaths, wantPaths) {
		t.Errorf("the files are %v, want %v", gotPaths, wantPaths)
		return
	}
	for _, path := range gotPaths {
		if got[path] != want[path] {
			t.Errorf("%s differs", path)
		}
	}
}

// recordsIn reads the printed puzzles of a JSON output or a lock.
func recordsIn(t *testing.T, text string) []puzzlefile.Record {
	t.Helper()
	var file struct{ Puzzles []puzzlefile.Record }
	if err := json.Unmarshal([]byte(text), &file); err != nil {
		t.Fatal(err)
	}
	return file.Puzzles
}

// stepCounter counts the steps that each task has done.
type stepCounter struct {
	mutex sync.Mutex
	steps map[string]int
}

func (c *stepCounter) workers() Workers {
	c.steps = map[string]int{}
	return Workers{Jobs: 2, Progress: func(task string, _ int) (step, done func()) {
		step = func() {
			c.mutex.Lock()
			defer c.mutex.Unlock()
			c.steps[task]++
		}
		return step, func() {}
	}}
}

func (c *stepCounter) count(task string) int {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.steps[task]
}

// ownPuzzleLines are three different puzzles, as a user's file has them.
const ownPuzzleLines = `.5..7.1.92..5..8.7....86.2556.7...................1.9394.21....6.2..8..41.5.6..7.
53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
12.43.12.1434.2.
`

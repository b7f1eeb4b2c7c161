package build

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// everyTask is a book whose build has several steps in each of its tasks.
var everyTask = files{
	specPath: `
puzzles: [{count: 6, difficulty: easy}, {file: mine.txt}]
output: [book.json, book.pdf, "{number}.txt"]
`,
	"mine.txt": ownPuzzleLines,
	"book.pdf": "the last build's pages",
}

// cancellingAt gives workers that cancel the build at the first step of a task.
func cancellingAt(lastTask string, cancel func()) Workers {
	return Workers{Jobs: 2, Progress: func(task string, _ int) (step, done func()) {
		if task == lastTask {
			return cancel, func() {}
		}
		return func() {}, func() {}
	}}
}

func TestCancellingWritesNothingInMemory(t *testing.T) {
	for _, task := range []string{"grading", "making puzzles", "checking", "writing"} {
		t.Run(task, func(t *testing.T) {
			// synctest fails the test if a goroutine of the build is left waiting.
			synctest.Test(t, func(t *testing.T) {
				memory := store.NewMemory(everyTask)
				ctx, cancel := context.WithCancel(t.Context())
				defer cancel()
				err := run(ctx, memory, fixedOptions(), cancellingAt(task, cancel))
				if !errors.Is(err, context.Canceled) {
					t.Errorf("got %v, want the context's error", err)
				}
				checkSameFiles(t, memory.Contents(), everyTask)
			})
		})
	}
}

func TestCancellingStopsALongFillInMemory(t *testing.T) {
	memory := store.NewMemory(files{specPath: "puzzles: [{count: 50000, difficulty: hard}]\noutput: book.json"})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	made := 0
	countAndCancel := func() {
		made++
		cancel()
	}
	_, err := mustPlan(t, memory, fixedOptions()).Fill(ctx, cancellingAt("making puzzles", countAndCancel))
	// The workers run a few hundred puzzles ahead at most.
	if !errors.Is(err, context.Canceled) || made > 1000 {
		t.Errorf("got %v after %d puzzles", err, made)
	}
}

func TestCancelledPlanningGivesNoPlanInMemory(t *testing.T) {
	// The excluded file is read only in part, so a plan that came of it could repeat its puzzles.
	inputs := files{specPath: "puzzles: [{}]\nexclude: old.txt\noutput: book.json", "old.txt": ownPuzzleLines}
	source, err := Load(store.NewMemory(inputs), nil, specPath)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := source.Plan(ctx, fixedOptions(), Workers{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestAPlanOutlivesItsCancelledContextsInMemory(t *testing.T) {
	source, err := Load(store.NewMemory(everyTask), nil, specPath)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	plan, _, err := source.Plan(ctx, fixedOptions(), Workers{})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := plan.Fill(ctx, cancellingAt("checking", cancel)); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v, want the context's error", err)
	}
	got, err := rendered(t.Context(), plan)
	if err != nil {
		t.Fatal(err)
	}
	want := built(t, everyTask, fixedOptions())
	delete(want, specPath)
	delete(want, "mine.txt")
	checkSameFiles(t, got, want)
}

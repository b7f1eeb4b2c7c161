package build

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
	"github.com/sudokubook/sudokubook/solver"
)

// wholeBook reads every kind of input that a booklet has, some of them through "..", and writes four formats.
func wholeBook(t *testing.T) files {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 300, 100))); err != nil {
		t.Fatal(err)
	}
	return files{
		specPath: `
template: ../house/style.yaml
puzzles: [{count: 4, difficulty: easy}, {file: mine.txt}]
output: [out/book.pdf, book.json, book.html, {file: title.svg, only: [title]}]
`,
		"mine.txt":            ownPuzzleLines,
		"../house/style.yaml": "title: Kept in Mind\nparts: [title, {text: intro.md}, puzzles, hints, answers]",
		"../house/intro.md":   "# Welcome\n\n![](logo.png)",
		"../house/logo.png":   picture.String(),
	}
}

func TestABookIsBuiltInMemory(t *testing.T) {
	after := built(t, wholeBook(t), fixedOptions())

	pdf := after[filepath.FromSlash("out/book.pdf")]
	for _, want := range []string{"%PDF-", "/Subtype /Image", "/CreationDate (D:20310304", "%%EOF"} {
		if !strings.Contains(pdf, want) {
			t.Errorf("the PDF lacks %s", want)
		}
	}
	for path, want := range (files{
		"title.svg": "Kept in Mind",
		"book.html": "Kept in Mind",
		lockPath:    `"seed":7,"seeds":{"none":7},"date":"2031-03-04"`,
	}) {
		if !strings.Contains(after[path], want) {
			t.Errorf("%s lacks %s", path, want)
		}
	}

	records := recordsIn(t, after["book.json"])
	if len(records) != 7 || records[4].Givens != strings.Fields(ownPuzzleLines)[0] {
		t.Fatalf("want four new puzzles and then the user's three, got %+v", records)
	}
	for _, record := range records {
		graded, err := record.Graded()
		if err != nil {
			t.Fatal(err)
		}
		if solution, err := solver.Solve(graded.Puzzle); err != nil || !slices.Equal(solution, graded.Solution) {
			t.Errorf("puzzle %d does not have just its solution: %v", record.Number, err)
		}
		if !strings.Contains(after[lockPath], record.Givens) {
			t.Errorf("the lock lacks puzzle %d", record.Number)
		}
	}
}

func TestALockInMemoryGivesTheSameBookYearsLater(t *testing.T) {
	inputs := wholeBook(t)
	first := built(t, inputs, fixedOptions())
	later := Options{Locked: true, Now: fixedOptions().Now.AddDate(5, 0, 0), DrawSeed: func() uint64 { return 8 }}
	checkSameFiles(t, built(t, with(inputs, lockPath, first[lockPath]), later), first)
}

func TestTwoBuildsAtOnceInMemory(t *testing.T) {
	// They have the same paths and differ in all else, so anything that they shared would show.
	books := []files{wholeBook(t), {
		specPath: `
template: worksheet
language: de
seed: 3
editions: {roster: mine.txt}
puzzles: [{count: 2, size: 6, difficulty: easy}]
output: [out/book.pdf, book.json, book.html]
`,
		"mine.txt": "Zoë\nBo\n",
	}}
	stores := []*store.Memory{store.NewMemory(books[0]), store.NewMemory(books[1])}
	var builds sync.WaitGroup
	for _, memory := range stores {
		builds.Go(func() {
			if err := run(t.Context(), memory, fixedOptions(), Workers{Jobs: 3}); err != nil {
				t.Error(err)
			}
		})
	}
	builds.Wait()
	for i, memory := range stores {
		checkSameFiles(t, memory.Contents(), built(t, books[i], fixedOptions()))
	}
}

func TestBuildsOfOneBookTakeTurnsInMemory(t *testing.T) {
	memory := store.NewMemory(files{specPath: "puzzles: [{count: 5, difficulty: easy}]\noutput: book.json"})
	var builds sync.WaitGroup
	for seed := range uint64(3) {
		options := fixedOptions()
		options.Seed = &seed
		builds.Go(func() {
			if err := run(t.Context(), memory, options, Workers{Jobs: 2}); err != nil {
				t.Error(err)
			}
		})
	}
	builds.Wait()
	if count := strings.Count(memory.Contents()[lockPath], `"givens"`); count != 3*5 {
		t.Errorf("the lock has %d puzzles, and not those of every build", count)
	}
}

// rendered fills a plan, and returns what it would write.
func rendered(ctx context.Context, plan *Plan) (files, error) {
	filled, err := plan.Fill(ctx, Workers{Jobs: 2})
	if err != nil {
		return nil, err
	}
	all := files{}
	for file, err := range filled.Render(ctx, Workers{Jobs: 2}) {
		if err != nil {
			return nil, err
		}
		all[file.Path] = string(file.Data)
	}
	return all, nil
}

func TestOnePlanServesSeveralFillsAtOnceInMemory(t *testing.T) {
	const spec = "puzzles: [{count: %d, difficulty: easy}]\noutput: [book.pdf, book.json]"
	before := built(t, files{specPath: fmt.Sprintf(spec, 3)}, fixedOptions())
	before[specPath] = fmt.Sprintf(spec, 5)
	want := built(t, before, fixedOptions())

	plan := mustPlan(t, store.NewMemory(before), fixedOptions())
	var fills sync.WaitGroup
	for range 3 {
		fills.Go(func() {
			written, err := rendered(t.Context(), plan)
			if err != nil {
				t.Error(err)
			}
			got := maps.Clone(before)
			maps.Copy(got, written)
			checkSameFiles(t, got, want)
		})
	}
	fills.Wait()
	if summary := plan.Summary(); summary.New != 2 || summary.Reused() != 3 {
		t.Errorf("after its fills, the plan reads %+v", summary)
	}
}

func TestTheLockIsPutInPlaceFirstInMemory(t *testing.T) {
	memory := store.NewMemory(files{specPath: "puzzles: [{}]\noutput: [b.txt, c.json, a.csv]"})
	filled, err := mustPlan(t, memory, fixedOptions()).Fill(t.Context(), Workers{})
	if err != nil {
		t.Fatal(err)
	}
	var paths []string
	for file := range filled.Render(t.Context(), Workers{Jobs: 2}) {
		if file.First {
			paths = slices.Insert(paths, 0, file.Path)
		} else {
			paths = append(paths, file.Path)
		}
	}
	if want := []string{lockPath, "b.txt", "c.json", "a.csv"}; !slices.Equal(paths, want) {
		t.Errorf("got %v, want %v", paths, want)
	}
}

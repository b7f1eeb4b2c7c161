package build

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// bothOutputs ends a spec, so that its build has each page of book.pdf as SVG too.
const bothOutputs = "\noutput: [book.pdf, 'page{page}.svg']"

const sixPuzzles = "puzzles: [{count: 6, difficulty: easy}]\nparts: [title, puzzles, answers]" + bothOutputs

// preview draws a page, and counts the puzzles that were made for it.
func preview(t *testing.T, plan *Plan, path string, page int) (svg string, made int) {
	t.Helper()
	var counter stepCounter
	var drawn strings.Builder
	if err := plan.WritePage(t.Context(), counter.workers(), &drawn, path, page); err != nil {
		t.Fatal(err)
	}
	return drawn.String(), counter.steps["making puzzles"]
}

// checkPreviews holds each page's preview against the full build. wantMade counts each page's new puzzles.
func checkPreviews(t *testing.T, before files, options Options, wantMade ...int) {
	t.Helper()
	full := built(t, before, options)
	memory := store.NewMemory(before)
	plan := mustPlan(t, memory, options)
	var gotMade []int
	for page := range plan.Pages("book.pdf") {
		pageFile := fmt.Sprintf("page%d.svg", page+1)
		ofBook, made := preview(t, plan, "book.pdf", page)
		ofPageFile, _ := preview(t, plan, pageFile, 0)
		if ofBook != full[pageFile] || ofPageFile != full[pageFile] {
			t.Errorf("the preview of page %d differs from the build's", page+1)
		}
		gotMade = append(gotMade, made)
	}
	if !slices.Equal(gotMade, wantMade) {
		t.Errorf("the pages made %v puzzles, want %v", gotMade, wantMade)
	}
	checkSameFiles(t, memory.Contents(), before)
}

func TestPreviewOfANewPaperInMemory(t *testing.T) {
	const paper = `
template: newspaper
editions: {from: 2027-01-%02d, to: 2027-01-%02d}
puzzles: [{difficulty: easy}]`
	// A panel needs its own puzzle, and that of the day before for its solution.
	first := files{specPath: fmt.Sprintf(paper, 4, 7) + bothOutputs}
	checkPreviews(t, first, fixedOptions(), 1, 2, 2, 2)

	lock := built(t, first, fixedOptions())[lockPath]
	next := files{specPath: fmt.Sprintf(paper, 8, 9) + bothOutputs, lockPath: lock}
	checkPreviews(t, next, fixedOptions(), 1, 2)
}

func TestPreviewOfALockedBookInMemory(t *testing.T) {
	before := built(t, files{specPath: sixPuzzles}, fixedOptions())
	checkPreviews(t, before, fixedOptions(), 0, 0, 0, 0, 0)

	replacing := fixedOptions()
	replacing.Replace = []int{3}
	checkPreviews(t, before, replacing, 0, 0, 1, 0, 1)
}

func TestPreviewOfANewSetShowsPuzzlesOfTheBookInMemory(t *testing.T) {
	before := files{specPath: sixPuzzles}
	plan := mustPlan(t, store.NewMemory(before), fixedOptions())
	shown, made := preview(t, plan, "book.pdf", 2)
	if made != 2 {
		t.Errorf("a page of two puzzles made %d", made)
	}

	// The full build sorts the set by effort. With its lock put back in the order of making, it has the same page.
	lock := built(t, before, fixedOptions())[lockPath]
	head, order, _ := strings.Cut(lock, `"order":[`)
	_, tail, _ := strings.Cut(order, "]")
	unsorted := with(before, lockPath, head+`"order":[0,1,2,3,4,5]`+tail)
	if shown != built(t, unsorted, fixedOptions())["page3.svg"] {
		t.Error("the preview shows other puzzles than the book's third and fourth")
	}
}

func TestPreviewOfAMissingPageInMemory(t *testing.T) {
	memory := store.NewMemory(files{specPath: "puzzles: [{}]\nparts: [puzzles]\noutput: [book.pdf, book.csv]"})
	plan := mustPlan(t, memory, fixedOptions())
	for _, missing := range []struct {
		path string
		page int
	}{{"book.pdf", -1}, {"book.pdf", 1}, {"book.csv", 0}, {"other.pdf", 0}} {
		if err := plan.WritePage(t.Context(), Workers{}, io.Discard, missing.path, missing.page); err == nil {
			t.Errorf("%+v was drawn", missing)
		}
	}
}

package build

import (
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

const countedBook = `
template: book
printer: kdp
page_count: 24
parts: [title, puzzles, answers]
puzzles: [{count: 3, size: 4, difficulty: beginner}, {count: 1, size: 6, difficulty: easy}]
`

func TestPageCountCountsThePrintedBookAndItsCover(t *testing.T) {
	const outputs = `output:
  - {file: screen.pdf, printer: screen}
  - {file: key.pdf, only: answers, printer: home}
  - interior.pdf
  - {file: cover.pdf, only: cover}
`
	memory := store.NewMemory(files{specPath: strings.Replace(countedBook, "24", "60", 1) + outputs})
	summary := mustPlan(t, memory, fixedOptions()).Summary()
	key, interior, cover := summary.Outputs[1], summary.Outputs[2], summary.Outputs[3]
	if interior.Pages != 60 || key.Pages > 20 || !strings.Contains(strings.Join(cover.Facts, " "), "for 60 pages") {
		t.Errorf("the outputs are %+v", summary.Outputs)
	}
}

func TestRaisingPageCountKeepsThePuzzles(t *testing.T) {
	const output = "output: book.json\n"
	first := built(t, files{specPath: countedBook + output}, fixedOptions())
	longer := with(first, specPath, strings.Replace(countedBook, "24", "30", 1)+output)
	summary := mustPlan(t, store.NewMemory(longer), fixedOptions()).Summary()
	if had := len(recordsIn(t, first["book.json"])); summary.Reused() != had || summary.New == 0 {
		t.Errorf("of %d puzzles %d are kept, and %d are new", had, summary.Reused(), summary.New)
	}
}

func TestPageCountIsRefusedWithWhatWouldWork(t *testing.T) {
	for text, want := range map[string]string{
		"page_count: 61\nprinter: kdp":                   "write page_count: 60 or 62",
		"page_count: 20\nprinter: kdp":                   "write page_count: 24 or more",
		"page_count: 900\nprinter: kdp\ntemplate: book":  "write page_count: 828 or less",
		"page_count: 2\nparts: [title, puzzles, notes]":  "write page_count: 3 or more",
		"page_count: 9\noutput: {file: a.pdf, fold: a4}": "write page_count: 12",
		"page_count: 9\ntemplate: worksheet":             "use the template book",
		"page_count: 9\neditions: 2":                     "remove editions",
		"page_count: 9\nparts: [title, answers]":         "list puzzles among the parts",
		"page_count: 9\npuzzles: {file: own.txt}":        "a file has its own",
		"parts: [{notes: 2, picture: a.png}]":            "names 2 parts",
	} {
		if !strings.Contains(text, "puzzles:") {
			text += "\npuzzles: {count: 2}"
		}
		memory := store.NewMemory(files{specPath: text, "own.txt": ownPuzzleLines})
		err := run(t.Context(), memory, fixedOptions(), Workers{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, which lacks %q", text, err, want)
		}
	}
}

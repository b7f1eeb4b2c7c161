package build

import (
	"fmt"
	"slices"
	"testing"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// bothOutputs ends a spec, so that its build has each page of book.pdf as SVG too.
const bothOutputs = "\noutput: [book.pdf, 'page{page}.svg']"

const sixPuzzles = "puzzles: [{count: 6, difficulty: easy}]\nparts: [title, puzzles, answers]" + bothOutputs

// startPreview counts the puzzles that it makes.
func startPreview(t *testing.T, before files, options Options, earlier *Preview) (*Preview, *stepCounter) {
	t.Helper()
	counter := new(stepCounter)
	preview := mustPlan(t, store.NewMemory(before), options).Preview(counter.workers(), earlier)
	t.Cleanup(preview.Stop)
	return preview, counter
}

// checkPreview holds each page of a preview against the full build, and so too the build that the preview fills.
func checkPreview(t *testing.T, preview *Preview, before files, options Options) {
	t.Helper()
	full := built(t, before, options)
	for page := range preview.Files()[0].Pages {
		pageFile := fmt.Sprintf("page%d.svg", page+1)
		for path, index := range map[string]int{"book.pdf": page, pageFile: 0} {
			drawn, err := preview.Page(t.Context(), path, index, true)
			if err != nil || drawn.IsDraft || string(drawn.SVG) != full[pageFile] {
				t.Errorf("the preview of page %d differs from the build's: %v", page+1, err)
			}
		}
	}
	filled, err := preview.Fill(t.Context(), Workers{})
	if err != nil {
		t.Fatal(err)
	}
	for file, err := range filled.Render(t.Context(), Workers{}) {
		if err != nil || string(file.Data) != full[file.Path] {
			t.Errorf("%s differs from the build's: %v", file.Path, err)
		}
	}
}

func TestPreviewShowsThePagesOfTheBuildInMemory(t *testing.T) {
	const paper = "template: newspaper\neditions: {from: 2027-01-%02d, to: 2027-01-%02d}\npuzzles: [{difficulty: easy}]"
	january := files{specPath: fmt.Sprintf(paper, 4, 7) + bothOutputs}
	locked := built(t, files{specPath: sixPuzzles}, fixedOptions())
	replacing := fixedOptions()
	replacing.Replace = []int{3}
	for name, c := range map[string]struct {
		before  files
		options Options
	}{
		"a new book":    {files{specPath: sixPuzzles}, fixedOptions()},
		"a locked book": {locked, fixedOptions()},
		"a replacement": {locked, replacing},
		"a new paper":   {january, fixedOptions()},
		"its next days": {
			with(built(t, january, fixedOptions()), specPath, fmt.Sprintf(paper, 8, 9)+bothOutputs), fixedOptions(),
		},
	} {
		t.Run(name, func(t *testing.T) {
			preview, _ := startPreview(t, c.before, c.options, nil)
			checkPreview(t, preview, c.before, c.options)
		})
	}
}

func TestAPreviewTakesOverPuzzlesWithoutChangingThem(t *testing.T) {
	const sets = "puzzles: [{count: 30, size: 4, difficulty: easy}, {count: 4, size: 6, difficulty: easy}%s]\n" +
		"parts: [puzzles]\nper_page: 12\ntitle: %s" + bothOutputs
	var earlier *Preview
	for _, step := range []struct {
		more, title string
		made        int
	}{
		{"", "A", 34},
		{"", "B", 0},
		{", {count: 2, difficulty: easy}", "B", 2},
		{", {count: 3, difficulty: easy}", "B", 3},
		{", {count: 30, size: 4, difficulty: easy}", "B", 64}, // Both sets of 4x4 draw on one supply.
	} {
		before := files{specPath: fmt.Sprintf(sets, step.more, step.title)}
		preview, counter := startPreview(t, before, fixedOptions(), earlier)
		checkPreview(t, preview, before, fixedOptions())
		if made := counter.count("making puzzles"); made != step.made {
			t.Errorf("%+v made %d", step, made)
		}
		earlier = preview
	}
}

func TestAPageIsADraftUntilItsSetIsMade(t *testing.T) {
	mayGoOn := make(chan struct{})
	held := Workers{Progress: func(task string, _ int) (step, done func()) {
		if task == "making puzzles" {
			<-mayGoOn
		}
		return func() {}, func() {}
	}}
	preview := mustPlan(t, store.NewMemory(files{specPath: sixPuzzles}), fixedOptions()).Preview(held, nil)
	defer preview.Stop()
	title, _ := preview.Page(t.Context(), "book.pdf", 0, false)
	draft, _ := preview.Page(t.Context(), "book.pdf", 2, false)
	close(mayGoOn)
	page, err := preview.Page(t.Context(), "book.pdf", 2, true)
	if err != nil {
		t.Fatal(err)
	}
	if title.IsDraft || !draft.IsDraft || page.IsDraft {
		t.Errorf("drafts: the title %t, page 3 %t and then %t", title.IsDraft, draft.IsDraft, page.IsDraft)
	}
	if len(draft.SVG) >= len(page.SVG) {
		t.Errorf("the draft has %d bytes, and the page with its digits only %d", len(draft.SVG), len(page.SVG))
	}
	paper := preview.Files()[0].Paper
	for i, grid := range page.Grids {
		if grid.Number != 3+i || grid.X+grid.Width > paper.Width || grid.Y+grid.Height > paper.Height {
			t.Errorf("a grid is %+v on %v", grid, paper)
		}
	}
	if len(page.Grids) != 2 || !slices.Equal(draft.Grids, page.Grids) {
		t.Errorf("the grids are %v, and in the draft %v", page.Grids, draft.Grids)
	}
}

func TestPreviewOfAMissingPageInMemory(t *testing.T) {
	before := files{specPath: "puzzles: [{}]\nparts: [puzzles]\noutput: [book.pdf, book.csv]"}
	preview, _ := startPreview(t, before, fixedOptions(), nil)
	for _, missing := range []struct {
		path string
		page int
	}{{"book.pdf", -1}, {"book.pdf", 1}, {"book.csv", 0}, {"other.pdf", 0}} {
		if _, err := preview.Page(t.Context(), missing.path, missing.page, true); err == nil {
			t.Errorf("%+v was drawn", missing)
		}
	}
}

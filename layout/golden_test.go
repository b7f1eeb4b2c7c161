package layout

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

var update = flag.Bool("update", false, "rewrite the golden display lists in testdata/golden")

const goldenFolder = "testdata/golden"

func planGolden(t *testing.T, name string) (*Plan, []sudoku.Graded) {
	t.Helper()
	var stock layouttest.Stock
	plan, err := NewPlan(goldenBooks[name](&stock), solver.Steps)
	if err != nil {
		t.Fatal(err)
	}
	return plan, stock.Puzzles
}

func drawPage(t *testing.T, plan *Plan, puzzles []sudoku.Graded, index int) *draw.Page {
	t.Helper()
	drawn, err := plan.draw(page.NewPuzzles(puzzles), index)
	if err != nil {
		t.Fatal(err)
	}
	return drawn
}

func listBook(t *testing.T, name string) string {
	plan, puzzles := planGolden(t, name)
	var text strings.Builder
	for _, fact := range plan.Facts() {
		fmt.Fprintln(&text, "fact:", fact)
	}
	for _, warning := range plan.Warnings() {
		fmt.Fprintf(&text, "warning at %s: %s\n", warning.Key, warning.Message)
	}
	if plan.Advice() != "" {
		fmt.Fprintln(&text, "advice:", plan.Advice())
	}
	for i := range plan.Pages() {
		fmt.Fprintf(&text, "\n== page %d ==\n%s", i+1, layouttest.Listing(drawPage(t, plan, puzzles, i)))
	}
	return text.String()
}

func TestPagesLookAsTheyDid(t *testing.T) {
	for name := range goldenBooks {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(goldenFolder, name+".txt")
			got := listBook(t, name)
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if got != string(want) {
				t.Errorf("%s:%s\nIf the change is meant, run go test ./layout -update, and read the diff.",
					path, firstDifference(got, string(want)))
			}
		})
	}
}

func firstDifference(got, want string) string {
	gotLines := strings.Split(got+"(the end)", "\n")
	wantLines := strings.Split(want+"(the end)", "\n")
	at := 0
	for gotLines[at] == wantLines[at] {
		at++
	}
	return fmt.Sprintf("%d\n got: %s\nwant: %s", at+1, gotLines[at], wantLines[at])
}

func TestEveryGoldenFileHasItsBook(t *testing.T) {
	files, err := os.ReadDir(goldenFolder)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		if goldenBooks[strings.TrimSuffix(file.Name(), ".txt")] == nil {
			t.Errorf("nothing is held against %s; remove it", file.Name())
		}
	}
}

// The listing is compact, and this shows that it hides nothing.
func TestTheListingShowsEveryElement(t *testing.T) {
	plan, puzzles := planGolden(t, "grid-6x6-killer")
	page := drawPage(t, plan, puzzles, 0)
	whole := layouttest.Listing(page)
	for i, item := range page.Items {
		changed := *page
		changed.Items = slices.Delete(slices.Clone(page.Items), i, i+1)
		if layouttest.Listing(&changed) == whole {
			t.Errorf("item %d is not missed", i)
		}
		shape, isShape := item.(*draw.Shape)
		if !isShape {
			continue
		}
		last := &shape.Points[len(shape.Points)-1]
		last.X += 0.02
		if layouttest.Listing(page) == whole {
			t.Errorf("a point of item %d has moved unseen", i)
		}
		last.X -= 0.02
	}
	if len(page.Items) < 20 {
		t.Errorf("the page has only %d items", len(page.Items))
	}
}

func TestAPageNeedsOnlyItsOwnPuzzles(t *testing.T) {
	for _, name := range []string{"paperback", "folded", "panel-several", "sheet-pieces", "sheet-key", "cover"} {
		plan, puzzles := planGolden(t, name)
		for i := range plan.Pages() {
			few := make([]sudoku.Graded, len(puzzles))
			for _, number := range plan.PuzzlesOn(i) {
				few[number-1] = puzzles[number-1]
			}
			if layouttest.Listing(drawPage(t, plan, few, i)) != layouttest.Listing(drawPage(t, plan, puzzles, i)) {
				t.Errorf("%s: page %d differs with only the puzzles %v", name, i+1, plan.PuzzlesOn(i))
			}
		}
	}
	plan, _ := planGolden(t, "booklet")
	if got := plan.PuzzlesOn(plan.Pages() - 2); !slices.Equal(got, []int{4}) {
		t.Errorf("the last page of puzzles needs %v", got)
	}
}

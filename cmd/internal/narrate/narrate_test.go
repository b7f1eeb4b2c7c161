package narrate

import (
	"os"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func TestEveryStepCanBeTold(t *testing.T) {
	for _, rung := range solver.Ladder() {
		if reasons[rung.Technique] == nil {
			t.Errorf("%s has no wording", rung.Technique)
		}
	}
	tell := func(p sudoku.Puzzle) {
		steps, _ := solver.Steps(p)
		for _, s := range steps {
			if text := Step(p.Shape, s); strings.Contains(text, "%!") || strings.Contains(text, "  ") || strings.Contains(text, " .") || !strings.Contains(text, "So r") {
				t.Fatal(text)
			}
		}
	}
	corpus, _ := os.ReadFile("../../../solver/testdata/se-rated.txt")
	for entry := range puzzlefile.Read(corpus) {
		tell(entry.Puzzle)
	}
	for _, variant := range []sudoku.Variant{sudoku.Killer, sudoku.Jigsaw | sudoku.X} {
		for p := range generator.Generate(t.Context(), generator.Request{Kind: sudoku.Kind{Variant: variant}, Level: sudoku.Expert}, 5, generator.Options{}) {
			tell(p.Puzzle)
		}
	}
}

func TestAStepSaysWhereWhyAndWhatFollows(t *testing.T) {
	p, _ := sudoku.Parse("5...612...14.7.8.6.6.8...71...9...15.51...3..43...5....2...7.848...4.1...456....2")
	steps, _ := solver.Steps(p)
	const want = "X-wing (3.2). Look for the 4 in column 4 and column 8. All its places there lie in row 1 and row 5, " +
		"which therefore get their 4 from those lines and from no other. So r5c6 cannot be 4."
	if got := Step(p.Shape, steps[0]); got != want {
		t.Error(got)
	}
}

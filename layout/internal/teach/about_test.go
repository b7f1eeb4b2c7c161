package teach

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// claims holds the words that an opener may use against a puzzle's steps.
var claims = map[string]func(sudoku.Graded, []sudoku.Step) bool{
	"Most cells are given": func(p sudoku.Graded, _ []sudoku.Step) bool {
		return 2*p.Givens.Clues() > len(p.Shape.Cells())
	},
	"Scanning the boxes fills": func(p sudoku.Graded, steps []sudoku.Step) bool {
		return onlyScans(p, steps, sudoku.Box)
	},
	"Scanning boxes, rows and columns is all": func(p sudoku.Graded, steps []sudoku.Step) bool {
		return onlyScans(p, steps, sudoku.Box, sudoku.Row, sudoku.Column)
	},
	"is a simple one":       hardestIs(10, 12),
	"Simple steps":          hardestIs(10, 15),
	"runs dry":              hardestIs(17, 26),
	"run dry":               hardestIs(17, 26),
	"Needs pencil marks":    hardestIs(27, 40),
	"hard to spot":          hardestIs(42, 62),
	"pattern that spans":    hardestIs(42, 62),
	"the hardest reasoning": hardestIs(74, 90),
	"Needs a chain": func(_ sudoku.Graded, steps []sudoku.Step) bool {
		return slices.ContainsFunc(steps, func(step sudoku.Step) bool { return len(step.Chains) > 0 })
	},
}

func hardestIs(least, most sudoku.Rating) func(sudoku.Graded, []sudoku.Step) bool {
	return func(_ sudoku.Graded, steps []sudoku.Step) bool {
		hardest := slices.MaxFunc(steps, func(a, b sudoku.Step) int { return int(a.Rating - b.Rating) }).Rating
		return least <= hardest && hardest <= most
	}
}

func onlyScans(p sudoku.Graded, steps []sudoku.Step, houses ...sudoku.HouseKind) bool {
	return !slices.ContainsFunc(steps, func(step sudoku.Step) bool {
		if step.Technique == "last-cell" {
			return false
		}
		return step.Technique != "hidden-single" || !slices.Contains(houses, p.Shape.Houses()[step.Houses[0]].Kind)
	})
}

func TestWhatIsSaidHoldsForEveryKindAndLevel(t *testing.T) {
	isChecked := map[sudoku.Variant]bool{}
	for _, offer := range generator.Offers() {
		// What is said of marks goes by the rule alone, so one small size and the levels of its own techniques will do.
		hasMarks := (offer.Kind.Variant &^ sudoku.Killer).MarkTypes() != nil
		if hasMarks && (offer.Kind.Size < 5 || isChecked[offer.Kind.Variant]) {
			continue
		}
		isChecked[offer.Kind.Variant] = true
		if hasMarks || len(offer.Kind.Corners()) > 1 {
			offer.Hardest = min(offer.Hardest, sudoku.Hard)
		}
		for level := offer.Easiest; level <= offer.Hardest; level++ {
			t.Run(level.String()+" "+offer.Kind.String(), func(t *testing.T) {
				t.Parallel()
				request := generator.Request{Kind: offer.Kind, Level: level}
				options := generator.Options{Seed: 1, Jobs: 1}
				for puzzle, err := range generator.Generate(t.Context(), request, 1, options) {
					if err != nil {
						t.Fatal(err)
					}
					checkClaims(t, puzzle)
				}
			})
		}
	}
}

func checkClaims(t *testing.T, p sudoku.Graded) {
	english, _ := words.Load("en")
	steps, err := solver.Steps(p.Puzzle)
	if err != nil {
		t.Fatal(err)
	}
	sections := []book.Section{{Kind: p.Shape.Kind(), Levels: []sudoku.Level{p.Level}}}
	about := About(english, p.Level, sections)
	checked := false
	for claim, holds := range claims {
		if strings.Contains(about, claim) {
			checked = true
			if !holds(p, steps) {
				t.Errorf("%q is false", about)
			}
		}
	}
	if !checked {
		t.Errorf("%q has no row in claims", about)
	}

	needs := Needs(english, []Solving{{p.Shape, steps}})
	said := about + Rules(english, InFull, &sections[0]) + strings.Join(needs, " ")
	if !p.Shape.Kind().HasBoxes() && strings.Contains(said, "box") {
		t.Errorf("the grid has no boxes: %s", said)
	}
	names := TechniqueNames(english)
	for _, need := range needs {
		isUsed := slices.ContainsFunc(p.Techniques, func(used sudoku.Technique) bool {
			return names[string(used)] == need || used == "hidden-single" && strings.HasPrefix(need, "Scanning")
		})
		if !isUsed {
			t.Errorf("%s is named, and the grade has only %v", need, p.Techniques)
		}
	}
	taught := TopicsFor(sections)
	for _, step := range steps {
		if !slices.ContainsFunc(taught, func(topic Topic) bool { return topic.Key == TopicOf(step) }) {
			t.Errorf("%s is needed, and the rules do not teach it", step.Technique)
		}
	}
}

func TestKillersAreNotTaughtWhatCagesBreak(t *testing.T) {
	killer := book.Section{Kind: sudoku.Kind{Size: 9, Variant: sudoku.Killer}, Levels: []sudoku.Level{sudoku.Expert}}
	for _, topic := range TopicsFor([]book.Section{killer}) {
		if topic.Key == "unique-rectangle" || topic.Key == "bug" {
			t.Errorf("%s is taught", topic.Key)
		}
	}
}

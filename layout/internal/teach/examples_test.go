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

func TestExamplesHaveJustTheirSolution(t *testing.T) {
	english, _ := words.Load("en")
	for _, example := range examples() {
		kind := example.Puzzle.Shape.Kind()
		if solution, err := solver.Solve(example.Puzzle); err != nil || !slices.Equal(solution, example.Solution) {
			t.Errorf("%s: the solver finds %v (%v)", kind, solution, err)
		}
		isHouse := func(house sudoku.House) bool { return slices.Equal(house.Cells, example.Ringed) }
		isCage := func(cage sudoku.Cage) bool { return slices.Equal(cage.Cells, example.Ringed) }
		hasMarks := example.Puzzle.Marks != nil
		isOnALine := func(m sudoku.Mark) bool {
			return m.Type.IsOutside() && len(example.Ringed) > 0 && slices.Contains(m.Cells, example.Ringed[0])
		}
		holds := map[string]bool{
			"example.once":    slices.ContainsFunc(example.Puzzle.Shape.Houses(), isHouse),
			"example.shared":  slices.ContainsFunc(example.Puzzle.Shape.Houses(), isHouse),
			"example.sum":     slices.ContainsFunc(example.Puzzle.Cages, isCage),
			"example.marks":   hasMarks,
			"example.parity":  hasMarks,
			"example.barred":  kind.Variant.MarkTypes() != nil && example.Around > 0,
			"example.between": slices.ContainsFunc(example.Puzzle.Marks, isOnALine),
			"example.seen":    slices.ContainsFunc(example.Puzzle.Marks, isOnALine),
		}
		if !holds[example.Says] || remarkOf(english, kind) == "" {
			t.Errorf("%s: %s is not true of the ringed cells", kind, example.Says)
		}
	}
}

func remarkOf(w words.Words, kind sudoku.Kind) string {
	example := ExampleOf(kind)
	return strings.ReplaceAll(example.Remark(w, example.Symbols(&book.Section{Kind: kind})), "\u00a0", " ")
}

func TestEveryKindOnOfferHasItsOwnExample(t *testing.T) {
	for _, offer := range generator.Offers() {
		if got := ExampleOf(offer.Kind).Puzzle.Shape.Kind(); got.Variant != offer.Kind.Variant {
			t.Errorf("%s is shown by a %s; add one to templates/teaching/examples.json", offer.Kind, got)
		}
	}
}

func TestAUsersOwnMixGetsAnExampleOfSomeOfItsRules(t *testing.T) {
	mix := sudoku.Kind{Size: 6, Variant: sudoku.Killer | sudoku.Jigsaw}
	if got := ExampleOf(mix).Puzzle.Shape.Kind().Variant; got != sudoku.Killer && got != sudoku.Jigsaw {
		t.Errorf("got %s", got)
	}
}

func TestAnExampleKeepsAWordSecret(t *testing.T) {
	section := &book.Section{Kind: sudoku.Kind{Size: 6}, Symbols: "planet"}
	if got := strings.Join(ExampleOf(section.Kind).Symbols(section).Labels, ""); got != "AELN" {
		t.Errorf("got %s", got)
	}
}

func TestDiagramsShowTheirTechnique(t *testing.T) {
	for _, shown := range positions() {
		steps, err := solver.Steps(shown.Puzzle)
		step, found := Topic{Key: shown.Topic}.StepIn(steps)
		// A diagram without cages pencils in what the givens allow, so no other step may come first.
		comesLate := found && shown.Puzzle.Cages == nil && TopicOf(steps[0]) != shown.Topic
		if err != nil || !found || comesLate {
			t.Errorf("the %s is no example of %s (%v)", shown.Puzzle.Shape.Kind(), shown.Topic, err)
			continue
		}
		saysBox := slices.Contains([]string{"hidden-single", "pointing", "hidden-pair", "innie-outie"}, shown.Topic)
		saysBox = saysBox && shown.Puzzle.Shape.Kind().HasBoxes()
		if len(step.Houses) > 0 && saysBox != (shown.Puzzle.Shape.Houses()[step.Houses[0]].Kind == sudoku.Box) {
			t.Errorf("the %s of %s shades another house than its lesson names", shown.Puzzle.Shape.Kind(), shown.Topic)
		}
	}
	for _, topic := range Topics {
		if _, found := topic.Position(9); topic.Rules == sudoku.Killer && !found {
			t.Errorf("%s has no diagram", topic.Key)
		}
		for _, topic.onlyLines = range []bool{false, true} {
			english, _ := words.Load("en")
			lesson := english[topic.LessonKey(english)]
			needsBoxes := topic.boxes || topic.swaps || topic.Rules == sudoku.Killer
			if topic.onlyLines && needsBoxes {
				continue
			}
			if _, found := topic.Position(9); !found && strings.Contains(lesson, "{") {
				t.Errorf("%q speaks of a diagram that it lacks", lesson)
			}
			if topic.onlyLines && strings.Contains(lesson, "box") {
				t.Errorf("%q is taught where there are no boxes", lesson)
			}
		}
	}
}

// The sums were done by hand, from the examples' grids.
func TestRemarksSpellOutTheMarks(t *testing.T) {
	english, _ := words.Load("en")
	for variant, want := range map[sudoku.Variant]string{
		sudoku.Thermo:         "Here: 1 < 2 < 3; 1 < 3 < 4.",
		sudoku.NonConsecutive: "Around the 4, no ringed cell holds 3, 5.",
		sudoku.Sandwich:       "The ringed cells lie between the 1 and the 6: 3 + 4 = 7.",
	} {
		if got := remarkOf(english, sudoku.Kind{Size: 9, Variant: variant}); got != want {
			t.Errorf("%s: got %q, want %q", variant, got, want)
		}
	}
}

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
		holds := map[string]bool{
			"example.once":   slices.ContainsFunc(example.Puzzle.Shape.Houses(), isHouse),
			"example.shared": slices.ContainsFunc(example.Puzzle.Shape.Houses(), isHouse),
			"example.sum":    slices.ContainsFunc(example.Puzzle.Cages, isCage),
		}
		if !holds[example.Says] || example.Remark(english) == "" {
			t.Errorf("%s: %s is not true of the ringed cells", kind, example.Says)
		}
	}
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
		if len(step.Houses) > 0 && saysBox != (shown.Puzzle.Shape.Houses()[step.Houses[0]].Kind == sudoku.Box) {
			t.Errorf("the %s of %s shades another house than its lesson names", shown.Puzzle.Shape.Kind(), shown.Topic)
		}
	}
	for _, topic := range Topics {
		if _, found := topic.Position(9); topic.Rules == sudoku.Killer && !found {
			t.Errorf("%s has no diagram", topic.Key)
		}
	}
}

package generator_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func generate(t testing.TB, request generator.Request, count int, options generator.Options) (all []sudoku.Graded) {
	t.Helper()
	for puzzle, err := range generator.Generate(context.Background(), request, count, options) {
		if err != nil {
			t.Fatalf("%+v: %v", request, err)
		}
		all = append(all, puzzle)
	}
	return all
}

// checkPuzzle holds a puzzle to all that is promised of every one.
func checkPuzzle(t *testing.T, p sudoku.Graded, level sudoku.Level) {
	t.Helper()
	name := p.Shape.Format(p.Givens)
	if count, err := solver.Count(p.Puzzle); count != 1 {
		t.Fatalf("%s has %d solutions (%v)", name, count, err)
	}
	if again, _ := solver.Grade(p.Puzzle); p.Level != level || p.Rating > 90 || !reflect.DeepEqual(again, p) {
		t.Fatalf("%s was made as %+v for %s, and grades as %+v", name, p.Grade, level, again.Grade)
	}
	steps, _ := solver.Steps(p.Puzzle)
	grid := slices.Clone(p.Givens)
	for _, step := range steps {
		if slices.ContainsFunc(step.Remove, func(c sudoku.Candidate) bool { return int(p.Solution[c.Cell]) == c.Digit }) {
			t.Fatalf("%s: a true digit is removed by %+v", name, step)
		}
		for _, placed := range step.Place {
			grid[placed.Cell] = uint8(placed.Digit)
		}
	}
	if !slices.Equal(grid, p.Solution) {
		t.Fatalf("%s: the steps do not end in the solution", name)
	}
}

func connected(cells []int, width int) bool {
	reached := []int{cells[0]}
	for i := 0; i < len(reached); i++ {
		for _, cell := range cells {
			dx, dy := cell%width-reached[i]%width, cell/width-reached[i]/width
			if dx*dx+dy*dy == 1 && !slices.Contains(reached, cell) {
				reached = append(reached, cell)
			}
		}
	}
	return len(reached) == len(cells)
}

func checkVariant(t *testing.T, p sudoku.Graded) {
	t.Helper()
	kind := p.Shape.Kind()
	for _, house := range p.Shape.Houses() {
		if house.Kind == sudoku.Region && !connected(house.Cells, kind.Size) {
			t.Errorf("the region %v is in pieces", house.Cells)
		}
	}
	caged := 0
	for _, cage := range p.Cages {
		if caged += len(cage.Cells); len(cage.Cells) < 2 || len(cage.Cells) > 5 || !connected(cage.Cells, kind.Size) {
			t.Errorf("the cage %v is in pieces, or of a bad size", cage)
		}
	}
	if kind.Variant.Has(sudoku.Killer) && (caged != len(p.Givens) || p.Level > sudoku.Easy && p.Givens.Clues() > 0) {
		t.Errorf("a %s killer has %d cells in cages, and %d givens", p.Level, caged, p.Givens.Clues())
	}
	for _, rule := range []sudoku.Variant{sudoku.X, sudoku.Hyper, sudoku.Killer} {
		if kind.Variant.Has(rule) && p.Level != sudoku.Beginner {
			plain := p.Puzzle
			plain.Shape, _ = sudoku.NewShape(sudoku.Kind{Size: kind.Size, Variant: kind.Variant &^ rule}, p.Shape.Regions())
			if rule == sudoku.Killer {
				plain.Cages = nil
			}
			if count, _ := solver.Count(plain); count != 2 {
				t.Errorf("the rule %s is decoration", rule)
			}
		}
	}
}

func TestEveryOfferOnManySeeds(t *testing.T) {
	for _, offer := range generator.Offers() {
		for level := offer.Easiest; level <= offer.Hardest; level++ {
			t.Run(fmt.Sprint(offer.Kind, " ", level), func(t *testing.T) {
				t.Parallel()
				seeds := 10
				if offer.Kind.Width() > 16 || testing.Short() {
					seeds = 5
				}
				for seed := range seeds {
					request := generator.Request{Kind: offer.Kind, Level: level, Symmetry: generator.Symmetry(seed % 5)}
					p := generate(t, request, 1, generator.Options{Seed: uint64(seed), Jobs: 1})[0]
					checkPuzzle(t, p, level)
					checkVariant(t, p)
					checkSymmetry(t, p, request.Symmetry)
				}
			})
		}
	}
}

func checkSymmetry(t *testing.T, p sudoku.Graded, symmetry generator.Symmetry) {
	t.Helper()
	n := p.Shape.Width()
	for cell, digit := range p.Givens {
		r, c := cell/n, cell%n
		image := map[generator.Symmetry]int{
			generator.None: cell, generator.Rotational: n*n - 1 - cell, generator.Mirror: r*n + n - 1 - c,
			generator.Diagonal: c*n + r, generator.Fourfold: c*n + n - 1 - r,
		}[symmetry]
		if (digit == 0) != (p.Givens[image] == 0) {
			t.Fatalf("%s lacks %s symmetry", p.Shape.Format(p.Givens), symmetry)
		}
	}
}

func TestRequires(t *testing.T) {
	for _, wanted := range generator.Requirements() {
		t.Run(string(wanted.Name), func(t *testing.T) {
			t.Parallel()
			for _, p := range generate(t, generator.Request{Requires: wanted.Name}, 2, generator.Options{Seed: 1}) {
				checkPuzzle(t, p, wanted.Level)
				if !slices.Contains(p.Techniques, wanted.Name) && (wanted.Name != "chain" || p.Rating < 65) {
					t.Errorf("the path has only %v", p.Techniques)
				}
			}
		})
	}
	p := generate(t, generator.Request{Requires: "x-wing", Level: sudoku.Expert}, 1, generator.Options{})[0]
	if checkPuzzle(t, p, sudoku.Expert); !slices.Contains(p.Techniques, "x-wing") {
		t.Errorf("the path has only %v", p.Techniques)
	}
}

func TestClues(t *testing.T) {
	for request, want := range map[generator.Request][2]int{
		{Level: sudoku.Beginner}:                           {41, 48},
		{Level: sudoku.Easy}:                               {30, 38},
		{Level: sudoku.Easy, MinClues: 24, MaxClues: 25}:   {24, 25},
		{Level: sudoku.Medium, MinClues: 23, MaxClues: 23}: {23, 23},
		{Level: sudoku.Hard, MinClues: 34, MaxClues: 36}:   {34, 36},
	} {
		for _, p := range generate(t, request, 10, generator.Options{}) {
			if checkPuzzle(t, p, request.Level); p.Givens.Clues() < want[0] || p.Givens.Clues() > want[1] {
				t.Errorf("%+v gave %d clues", request, p.Givens.Clues())
			}
		}
	}
}

func TestSameSeedAtAnyJobs(t *testing.T) {
	// The 4x4 has repeats to settle.
	for _, request := range []generator.Request{{Level: sudoku.Medium}, {Kind: sudoku.Kind{Size: 4}, Level: sudoku.Easy, Symmetry: generator.Fourfold}} {
		alone := generate(t, request, 300, generator.Options{Seed: 7, Jobs: 1})
		if !reflect.DeepEqual(alone, generate(t, request, 300, generator.Options{Seed: 7, Jobs: 5})) {
			t.Errorf("%+v: the number of jobs changed the puzzles", request)
		}
		if reflect.DeepEqual(alone[0], generate(t, request, 1, generator.Options{Seed: 8})[0]) {
			t.Errorf("%+v: the seed changed nothing", request)
		}
	}
}

func TestEachPuzzleHasItsOwnGrid(t *testing.T) {
	grids := map[string]bool{}
	for _, p := range generate(t, generator.Request{Level: sudoku.Expert}, 200, generator.Options{}) {
		// How the first row's digits recur in the others does not depend on their labels.
		pattern := slices.Clone(p.Solution)
		for cell, digit := range p.Solution {
			pattern[cell] = uint8(slices.Index(p.Solution, digit))
		}
		grids[string(pattern)] = true
	}
	if len(grids) != 200 {
		t.Errorf("200 puzzles have %d grids", len(grids))
	}
}

func TestHistoryBarsPuzzles(t *testing.T) {
	var history generator.History
	first := generate(t, generator.Request{}, 1, generator.Options{History: &history})[0]
	if second := generate(t, generator.Request{}, 1, generator.Options{History: &history})[0]; slices.Equal(first.Givens, second.Givens) {
		t.Error("a puzzle came again")
	}
}

func TestFourByFourRunsOut(t *testing.T) {
	// With a quarter turn, 12 clues are all but one of the four rings of four cells.
	request := generator.Request{Kind: sudoku.Kind{Size: 4}, Level: sudoku.Beginner, Symmetry: generator.Fourfold}
	seen, retired := map[string]bool{}, new(generator.History)
	var failure error
	for p, err := range generator.Generate(context.Background(), request, 2000, generator.Options{}) {
		if failure = err; err == nil {
			seen[string(p.Givens)] = true
			retired.Retire(p.Puzzle)
		}
	}
	if want := fmt.Sprintf("only %d different", len(seen)); len(seen) < 288 || len(seen) > 4*288 || !strings.Contains(fmt.Sprint(failure), want) {
		t.Errorf("after %d puzzles: %v", len(seen), failure)
	}
	if again := generate(t, request, 5, generator.Options{History: retired}); !seen[string(again[0].Givens)] {
		t.Error("retired puzzles did not come back when no others were left")
	}
}

func TestRefusals(t *testing.T) {
	for request, want := range map[generator.Request]string{
		{MinClues: 17, MaxClues: 18}:                                      "clues",
		{Level: sudoku.Beginner, MinClues: 30, MaxClues: 35}:              "clues",
		{Symmetry: generator.Fourfold, MinClues: 30, MaxClues: 31}:        "clues",
		{Kind: sudoku.Kind{Variant: sudoku.Killer}, MaxClues: 20}:         "clues",
		{Kind: sudoku.Kind{Size: 4}, Level: sudoku.Hard}:                  "difficulty",
		{Kind: sudoku.Kind{Size: 7}}:                                      "size",
		{Kind: sudoku.Kind{Variant: sudoku.Killer | sudoku.Samurai}}:      "variant",
		{Requires: "jellyfish"}:                                           "requires",
		{Requires: "x-wing", Level: sudoku.Easy}:                          "requires",
		{Requires: "swordfish", Kind: sudoku.Kind{Variant: sudoku.X}}:     "requires",
		{Kind: sudoku.Kind{Size: 25}, Level: sudoku.Level(40)}:            "difficulty",
		{Kind: sudoku.Kind{Size: 6}, Symmetry: generator.Symmetry(9)}:     "symmetry",
		{Kind: sudoku.Kind{Size: 16, Variant: sudoku.Hyper}, MinClues: 1}: "size",
	} {
		_, err := request.Resolve()
		if refusal, _ := errors.AsType[*generator.RequestError](err); refusal == nil || refusal.Field != want {
			t.Errorf("%+v: got %v, want a fault in %s", request, err, want)
		}
	}
}

func TestTypicalEfforts(t *testing.T) {
	spread := func(typical bool) float64 {
		least, most := 1<<30, 0
		for p, err := range generator.Fill(context.Background(), func(yield func(generator.Order) bool) {
			for i := 0; i < 28 && yield(generator.Order{Request: generator.Request{Level: sudoku.Easy}, Index: i, Typical: typical}); i++ {
			}
		}, generator.Options{}) {
			if err != nil {
				t.Fatal(err)
			}
			least, most = min(least, p.Effort), max(most, p.Effort)
		}
		return float64(most) / float64(least)
	}
	if even, free := spread(true), spread(false); even > 1.6 || free < 2 {
		t.Errorf("the hardest is %.1f times the easiest among typical puzzles, and %.1f times among any", even, free)
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	var last error
	for _, last = range generator.Generate(ctx, generator.Request{}, 1_000_000, generator.Options{}) {
		cancel()
	}
	if !errors.Is(last, context.Canceled) {
		t.Errorf("the stream ended with %v", last)
	}
}

func BenchmarkGenerate(b *testing.B) {
	requests := []generator.Request{{Kind: sudoku.Kind{Size: 16}, Level: sudoku.Easy}}
	for _, variant := range []sudoku.Variant{sudoku.X, sudoku.Jigsaw, sudoku.Killer} {
		requests = append(requests, generator.Request{Kind: sudoku.Kind{Size: 9, Variant: variant}, Level: sudoku.Easy})
	}
	for level := sudoku.Beginner; level <= sudoku.Extreme; level++ {
		requests = append(requests, generator.Request{Kind: sudoku.Kind{Size: 9}, Level: level})
	}
	for _, request := range requests {
		b.Run(fmt.Sprint(request.Kind, " ", request.Level), func(b *testing.B) {
			b.ReportAllocs()
			generate(b, request, b.N, generator.Options{Jobs: 1})
		})
	}
}

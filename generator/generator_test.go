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
	if len(all) != count {
		t.Fatalf("%+v: got %d puzzles, want %d", request, len(all), count)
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
	if !p.Holds(p.Solution) {
		t.Fatalf("the solution of %s breaks a rule", name)
	}
	again, err := solver.Grade(p.Puzzle)
	if err != nil {
		t.Fatal(err)
	}
	if p.Level != level || p.Rating > 90 || !reflect.DeepEqual(again, p) {
		t.Fatalf("%s was made as %+v for %s, and grades as %+v", name, p.Grade, level, again.Grade)
	}
	steps, err := solver.Steps(p.Puzzle)
	if err != nil {
		t.Fatal(err)
	}
	isTrue := func(c sudoku.Candidate) bool { return int(p.Solution[c.Cell]) == c.Digit }
	grid := slices.Clone(p.Givens)
	for _, step := range steps {
		if slices.ContainsFunc(step.Remove, isTrue) {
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
			dx := cell%width - reached[i]%width
			dy := cell/width - reached[i]/width
			if dx*dx+dy*dy == 1 && !slices.Contains(reached, cell) {
				reached = append(reached, cell)
			}
		}
	}
	return len(reached) == len(cells)
}

func isRectangle(cells []int, width int) bool {
	rows := map[int]bool{}
	columns := map[int]bool{}
	for _, cell := range cells {
		rows[cell/width] = true
		columns[cell%width] = true
	}
	return len(rows)*len(columns) == len(cells)
}

func checkVariant(t *testing.T, p sudoku.Graded) {
	t.Helper()
	kind := p.Shape.Kind()
	for _, house := range p.Shape.Houses() {
		if house.Kind == sudoku.Region && !connected(house.Cells, kind.Size) {
			t.Errorf("the region %v is in pieces", house.Cells)
		}
		if house.Kind == sudoku.Region && isRectangle(house.Cells, kind.Size) {
			t.Errorf("the region %v is a rectangle", house.Cells)
		}
	}
	caged := 0
	for _, cage := range p.Cages {
		caged += len(cage.Cells)
		if len(cage.Cells) < 2 || len(cage.Cells) > 5 || !connected(cage.Cells, kind.Size) {
			t.Errorf("the cage %v is in pieces, or of a bad size", cage)
		}
	}
	strayGivens := p.Level > sudoku.Easy && p.Givens.Clues() > 0
	if kind.Variant&^sudoku.X == sudoku.Killer && (caged != len(p.Givens) || strayGivens) {
		t.Errorf("a %s killer has %d cells in cages, and %d givens", p.Level, caged, p.Givens.Clues())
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
				if offer.Kind.Variant > sudoku.X|sudoku.Hyper|sudoku.Samurai|sudoku.Jigsaw|sudoku.Killer {
					// These many kinds are tried with the other symmetries elsewhere. Their top levels are slow.
					seeds = 2 - int(level/sudoku.Expert)
				}
				for seed := range seeds {
					request := generator.Request{Kind: offer.Kind, Level: level, Symmetry: generator.Symmetry(seed % 5)}
					p := generate(t, request, 1, generator.Options{Seed: uint64(seed), Jobs: 1})[0]
					checkPuzzle(t, p, level)
					checkVariant(t, p)
					checkMarks(t, p)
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
		r := cell / n
		c := cell % n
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
	checkPuzzle(t, p, sudoku.Expert)
	if !slices.Contains(p.Techniques, "x-wing") {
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
			checkPuzzle(t, p, request.Level)
			if p.Givens.Clues() < want[0] || p.Givens.Clues() > want[1] {
				t.Errorf("%+v gave %d clues", request, p.Givens.Clues())
			}
		}
	}
}

func TestSameSeedAtAnyJobs(t *testing.T) {
	// The 4x4 has repeats to settle.
	for _, request := range []generator.Request{
		{Level: sudoku.Medium},
		{Kind: sudoku.Kind{Size: 4}, Level: sudoku.Easy, Symmetry: generator.Fourfold},
	} {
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
	second := generate(t, generator.Request{}, 1, generator.Options{History: &history})[0]
	if slices.Equal(first.Givens, second.Givens) {
		t.Error("a puzzle came again")
	}
}

func TestRetiredPuzzlesWaitUntilNoOthersAreLeft(t *testing.T) {
	first := generate(t, generator.Request{}, 1, generator.Options{})[0]
	var history generator.History
	history.Retire(first.Puzzle)
	second := generate(t, generator.Request{}, 1, generator.Options{History: &history})[0]
	if slices.Equal(first.Givens, second.Givens) {
		t.Error("a retired puzzle came again")
	}
	history.Retire(second.Puzzle)
	if history.Bars(first.Puzzle) || !history.Bars(second.Puzzle) {
		t.Error("retiring a puzzle must neither bar it nor lift its bar")
	}
}

func TestAnOrderKeepsItsPuzzleAmongOthers(t *testing.T) {
	last := func(orders ...generator.Order) (givens string) {
		for p, err := range generator.Fill(t.Context(), slices.Values(orders), generator.Options{}) {
			if err != nil {
				t.Fatal(err)
			}
			givens = p.Shape.Format(p.Givens)
		}
		return givens
	}
	order := generator.Order{Series: "b", Index: 1}
	alone := last(order)
	for _, other := range []generator.Order{{Series: "a", Index: 1}, {Series: "b"}} {
		if got := last(other, order); got != alone || got == "" {
			t.Errorf("after %+v the puzzle is %q, and alone %q", other, got, alone)
		}
	}
}

func TestFourByFourRunsOut(t *testing.T) {
	// With a quarter turn, 12 clues are all but one of the four rings of four cells.
	request := generator.Request{Kind: sudoku.Kind{Size: 4}, Level: sudoku.Beginner, Symmetry: generator.Fourfold}
	seen := map[string]bool{}
	made := 0
	retired := new(generator.History)
	var failure error
	for p, err := range generator.Generate(context.Background(), request, 2000, generator.Options{}) {
		failure = err
		if err == nil {
			made++
			seen[string(p.Givens)] = true
			retired.Retire(p.Puzzle)
		}
	}
	if made != len(seen) {
		t.Errorf("only %d of %d puzzles differ", len(seen), made)
	}
	want := fmt.Sprintf("only %d different", len(seen))
	if len(seen) < 288 || len(seen) > 4*288 || !strings.Contains(fmt.Sprint(failure), want) {
		t.Errorf("after %d puzzles: %v", len(seen), failure)
	}
	if again := generate(t, request, 5, generator.Options{History: retired}); !seen[string(again[0].Givens)] {
		t.Error("retired puzzles did not come back when no others were left")
	}
}

func TestTypicalEfforts(t *testing.T) {
	spread := func(typical bool) float64 {
		least := 1 << 30
		most := 0
		orders := make([]generator.Order, 28)
		for i := range orders {
			orders[i] = generator.Order{Request: generator.Request{Level: sudoku.Easy}, Index: i, Typical: typical}
		}
		for p, err := range generator.Fill(t.Context(), slices.Values(orders), generator.Options{}) {
			if err != nil {
				t.Fatal(err)
			}
			least = min(least, p.Effort)
			most = max(most, p.Effort)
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
	for _, err := range generator.Generate(ctx, generator.Request{}, 1_000_000, generator.Options{}) {
		last = err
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

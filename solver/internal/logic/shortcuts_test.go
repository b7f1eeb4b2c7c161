package logic

import (
	"bytes"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/sudokubook/sudokubook/solver/internal/exact"
	"github.com/sudokubook/sudokubook/solver/internal/topology"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file holds the tuned code against the plain code that larger grids use.

func TestATallyEndsWhereABoardDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, kind := range []sudoku.Kind{
		{Size: 4}, {Size: 6, Variant: sudoku.X}, {Size: 8}, {Size: 9}, {Size: 9, Variant: sudoku.Hyper},
	} {
		shape, err := sudoku.NewShape(kind, nil)
		if err != nil {
			t.Fatal(err)
		}
		m := topology.Of(shape)
		tuned := NewBoard(m)
		plain := NewBoard(m)
		plain.tally.tallyMap = nil
		for range 200 {
			solution := shape.NewGrid()
			for !exact.NewGeneral(m).Fill(random, solution, 1000) {
				continue
			}
			p := sudoku.Puzzle{Shape: shape, Givens: slices.Clone(solution)}
			blanks := random.Perm(len(solution))[:1+random.IntN(len(solution)*2/3)]
			for _, cell := range blanks {
				p.Givens[cell] = 0
			}
			limit := []sudoku.Rating{10, 12, 15, 26, 40}[random.IntN(5)]
			compareRuns(t, tuned, plain, p, solution, limit)

			// Where the run ends early, only whether it got there is the same.
			options := Options{Limit: limit, Fast: true, Until: blanks[:1]}
			tuned.Load(p)
			plain.Load(p)
			if got, want := tuned.Run(options).Left, plain.Run(options).Left; got != want {
				t.Fatalf("%v within %v leaves %d cells, want %d", p.Givens, limit, got, want)
			}
		}
	}
}

// compareRuns has the plain board record its steps, so that it takes each in its turn.
func compareRuns(t *testing.T, tuned, plain *Board, p sudoku.Puzzle, solution sudoku.Grid, limit sudoku.Rating) {
	t.Helper()
	summary := func(b *Board, record *[]sudoku.Step) []any {
		b.Load(p)
		outcome := b.Run(Options{Limit: limit, Record: record})
		grid := slices.Clone(b.Values())
		return []any{outcome.Rating, outcome.Left, outcome.Techniques(), grid, b.Effort(p, solution, outcome)}
	}
	if got, want := summary(tuned, nil), summary(plain, new([]sudoku.Step)); !reflect.DeepEqual(got, want) {
		t.Fatalf("%v within %v gives\n%v, want\n%v", p.Givens, limit, got, want)
	}
}

func TestShortcutsFindTheStepThatAFullSearchDoes(t *testing.T) {
	corpus, err := os.ReadFile("../../testdata/se-rated.txt")
	if err != nil {
		t.Fatal(err)
	}
	const everyNth = 12
	options := Options{Limit: sudoku.AboveNine, Unique: true}
	chains := 0
	for some := range slices.Chunk(slices.Collect(bytes.Lines(corpus)), everyNth) {
		p, err := sudoku.Parse(string(some[0][:81]))
		if err != nil {
			t.Fatal(err)
		}
		b := NewBoard(topology.Of(p.Shape))
		b.Load(p)
		b.takeOverTally()
		b.findUsable(options)
		for b.left > 0 && b.findStep(options) >= 0 {
			quick := cloneStep(b.step)
			b.touchAll()
			b.aligned.failedOn = [4][]mask{}
			b.chains.searchesAll, b.isClassic = true, false
			b.findStep(options)
			b.chains.searchesAll, b.isClassic = false, true
			if full := cloneStep(b.step); !reflect.DeepEqual(quick, full) {
				t.Fatalf("in %v the step is\n%+v, want\n%+v", b.values, quick, full)
			}
			chains += len(quick.Chains)
			b.apply(&quick)
		}
	}
	if chains < 100 {
		t.Errorf("only %d chains were compared", chains)
	}
}

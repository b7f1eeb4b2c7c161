package solver_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

const mediumLine = ".5..7.1.92..5..8.7....86.2556.7...................1.9394.21....6.2..8..41.5.6..7."

func generate(t *testing.T, kind sudoku.Kind, level sudoku.Level) sudoku.Graded {
	t.Helper()
	options := generator.Options{Seed: 1, Jobs: 1}
	for p, err := range generator.Generate(t.Context(), generator.Request{Kind: kind, Level: level}, 1, options) {
		if err != nil {
			t.Fatal(err)
		}
		return p
	}
	t.Fatal("no puzzle was made")
	return sudoku.Graded{}
}

func TestSkippedProbeIsNoProof(t *testing.T) {
	empty := parse(t, strings.Repeat(".", 81))
	w := solver.NewWorkspace(empty.Shape)
	if got := w.Probe(empty, solver.Trial{Limit: 90, Resists: 82}); !got.Skipped || got.Left != 81 {
		t.Errorf("the empty grid gives %+v", got)
	}
	p := parse(t, mediumLine)
	got := w.Probe(p, solver.Trial{Limit: 90, Resists: 1})
	if !got.Skipped || got.Left != strings.Count(mediumLine, ".") || !slices.Equal(got.Grid, p.Givens) {
		t.Errorf("an easy puzzle gives %+v", got)
	}
	p.Givens = solve(t, p)
	if got := w.Probe(p, solver.Trial{Limit: 90, Resists: 1}); got.Skipped || got.Left != 0 {
		t.Errorf("a full grid gives %+v", got)
	}
}

func TestFullGridThatBreaksARuleIsNoProof(t *testing.T) {
	killer := generate(t, sudoku.Kind{Size: 6, Variant: sudoku.Killer}, sudoku.Easy)
	killer.Givens = killer.Solution
	killer.Cages[0].Sum++
	highDigit := parse(t, "1234341221434321")
	highDigit.Givens[0] = 33
	for name, p := range map[string]sudoku.Puzzle{
		"all ones":          parse(t, strings.Repeat("1", 81)),
		"filled by singles": parse(t, "113434122143432."),
		"wrong sum":         killer.Puzzle,
		"digit 33":          highDigit,
	} {
		for _, resists := range []int{0, 1} {
			if got := solver.NewWorkspace(p.Shape).Probe(p, solver.Trial{Limit: 90, Resists: resists}); got.Left == 0 {
				t.Errorf("%s: got %+v", name, got)
			}
		}
	}
}

// spoil changes a few givens or sums, so that the puzzle may have no solution, or several.
func spoil(random *rand.Rand, graded sudoku.Graded) sudoku.Puzzle {
	p := sudoku.Puzzle{Shape: graded.Shape, Givens: slices.Clone(graded.Givens), Cages: slices.Clone(graded.Cages)}
	for range 1 + random.IntN(2) {
		cell := random.IntN(len(p.Givens))
		switch random.IntN(3) {
		case 0:
			p.Givens[cell] = 0
		case 1:
			p.Givens[cell] = uint8(1 + random.IntN(p.Shape.Kind().Size))
		case 2:
			if len(p.Cages) > 0 {
				p.Cages[cell%len(p.Cages)].Sum--
			}
		}
	}
	return p
}

func TestProbeProvesOnlyWhatCountConfirms(t *testing.T) {
	for kind, level := range map[sudoku.Kind]sudoku.Level{
		{Size: 4}:                         sudoku.Easy,
		{Size: 9}:                         sudoku.Expert,
		{Size: 6, Variant: sudoku.X}:      sudoku.Medium,
		{Size: 7, Variant: sudoku.Jigsaw}: sudoku.Hard,
		{Size: 6, Variant: sudoku.Killer}: sudoku.Medium,
		{Size: 9, Variant: sudoku.Killer}: sudoku.Hard,
	} {
		random := rand.New(rand.NewPCG(1, 2))
		graded := generate(t, kind, level)
		w := solver.NewWorkspace(graded.Shape)
		proofs := 0
		const rounds = 150
		for range rounds {
			p := spoil(random, graded)
			if w.Probe(p, solver.Trial{Limit: 90}).Left > 0 {
				continue
			}
			proofs++
			if count := count(t, p); count != 1 {
				t.Errorf("%s %v is proved, but has %d solutions", p.Shape.Format(p.Givens), p.Cages, count)
			}
		}
		if proofs == 0 || proofs == rounds {
			t.Errorf("%s: %d of %d puzzles are proved", kind, proofs, rounds)
		}
	}
}

func TestProbeKeepsToItsTrial(t *testing.T) {
	p := parse(t, mediumLine) // Sudoku Explainer rates it 2.0
	w := solver.NewWorkspace(p.Shape)
	for limit := sudoku.Rating(10); limit <= 21; limit++ {
		got := w.Probe(p, solver.Trial{Limit: limit})
		if got.Rating > limit || (got.Left == 0) != (limit >= 20) {
			t.Errorf("a limit of %s gives the rating %s, with %d cells left", limit, got.Rating, got.Left)
		}
		if got.Uses("direct-hidden-pair") != (limit >= 20) {
			t.Errorf("a limit of %s is wrong about the direct hidden pair", limit)
		}
	}
	stuck := slices.Clone(w.Probe(p, solver.Trial{Limit: 15}).Grid)
	for cell, digit := range stuck {
		if got := w.Probe(p, solver.Trial{Limit: 15, Until: []int{cell}}); (got.Left == 0) != (digit != 0) {
			t.Errorf("until cell %d, where singles put %d, leaves %d cells", cell, digit, got.Left)
		}
	}
}

func TestRivalIsASecondSolution(t *testing.T) {
	puzzles := []sudoku.Puzzle{
		generate(t, sudoku.Kind{Size: 6}, sudoku.Easy).Puzzle,
		generate(t, sudoku.Kind{Size: 9, Variant: sudoku.X}, sudoku.Easy).Puzzle,
	}
	for _, p := range corpus(t)[:30] {
		puzzles = append(puzzles, p.Puzzle)
	}
	for _, p := range puzzles {
		w := solver.NewWorkspace(p.Shape)
		solution := solve(t, p)
		rivals := 0
		for cell := range len(p.Givens) - 1 {
			dug := sudoku.Puzzle{Shape: p.Shape, Givens: slices.Clone(p.Givens)}
			emptied := []int{cell, cell + 1}
			clear(dug.Givens[cell : cell+2])
			rival := w.Rival(dug, solution, emptied)
			if (rival != nil) != (count(t, dug) == 2) {
				t.Fatalf("%s has the rival %v", p.Shape.Format(dug.Givens), rival)
			}
			if rival == nil {
				continue
			}
			rivals++
			if !solves(rival, dug) || slices.Equal(rival, solution) {
				t.Fatalf("%v is no second solution of %s", rival, p.Shape.Format(dug.Givens))
			}
		}
		if rivals == 0 {
			t.Errorf("%s never had a rival", p.Shape.Format(p.Givens))
		}
	}
}

func solves(grid sudoku.Grid, p sudoku.Puzzle) bool {
	for cell, digit := range p.Givens {
		if digit != 0 && digit != grid[cell] {
			return false
		}
	}
	return grid.Clues() == len(p.Givens) && sudoku.Puzzle{Shape: p.Shape, Givens: grid}.Clash() == nil
}

func TestWorkspaceTurnsAwayMisuse(t *testing.T) {
	p := parse(t, mediumLine)
	solution := solve(t, p)
	classic := solver.NewWorkspace(p.Shape)
	x := generate(t, sudoku.Kind{Size: 9, Variant: sudoku.X}, sudoku.Easy)
	for name, c := range map[string]struct {
		workspace *solver.Workspace
		puzzle    sudoku.Puzzle
	}{
		"nil workspace":  {nil, p},
		"zero workspace": {&solver.Workspace{}, sudoku.Puzzle{}},
		"nil shape":      {solver.NewWorkspace(nil), p},
		"zero shape":     {solver.NewWorkspace(&sudoku.Shape{}), p},
		"zero puzzle":    {classic, sudoku.Puzzle{}},
		"short":          {classic, sudoku.Puzzle{Shape: p.Shape, Givens: p.Givens[:80]}},
		"long":           {classic, sudoku.Puzzle{Shape: p.Shape, Givens: make(sudoku.Grid, 82)}},
		"other rules":    {solver.NewWorkspace(x.Shape), sudoku.Puzzle{Shape: p.Shape, Givens: x.Givens}},
	} {
		if got := c.workspace.Probe(c.puzzle, solver.Trial{Limit: 90}); got.Left == 0 || got.Grid != nil {
			t.Errorf("%s: Probe gives %+v", name, got)
		}
		if got := c.workspace.Rival(c.puzzle, solution, []int{1}); got == nil || len(got) > 0 {
			t.Errorf("%s: Rival gives %#v", name, got)
		}
		if got := c.workspace.Grade(c.puzzle, solution); !reflect.DeepEqual(got, sudoku.Grade{}) {
			t.Errorf("%s: Grade gives %+v", name, got)
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	for name, accepted := range map[string]bool{
		"Fill without a workspace": (*solver.Workspace)(nil).Fill(random, nil),
		"Fill without randomness":  classic.Fill(nil, p.Shape.NewGrid()),
		"Fill a short grid":        classic.Fill(random, make(sudoku.Grid, 80)),
		"Rival without a solution": classic.Rival(p, nil, []int{1}) == nil,
		"Grade without a solution": classic.Grade(p, nil).Level != 0,
		"Uses of no progress":      solver.Progress{}.Uses(""),
	} {
		if accepted {
			t.Errorf("%s is accepted", name)
		}
	}
}

func TestWorkspaceServesAJigsawThatIsReadAgain(t *testing.T) {
	p := generate(t, sudoku.Kind{Size: 6, Variant: sudoku.Jigsaw}, sudoku.Easy)
	again, err := sudoku.NewShape(p.Shape.Kind(), p.Shape.Regions())
	if err != nil {
		t.Fatal(err)
	}
	if got := solver.NewWorkspace(again).Probe(p.Puzzle, solver.Trial{Limit: 15}); got.Left != 0 {
		t.Errorf("got %+v", got)
	}
}

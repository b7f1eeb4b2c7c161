package solver_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// randomMark gives a mark of a type on any cells, however untidy. It may be malformed.
func randomMark(random *rand.Rand, t sudoku.MarkType, shape *sudoku.Shape, longest int) sudoku.Mark {
	size := shape.Kind().Size
	mark := sudoku.Mark{Type: t, Cells: []int{random.IntN(size * size)}}
	for length := 2 + random.IntN(longest-1); len(mark.Cells) < length; {
		mark.Cells = append(mark.Cells, mark.Cells[len(mark.Cells)-1]+random.IntN(3)-1+size*(random.IntN(3)-1))
	}
	if t.IsOutside() {
		houses := shape.Houses()
		mark.Cells = slices.Clone(houses[random.IntN(len(houses))].Cells)
		if random.IntN(2) == 0 {
			slices.Reverse(mark.Cells)
		}
	}
	return mark
}

// addTrueMark tries to add a mark that holds in the solution.
func addTrueMark(random *rand.Rand, p *sudoku.Puzzle, t sudoku.MarkType, solution sudoku.Grid) {
	size := p.Shape.Kind().Size
	for range 200 {
		mark := randomMark(random, t, p.Shape, min(size, 5))
		for t.HasValue() && mark.Value < 400 && !mark.Holds(solution, size) {
			mark.Value++
		}
		if !mark.Holds(solution, size) {
			continue
		}
		more := *p
		if t == sudoku.KillerCage {
			more.Cages = append(slices.Clip(p.Cages), sudoku.Cage{Sum: mark.Value, Cells: mark.Cells})
		} else {
			more.Marks = append(slices.Clip(p.Marks), mark)
		}
		if more.Check() == nil {
			*p = more
			return
		}
	}
}

// randomMix is a puzzle of one to three rules, with marks and givens from one full grid.
// That grid need not obey the rules that speak of unmarked cells.
func randomMix(random *rand.Rand, size, marks int) (sudoku.Puzzle, sudoku.Grid) {
	rules := (sudoku.AllRules() &^ sudoku.Jigsaw).Rules()
	for {
		kind := sudoku.Kind{Size: size}
		for range 1 + random.IntN(3) {
			kind.Variant |= rules[random.IntN(len(rules))]
		}
		shape, err := sudoku.NewShape(kind, nil)
		if err != nil || kind.Width() != size {
			continue
		}
		solution := shape.NewGrid()
		if !solver.NewWorkspace(shape).Fill(random, solution) {
			continue
		}
		p := sudoku.Puzzle{Shape: shape, Givens: shape.NewGrid()}
		types := slices.DeleteFunc(kind.Variant.MarkTypes(), func(t sudoku.MarkType) bool { return !t.IsDrawn() })
		for i := 0; i < marks && len(types) > 0; i++ {
			addTrueMark(random, &p, types[random.IntN(len(types))], solution)
		}
		return p, solution
	}
}

// allLatinSquares lists the 576 of 4x4.
func allLatinSquares() (grids []sudoku.Grid) {
	grid := make(sudoku.Grid, 16)
	var fill func(cell int)
	fill = func(cell int) {
		if cell == len(grid) {
			grids = append(grids, slices.Clone(grid))
			return
		}
	digits:
		for digit := uint8(1); digit <= 4; digit++ {
			for other := range cell {
				if grid[other] == digit && (other/4 == cell/4 || other%4 == cell%4) {
					continue digits
				}
			}
			grid[cell] = digit
			fill(cell + 1)
		}
	}
	fill(0)
	return grids
}

func TestCountAgreesWithTryingEveryGrid(t *testing.T) {
	grids := allLatinSquares()
	random := rand.New(rand.NewPCG(1, 1))
	var counted [3]int
	for range 400 {
		p, _ := randomMix(random, 4, 1+random.IntN(7))
		want := 0
		for _, grid := range grids {
			if want < 2 && p.Holds(grid) {
				want++
			}
		}
		counted[want]++
		if got, err := solver.Count(p); got != want {
			t.Fatalf("%s with %v and %v has %d solutions, not %d (%v)",
				p.Shape.Kind(), p.Marks, p.Cages, want, got, err)
		}
	}
	if slices.Min(counted[:]) < 20 {
		t.Errorf("the puzzles with no, one and more solutions number %v", counted)
	}
}

func TestStepsOnAnyMixOfRulesAreTrue(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	used := map[sudoku.Technique]bool{}
	for tried := 0; tried < 150; {
		p, solution := randomMix(random, []int{4, 6, 6, 9}[tried%4], 4+random.IntN(14))
		if !p.Holds(solution) {
			continue
		}
		tried++
		workspace := solver.NewWorkspace(p.Shape)
		for _, cell := range random.Perm(len(solution)) {
			if workspace.Probe(p, solver.Trial{Limit: 40}).Left == 0 {
				break
			}
			p.Givens[cell] = solution[cell]
		}
		steps, err := solver.Steps(p)
		if err != nil {
			t.Fatalf("the grader solves %s with %v, but: %v", p.Shape.Kind(), p.Marks, err)
		}
		isTrue := func(c sudoku.Candidate) bool { return int(solution[c.Cell]) == c.Digit }
		for _, step := range steps {
			used[step.Technique] = true
			if slices.ContainsFunc(step.Remove, isTrue) || len(step.Place) > 0 && !isTrue(step.Place[0]) {
				t.Fatalf("%s: this step is false: %+v", p.Shape.Kind(), step)
			}
		}
	}
	if len(used) < 25 {
		t.Errorf("the puzzles needed only %v", used)
	}
}

// This is the puzzle that is known as the Miracle, by Mitchell Lee. Its solution can be looked up.
func TestThreeRulesAndTwoGivensAreEnough(t *testing.T) {
	rules := sudoku.AntiKnight | sudoku.AntiKing | sudoku.NonConsecutive
	shape, _ := sudoku.NewShape(sudoku.Kind{Size: 9, Variant: rules}, nil)
	p := sudoku.Puzzle{Shape: shape, Givens: shape.NewGrid()}
	p.Givens[4*9+2], p.Givens[5*9+6] = 1, 2
	graded, err := solver.Grade(p)
	if err != nil || shape.Format(graded.Solution)[:18] != "483726159726159483" || graded.Rating == sudoku.AboveNine {
		t.Errorf("the solution is %s, at %s (%v)", shape.Format(graded.Solution), graded.Rating, err)
	}
}

package solver_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

type rated struct {
	sudoku.Puzzle
	rating sudoku.Rating
}

func parse(t testing.TB, line string) sudoku.Puzzle {
	t.Helper()
	p, err := sudoku.Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func solve(t testing.TB, p sudoku.Puzzle) sudoku.Grid {
	t.Helper()
	solution, err := solver.Solve(p)
	if err != nil {
		t.Fatal(err)
	}
	return solution
}

func count(t testing.TB, p sudoku.Puzzle) int {
	t.Helper()
	count, err := solver.Count(p)
	if err != nil {
		t.Fatal(err)
	}
	return count
}

func grade(t testing.TB, p sudoku.Puzzle) sudoku.Graded {
	t.Helper()
	graded, err := solver.Grade(p)
	if err != nil {
		t.Fatal(err)
	}
	return graded
}

// corpus holds puzzles made with qqwing, and the ratings that Sudoku Explainer 1.2.1.3 gave them.
func corpus(t testing.TB) (all []rated) {
	data, err := os.ReadFile("testdata/se-rated.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		fields := strings.Fields(line)
		tenths, err := strconv.Atoi(strings.Replace(fields[1], ".", "", 1))
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, rated{parse(t, fields[0]), sudoku.Rating(tenths)})
	}
	if len(all) != 1506 {
		t.Fatalf("the corpus has %d puzzles", len(all))
	}
	return all
}

func TestRatingsAgreeWithSudokuExplainer(t *testing.T) {
	var low, lowExact, high, highNear, highExact, sameLevel int
	for _, p := range corpus(t) {
		graded := grade(t, p.Puzzle)
		count := func(tally *int, holds bool) {
			if holds {
				*tally++
			}
		}
		off := graded.Rating - p.rating
		isLow := p.rating <= 62
		count(&sameLevel, graded.Level == sudoku.LevelOf(p.Puzzle, p.rating))
		count(&low, isLow)
		count(&lowExact, isLow && off == 0)
		count(&high, !isLow)
		count(&highNear, !isLow && off >= -1 && off <= 1)
		count(&highExact, !isLow && off == 0)
	}
	t.Logf("up to 6.2: %d of %d exact; above: %d exact and %d within 0.1, of %d; same level: %d",
		lowExact, low, highExact, highNear, high, sameLevel)
	if lowExact != low || 100*highNear < 98*high || sameLevel != low+high {
		t.Error("the agreement has dropped")
	}
}

func TestStepsAreTrueAndSolve(t *testing.T) {
	used := map[sudoku.Technique]bool{}
	for _, p := range corpus(t) {
		solution := solve(t, p.Puzzle)
		isTrue := func(c sudoku.Candidate) bool { return int(solution[c.Cell]) == c.Digit }
		steps, err := solver.Steps(p.Puzzle)
		if err != nil {
			t.Fatal(err)
		}
		grid := slices.Clone(p.Givens)
		for _, step := range steps {
			used[step.Technique] = true
			if len(step.Place)+len(step.Remove) == 0 || len(step.Houses)+len(step.Cells)+len(step.Chains) == 0 {
				t.Fatalf("%s: a step lacks a result or evidence: %+v", p.Shape.Format(p.Givens), step)
			}
			if slices.ContainsFunc(step.Remove, isTrue) {
				t.Fatalf("%s: a true digit is removed by %+v", p.Shape.Format(p.Givens), step)
			}
			for _, placed := range step.Place {
				grid[placed.Cell] = uint8(placed.Digit)
			}
		}
		if !slices.Equal(grid, solution) {
			t.Fatalf("%s: the steps do not end in the solution", p.Shape.Format(p.Givens))
		}
	}
	for _, technique := range []sudoku.Technique{
		"swordfish", "unique-loop", "bug", "aligned-triple", "y-cycle", "nishio", "dynamic-chains",
	} {
		if !used[technique] {
			t.Errorf("no puzzle used %s", technique)
		}
	}
}

// naiveCount shares nothing with the package: it tries digits in the cell that has fewest.
func naiveCount(grid []uint8) (count int) {
	best := -1
	bestDigits := []uint8(nil)
	for cell := range grid {
		var seen [10]bool
		for i := range 9 {
			for _, other := range [...]int{cell/9*9 + i, i*9 + cell%9, cell/27*27 + cell%9/3*3 + i/3*9 + i%3} {
				seen[grid[other]] = seen[grid[other]] || other != cell
			}
		}
		if grid[cell] != 0 && seen[grid[cell]] {
			return 0
		}
		var digits []uint8
		for digit := uint8(1); digit <= 9 && grid[cell] == 0; digit++ {
			if !seen[digit] {
				digits = append(digits, digit)
			}
		}
		if grid[cell] == 0 && (best < 0 || len(digits) < len(bestDigits)) {
			best = cell
			bestDigits = digits
		}
	}
	if best < 0 {
		return 1
	}
	for _, digit := range bestDigits {
		grid[best] = digit
		if count < 2 {
			count += naiveCount(grid)
		}
	}
	grid[best] = 0
	return min(count, 2)
}

func TestCountersAgree(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	seen := [3]int{}
	for i, p := range corpus(t) {
		for round := range 8 {
			changed := sudoku.Puzzle{Shape: p.Shape, Givens: slices.Clone(p.Givens)}
			for range random.IntN(3) {
				changed.Givens[random.IntN(81)] = uint8(random.IntN(2) * random.IntN(10))
			}
			general := count(t, changed)
			_, err := solver.Solve(changed)
			tuned := slices.Index([]error{solver.ErrNoSolution, nil, solver.ErrManySolutions}, err)
			seen[general]++
			name := p.Shape.Format(changed.Givens)
			if general != tuned {
				t.Fatalf("%s: the general counter says %d, the tuned one %d", name, general, tuned)
			}
			// The naive counter is slow, so it checks only a sample.
			if round == 0 && i%8 == 0 && naiveCount(changed.Givens) != general {
				t.Fatalf("%s: the naive counter does not find %d solutions", name, general)
			}
		}
	}
	if slices.Min(seen[:]) < 500 {
		t.Errorf("too few puzzles with none, one or many solutions: %v", seen)
	}
}

func TestAwkwardPuzzles(t *testing.T) {
	blanks := func(n int) string { return strings.Repeat(".", n) }
	const (
		sixteenClues = ".........4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6..."
		deepDeadEnd  = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
	)
	for name, c := range map[string]struct {
		line string
		want error
	}{
		"empty":          {blanks(81), solver.ErrManySolutions},
		"empty 25x25":    {blanks(625), solver.ErrManySolutions},
		"16 clues":       {sixteenClues, solver.ErrManySolutions},
		"clash in a row": {"1...1" + blanks(76), solver.ErrNoSolution},
		"clash in a box": {"1" + blanks(9) + "1" + blanks(70), solver.ErrNoSolution},
		"clash, column":  {"1" + blanks(71) + "1" + blanks(8), solver.ErrNoSolution},
		"clash in 4x4":   {"11" + blanks(14), solver.ErrNoSolution},
		"deep dead end":  {deepDeadEnd, solver.ErrNoSolution},
	} {
		if _, err := solver.Grade(parse(t, c.line)); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestMalformedPuzzlesGiveTheErrorOfCheck(t *testing.T) {
	shape := parse(t, mediumLine).Shape
	for name, p := range map[string]sudoku.Puzzle{
		"zero":       {},
		"zero shape": {Shape: &sudoku.Shape{}},
		"short":      {Shape: shape, Givens: make(sudoku.Grid, 80)},
		"long":       {Shape: shape, Givens: make(sudoku.Grid, 82)},
		"digit 10":   {Shape: shape, Givens: append(make(sudoku.Grid, 80), 10)},
		"stray cage": {Shape: shape, Givens: shape.NewGrid(), Cages: []sudoku.Cage{{}}},
	} {
		_, countErr := solver.Count(p)
		_, solveErr := solver.Solve(p)
		_, gradeErr := solver.Grade(p)
		_, stepsErr := solver.Steps(p)
		for _, err := range []error{countErr, solveErr, gradeErr, stepsErr} {
			if err == nil || err.Error() != p.Check().Error() {
				t.Errorf("%s: got %v, want %v", name, err, p.Check())
			}
		}
	}
}

func TestHardestPuzzlesAreAboveNine(t *testing.T) {
	for _, line := range []string{
		"8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..", // Arto Inkala, 2012
		"1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1", // Easter Monster
	} {
		if graded := grade(t, parse(t, line)); graded.Rating != sudoku.AboveNine || graded.Level != sudoku.Extreme {
			t.Errorf("%s: %+v", line, graded.Grade)
		}
	}
}

func TestEffortRisesWithTheLevel(t *testing.T) {
	var efforts [sudoku.Extreme + 1][]int
	for _, p := range corpus(t)[:500] {
		graded := grade(t, p.Puzzle)
		if again := grade(t, p.Puzzle); again.Effort != graded.Effort {
			t.Fatalf("efforts %d and %d for one puzzle", graded.Effort, again.Effort)
		}
		efforts[graded.Level] = append(efforts[graded.Level], graded.Effort)
	}
	median := func(l sudoku.Level) int { return slices.Sorted(slices.Values(efforts[l]))[len(efforts[l])/2] }
	for level := sudoku.Medium; level <= sudoku.Extreme; level++ {
		if median(level) <= median(level-1) {
			t.Errorf("the median effort of %s is %d, and of %s %d", level, median(level), level-1, median(level-1))
		}
	}
}

func benchmarkOn(b *testing.B, do func(sudoku.Puzzle) error) {
	puzzles := corpus(b)
	for i := 0; b.Loop(); i++ {
		if err := do(puzzles[i%len(puzzles)].Puzzle); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	benchmarkOn(b, func(p sudoku.Puzzle) error { _, err := solver.Solve(p); return err })
}

func BenchmarkCount(b *testing.B) {
	benchmarkOn(b, func(p sudoku.Puzzle) error { _, err := solver.Count(p); return err })
}

func BenchmarkGrade(b *testing.B) {
	benchmarkOn(b, func(p sudoku.Puzzle) error { _, err := solver.Grade(p); return err })
}

package main

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// A mark is to be shown as broken exactly where no digits in its empty cells would make it hold.
func TestClashesAgreeWithTheRules(t *testing.T) {
	t.Parallel()
	need(t, "node")
	random := rand.New(rand.NewPCG(17, 2))
	puzzles := markedPuzzles(t)
	grids := make([][]sudoku.Grid, len(puzzles))
	var input []any
	for i, puzzle := range puzzles {
		var digits [][]int
		for range 20 {
			grid := spoiled(puzzle, random)
			grids[i] = append(grids[i], grid)
			digits = append(digits, playerDigits(puzzle.Shape, grid))
		}
		input = append(input, map[string]any{"board": playerBoard(puzzle.Puzzle), "grids": digits})
	}
	var shown [][][]int
	runWithPlayer(t, "clashes.mjs", "puzzles.json", input, &shown)
	for i, puzzle := range puzzles {
		for j, grid := range grids[i] {
			checkClashes(t, puzzle.Puzzle, grid, shown[i][j])
		}
	}
}

// spoiled is the solution with some cells empty, and some digits changed.
func spoiled(puzzle sudoku.Graded, random *rand.Rand) sudoku.Grid {
	grid := slices.Clone(puzzle.Solution)
	for _, cell := range puzzle.Shape.Cells() {
		chance := random.Float64()
		if chance < 0.3 {
			grid[cell] = 0
		} else if chance < 0.45 {
			grid[cell] = uint8(1 + random.IntN(puzzle.Shape.Kind().Size))
		}
	}
	return grid
}

func checkClashes(t *testing.T, puzzle sudoku.Puzzle, grid sudoku.Grid, shown []int) {
	t.Helper()
	puzzle.Givens = puzzle.Shape.NewGrid()
	open := newHintPosition(puzzle, grid) // Every cell has every candidate.
	for i, mark := range puzzle.Constraints() {
		filled := numbersWhere(mark.Cells, func(cell int) bool { return grid[cell] != 0 })
		hasRepeat := slices.ContainsFunc(filled, func(a int) bool {
			return slices.ContainsFunc(filled, func(b int) bool { return grid[a] == grid[b] && open.mustDiffer(a, b) })
		})
		if hasRepeat || len(filled) == 0 {
			continue
		}
		if mark.Type == sudoku.Odd || mark.Type == sudoku.Even {
			mark.Cells = filled
		}
		isBroken := !open.canFill(mark, grid, sudoku.Candidate{Cell: filled[0]})
		// A whisper is judged three cells at a time, so a fault that runs through its empty cells may be missed.
		mayBeMissed := mark.Type == sudoku.WhisperLine && len(filled) < len(mark.Cells)
		if isShown := slices.Contains(shown, i); isShown != isBroken && (isShown || !mayBeMissed) {
			t.Fatalf("%s %s: %v is shown as broken: %v", puzzle.Shape.Kind(), puzzle.Shape.Format(grid), mark, isShown)
		}
	}
}

package main

import (
	"bufio"
	"fmt"

	"github.com/sudokubook/sudokubook/cmd/internal/build"
	"github.com/sudokubook/sudokubook/cmd/internal/narrate"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

type solveCommand struct {
	puzzleInput
	Steps bool `help:"Explain every step before the solution."`
}

func (*solveCommand) Help() string {
	return `Examples:

    sudokubook solve mine.txt
    sudokubook solve --variant anti-knight knights.txt
    sudokubook solve --steps thermo.json
    sudokubook generate --difficulty hard | sudokubook solve --steps`
}

func (c *solveCommand) Run(s *streams) error {
	puzzles, err := c.puzzles(s)
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(s.out, 1<<16)
	for puzzle := range puzzles {
		_, _ = out.WriteString(c.solve(s, out, puzzle))
		if err := out.WriteByte('\n'); err != nil {
			return err
		}
	}
	if err := out.Flush(); err != nil {
		return err
	}
	return c.code
}

// solve gives a puzzle's line, after it has written the steps if they are asked for.
func (c *solveCommand) solve(s *streams, out *bufio.Writer, puzzle sudoku.Puzzle) string {
	if puzzle.Shape == nil {
		return "invalid" // A malformed puzzle keeps its line, so that the others' lines still match the input's.
	}
	solution, err := solver.Solve(puzzle)
	switch c.solutions(s, puzzle, err, c.Steps) {
	case unknownSolutions:
		return "unknown"
	case noSolution:
		return "none"
	case manySolutions:
		if c.Steps {
			_, _ = fmt.Fprintf(out, "Puzzle %s\n%s\n%s\n",
				puzzle.Shape.Format(puzzle.Givens), narrate.Legend, build.ShowSolutions(puzzle))
		}
		return "multiple"
	}
	if c.Steps {
		explain(out, puzzle)
	}
	return puzzle.Shape.Format(solution)
}

// explain writes the steps of a puzzle that has one solution. The writer keeps any error for its caller.
func explain(out *bufio.Writer, p sudoku.Puzzle) {
	steps, _ := solver.Steps(p)
	_, _ = fmt.Fprintf(out, "Puzzle %s\n%s\n", p.Shape.Format(p.Givens), narrate.Legend)
	left := len(p.Shape.Cells()) - p.Givens.Clues()
	for i, line := range narrate.Steps(p, steps) {
		left -= len(steps[i].Place)
		_, _ = fmt.Fprintf(out, "%3d. %s\n", i+1, line)
	}
	if left > 0 {
		_, _ = fmt.Fprintf(out, "No known technique goes further: the puzzle rates above 9. "+
			"The other %d cells were found by search.\n", left)
	}
}

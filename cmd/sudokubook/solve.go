package main

import (
	"bufio"
	"fmt"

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
    sudokubook generate --difficulty hard | sudokubook solve --steps`
}

func (c *solveCommand) Run(s *streams) error {
	puzzles, err := c.puzzles(s)
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(s.out, 1<<16)
	for puzzle := range puzzles {
		// A malformed puzzle keeps its line, so that the others' lines still match the input's.
		line := "invalid"
		if puzzle.Shape != nil {
			solution, err := solver.Solve(puzzle)
			if count := c.solutions(s, puzzle, err, c.Steps); count != 1 {
				line = []string{"unknown", "none", "", "multiple"}[count+1]
			} else if line = puzzle.Shape.Format(solution); c.Steps {
				explain(out, puzzle)
			}
		}
		_, _ = out.WriteString(line)
		if err := out.WriteByte('\n'); err != nil {
			return err
		}
	}
	if err := out.Flush(); err != nil {
		return err
	}
	return c.code
}

// explain writes the steps of a puzzle that has one solution. The writer keeps any error for its caller.
func explain(out *bufio.Writer, p sudoku.Puzzle) {
	steps, _ := solver.Steps(p)
	_, _ = fmt.Fprintf(out, "Puzzle %s\n%s\n", p.Shape.Format(p.Givens), narrate.Legend)
	left := len(p.Shape.Cells()) - p.Givens.Clues()
	for i, step := range steps {
		left -= len(step.Place)
		_, _ = fmt.Fprintf(out, "%3d. %s\n", i+1, narrate.Step(p.Shape, step))
	}
	if left > 0 {
		_, _ = fmt.Fprintf(out, "No known technique goes further: the puzzle rates above 9. The other %d cells were found by search.\n", left)
	}
}

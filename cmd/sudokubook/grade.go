package main

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

type gradeCommand struct {
	puzzleInput
	Format string `enum:"table,csv,json" default:"table" help:"table, csv or json."`
}

func (*gradeCommand) Help() string {
	return `Examples:

    sudokubook grade mine.txt
    sudokubook grade mine.sdm --format csv > grades.csv`
}

// verdict is a graded puzzle, or just a puzzle where solutions is not 1.
type verdict struct {
	sudoku.Graded
	number, solutions int
}

var gradeWriters = map[string]func(io.Writer, iter.Seq[verdict]) error{
	"table": writeGradeTable,
	"csv":   writeGradeCSV,
	"json":  writeGradeJSON,
}

func (c *gradeCommand) Run(s *streams) error {
	puzzles, err := c.puzzles(s)
	if err != nil {
		return err
	}
	err = gradeWriters[c.Format](s.out, func(yield func(verdict) bool) {
		number := 0
		for puzzle := range puzzles {
			number++
			if puzzle.Shape == nil {
				continue
			}
			graded, err := solver.Grade(puzzle)
			graded.Puzzle = puzzle
			solutions := c.solutions(s, puzzle, err, false)
			if solutions != unknownSolutions && !yield(verdict{graded, number, solutions}) {
				return
			}
		}
	})
	return cmp.Or[error](err, c.code)
}

// grade gives the rating, difficulty, effort and techniques.
func (v verdict) grade() []string {
	if v.solutions != 1 {
		return make([]string, 4)
	}
	techniques := strings.Trim(fmt.Sprint(v.Techniques), "[]")
	return []string{v.Rating.String(), v.Level.String(), strconv.Itoa(v.Effort), techniques}
}

func writeGradeCSV(w io.Writer, verdicts iter.Seq[verdict]) error {
	table := csv.NewWriter(w)
	_ = table.Write([]string{"puzzle", "solutions", "clues", "rating", "difficulty", "effort", "techniques"})
	for v := range verdicts {
		grid := puzzlefile.SheetSafe(v.Shape.Format(v.Givens), v.Shape.Width())
		row := []string{grid, strconv.Itoa(v.solutions), strconv.Itoa(v.Givens.Clues())}
		if err := table.Write(append(row, v.grade()...)); err != nil {
			return err
		}
	}
	table.Flush()
	return table.Error()
}

// rowsHeld bounds the memory that lining up the table's columns takes.
const rowsHeld = 100_000

func writeGradeTable(w io.Writer, verdicts iter.Seq[verdict]) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "puzzle\tclues\trating\tdifficulty\teffort\ttechniques")
	for v := range verdicts {
		grade := v.grade()
		switch v.solutions {
		case noSolution:
			grade = []string{"-", "-", "-", "no solution"}
		case manySolutions:
			grade = []string{"-", "-", "-", "multiple solutions"}
		}
		// The table holds its rows until a flush, which reports any error.
		_, _ = fmt.Fprintf(table, "%d\t%d\t%s\n", v.number, v.Givens.Clues(), strings.Join(grade, "\t"))
		if v.number%rowsHeld == 0 {
			if err := table.Flush(); err != nil {
				return err
			}
		}
	}
	return table.Flush()
}

func writeGradeJSON(w io.Writer, verdicts iter.Seq[verdict]) error {
	return puzzlefile.Write(w, puzzlefile.JSON, func(yield func(puzzlefile.Record) bool) {
		for v := range verdicts {
			record := puzzlefile.NewRecord(v.number, v.Graded)
			record.Solutions = &v.solutions
			record.Techniques = v.Techniques
			if !yield(record) {
				return
			}
		}
	})
}

package main

import (
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/sudokubook/sudokubook/cmd/internal/build"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// puzzleInput is the files that solve and grade read.
type puzzleInput struct {
	Files   []string `arg:"" optional:"" name:"file" help:"Puzzle files; standard input if there are none."`
	Variant string   `placeholder:"V" help:"The rules of puzzles whose file does not say: x or hyper."`

	place report.Place // of the puzzle at hand
	code  exitCode
}

func (p *puzzleInput) complain(s *streams, code exitCode, text string) {
	s.say(report.Message{Place: p.place, Text: text})
	p.code = max(p.code, code)
}

// puzzles streams the puzzles. One that is malformed is reported, and comes without a shape.
func (p *puzzleInput) puzzles(s *streams) (iter.Seq[sudoku.Puzzle], error) {
	var faults report.Messages
	variant := flag(&faults, "variant", p.Variant, spec.ParseVariant)
	if faults != nil {
		return nil, faults
	}
	if p.Files == nil {
		p.Files = []string{"-"}
	}
	return func(yield func(sudoku.Puzzle) bool) {
		for _, file := range p.Files {
			p.place = report.Place{File: file}
			read := spec.ReadPlain
			if file == "-" {
				p.place.File, read = "standard input", func(string) ([]byte, error) { return io.ReadAll(s.in) }
			}
			data, err := read(file)
			if err != nil {
				p.complain(s, exitBadInput, fmt.Sprint("cannot be read: ", err))
				continue
			}
			for entry, err := range puzzlefile.Read(data) {
				if err == nil && variant != sudoku.Classic && entry.Shape.Kind().Variant == sudoku.Classic {
					entry.Shape, err = sudoku.NewShape(sudoku.Kind{Size: entry.Shape.Kind().Size, Variant: variant}, nil)
				}
				if p.place.Line = entry.Line; err != nil {
					p.complain(s, exitBadInput, err.Error())
					entry.Shape = nil
				}
				if !entry.Retired && !errors.Is(err, puzzlefile.ErrNoPuzzles) && !yield(entry.Puzzle) {
					return
				}
			}
		}
	}, nil
}

// solutions turns what the solver said into a count, or -1, and notes a failure for the exit code.
// It gives the reason where that is asked for, or where the count would hide it.
func (p *puzzleInput) solutions(s *streams, puzzle sudoku.Puzzle, err error, withReason bool) int {
	count := -1
	switch {
	case err == nil:
		return 1
	case errors.Is(err, solver.ErrNoSolution):
		count = 0
	case errors.Is(err, solver.ErrManySolutions):
		count = 2
	}
	if p.code = max(p.code, exitFailed); withReason || count < 0 || puzzle.Clash() != nil {
		p.complain(s, exitFailed, build.Explain(puzzle, err))
	}
	return count
}

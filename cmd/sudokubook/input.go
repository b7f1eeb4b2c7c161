package main

import (
	"errors"
	"fmt"
	"iter"

	"github.com/sudokubook/sudokubook/cmd/internal/build"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// puzzleInput is the files that solve and grade read.
type puzzleInput struct {
	Files   []string `arg:"" optional:"" name:"file" help:"Puzzle files; standard input if there are none."`
	Variant string   `placeholder:"V" help:"The rules of puzzles whose file does not say, such as x or anti-knight."`

	place report.Place // of the puzzle at hand
	code  exitCode
}

// The counts of solutions that solve and grade tell apart, beside 1.
const (
	unknownSolutions = -1
	noSolution       = 0
	manySolutions    = 2
)

// printError reports an error at the puzzle at hand, which does not stop the others from being read.
func (p *puzzleInput) printError(s *streams, format string, values ...any) {
	s.say(report.New(report.Error, "", p.place, format, values...))
	p.code = exitBadInput
}

// puzzles streams the puzzles. One that is malformed is reported, and comes without a shape.
func (p *puzzleInput) puzzles(s *streams) (iter.Seq[sudoku.Puzzle], error) {
	var log report.Log
	variant := flag(&log, "variant", p.Variant, spec.ParseVariant)
	if log.Failed() {
		return nil, log.Err()
	}
	if p.Files == nil {
		p.Files = []string{"-"}
	}
	return func(yield func(sudoku.Puzzle) bool) {
		for _, file := range p.Files {
			data, err := p.read(s, file)
			if err != nil {
				p.printError(s, "cannot be read: %v", err)
				continue
			}
			name := p.place.File
			for entry, err := range puzzlefile.Read(data) {
				p.place = build.PlaceOf(name, entry)
				if entry.Warning != "" {
					s.say(report.New(report.Warning, "", p.place, "%s", entry.Warning))
				}
				if err == nil {
					entry.Puzzle, err = withVariant(entry.Puzzle, variant)
				}
				if err != nil {
					p.printError(s, "%v", err)
					entry.Shape = nil
				}
				if entry.Retired || errors.Is(err, puzzlefile.ErrNoPuzzles) {
					continue
				}
				if !yield(entry.Puzzle) {
					return
				}
			}
		}
	}, nil
}

// read reads a file, or standard input for "-", and makes it the file at hand.
func (p *puzzleInput) read(s *streams, file string) ([]byte, error) {
	if file == "-" {
		p.place = report.Place{File: "standard input"}
		return spec.PuzzlesLimit.ReadAll(s.in)
	}
	p.place = report.Place{File: file}
	return build.ReadPuzzleFile(store.Disk{}, file)
}

// withVariant gives a classic puzzle the rules that --variant names.
func withVariant(p sudoku.Puzzle, variant sudoku.Variant) (_ sudoku.Puzzle, err error) {
	shape := p.Shape
	if variant == sudoku.Classic || shape.Kind().Variant != sudoku.Classic {
		return p, nil
	}
	if drawnOn(variant) == "marks" {
		return p, fmt.Errorf(`a %s puzzle has marks, which --variant cannot give it; `+
			`write it as JSON, with "variant" and "marks"`, variant)
	}
	kind := sudoku.Kind{Size: 9, Variant: variant}
	if kind.Width() != shape.Width() {
		kind.Size = shape.Kind().Size // It is no figure of several grids.
	}
	p.Shape, err = sudoku.NewShape(kind, nil)
	if err != nil {
		return p, err
	}
	return p, p.Check()
}

// solutions turns what the solver said into a count, and notes a failure for the exit code.
// It gives the reason where that is asked for, or where the count would hide it.
func (p *puzzleInput) solutions(s *streams, puzzle sudoku.Puzzle, err error, withReason bool) int {
	count := unknownSolutions
	switch {
	case err == nil:
		return 1
	case errors.Is(err, solver.ErrNoSolution):
		count = noSolution
	case errors.Is(err, solver.ErrManySolutions):
		count = manySolutions
	}
	p.code = max(p.code, exitFailed)
	if withReason || count == unknownSolutions || puzzle.Clash() != nil {
		s.say(report.New(report.Failure, "", p.place, "%s", build.Explain(puzzle, err)))
	}
	return count
}

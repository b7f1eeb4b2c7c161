package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

type generateCommand struct {
	Count      int     `short:"n" default:"1" placeholder:"N" help:"How many puzzles."`
	Difficulty string  `placeholder:"D" help:"From beginner to extreme; medium if left out."`
	Size       string  `placeholder:"N" help:"The number of digits; 9 if left out."`
	Variant    string  `placeholder:"V" help:"x, hyper, jigsaw, killer or samurai, or several joined with +."`
	Symmetry   string  `placeholder:"S" help:"rotational, none, mirror, diagonal or fourfold."`
	Clues      string  `placeholder:"N-M" help:"The number of givens."`
	Requires   string  `placeholder:"T" help:"A technique that every puzzle must need."`
	Seed       *uint64 `placeholder:"N" help:"The same seed gives the same puzzles."`
	Jobs       uint    `placeholder:"N" help:"Cores to use; all, if left out."`
	Format     string  `enum:",line,csv,json" default:"" placeholder:"line|csv|json" help:"line if left out, or json for a jigsaw or killer."`
}

func (*generateCommand) Help() string {
	return `Examples:

    sudokubook generate -n 10 --difficulty hard
    sudokubook generate -n 5 --requires x-wing --format csv
    sudokubook generate --variant killer | sudokubook solve --steps`
}

// flag parses a flag that was given, and records what is wrong with it.
func flag[T any](faults *report.Messages, name, text string, parse func(string) (T, error)) (value T) {
	if text != "" {
		var err error
		if value, err = parse(text); err != nil {
			faults.Add(report.Place{}, "--%s: %v", name, err)
		}
	}
	return value
}

func (c *generateCommand) request() (r generator.Request, err error) {
	var faults report.Messages
	r.Level = flag(&faults, "difficulty", c.Difficulty, spec.ParseLevel)
	r.Kind.Size = flag(&faults, "size", c.Size, spec.ParseGridSize)
	r.Kind.Variant = flag(&faults, "variant", c.Variant, spec.ParseVariant)
	r.Symmetry = flag(&faults, "symmetry", c.Symmetry, spec.ParseSymmetry)
	r.Requires = flag(&faults, "requires", c.Requires, spec.ParseTechnique)
	r.MinClues = flag(&faults, "clues", c.Clues, func(text string) (least int, err error) {
		least, r.MaxClues, err = spec.ParseClues(text)
		return least, err
	})
	if c.Count < 1 {
		faults.Add(report.Place{}, "-n must be 1 or more, not %d", c.Count)
	}
	if r.Kind.Variant.Has(sudoku.Jigsaw | sudoku.Killer) {
		if c.Format = cmp.Or(c.Format, "json"); c.Format == "line" {
			faults.Add(report.Place{}, "a line cannot hold the regions or cages of a %s; use --format json", r.Kind.Variant)
		}
	}
	if faults != nil {
		return r, faults
	}
	return r.Resolve()
}

func (c *generateCommand) Run(s *streams) error {
	request, err := c.request()
	if err == nil {
		err = c.stream(s, request)
	}
	if refusal, refused := errors.AsType[*generator.RequestError](err); refused {
		return badCall("%v", refusal)
	}
	return err
}

func (c *generateCommand) stream(s *streams, request generator.Request) error {
	if c.Seed == nil {
		c.Seed = new(lock.DrawSeed())
		s.say(fmt.Sprint("seed ", *c.Seed))
	}
	out := bufio.NewWriterSize(s.out, 1<<16)
	var failure error
	records := func(yield func(puzzlefile.Record) bool) {
		number, flushed := 0, time.Time{}
		for puzzle, err := range generator.Generate(s.ctx, request, c.Count, generator.Options{Seed: *c.Seed, Jobs: int(min(c.Jobs, 256))}) {
			number++
			if failure = err; err != nil || !yield(puzzlefile.NewRecord(number, puzzle)) {
				return
			}
			// Slow puzzles appear as they come; quick ones share a write.
			if time.Since(flushed) > 20*time.Millisecond {
				if failure, flushed = out.Flush(), time.Now(); failure != nil {
					return
				}
			}
		}
	}
	if c.Format == "csv" || c.Format == "json" {
		err := puzzlefile.Write(out, puzzlefile.Format(c.Format), records)
		return cmp.Or(failure, err)
	}
	for record := range records {
		_, _ = out.WriteString(record.Givens + "\n") // Flush reports the error
	}
	err := out.Flush()
	return cmp.Or(failure, err)
}

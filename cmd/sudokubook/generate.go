package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

type generateCommand struct {
	Count      int     `short:"n" default:"1" placeholder:"N" help:"How many puzzles."`
	Difficulty string  `placeholder:"D" help:"From beginner to extreme; medium if left out."`
	Size       string  `placeholder:"N" help:"The number of digits; 9 if left out, or 6 for skyscrapers."`
	Variant    string  `placeholder:"V" help:"Such as killer, thermo or x+thermo; 'list variants' has them all."`
	Symmetry   string  `placeholder:"S" help:"rotational, none, mirror, diagonal or fourfold."`
	Clues      string  `placeholder:"N-M" help:"The number of givens."`
	Requires   string  `placeholder:"T" help:"A technique that every puzzle must need."`
	Effort     string  `placeholder:"N-M" help:"A range of effort, such as 250-350; any, if left out."`
	Seed       *uint64 `placeholder:"N" help:"The same seed gives the same puzzles."`
	Jobs       uint    `placeholder:"N" help:"Cores to use; all, if left out."`

	Format string `enum:",line,csv,json" default:"" placeholder:"line|csv|json" help:"${formatHelp}"`
}

// formatHelp is too long for its field's tag.
const formatHelp = "If left out, line for classic, x, hyper and samurai, and json for the rest."

func (*generateCommand) Help() string {
	return `Examples:

    sudokubook generate -n 10 --difficulty hard
    sudokubook generate -n 5 --requires x-wing --format csv
    sudokubook generate -n 20 --variant calcudoku --size 6 > calcudoku.json
    sudokubook generate --variant thermo | sudokubook solve --steps`
}

// flag parses a flag that was given, and records what is wrong with it.
func flag[T any](log *report.Log, name, text string, parse func(string) (T, error)) (value T) {
	if text == "" {
		return value
	}
	value, err := parse(text)
	if err != nil {
		log.RefuseFlag("--%s: %v", name, err)
	}
	return value
}

func (c *generateCommand) request() (r generator.Request, err error) {
	var log report.Log
	r.Level = flag(&log, "difficulty", c.Difficulty, spec.ParseLevel)
	r.Kind.Size = flag(&log, "size", c.Size, spec.ParseGridSize)
	r.Kind.Variant = flag(&log, "variant", c.Variant, spec.ParseVariant)
	r.Symmetry = flag(&log, "symmetry", c.Symmetry, spec.ParseSymmetry)
	r.Requires = flag(&log, "requires", c.Requires, spec.ParseTechnique)
	r.Effort = flag(&log, "effort", c.Effort, spec.ParseEffort)
	clues := flag(&log, "clues", c.Clues, spec.ParseClues)
	r.MinClues, r.MaxClues = clues.Least, clues.Most
	if c.Count < 1 {
		log.RefuseFlag("-n must be 1 or more, not %d", c.Count)
	}
	// A line does not name its rules, so a pipe into solve would lose them.
	if r.Kind.Variant.Has(^(sudoku.X | sudoku.Hyper | sudoku.Samurai)) {
		c.Format = cmp.Or(c.Format, "json")
	}
	if drawn := drawnOn(r.Kind.Variant); drawn != "" && c.Format == "line" {
		log.RefuseFlag("a line cannot hold the %s of a %s; use --format json", drawn, r.Kind.Variant)
	}
	if log.Failed() {
		return r, log.Err()
	}
	return r.Resolve()
}

// drawnOn names what each puzzle of the variant has of its own beside its givens, if anything.
func drawnOn(variant sudoku.Variant) string {
	switch {
	case slices.ContainsFunc((variant &^ sudoku.Killer).MarkTypes(), sudoku.MarkType.IsDrawn):
		return "marks"
	case variant.Has(sudoku.Jigsaw | sudoku.Killer):
		return "regions or cages"
	}
	return ""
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
		c.Seed = new(drawSeed())
		s.say(fmt.Sprint("seed ", *c.Seed))
	}
	puzzles := generator.Generate(s.ctx, request, c.Count, generator.Options{Seed: *c.Seed, Jobs: jobs(c.Jobs)})
	out := bufio.NewWriterSize(s.out, 1<<16)
	var failure error
	records := func(yield func(puzzlefile.Record) bool) { failure = yieldRecords(puzzles, out, yield) }
	if c.Format == "csv" || c.Format == "json" {
		err := puzzlefile.WriteVariants(out, puzzlefile.Format(c.Format), request.Kind.Variant, records)
		return cmp.Or(failure, err)
	}
	for record := range records {
		_, _ = out.WriteString(record.Givens + "\n") // Flush reports the error.
	}
	err := out.Flush()
	return cmp.Or(failure, err)
}

// yieldRecords numbers the puzzles and hands them on. It flushes now and then, so that slow puzzles appear as they
// come, while quick ones share a write.
func yieldRecords(
	puzzles iter.Seq2[sudoku.Graded, error], out *bufio.Writer, yield func(puzzlefile.Record) bool,
) error {
	number := 0
	var flushed time.Time
	for puzzle, err := range puzzles {
		number++
		if err != nil || !yield(puzzlefile.NewRecord(number, puzzle)) {
			return err
		}
		if time.Since(flushed) > 20*time.Millisecond {
			if err := out.Flush(); err != nil {
				return err
			}
			flushed = time.Now()
		}
	}
	return nil
}

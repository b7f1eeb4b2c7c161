package main

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/sudokubook/sudokubook/cmd/internal/build"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

type buildCommand struct {
	Spec string `arg:"" help:"The YAML spec."`

	Output []string `short:"o" sep:"none" placeholder:"FILE" help:"${outputHelp}"`

	Seed   *uint64 `xor:"seed" placeholder:"N" help:"Use this seed in place of the spec's or the lock's."`
	Jobs   uint    `placeholder:"N" help:"Cores to use; all, if left out."`
	DryRun bool    `help:"Report pages and cell sizes; make and write nothing."`
	Quiet  bool    `short:"q" help:"Print only warnings and errors."`

	Locked bool `xor:"lock" help:"Refuse to make any new puzzle."`
	NoLock bool `xor:"lock" help:"Take nothing from the lock, and write nothing to it."`
	Fresh  bool `xor:"lock" help:"Draw a new seed, and make all puzzles anew."`
	Undo   bool `xor:"lock,seed" help:"Take back the last build that changed puzzles."`
	Reopen bool `help:"Let this build's dates change, though they count as published."`

	Replace puzzleNames `xor:"lock" placeholder:"NUMBER|DATE" help:"Put new puzzles in place of these."`
	Edition []string    `xor:"lock" sep:"none" placeholder:"DATE|NAME" help:"${editionHelp}"`
	Proof   string      `placeholder:"FOLDER" help:"Write the files into this folder, and change nothing else."`
}

// These are too long for their fields' tags.
const (
	outputHelp  = "Write this in place of the spec's outputs; may be repeated."
	editionHelp = "Write one issue, week or pupil again, and change no puzzle."
)

func (*buildCommand) Help() string {
	return `The puzzles are kept in NAME.lock.json beside the spec, so the next build prints the same ones.

Examples:

    sudokubook build book.yaml
    sudokubook build book.yaml -o book.pdf -o book.json
    sudokubook build book.yaml --replace 12 37
    sudokubook build paper.yaml --proof trial`
}

// puzzleNames are numbers and dates. It reads "3 7" and "3,7" alike.
type puzzleNames struct {
	numbers []int
	dates   []time.Time
}

func (n *puzzleNames) Decode(ctx *kong.DecodeContext) error {
	for {
		token, err := ctx.Scan.PopValue("number")
		if err != nil {
			return err
		}
		for field := range strings.SplitSeq(strings.Trim(token.String(), ","), ",") {
			if err := n.add(field); err != nil {
				return err
			}
		}
		next := ctx.Scan.Peek()
		if !next.IsValue() || strings.Trim(next.String(), "0123456789,-./") != "" {
			return nil
		}
	}
}

func (n *puzzleNames) add(text string) error {
	if number, err := strconv.Atoi(text); err == nil {
		n.numbers = append(n.numbers, number)
		return nil
	}
	date, err := spec.ParseDate(text)
	if err != nil {
		return fmt.Errorf("%q is not a puzzle's number, and %w", text, err)
	}
	n.dates = append(n.dates, date)
	return nil
}

func (c *buildCommand) Run(s *streams) error {
	out := console{streams: s, quiet: c.Quiet && !c.DryRun}
	workers := build.Workers{Jobs: jobs(c.Jobs), Progress: out.progress}
	if c.DryRun {
		plan, err := c.plan(out, workers)
		if err != nil {
			return err
		}
		out.planned(plan.Summary())
		return nil
	}
	waiting := func() { out.note("waiting for another build of " + c.Spec) }
	turn, err := build.TakeTurn(s.ctx, store.Disk{}, c.Spec, waiting)
	if err != nil {
		return err
	}
	defer turn.Release()
	plan, err := c.plan(out, workers)
	if err != nil {
		return err
	}
	return produce(out, plan, workers, turn)
}

// plan loads the spec, plans the build, and prints the remarks.
func (c *buildCommand) plan(out console, workers build.Workers) (*build.Plan, error) {
	var plan *build.Plan
	var remarks report.Diagnostics
	err := untilInterrupted(out.ctx, func() error {
		source, err := build.Load(store.Disk{}, installedFonts(), c.Spec)
		if err != nil {
			return err
		}
		plan, remarks, err = source.Plan(out.ctx, c.options(), workers)
		return err
	})
	if out.ctx.Err() != nil {
		return nil, out.ctx.Err()
	}
	out.remarks(remarks)
	return plan, err
}

func (c *buildCommand) options() build.Options {
	var log report.Log
	date := sourceDate(&log)
	edition, pupil := c.chosenEdition(&log)
	return build.Options{
		Outputs:      c.Output,
		Seed:         c.Seed,
		Locked:       c.Locked,
		NoLock:       c.NoLock,
		Fresh:        c.Fresh,
		Reopen:       c.Reopen,
		Undo:         c.Undo,
		Proof:        c.Proof,
		Edition:      edition,
		Pupil:        pupil,
		Replace:      c.Replace.numbers,
		ReplaceDates: c.Replace.dates,
		Now:          now(),
		Date:         date,
		DrawSeed:     drawSeed,
		Errors:       log.Errors,
	}
}

// chosenEdition reads --edition, which a term takes twice: for a date and for a pupil.
func (c *buildCommand) chosenEdition(log *report.Log) (date time.Time, pupil string) {
	for _, text := range c.Edition {
		day, err := spec.ParseDate(text)
		switch {
		case err == nil && date.IsZero():
			date = day
		case err != nil && pupil == "":
			pupil = text
		default:
			log.RefuseFlag("--edition takes one date and one name at most; build once for each")
		}
	}
	return date, pupil
}

// produce fills a plan, and writes its files.
func produce(out console, plan *build.Plan, workers build.Workers, turn store.Turn) error {
	if err := turn.Check(plan.Paths()); err != nil {
		return err
	}
	filled, err := plan.Fill(out.ctx, workers)
	if err != nil {
		return err
	}
	if err := turn.Write(filled.Render(out.ctx, workers)); err != nil {
		return err
	}
	out.remarks(filled.Remarks())
	out.written(plan.Summary())
	return nil
}

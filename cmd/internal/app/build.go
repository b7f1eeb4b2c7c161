package app

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/build"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// This file runs a build, as the command does.

// buildArgs has the flags of the command that the app offers.
type buildArgs struct {
	bookArgs
	Fresh       bool   `json:"fresh"`
	Undo        bool   `json:"undo"`
	Reopen      bool   `json:"reopen"`
	Replace     []int  `json:"replace"`     // by the numbers of the preview
	ReplaceDate string `json:"replaceDate"` // of a paper's issue
	Date        string `json:"date"`        // to write again
	Pupil       string `json:"pupil"`       // to write again
}

type buildResult struct {
	IsBuilt  bool      `json:"isBuilt"`
	Problems []problem `json:"problems"`
	Outputs  []output  `json:"outputs"`
}

func (a *App) build(ctx context.Context, args buildArgs) (buildResult, error) {
	b := a.open.book(args.Book)
	running := &task{}
	if !b.task.CompareAndSwap(nil, running) {
		return buildResult{}, errors.New("this book is being built already; wait for that to end")
	}
	defer b.task.Store(nil)
	options, err := a.buildOptions(args)
	if err != nil {
		return buildResult{}, err
	}
	turn, err := build.TakeTurn(ctx, a.Store, string(args.Book), func() { running.start("waiting", 0) })
	if err != nil {
		return buildResult{}, err
	}
	defer turn.Release()
	run := builder{App: a, book: b, turn: turn, task: running}

	// --replace counts the puzzles of the last build, so the lock must first have those of the preview.
	if options.Replace != nil || options.ReplaceDates != nil {
		plain := a.optionsFor(args.Book)
		plain.Reopen = args.Reopen
		if first := run.once(ctx, plain); !first.IsBuilt {
			return first, ctx.Err()
		}
	}
	if result := run.once(ctx, options); result.IsBuilt || ctx.Err() == nil {
		return result, nil
	}
	return buildResult{}, ctx.Err()
}

func (a *App) buildOptions(args buildArgs) (options build.Options, err error) {
	options = a.optionsFor(args.Book)
	options.Fresh = args.Fresh
	options.Undo = args.Undo
	options.Reopen = args.Reopen
	options.Pupil = args.Pupil
	options.Replace = append([]int(nil), args.Replace...)
	if args.Fresh {
		options.DrawSeed = a.DrawSeed
	}
	isReplacing := args.Replace != nil || args.ReplaceDate != ""
	ways := []bool{args.Fresh, args.Undo, isReplacing, args.Date != "" || args.Pupil != ""}
	if len(slices.DeleteFunc(ways, func(isAsked bool) bool { return !isAsked })) > 1 {
		return options, errors.Join(ErrBadCall, errors.New("a build changes puzzles in one way at most"))
	}
	if args.ReplaceDate != "" {
		options.ReplaceDates = make([]time.Time, 1)
		options.ReplaceDates[0], err = spec.ParseDate(args.ReplaceDate)
	}
	if args.Date != "" {
		options.Edition, err = spec.ParseDate(args.Date)
	}
	return options, err
}

// builder has the turn at a book's lock.
type builder struct {
	*App
	book *openBook
	turn store.Turn
	task *task
}

// once takes the stored spec through all stages. It takes over the preview's puzzles, which are the same ones.
func (b builder) once(ctx context.Context, options build.Options) buildResult {
	failed := func(err error, remarks report.Diagnostics) buildResult {
		return buildResult{Problems: problemsOf(err, remarks), Outputs: []output{}}
	}
	workers := b.workers(b.task)
	source, err := build.Load(b.Store, nil, string(b.book.path))
	if err != nil {
		return failed(err, nil)
	}
	plan, remarks, err := source.Plan(ctx, options, workers)
	if err == nil {
		err = b.turn.Check(plan.Paths())
	}
	if err != nil {
		return failed(err, remarks)
	}
	preview := plan.Preview(b.workers(nil), b.book.current().preview)
	defer preview.Stop()
	b.task.follow(preview)
	filled, err := preview.Fill(ctx, workers)
	if err == nil {
		err = b.turn.Write(filled.Render(ctx, workers))
	}
	if err != nil {
		return failed(err, remarks)
	}
	problems := problemsOf(nil, slices.Concat(remarks, filled.Remarks()))
	return buildResult{IsBuilt: true, Problems: problems, Outputs: outputsOf(preview)}
}

package app

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/build"
	"github.com/sudokubook/sudokubook/layout/book"
)

// This file plans a book, and describes the plan.

type planResult struct {
	Stamp    string    `json:"stamp"`
	Problems []problem `json:"problems"`
	IsValid  bool      `json:"isValid"`
	Outline  *outline  `json:"outline"` // of the last plan that was valid; nil if there has been none
}

// outline is what a book holds and writes.
type outline struct {
	ID      string      `json:"id"` // by which its pages are asked for
	Design  book.Design `json:"design"`
	Puzzles int         `json:"puzzles"`
	New     int         `json:"new"`
	CanUndo bool        `json:"canUndo"`
	Outputs []output    `json:"outputs"`
	Days    []day       `json:"days"`
}

type output struct {
	Name   path            `json:"name"`
	Only   []book.PartName `json:"only"`
	Size   string          `json:"size"`
	Facts  []string        `json:"facts"`
	Advice string          `json:"advice"`
	Files  []file          `json:"files"`
}

type file struct {
	Path           path        `json:"path"`
	Pages          int         `json:"pages"`
	Width          book.Length `json:"width"`
	Height         book.Length `json:"height"`
	HasFacingPages bool        `json:"hasFacingPages"`
	IsRightToLeft  bool        `json:"isRightToLeft"`
}

type day struct {
	Date        string `json:"date"`
	Number      int    `json:"number"`
	IsInBuild   bool   `json:"isInBuild"`
	IsBuilt     bool   `json:"isBuilt"`
	IsPublished bool   `json:"isPublished"`
	Path        path   `json:"path"`
	Page        int    `json:"page"`
}

// plan checks the stored spec, and starts to make its puzzles. It writes nothing.
func (a *App) plan(ctx context.Context, args bookArgs) (planResult, error) {
	b := a.open.book(args.Book)
	b.planning.Lock()
	defer b.planning.Unlock()
	before := b.current()
	watched := append([]string{string(args.Book)}, before.inputs...)
	stamp := a.stampOf(watched)
	if before.inputs != nil && before.result.Stamp == a.stampOf(before.inputs) {
		return before.result, nil
	}
	next, err := a.planAgain(ctx, b.path, before)
	if err != nil {
		return planResult{}, err
	}
	next.result.Stamp = a.stampOf(next.inputs)
	if a.stampOf(watched) != stamp {
		next.result.Stamp = "" // A file has changed during the planning, so the next call must plan again.
	}
	b.planned.Store(next)
	if next.preview != before.preview {
		before.stop()
	}
	return next.result, nil
}

func (a *App) planAgain(ctx context.Context, place path, before *planned) (*planned, error) {
	next := &planned{inputs: []string{string(place)}, preview: before.preview}
	next.result.Outline = before.result.Outline
	source, err := build.Load(a.Store, nil, string(place))
	if err != nil {
		next.result.Problems = problemsOf(err, nil)
		return next, nil
	}
	next.inputs = source.Inputs()
	plan, remarks, err := source.Plan(ctx, a.optionsFor(place), a.workers(nil))
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	next.result.Problems = problemsOf(err, remarks)
	if err == nil {
		next.preview = plan.Preview(a.workers(nil), before.preview)
		next.inputs = next.preview.Inputs()
		next.result.IsValid = true
		next.result.Outline = outlineOf(rand.Text(), next.preview)
	}
	return next, nil
}

func (a *App) optionsFor(place path) build.Options {
	return build.Options{Now: a.Now(), DrawSeed: func() uint64 { return a.open.seedOf(place, a.DrawSeed) }}
}

func outlineOf(id string, preview *build.Preview) *outline {
	summary := preview.Summary()
	o := &outline{
		ID:      id,
		Design:  preview.Design(),
		Puzzles: summary.Puzzles,
		New:     summary.New,
		CanUndo: preview.CanUndo(),
		Outputs: outputsOf(preview),
		Days:    []day{},
	}
	for _, d := range preview.Calendar() {
		date := d.Date.Format(time.DateOnly)
		o.Days = append(o.Days, day{date, d.Number, d.IsInBuild, d.IsBuilt, d.IsPublished, path(d.Path), d.Page})
	}
	return o
}

func outputsOf(preview *build.Preview) []output {
	outputs := []output{}
	for _, o := range preview.Summary().Outputs {
		described := output{Name: path(o.Name), Facts: append([]string{}, o.Facts...), Advice: o.Advice}
		if o.Size != (book.Size{}) {
			described.Size = o.Size.String()
		}
		outputs = append(outputs, described)
	}
	for _, f := range preview.Files() {
		o := &outputs[f.Output]
		o.Only = append([]book.PartName{}, f.Only...)
		o.Files = append(o.Files,
			file{path(f.Path), f.Pages, f.Paper.Width, f.Paper.Height, f.HasFacingPages, f.IsRightToLeft})
	}
	return outputs
}

package app

import (
	"bytes"
	"context"
	"errors"

	"github.com/sudokubook/sudokubook/cmd/internal/build"
	"github.com/sudokubook/sudokubook/layout/book"
)

// This file draws the pages of a preview.

// previewArgs names the preview of an outline.
type previewArgs struct {
	bookArgs
	ID string `json:"id"`
}

type pageArgs struct {
	previewArgs
	File path `json:"file"`
	Page int  `json:"page"` // from 0
	Wait bool `json:"wait"` // for its puzzles, rather than give a draft
}

type pageResult struct {
	SVG      string    `json:"svg"`
	IsDraft  bool      `json:"isDraft"`
	IsStale  bool      `json:"isStale"` // The book has been planned again since, so there is no page.
	Grids    []grid    `json:"grids"`
	Problems []problem `json:"problems"` // why its puzzles cannot be made
}

// grid is a puzzle's place on its page, in points.
type grid struct {
	Number     int         `json:"number"`
	X          book.Length `json:"x"`
	Y          book.Length `json:"y"`
	Width      book.Length `json:"width"`
	Height     book.Length `json:"height"`
	CanReplace bool        `json:"canReplace"`
}

// previewOf returns nil if the preview has given way to another.
func (a *App) previewOf(args previewArgs) *build.Preview {
	if current := a.open.book(args.Book).current(); current.preview != nil && current.result.Outline.ID == args.ID {
		return current.preview
	}
	return nil
}

func (a *App) page(ctx context.Context, args pageArgs) (pageResult, error) {
	return a.draw(ctx, args.previewArgs, func(preview *build.Preview) (build.Page, error) {
		return preview.Page(ctx, string(args.File), args.Page, args.Wait)
	})
}

func (a *App) climb(ctx context.Context, args previewArgs) (pageResult, error) {
	return a.draw(ctx, args, func(preview *build.Preview) (build.Page, error) { return preview.Climb(ctx) })
}

func (a *App) draw(
	ctx context.Context, args previewArgs, draw func(*build.Preview) (build.Page, error),
) (pageResult, error) {
	result := pageResult{Grids: []grid{}, Problems: []problem{}}
	preview := a.previewOf(args)
	if preview == nil {
		result.IsStale = true
		return result, nil
	}
	page, err := draw(preview)
	if errors.Is(err, context.Canceled) {
		result.IsStale = true // Unless the caller has gone, a later plan has stopped the making of these puzzles.
		return result, ctx.Err()
	}
	result.SVG = string(page.SVG)
	result.IsDraft = page.IsDraft
	result.Problems = problemsOf(err, nil)
	for _, g := range page.Grids {
		result.Grids = append(result.Grids, grid{g.Number, g.X, g.Y, g.Width, g.Height, preview.CanReplace(g.Number)})
	}
	return result, nil
}

type playerArgs struct {
	previewArgs
	Number int `json:"number"`
}

// player gives the HTML page on which to play one puzzle.
func (a *App) player(ctx context.Context, args playerArgs) (fileReply, error) {
	preview := a.previewOf(args.previewArgs)
	if preview == nil {
		return nil, errors.New("the book has changed since; choose the puzzle again")
	}
	var page bytes.Buffer
	err := preview.WritePlayer(ctx, &page, args.Number)
	return page.Bytes(), err
}

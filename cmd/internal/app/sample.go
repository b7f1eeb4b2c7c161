package app

import (
	"context"
	"fmt"

	"github.com/sudokubook/sudokubook/cmd/internal/build"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

type sampleArgs struct {
	Starter string `json:"starter"` // whose files the spec may name; may be empty
	Text    string `json:"text"`    // of a small spec; the starter's, if it is empty
	Output  int    `json:"output"`  // from 0
	Page    int    `json:"page"`    // of that output's first file, from 0
}

// sample draws a page of a book that is stored nowhere, so that the user can choose from real pages.
func (a *App) sample(ctx context.Context, args sampleArgs) (fileReply, error) {
	specName := args.Starter + ".yaml"
	texts := map[string]string{}
	if args.Starter != "" {
		files, err := starterFiles(args.Starter)
		if err != nil {
			return nil, err
		}
		for name, data := range files {
			texts[name] = string(data)
		}
	}
	if args.Text != "" {
		texts[specName] = args.Text
	}
	source, err := build.Load(store.NewMemory(texts), nil, specName)
	if err != nil {
		return nil, err
	}
	options := build.Options{Now: a.Now(), DrawSeed: func() uint64 { return 1 }}
	plan, _, err := source.Plan(ctx, options, a.workers(nil))
	if err != nil {
		return nil, err
	}
	preview := plan.Preview(a.workers(nil), nil)
	defer preview.Stop()
	for _, file := range preview.Files() {
		if file.Output == args.Output {
			page, err := preview.Page(ctx, file.Path, args.Page, true)
			return page.SVG, err
		}
	}
	return nil, fmt.Errorf("%w: the sample has no output %d", ErrBadCall, args.Output)
}

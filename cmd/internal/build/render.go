package build

import (
	"bytes"
	"context"
	"iter"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// Render streams the build's files, for [store.Turn.Write]. They are drawn while the stream is read, and it ends
// after the first error. The lock comes first, if it has changed, so that no output is ever in place with a
// puzzle that the lock lacks.
func (f *Filled) Render(ctx context.Context, workers Workers) iter.Seq2[store.File, error] {
	return func(yield func(store.File, error) bool) {
		data, err := f.plan.lockFile.update(f.lock)
		if err != nil {
			yield(store.File{}, err)
			return
		}
		if data != nil && !yield(store.File{Path: f.plan.lockFile.path, Data: data}, nil) {
			return
		}
		workers.Jobs = min(workers.Jobs, filesAtOnce(f.plan.targets))
		workers.stream(ctx, len(f.plan.targets), f.renderTarget)(yield)
	}
}

func (f *Filled) renderTarget(ctx context.Context, i int) (store.File, error) {
	t := f.plan.targets[i]
	var content bytes.Buffer
	err := t.output.format.write(ctx, &content, t, renderInput{puzzles: f.puzzles, date: f.plan.date})
	if err != nil {
		return store.File{}, report.Fail("%s: %v", t.path, err)
	}
	return store.File{Path: t.path, Data: content.Bytes()}, nil
}

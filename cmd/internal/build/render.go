package build

import (
	"bytes"
	"context"
	"iter"
	"maps"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// Render streams the build's files, for [store.Turn.Write]. They are drawn while the stream is read, and it ends
// after the first error. The lock comes last, if it has changed, since a paper's holds the checksums of the files.
// But it is put in place first, so that no output is ever there with a puzzle that the lock lacks.
func (f *Filled) Render(ctx context.Context, workers Workers) iter.Seq2[store.File, error] {
	return func(yield func(store.File, error) bool) {
		p := f.plan
		next := *f.lock
		next.Files = maps.Clone(next.Files)
		workers.Jobs = min(workers.Jobs, filesAtOnce(p.targets))
		done := 0
		for file, err := range workers.stream(ctx, len(p.targets), f.renderTarget) {
			if !yield(file, err) || err != nil {
				return
			}
			if record, found := next.Files[p.lockedPaths[p.targets[done]]]; found {
				record.Sum = checksum(file.Data)
				next.Files[record.Path] = record
			}
			done++
		}
		data, err := p.lockFile.update(&next)
		if data != nil || err != nil {
			yield(store.File{Path: p.lockFile.path, Data: data, First: true}, err)
		}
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

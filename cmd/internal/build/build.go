// Package build turns a spec into files, in four stages. Each is a value that is made from the one before, and
// never changes it:
//
//	source, err := build.Load(files, fonts, "book.yaml")     // the spec and its templates
//	plan, remarks, err := source.Plan(ctx, options, workers) // all that needs no new puzzle, pages included
//	filled, err := plan.Fill(ctx, workers)                   // every puzzle, checked, and the next lock
//	err = turn.Write(filled.Render(ctx, workers))            // the lock and the outputs, streamed to a store
//
// A build that writes calls [TakeTurn] before it loads, so that one that had to wait reads the files as they are then.
// A dry run stops at [Plan.Summary], and a preview at [Plan.Preview].
//
// The package meets the world only through its arguments: it opens no file by itself, reads no clock and draws no
// seed. So builds can run side by side, and in a browser. A stage that is cancelled returns the context's error
// once all its goroutines have ended. What the user must mend comes as an error of type [report.Diagnostics].
package build

import (
	"context"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// Source is a loaded spec, with the file system that it came from.
type Source struct {
	files       store.Files
	spec        *spec.Spec
	diagnostics report.Diagnostics
}

// Load reads a spec. It fails only where the file cannot be read as a spec at all. Other errors wait for
// [Source.Plan], which adds its own, so that the user learns of all of them in one run.
// installed may be nil, and then only built-in fonts and the user's files are used.
func Load(files store.Files, installed spec.InstalledFonts, path string) (*Source, error) {
	s, diagnostics := spec.Load(files, installed, path)
	if s == nil {
		return nil, diagnostics.Sorted()
	}
	return &Source{files: files, spec: s, diagnostics: diagnostics}, nil
}

// TakeTurn returns when no other build has a turn at the spec's lock. If it has to wait, it first calls waiting.
func TakeTurn(ctx context.Context, s store.Store, specPath string, waiting func()) (store.Turn, error) {
	return s.TakeTurn(ctx, LockPathOf(specPath), waiting)
}

package app

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/build"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// remove takes away the folder that a book was given when it was started or unpacked. While another book is in
// that folder too, it takes only the spec and its lock.
func (a *App) remove(ctx context.Context, args bookArgs) (none struct{}, err error) {
	if a.Remove == nil {
		return none, fmt.Errorf("%w: books in a folder are removed there", ErrBadCall)
	}
	spec := string(args.Book)
	turn, err := build.TakeTurn(ctx, a.Store, spec, func() {})
	if err != nil {
		return none, err
	}
	defer turn.Release()
	return none, a.change(ctx, func() ([]store.File, error) {
		folder, _, _ := strings.Cut(spec, string(filepath.Separator))
		files := a.filesAt(folder)
		if slices.ContainsFunc(files, func(file string) bool { return file != spec && a.isBook(file) }) {
			files = []string{spec, build.LockPathOf(spec)}
		}
		a.open.book(args.Book).current().stop()
		a.open.book(args.Book).planned.Store(nil)
		return nil, a.Remove(files)
	})
}

func (s *shelf) isBook(place string) bool {
	if !isSpecName(place) {
		return false
	}
	_, isBook := s.describe(place)
	return isBook
}

// filesAt gives a file itself, or all the files below a folder.
func (s *shelf) filesAt(place string) (files []string) {
	if s.Store.Kind(place) == store.Regular {
		return []string{place}
	}
	for _, name := range s.Store.List(place) {
		files = append(files, s.filesAt(filepath.Join(place, name))...)
	}
	return files
}

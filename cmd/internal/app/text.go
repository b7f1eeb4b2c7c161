package app

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// This file reads and saves a spec's text, and notices when something else has changed it.

// specText is a spec as it is stored. Its version changes whenever its bytes do.
type specText struct {
	Text    string `json:"text"`
	Version string `json:"version"` // empty if the file is gone
}

func readSpec(files store.Files, place string) ([]byte, error) {
	return spec.SpecLimit.Read(files, place)
}

func versionOf(data []byte) string { return fmt.Sprintf("%.12x", sha256.Sum256(data)) }

func (s *shelf) read(_ context.Context, args bookArgs) (specText, error) {
	place := string(args.Book)
	data, err := readSpec(s.Store, place)
	if errors.Is(err, fs.ErrNotExist) {
		return specText{}, nil
	}
	if err != nil {
		return specText{}, fmt.Errorf("%s cannot be read: %v", place, report.Cause(err))
	}
	text, bad := spec.Decode(place, data)
	if bad != nil {
		// Saving what little could be read would lose the rest.
		return specText{}, fmt.Errorf(`%s is not Unicode text; save it again with the encoding "UTF-8"`, bad)
	}
	return specText{text, versionOf(data)}, nil
}

type saveArgs struct {
	bookArgs
	Text string `json:"text"`
	Base string `json:"base"` // the version that was edited; empty for a new file
}

type saveResult struct {
	IsSaved  bool `json:"isSaved"`
	specText      // as it is stored now
}

// save writes nothing if another tab or program has changed the spec since it was read.
func (s *shelf) save(ctx context.Context, args saveArgs) (result saveResult, err error) {
	data := []byte(args.Text)
	if !isSpecName(string(args.Book)) {
		return result, fmt.Errorf("%w: %s is no spec", ErrBadCall, args.Book)
	}
	if err := spec.SpecLimit.Check(int64(len(data))); err != nil {
		return result, fmt.Errorf("the spec cannot be saved: %w", err)
	}
	err = s.change(ctx, func() ([]store.File, error) {
		stored, err := s.read(ctx, args.bookArgs)
		if err != nil || stored.Version != args.Base && stored.Version != "" {
			result.specText = stored
			return nil, err
		}
		result = saveResult{true, specText{args.Text, versionOf(data)}}
		return []store.File{{Path: string(args.Book), Data: data}}, nil
	})
	return result, err
}

// editTurn stands for a lock, so that the app's own writes take turns. A build need not wait for them.
const editTurn = "app"

// change writes the files that decide gives, whole or not at all. No other change comes between the two.
func (s *shelf) change(ctx context.Context, decide func() ([]store.File, error)) error {
	turn, err := s.Store.TakeTurn(ctx, editTurn, func() {})
	if err != nil {
		return err
	}
	defer turn.Release()
	files, err := decide()
	if err != nil || files == nil {
		return err
	}
	return turn.Write(func(yield func(store.File, error) bool) {
		for _, file := range files {
			if !yield(file, nil) {
				return
			}
		}
	})
}

type stampResult struct {
	Version string `json:"version"`
	Stamp   string `json:"stamp"`
}

// stamp is asked for every few seconds. It changes with the spec, its lock, the files that it names, and the date.
func (a *App) stamp(ctx context.Context, args bookArgs) (stampResult, error) {
	stored, err := a.read(ctx, args)
	return stampResult{stored.Version, a.stampOf(a.open.book(args.Book).current().inputs)}, err
}

func (s *shelf) stampOf(inputs []string) string {
	sum := crc32.NewIEEE()
	for _, input := range inputs {
		_, _ = io.WriteString(sum, input) // A hash takes all that it is given.
		if s.Store.Kind(input) != store.Regular {
			continue
		}
		if file, err := s.Store.Open(input); err == nil {
			_, _ = io.Copy(sum, io.LimitReader(file, MostBytes)) // The plan tells of a file that cannot be read.
			_ = file.Close()
		}
	}
	return fmt.Sprintf("%s-%x", s.Now().Format(time.DateOnly), sum.Sum32())
}

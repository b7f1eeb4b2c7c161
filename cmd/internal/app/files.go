package app

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/build"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// This file takes in single files, and hands them out.

type uploadArgs struct {
	bookArgs
	body
	Name string `json:"name"`
}

type uploadResult struct {
	Name string `json:"name"` // by which the spec can name it
}

// upload puts a file beside a spec. It overwrites nothing: another file of the same name gets a number.
func (s *shelf) upload(ctx context.Context, args uploadArgs) (result uploadResult, err error) {
	if len(args.data) == 0 {
		return result, fmt.Errorf("%s is empty", args.Name)
	}
	extension := filepath.Ext(args.Name)
	stem := build.SafeName(strings.TrimSuffix(args.Name, extension))
	if extension != "" {
		extension = "." + build.SafeName(extension[1:])
	}
	err = s.change(ctx, func() ([]store.File, error) {
		isThere := false
		result.Name = freeName(stem, extension, func(name string) bool {
			place := filepath.Join(args.Book.folder(), name)
			old, _ := s.readFile(place) // What cannot be read is not the same.
			isThere = bytes.Equal(old, args.data)
			// A file in the place of the book's lock would be taken for it.
			isLock := strings.EqualFold(place, build.LockPathOf(string(args.Book)))
			return isThere || s.Store.Kind(place) == store.Missing && !isLock
		})
		if isThere {
			return nil, nil
		}
		return []store.File{{Path: filepath.Join(args.Book.folder(), result.Name), Data: args.data}}, nil
	})
	return result, err
}

type fileArgs struct {
	File path `json:"file"`
}

func (s *shelf) file(_ context.Context, args fileArgs) (fileReply, error) {
	return s.readFile(string(args.File))
}

func (s *shelf) readFile(place string) ([]byte, error) {
	if s.Store.Kind(place) != store.Regular {
		return nil, fmt.Errorf("there is no file %s", place)
	}
	file, err := s.Store.Open(place)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %s", place, report.Cause(err))
	}
	data, err := io.ReadAll(file)
	return data, errors.Join(err, file.Close())
}

package app

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/build"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// This file packs files into a zip, and a book into one that the command can build once it is unpacked.

// mostPacked is the number of files that a book's zip may hold.
const mostPacked = 2000

type zipArgs struct {
	Files []path `json:"files"`
}

// zip packs some files by their paths below the folder that they have in common.
func (s *shelf) zip(ctx context.Context, args zipArgs) (fileReply, error) {
	if len(args.Files) == 0 {
		return nil, fmt.Errorf("%w: there is nothing to pack", ErrBadCall)
	}
	folder := commonFolder(args.Files)
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, place := range slices.Compact(slices.Sorted(slices.Values(args.Files))) {
		data, err := s.readFile(string(place))
		if err := errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		name, _ := filepath.Rel(folder, string(place)) // Both are local.
		entry, err := archive.CreateHeader(
			&zip.FileHeader{Name: filepath.ToSlash(name), Method: zip.Deflate, Modified: s.Now()})
		if err != nil {
			return nil, err
		}
		_, _ = entry.Write(data) // A buffer takes all that it is given.
	}
	err := archive.Close()
	return packed.Bytes(), err
}

func commonFolder(files []path) string {
	for _, folder := range store.FoldersAbove(string(files[0])) {
		isOutside := func(p path) bool { return !strings.HasPrefix(string(p), folder+string(filepath.Separator)) }
		if !slices.ContainsFunc(files, isOutside) {
			return folder
		}
	}
	return "."
}

// pack gives a book's spec, its lock and every file that it names.
func (a *App) pack(ctx context.Context, args bookArgs) (fileReply, error) {
	if _, err := a.plan(ctx, args); err != nil {
		return nil, err
	}
	files := []path{args.Book}
	for _, input := range append(a.open.book(args.Book).current().inputs, build.LockPathOf(string(args.Book))) {
		if filepath.IsLocal(input) && a.Store.Kind(input) == store.Regular {
			files = append(files, path(filepath.Clean(input)))
		}
	}
	return a.zip(ctx, zipArgs{files})
}

type unpackArgs struct {
	body
	Name string `json:"name"` // of the zip
}

// unpack puts a zip's files into a new folder, and gives the book among them.
func (s *shelf) unpack(ctx context.Context, args unpackArgs) (bookArgs, error) {
	files, err := unzip(args.data)
	if err != nil {
		return bookArgs{}, fmt.Errorf("%s cannot be opened: %w", args.Name, err)
	}
	spec := specAmong(files)
	if spec == "" {
		return bookArgs{}, fmt.Errorf("%s holds no book; choose a zip that has a .yaml file", args.Name)
	}
	name := build.SafeName(strings.TrimSuffix(args.Name, filepath.Ext(args.Name)))
	folder, err := s.writeNewFolder(ctx, name, files)
	return bookArgs{path(filepath.Join(folder, spec))}, err
}

// unzip passes over the hidden files that some systems add.
func unzip(data []byte) (map[string][]byte, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.New("it is no zip file, or is damaged")
	}
	if len(archive.File) > mostPacked {
		return nil, fmt.Errorf("it holds more than %d files", mostPacked)
	}
	files := map[string][]byte{}
	room := int64(MostBytes)
	for _, entry := range archive.File {
		name := filepath.FromSlash(strings.ReplaceAll(entry.Name, `\`, "/"))
		if !filepath.IsLocal(name) {
			return nil, fmt.Errorf("%q in it would lie outside its folder", entry.Name)
		}
		if !entry.Mode().IsRegular() || strings.HasPrefix(filepath.Base(name), ".") {
			continue
		}
		content, err := readEntry(entry, room+1)
		if err != nil {
			return nil, fmt.Errorf("%q in it is damaged", entry.Name)
		}
		room -= int64(len(content))
		if room < 0 {
			return nil, errTooLarge
		}
		files[filepath.Clean(name)] = content
	}
	return files, nil
}

func readEntry(entry *zip.File, most int64) ([]byte, error) {
	file, err := entry.Open()
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, most))
	return data, errors.Join(err, file.Close())
}

// specAmong picks the spec that names the most of the other files, since those may be its templates.
func specAmong(files map[string][]byte) (best string) {
	texts := map[string]string{}
	for name, data := range files {
		texts[name] = string(data)
	}
	unpacked := &shelf{World{Store: store.NewMemory(texts)}}
	mostInputs := 0
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if !isSpecName(name) {
			continue
		}
		_, isBook := unpacked.describe(name)
		inputs := 1
		if source, err := build.Load(unpacked.Store, nil, name); err == nil {
			inputs = len(source.Inputs())
		}
		if isBook && inputs > mostInputs {
			best, mostInputs = name, inputs
		}
	}
	return best
}

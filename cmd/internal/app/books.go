package app

import (
	"context"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/build"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
	"github.com/sudokubook/sudokubook/templates"
)

// This file finds the books in the folder, and starts new ones.

// A folder may hold much else, so the search for books is bounded.
const (
	deepestBook  = 3
	mostSearched = 20_000 // files and folders
)

type listedBook struct {
	Book     path   `json:"book"`
	Title    string `json:"title"`
	Template string `json:"template"`
	IsBuilt  bool   `json:"isBuilt"`
}

func (s *shelf) books(ctx context.Context, _ struct{}) ([]listedBook, error) {
	found := []listedBook{}
	for queue, searched := []string{"."}, 0; len(queue) > 0 && searched < mostSearched; queue = queue[1:] {
		for _, name := range s.Store.List(queue[0]) {
			searched++
			place := filepath.Join(queue[0], name)
			switch {
			case strings.HasPrefix(name, ".") || ctx.Err() != nil:
			case isSpecName(name):
				if listed, isBook := s.describe(place); isBook {
					found = append(found, listed)
				}
			case len(store.FoldersAbove(place)) < deepestBook && s.Store.Kind(place) == store.Special:
				queue = append(queue, place)
			}
		}
	}
	return found, ctx.Err()
}

func isSpecName(name string) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(name)))
}

// describe tells a spec from other YAML, such as a theme. A spec that has been mistyped is still listed.
func (s *shelf) describe(place string) (listed listedBook, isBook bool) {
	data, err := readSpec(s.Store, place)
	if err != nil {
		return listed, false
	}
	listed = listedBook{Book: path(place), IsBuilt: s.Store.Kind(build.LockPathOf(place)) == store.Regular}
	var values map[string]yaml.Node
	isBook = yaml.Unmarshal(data, &values) != nil || len(values) == 0 || listed.IsBuilt
	for key, value := range values {
		switch strings.ToLower(key) {
		case "title":
			listed.Title = value.Value
			isBook = isBook || value.Kind == yaml.ScalarNode && values["theme"].Kind == 0
		case "template":
			listed.Template = value.Value
			isBook = true
		case "puzzles":
			isBook = isBook || value.Kind != yaml.ScalarNode
		}
	}
	return listed, isBook
}

const starterFolder = "app/starters"

type createArgs struct {
	Starter string `json:"starter"`
	Text    string `json:"text"` // in place of the starter's own, unless it is empty
}

// create copies a starter's files into a folder of their own. The spec gets a seed, so that its puzzles are the
// same after a reload, although no lock holds them yet.
func (s *shelf) create(ctx context.Context, args createArgs) (bookArgs, error) {
	files, err := starterFiles(args.Starter)
	if err != nil {
		return bookArgs{}, err
	}
	specName := args.Starter + ".yaml"
	if args.Text != "" {
		files[specName] = []byte(args.Text)
	}
	files[specName] = fmt.Appendf(files[specName], "seed: %d\n", s.DrawSeed())
	folder, err := s.writeNewFolder(ctx, args.Starter, files)
	return bookArgs{path(filepath.Join(folder, specName))}, err
}

// starterFiles gives a starter's spec, and any files that it names, by name.
func starterFiles(starter string) (map[string][]byte, error) {
	folder := starterFolder + "/" + starter
	entries, err := fs.ReadDir(templates.FS, folder)
	if err != nil {
		return nil, fmt.Errorf("%w: there is no starter %q", ErrBadCall, starter)
	}
	files := map[string][]byte{}
	for _, entry := range entries {
		files[entry.Name()], _ = templates.FS.ReadFile(folder + "/" + entry.Name()) // The file is embedded.
	}
	return files, nil
}

// writeNewFolder gives the folder a number if its name is taken.
func (s *shelf) writeNewFolder(ctx context.Context, name string, files map[string][]byte) (folder string, err error) {
	err = s.change(ctx, func() (written []store.File, err error) {
		folder = freeName(name, "", func(other string) bool { return s.Store.Kind(other) == store.Missing })
		for name, data := range files {
			written = append(written, store.File{Path: filepath.Join(folder, name), Data: data})
		}
		return written, nil
	})
	return folder, err
}

// freeName tries name.ext, name-2.ext and so on.
func freeName(stem, extension string, isFree func(name string) bool) string {
	name := stem + extension
	for number := 2; !isFree(name); number++ {
		name = fmt.Sprint(stem, "-", number, extension)
	}
	return name
}

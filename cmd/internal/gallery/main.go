// Command gallery redraws the pictures of printed pages in the manual. Run it in the repository's top folder:
//
//	go run ./cmd/internal/gallery [NAME...]
//
// It builds the examples in memory with a fixed seed, so a picture changes only when the pages do.
// pictures.go lists what each picture shows.
package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"log"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/build"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

func main() {
	names := os.Args[1:]
	if len(names) == 0 {
		names = slices.Sorted(maps.Keys(pictures))
	}
	for _, name := range names {
		if err := redraw(name); err != nil {
			log.Fatalf("%s: %v", name, err)
		}
	}
}

func redraw(name string) error {
	shown, known := pictures[name]
	if !known {
		return fmt.Errorf("there is no such picture; choose from %v", slices.Sorted(maps.Keys(pictures)))
	}
	sheet, err := shown().draw("examples")
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, paletted(sheet)); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join("docs", "pictures", name+".png"), file.Bytes(), 0o644)
}

// drawPages builds a spec beside the examples, and gives some of its pages.
func drawPages(examples string, s source) (pages []image.Image, err error) {
	files, err := readFolder(examples)
	if err != nil {
		return nil, err
	}
	only := ""
	if s.only != "" {
		only = ", only: [" + s.only + "]"
	}
	if s.width != "" {
		only += ", width: " + s.width
	}
	files["puzzles.txt"] = s.puzzles
	files["gallery.yaml"] = fmt.Sprintf("%s\noutput: {file: \"page-{page}.png\", dpi: %d%s}", s.spec, s.dpi, only)
	memory := store.NewMemory(files)
	if err := buildInMemory(memory, "gallery.yaml"); err != nil {
		return nil, err
	}
	written := memory.Contents()
	for _, number := range s.pages {
		page, err := png.Decode(bytes.NewReader([]byte(pageFile(written, number))))
		if err != nil {
			return nil, fmt.Errorf("page %d of %q: %w", number, s.spec, err)
		}
		pages = append(pages, page)
	}
	return pages, nil
}

// pageFile finds a page, however many zeros its number is padded with.
func pageFile(files map[string]string, number int) (content string) {
	for digits := 1; content == "" && digits <= 4; digits++ {
		content = files[fmt.Sprintf("page-%0*d.png", digits, number)]
	}
	return content
}

func readFolder(folder string) (map[string]string, error) {
	files := map[string]string{}
	for _, pattern := range []string{"*.yaml", "*.md", "*.csv", "*.xlsx", "*/*.yaml"} {
		paths, _ := filepath.Glob(filepath.Join(folder, pattern)) // The patterns are well formed.
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			name, _ := filepath.Rel(folder, path)
			files[name] = string(data)
		}
	}
	return files, nil
}

func buildInMemory(memory *store.Memory, path string) error {
	ctx := context.Background()
	workers := build.Workers{Jobs: runtime.NumCPU()}
	turn, err := build.TakeTurn(ctx, memory, path, func() {})
	if err != nil {
		return err
	}
	defer turn.Release()
	loaded, err := build.Load(memory, nil, path)
	if err != nil {
		return err
	}
	options := build.Options{NoLock: true, Seed: new(uint64(1)), Now: time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)}
	plan, _, err := loaded.Plan(ctx, options, workers)
	if err != nil {
		return err
	}
	filled, err := plan.Fill(ctx, workers)
	if err != nil {
		return err
	}
	return turn.Write(filled.Render(ctx, workers))
}

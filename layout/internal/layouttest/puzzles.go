// Package layouttest serves the tests of layout and its packages. It has fixed
// puzzles of every kind, and writes a display list as text.
//
// A test describes its sections to a Stock, which numbers them and collects the
// puzzles that the pages will need. A design's test plans a Job, has DrawAll draw
// the document, and looks at the pages with Words and Digits.
package layouttest

import (
	"bytes"
	_ "embed" // The puzzles are embedded, so that the tests of any package find them.
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"sync"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

//go:embed puzzles.json
var puzzleFile []byte

// fixedPuzzles files the puzzles under their level and kind, such as "easy 6x6".
var fixedPuzzles = sync.OnceValue(func() map[string][]sudoku.Graded {
	var file struct{ Puzzles []puzzlefile.Record }
	if err := json.Unmarshal(puzzleFile, &file); err != nil {
		panic(err)
	}
	byName := map[string][]sudoku.Graded{}
	for _, record := range file.Puzzles {
		puzzle, err := record.Graded()
		if err != nil {
			panic(err)
		}
		name := fmt.Sprint(puzzle.Level, " ", puzzle.Shape.Kind())
		byName[name] = append(byName[name], puzzle)
	}
	return byName
})

// Stock collects the puzzles of a book. Its zero value is empty and ready.
type Stock struct {
	Puzzles []sudoku.Graded
}

// Section adds so many puzzles of a level and kind, such as "easy 9x9 jigsaw", and describes them.
// There are only a few of each, so a long section repeats them.
func (s *Stock) Section(count int, name string) book.Section {
	choices := fixedPuzzles()[name]
	if choices == nil {
		panic("there is no fixed puzzle that is " + name)
	}
	section := book.Section{Kind: choices[0].Shape.Kind(), First: len(s.Puzzles) + 1, Key: "puzzles.0"}
	for range count {
		puzzle := choices[len(s.Puzzles)%len(choices)]
		s.Puzzles = append(s.Puzzles, puzzle)
		section.Levels = append(section.Levels, puzzle.Level)
	}
	return section
}

// Example adds the small puzzle that a book shows beside a variant's rule, and describes it.
func (s *Stock) Example(variant sudoku.Variant) book.Section {
	puzzle, err := solver.Grade(teach.ExampleOf(sudoku.Kind{Size: 9, Variant: variant}).Puzzle)
	if err != nil {
		panic(err)
	}
	s.Puzzles = append(s.Puzzles, puzzle)
	levels := []sudoku.Level{puzzle.Level}
	return book.Section{Kind: puzzle.Shape.Kind(), Levels: levels, First: len(s.Puzzles), Key: "puzzles.0"}
}

// Lettered is Section with other symbols than digits.
func (s *Stock) Lettered(count int, name, symbols string) book.Section {
	section := s.Section(count, name)
	section.Symbols = symbols
	return section
}

// OneEdition is the editions of a plain book.
func OneEdition(sections ...book.Section) []book.Edition {
	return []book.Edition{{Sections: sections}}
}

// Parts lists parts that need no more than their names.
func Parts(names ...book.PartName) []book.Part {
	parts := make([]book.Part, len(names))
	for i, name := range names {
		parts[i].Name = name
	}
	return parts
}

// Millimetres is a page of this size.
func Millimetres(width, height book.Length) book.Page {
	return book.Page{Size: book.Size{Width: width * book.Millimetre, Height: height * book.Millimetre}}
}

// Inches is a page of this size.
func Inches(width, height book.Length) book.Page {
	return book.Page{Size: book.Size{Width: width * book.Inch, Height: height * book.Inch}}
}

// Picture is a PNG file of one colour.
func Picture(width, height int) []byte {
	red := color.Palette{color.RGBA{R: 200, G: 40, B: 40, A: 255}}
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewPaletted(image.Rect(0, 0, width, height), red)); err != nil {
		panic(err)
	}
	return file.Bytes()
}

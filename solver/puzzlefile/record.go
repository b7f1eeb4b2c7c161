// Package puzzlefile reads puzzles from the files that people have, and writes
// them as JSON, CSV, lines of text or ipuz. docs/files.md describes the formats.
//
// To read, hand a file's bytes to Read and range over its entries. To write, make
// a Record of each graded puzzle with NewRecord, and hand them to Write.
//
// Reading has three steps. A row of fileFormats reads the file; plain text goes on line by
// line, to a row of lineFormats, a table, or a block of rows. Each format hands the cells that
// it finds to readCells, which knows the alphabets. Last, pairing tells puzzles from the
// solutions and regions that stand beside them.
package puzzlefile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Record is one puzzle as the JSON format holds it.
type Record struct {
	Number     int           `json:"number"`
	Edition    Edition       `json:"edition,omitempty"`
	Date       string        `json:"date,omitempty"` // of a pupil's sheet in a term
	Variant    string        `json:"variant"`
	Size       int           `json:"size"`
	Box        [2]int        `json:"box,omitzero"`
	Difficulty string        `json:"difficulty"`
	Rating     *json.Number  `json:"rating"` // nil above 9
	Effort     int           `json:"effort"`
	Givens     string        `json:"givens"`
	Solution   string        `json:"solution"`
	Regions    string        `json:"regions,omitempty"`
	Cages      []sudoku.Cage `json:"cages,omitempty"`
	Marks      []sudoku.Mark `json:"marks,omitempty"`

	// A report of grades adds these.
	Solutions  *int               `json:"solutions,omitempty"`
	Techniques []sudoku.Technique `json:"techniques,omitempty"`
}

// Edition is a date, a pupil's name or a copy's number. JSON holds the last as a number.
type Edition string

// MarshalJSON writes a string, or a number for a copy.
func (e Edition) MarshalJSON() ([]byte, error) {
	if number, err := strconv.Atoi(string(e)); err == nil && strconv.Itoa(number) == string(e) {
		return []byte(e), nil
	}
	return json.Marshal(string(e))
}

// UnmarshalJSON reads a string or a number.
func (e *Edition) UnmarshalJSON(data []byte) error {
	if _, err := strconv.Atoi(string(data)); err == nil && e != nil {
		*e = Edition(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(e))
}

// NewRecord describes a puzzle. One that has no single solution may lack its
// solution and grade. A malformed one, such as the zero value of a failed
// solver.Grade, gives a record with nothing but the number, which Write refuses.
func NewRecord(number int, p sudoku.Graded) Record {
	if p.Check() != nil {
		return Record{Number: number}
	}
	kind := p.Shape.Kind()
	boxWidth, boxHeight := kind.Box()
	r := Record{
		Number:     number,
		Variant:    kind.Variant.String(),
		Size:       kind.Size,
		Box:        [2]int{boxWidth, boxHeight},
		Difficulty: p.Level.String(),
		Effort:     p.Effort,
		Givens:     p.Shape.Format(p.Givens),
		Solution:   p.Shape.Format(p.Solution),
		Cages:      p.Cages,
		Marks:      p.Marks,
	}
	// Version 1 gives even a jigsaw a box.
	if !kind.HasBoxes() && VersionFor(kind.Variant) > Version {
		r.Box = [2]int{}
	}
	if p.Rating != sudoku.AboveNine && p.Rating > 0 {
		r.Rating = new(json.Number(p.Rating.String()))
	}
	if regions := slices.Clone(p.Shape.Regions()); regions != nil {
		// A file numbers its regions from 1.
		for cell := range regions {
			regions[cell]++
		}
		r.Regions = p.Shape.Format(regions)
	}
	return r
}

// Puzzle gives the rules and givens, and checks that they are well formed.
func (r Record) Puzzle() (p sudoku.Puzzle, err error) {
	kind, err := r.kind()
	if err != nil {
		return p, err
	}
	regions := numberRegions([]rune(r.Regions))
	p.Shape, err = sudoku.NewShape(kind, regions)
	if err != nil {
		return p, err
	}
	if err := checkBox(kind, r.Box); err != nil {
		return p, err
	}
	p.Givens = p.Shape.NewGrid()
	if r.Givens != "" || r.Cages == nil && VersionFor(kind.Variant) == Version {
		p.Givens, err = p.Shape.ParseGrid(r.Givens)
	}
	if err != nil {
		return p, err
	}
	p.Cages = r.Cages
	p.Marks = r.Marks
	return p, p.Check()
}

// checkBox refuses a box that a record states, and that its kind does not have.
func checkBox(kind sudoku.Kind, box [2]int) error {
	width, height := kind.Box()
	switch {
	case box == [2]int{} || kind.Variant.Has(sudoku.Jigsaw):
		return nil
	case !kind.HasBoxes() && min(box[0], box[1]) > 1:
		return fmt.Errorf(`a %s has no boxes; leave out "box"`, kind)
	case kind.HasBoxes() && box != [2]int{width, height}:
		return fmt.Errorf("boxes %d wide and %d high are not known; those of a %s are %d by %d",
			box[0], box[1], kind, width, height)
	}
	return nil
}

// kind reads the variant and the size. A size that is left out follows from the givens.
func (r Record) kind() (sudoku.Kind, error) {
	variant, err := parseVariant(r.Variant)
	return sudoku.Kind{Size: cmp.Or(r.Size, sizeFor(variant, len(r.Givens))), Variant: variant}, err
}

// sizeFor gives the size of a puzzle of the variant whose grid has so many cells.
func sizeFor(variant sudoku.Variant, cells int) int {
	if figure := (sudoku.Kind{Size: 9, Variant: variant}); figure.Width() > figure.Size {
		return figure.Size
	}
	return int(math.Round(math.Sqrt(float64(cells))))
}

// Graded gives the puzzle with the solution and grade that the record states. It does not verify them.
func (r Record) Graded() (p sudoku.Graded, err error) {
	p.Puzzle, err = r.Puzzle()
	if err != nil {
		return p, err
	}
	p.Solution, err = p.Shape.ParseGrid(r.Solution)
	if err != nil {
		return p, fmt.Errorf("its solution: %w", err)
	}
	p.Rating = sudoku.AboveNine
	p.Effort = r.Effort
	if r.Rating != nil {
		rating, err := r.Rating.Float64()
		inRange := rating >= 1 && rating <= 20
		if err != nil || !inRange {
			return p, fmt.Errorf("%s is no rating", r.Rating)
		}
		p.Rating = sudoku.Rating(math.Round(10 * rating))
	}
	p.Level, err = sudoku.ParseLevel(r.Difficulty)
	return p, err
}

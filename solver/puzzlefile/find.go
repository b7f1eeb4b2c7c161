package puzzlefile

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// find is what a format found at one place: a grid, a map of regions, or a fault.
// Its Shape may be left out, because regions can still follow in the file.
type find struct {
	Entry
	variant sudoku.Variant
	regions []uint8 // a find that has these and no givens is a map of regions
	role    role
	err     error
}

// role is what the file itself says that a grid is.
type role int

const (
	unlabelled role = iota
	statedPuzzle
	statedSolution
	pencilMarks
)

// emitter takes a find, and reports whether more are wanted.
type emitter = func(find) bool

func fault(err error) find { return find{err: err} }

func faultf(format string, values ...any) find { return fault(fmt.Errorf(format, values...)) }

func gridOf(givens sudoku.Grid) find {
	return find{Entry: Entry{Puzzle: sudoku.Puzzle{Givens: givens}}}
}

func (f find) at(line int) find {
	f.Line = line
	return f
}

func (f find) isRegionMap() bool { return f.err == nil && f.Givens == nil }

func (f find) isFull() bool {
	if len(f.Givens) == samuraiWidth*samuraiWidth {
		return f.Givens.Clues() == len(samuraiCells)
	}
	return f.Givens != nil && bytes.IndexByte(f.Givens, 0) < 0
}

// entry gives the find its shape, and checks that it is well formed.
func (f find) entry() (Entry, error) {
	if f.err == nil && f.Shape == nil {
		f.Shape, f.err = f.shape()
		if f.err == nil {
			f.err = f.Check()
		}
	}
	if f.err != nil {
		f.Puzzle = sudoku.Puzzle{}
	}
	if placed, hasPlace := errors.AsType[placedError](f.err); hasPlace {
		f.Line = placed.line
		f.Column = placed.column
	}
	return f.Entry, f.err
}

func (f find) shape() (*sudoku.Shape, error) {
	if f.isRegionMap() {
		return nil, errors.New("this looks like a jigsaw's regions, but no puzzle of its size stands next to it")
	}
	kind := sudoku.Kind{Size: sideOf(len(f.Givens)), Variant: f.variant}
	if kind.Size == samuraiWidth && f.regions == nil {
		kind = sudoku.Kind{Size: 9, Variant: f.variant | sudoku.Samurai}
	}
	if figure := (sudoku.Kind{Size: 9, Variant: kind.Variant}); figure.Width() == kind.Size {
		kind = figure
	}
	return f.shapeOf(kind)
}

// shapeOf adds the rules that the find's cages and regions stand for.
func (f find) shapeOf(kind sudoku.Kind) (*sudoku.Shape, error) {
	if f.Cages != nil {
		kind.Variant |= sudoku.Killer
	}
	width, height := kind.Box()
	hasPlainBoxes := height > 1 && kind.HasBoxes() &&
		slices.Equal(inReadingOrder(f.regions), boxRegions(width, height))
	if f.regions == nil || hasPlainBoxes && !kind.Variant.Has(sudoku.Jigsaw) {
		return sudoku.NewShape(kind, nil)
	}
	kind.Variant |= sudoku.Jigsaw
	return sudoku.NewShape(kind, f.regions)
}

const (
	smallestSize = 4
	largestSize  = 25
	samuraiWidth = 21
)

// sideOf gives the side of a grid of so many cells, or 0 if there is no such grid.
func sideOf(cells int) int {
	side := int(math.Sqrt(float64(cells)))
	if side*side != cells || side < smallestSize || side > largestSize {
		return 0
	}
	return side
}

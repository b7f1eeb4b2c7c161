// Package layout plans the pages of a book and writes them as PDF, SVG, EPS, PNG, TIFF or
// a page to play on. It never makes or solves a puzzle.
//
// Describe the book in a book.Book, and call NewPlan. Planning needs only counts and kinds, so a book
// that cannot be printed is refused before any puzzle exists. Then make the puzzles, and hand them to
// one of the Plan's Write methods. NewPlayer does the same for a page to play on.
package layout

import (
	"errors"
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/press"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
	"github.com/sudokubook/sudokubook/layout/internal/volume"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// StepsFunc lists the steps that solve a puzzle, as solver.Steps does. Hints and diagrams are made from them.
type StepsFunc func(sudoku.Puzzle) ([]sudoku.Step, error)

var errNoSteps = errors.New("layout needs a function that lists solving steps, such as solver.Steps")

// Languages lists the codes of the languages in which a book can be printed.
func Languages() []string { return words.Languages() }

// CheckPhrase says why a phrase cannot be among a book's Phrases, such as a lost {placeholder}.
// NewPlan and NewPlayer check them all, so this is for a program that wants to point at the one at fault.
func CheckPhrase(key, phrase string) error { return words.Check(key, phrase) }

// Parts lists the parts that a booklet or a bound book can have, in their usual order.
func Parts() []book.PartName { return volume.PartNames() }

// Themes lists the built-in themes, the default first.
func Themes() []string { return theme.Names() }

// Printers lists the printers whose rules are known.
func Printers() (keys []string) {
	for _, printer := range press.Printers {
		keys = append(keys, printer.Key)
	}
	return keys
}

// Trims lists a printer's standard page sizes, if it has any.
func Trims(printer string) []book.Size {
	found, known := press.Find(printer)
	if !known {
		return nil
	}
	return slices.Clone(found.Trims)
}

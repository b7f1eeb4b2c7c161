// Package content looks at what a book holds, whatever it is printed on: its sections and their puzzles.
//
// Check holds a book's sections to what every output needs. A Slot is the place of one puzzle, which is
// planned before the puzzle exists. Once the puzzles are made, a Slot finds its own among them, and
// makes sure that it is what was planned. The pages and the player both rest on this package.
package content

import (
	"maps"
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// StepsFunc lists the steps that solve a puzzle.
type StepsFunc = func(sudoku.Puzzle) ([]sudoku.Step, error)

// Slot is the place of one of a section's puzzles.
type Slot struct {
	*book.Section
	Index int // within the section, from 0
}

// Number is the puzzle's number in the whole book, from 1.
func (s Slot) Number() int { return s.First + s.Index }

// Level is the level that is planned for the puzzle.
func (s Slot) Level() sudoku.Level { return s.Levels[s.Index] }

// SlotsIn lists a section's slots in order.
func SlotsIn(section *book.Section) []Slot {
	slots := make([]Slot, len(section.Levels))
	for i := range slots {
		slots[i] = Slot{section, i}
	}
	return slots
}

// SlotsOf lists the slots of all the sections in order.
func SlotsOf(sections []book.Section) (slots []Slot) {
	for i := range sections {
		slots = append(slots, SlotsIn(&sections[i])...)
	}
	return slots
}

// LevelsOf lists the level of every puzzle of the sections.
func LevelsOf(sections []book.Section) (levels []sudoku.Level) {
	for _, section := range sections {
		levels = append(levels, section.Levels...)
	}
	return levels
}

// LevelScale lists the levels that a book has, each once and the easiest first.
func LevelScale(b *book.Book) (scale []sudoku.Level) {
	isInBook := map[sudoku.Level]bool{}
	for _, level := range b.Levels {
		isInBook[level] = true
	}
	for _, edition := range b.Editions {
		for _, level := range LevelsOf(edition.Sections) {
			isInBook[level] = true
		}
	}
	return slices.Sorted(maps.Keys(isInBook))
}

// HasPart reports whether the book lists a part.
func HasPart(b *book.Book, name book.PartName) bool {
	return slices.ContainsFunc(b.Parts, func(part book.Part) bool { return part.Name == name })
}

package content

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/findings"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Own is the slot's section, but with only the slot's own word. It is the one to ask for the slot's symbols.
func (s Slot) Own() *book.Section {
	if len(s.Words) < 2 {
		return s.Section
	}
	own := *s.Section
	own.Words = []string{s.Words[s.Index%len(s.Words)]}
	return &own
}

// From leaves out so many of a section's first puzzles.
func From(section book.Section, count int) book.Section {
	section.First += count
	section.Levels = section.Levels[count:]
	if len(section.Words) > 0 {
		turn := count % len(section.Words)
		section.Words = slices.Concat(section.Words[turn:], section.Words[:turn])
	}
	return section
}

// HiddenWord is the word that the slot's puzzle hides, in capitals, if it has one.
func (s Slot) HiddenWord() string {
	if len(s.Words) == 0 {
		return ""
	}
	return strings.Join(SymbolsOf(s.Own()).Labels, "")
}

// WordCells finds the row, the column or the diagonal in which the solution of the slot's puzzle spells its word.
// It is nil where there is none, or no word.
func (s Slot) WordCells(p sudoku.Graded) []int {
	if len(s.Words) == 0 || len(p.Solution) != len(p.Givens) {
		return nil
	}
	var diagonal []int
	for i := range s.Kind.Size {
		diagonal = append(diagonal, i*(p.Shape.Width()+1))
	}
	lines := [][]int{diagonal}
	for _, house := range p.Shape.Houses() {
		if house.Kind == sudoku.Row || house.Kind == sudoku.Column {
			lines = append(lines, house.Cells)
		}
	}
	for _, line := range lines {
		if countsUp(p.Solution, line) {
			return line
		}
	}
	return nil
}

func countsUp(grid sudoku.Grid, cells []int) bool {
	for i, cell := range cells {
		if int(grid[cell]) != i+1 {
			return false
		}
	}
	return true
}

func checkWords(section *book.Section, found *findings.List) {
	for _, word := range section.Words {
		_, err := board.HiddenWord(word, section.Kind)
		if err == nil && section.Kind.Variant.HasValues() {
			err = fmt.Errorf("the rules of a %s need digits, not %s; leave symbols out", section.Kind.Variant, word)
		}
		if err != nil {
			found.Refuse(section.Key+".symbols", "%v", err)
			return
		}
	}
}

package board

import (
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// HiddenWord gives the symbols of a wordoku that hides this word, though that be the name of other symbols.
func HiddenWord(word string, kind sudoku.Kind) (Symbols, error) {
	s := Symbols{Labels: lettersOf(word), Word: true, IsHidden: true}
	return s, checkWord(word, s.Labels, kind)
}

// frameWord frames each cell of a hidden word. A line survives a photocopier, and a tint may mean something else.
func (l Look) frameWord(page *draw.Page, g Grid) {
	const inset, radius = 0.09, 0.22 // of the cell
	var frames draw.Outline
	for _, cell := range l.WordCells {
		frames.RoundRect(g.CellRect(cell).Inset(inset*g.Cell+g.Thick/4), radius*g.Cell)
	}
	page.Stroke(&frames, l.Ink, g.Thin)
}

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
	const inset, radius, weight = 0.09, 0.22, 0.025 // of the cell
	var frames draw.Outline
	for _, cell := range l.WordCells {
		frames.RoundRect(g.CellRect(cell).Inset(inset*g.Cell+g.Thick/4), radius*g.Cell)
	}
	// A thin line would look faint in the large cells of a 4x4, and a thick one like the edge of a box.
	page.Stroke(&frames, l.Ink, max(g.Thin, min(weight*g.Cell, g.Thick/2)))
}

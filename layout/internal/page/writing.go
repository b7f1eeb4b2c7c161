package page

import "github.com/sudokubook/sudokubook/layout/internal/draw"

const (
	writingHeight  = 8 * mm // as in a ruled notebook
	writingToPrint = 1.9    // Readers of large print write larger: a line is at least so many sizes of the body.
)

// WritingHeight is the distance between lines to write on.
func (s *Style) WritingHeight() Length { return max(writingHeight, writingToPrint*s.Body.Size) }

// Ruling is the colour of lines that fill a page. They stay behind the handwriting, except in large print.
func (s *Style) Ruling() draw.Color {
	if s.MinType >= largePrintLeast {
		return s.Muted
	}
	return s.Faint
}

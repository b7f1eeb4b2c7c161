package volume

import (
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// ornamentPuzzle picks the puzzle from which the ornament is made: the first 9x9 with givens and plain boxes.
func ornamentPuzzle(c *page.Canvas, edition *book.Edition) sudoku.Puzzle {
	for i, section := range edition.Sections {
		if section.Kind.Width() == 9 && !section.Kind.Variant.Has(sudoku.Killer|sudoku.Jigsaw) {
			return c.Puzzles.Puzzle(content.Slot{Section: &edition.Sections[i]})
		}
	}
	return teach.Sample()
}

// The ornament's measures, in the pitch of its tiles.
const (
	tileSide     = 0.9
	boxGap       = 0.16
	ornamentSide = 8 + 2*boxGap + tileSide
)

// drawOrnament draws a tile for each cell of a 9x9. The dark ones are the
// givens of the puzzle's first quarter, mirrored into the other three.
func drawOrnament(c *page.Canvas, square draw.Rect, p sudoku.Puzzle) {
	pitch := square.W / ornamentSide
	offset := func(line int) Length { return pitch * (Length(line) + boxGap*Length(line/3)) }
	mirrored := func(line int) int { return min(line, 8-line) }
	var dark, light draw.Outline
	for row := range 9 {
		for column := range 9 {
			tile := draw.Box(square.X+offset(column), square.Y+offset(row), tileSide*pitch, tileSide*pitch)
			if p.Givens[9*mirrored(row)+mirrored(column)] != 0 {
				dark.Rect(tile)
			} else {
				light.Rect(tile)
			}
		}
	}
	c.Fill(&light, c.Accent.Faded(c.Theme.Tints.Ornament))
	c.Fill(&dark, c.Accent)
}

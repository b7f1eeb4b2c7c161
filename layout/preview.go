package layout

import (
	"bytes"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/render"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Preview is a page for a screen.
type Preview struct {
	SVG   []byte
	Grids []Grid // of its puzzles, without their answers
}

// Grid is where a puzzle stands on a page, measured from the top left corner of the paper.
type Grid struct {
	Number int
	X, Y   book.Length
	book.Size
}

// Preview draws the page with this index, from 0, as WriteSVG does. Without puzzles, its grids are empty,
// so that a page can be shown while those are still being made.
func (p *Plan) Preview(puzzles []sudoku.Graded, index int) (Preview, error) {
	shown := page.NewPuzzles(puzzles)
	if puzzles == nil {
		shown = page.EmptyGrids()
	}
	drawn, err := p.draw(shown, index)
	if err != nil {
		return Preview{}, err
	}
	var svg bytes.Buffer
	err = render.SVG(&svg, drawn, render.Options{Document: render.Document{Title: p.doc.Title}})
	preview := Preview{SVG: svg.Bytes()}
	for _, spot := range drawn.Spots {
		size := book.Size{Width: spot.W, Height: spot.H}
		preview.Grids = append(preview.Grids, Grid{spot.Puzzle, spot.X + drawn.Bleed, spot.Y + drawn.Bleed, size})
	}
	return preview, err
}

// Paper is the size of the file's pages, with any bleed.
func (p *Plan) Paper() book.Size { return p.paper() }

// IsRightToLeft reports whether the book's pages follow each other from right to left.
func (p *Plan) IsRightToLeft() bool { return p.doc.Words.IsRightToLeft() }

package board

import (
	"strconv"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// numbering is the measures of a picture with its number, as shares of the cell.
type numbering struct {
	size                  share  // of the number
	numberInset           Length // from the cell's edges to the number's middle
	picture, pictureInset Length // the cell that the picture is drawn in, which keeps to the far corner
}

var (
	givenNumbering = numbering{size: share{0.2, 0.25}, numberInset: 0.16, picture: 0.86, pictureInset: 0.15}

	// An answer's cells are small, and its numbers are what a child's work is checked by.
	foundNumbering = numbering{size: share{0.36, 0.42}, numberInset: 0.21, picture: 0.74, pictureInset: 0.27}
)

// drawNumbered draws a symbol. A numbered picture moves aside for its number, unless that would be too small.
func (l Look) drawNumbered(page *draw.Page, n numbering, t draw.Type, cell draw.Rect, digit int) {
	size := n.size.of(cell.W, l.MinType)
	if !l.NumbersPictures || size < l.MinType {
		l.Symbol(page, t, cell, digit)
		return
	}
	side := n.picture * cell.W
	l.Symbol(page, t, draw.Box(cell.X+n.pictureInset*cell.W, cell.Y+n.pictureInset*cell.W, side, side), digit)
	middle := cell.Corner().Plus(n.numberInset*cell.W, n.numberInset*cell.W)
	page.WriteCentred(t.Sized(size), middle, strconv.Itoa(digit))
}

package board

import (
	"strconv"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// The measures of a picture with its number, as shares of the cell.
const (
	numberInset     = 0.16 // from the cell's edges to the number's middle
	numberedPicture = 0.86 // the cell that the picture is drawn in, which keeps to the far corner
	pictureInset    = 0.15
)

var numberShare = share{0.2, 0.25}

// drawGiven draws a given's symbol. A numbered picture moves aside for its number, unless that would be too small.
func (l Look) drawGiven(page *draw.Page, t draw.Type, cell draw.Rect, digit int) {
	size := numberShare.of(cell.W, l.MinType)
	if !l.NumbersPictures || size < l.MinType {
		l.Symbol(page, t, cell, digit)
		return
	}
	side := numberedPicture * cell.W
	l.Symbol(page, t, draw.Box(cell.X+pictureInset*cell.W, cell.Y+pictureInset*cell.W, side, side), digit)
	page.WriteCentred(t.Sized(size), cell.Corner().Plus(numberInset*cell.W, numberInset*cell.W), strconv.Itoa(digit))
}

package board

import (
	"github.com/sudokubook/sudokubook/layout/internal/clipart"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
)

// The room that a symbol may take, as shares of the cell.
const (
	pictureShare = 0.76
	textShare    = 0.8 // of its width
)

// Picture stands for a digit. It is built in or is a user's file, and is zero where a text stands for the digit.
type Picture struct {
	BuiltIn *clipart.Picture
	File    []byte
}

func (p Picture) isSet() bool { return p.BuiltIn != nil || len(p.File) > 0 }

// PreparedFiles holds users' pictures, ready for print, by the address of each file's first byte.
type PreparedFiles map[*byte]*picture.Picture

// Symbol draws what stands for a digit in the middle of a cell. A list's texts take their size from the cell.
func (l Look) Symbol(page *draw.Page, t draw.Type, cell draw.Rect, digit int) {
	switch {
	case l.Symbols.Shapes:
		const radius, linesInACell = 0.31, 24
		line := max(l.MinLine, cell.W/linesInACell)
		page.Unmirrored(cell, func() { drawShape(page, digit, cell.Centre(), radius*cell.W, line) })
	case l.Symbols.IsDrawn(digit):
		square := draw.Square(cell.Centre(), pictureShare*cell.W)
		page.Unmirrored(cell, func() { l.drawPicture(page, l.Symbols.Pictures[digit-1], square) })
	case l.Symbols.HasTexts():
		// A key draws its givens in a smaller cell, which must not take a text below the smallest type.
		size := max(l.textSize().of(cell.W, l.MinType), min(t.Size, l.MinType))
		page.WriteCentred(t.Sized(size), cell.Centre(), l.Symbols.Labels[digit-1])
	default:
		page.WriteCentred(t, cell.Centre(), l.Symbols.Labels[digit-1])
	}
}

func (l Look) drawPicture(page *draw.Page, p Picture, square draw.Rect) {
	if p.BuiltIn != nil {
		p.BuiltIn.Draw(page, square, l.ColourPictures)
		return
	}
	prepared := l.Files[&p.File[0]]
	width, height := Length(prepared.Size.X), Length(prepared.Size.Y)
	scale := square.W / max(width, height)
	corner := square.Centre().Plus(-width*scale/2, -height*scale/2)
	place := draw.Box(corner.X, corner.Y, width*scale, height*scale)
	page.Items = append(page.Items, &draw.Image{Rect: place, Picture: prepared})
}

// textSize is one size for all of a list's texts, at which the widest fits its cell.
func (l Look) textSize() share {
	size := share{l.Grid.Digit, largestDigit}
	bold := draw.Type{Face: l.Bold, Size: 1}
	for i, label := range l.Symbols.Labels {
		if !l.Symbols.IsDrawn(i + 1) {
			fitting := textShare / bold.Width(label)
			size = share{min(size.usual, fitting), min(size.most, fitting)}
		}
	}
	return size
}

// LeastCellForTexts is the cell in which a list's texts have the smallest size allowed. It is 0 without texts.
func (l Look) LeastCellForTexts() Length {
	if !l.Symbols.HasTexts() {
		return 0
	}
	return l.MinType / l.textSize().most
}

package page

import (
	"image"
	"math"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
	"github.com/sudokubook/sudokubook/layout/internal/press"
)

// mostLogoPixels is enough for the widest place of a logo, at twice a printer's resolution.
const mostLogoPixels = 1500

// Logo is the user's logo for a page of the interior. See LogoIn.
func (s *Setup) Logo(width, height Length, align draw.Align) (logo Block, used Length) {
	var use picture.Use
	if s.Printer.BlackOnly {
		use.Colors = picture.Grey
	}
	return s.LogoIn(use, width, height, align)
}

// LogoIn is the user's logo, as large as a width, a height and its pixels allow, with the width that it takes.
// The block is empty if the book has none.
func (s *Setup) LogoIn(use picture.Use, width, height Length, align draw.Align) (logo Block, used Length) {
	if s.Book.Style.Logo == nil {
		return Block{}, 0
	}
	use.Within = image.Pt(mostLogoPixels, mostLogoPixels)
	prepared, err := picture.Prepare(s.Book.Style.Logo, use)
	if err != nil {
		s.Found.Refuse("style.logo", "the logo cannot be used: %v", err)
		return Block{}, 0
	}
	s.Pictures[prepared] = true
	pixels := draw.Pt(Length(prepared.Size.X), Length(prepared.Size.Y))
	filling := min(width/pixels.X, height/pixels.Y)
	scale := min(filling, in/press.PictureDPI)
	if scale < filling/2 {
		needed := math.Ceil(float64(pixels.X * filling / scale))
		s.Found.Warn("style.logo", "at %d pixels the logo is sharp only up to a width of %s, "+
			"and is printed that small; save it %.0f pixels wide or more", prepared.Size.X, pixels.X*scale, needed)
	}
	place := draw.Box((width-pixels.X*scale)*Length(align), 0, pixels.X*scale, pixels.Y*scale)
	return Block{Height: place.H, Paint: func(c *Canvas, at draw.Point) {
		c.Items = append(c.Items, &draw.Image{Rect: place.Moved(at), Picture: prepared})
	}}, place.W
}

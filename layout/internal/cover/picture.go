package cover

import (
	"image"
	"math"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
	"github.com/sudokubook/sudokubook/layout/internal/press"
)

// frontWithBleed is what the user's picture fills.
func (c cover) frontWithBleed() draw.Rect {
	return draw.Box(c.front.X, -bleed, c.front.W+bleed, c.front.H+2*bleed)
}

// loadPicture gives the user's picture, cut to the front's proportions, or nil if there is none.
func loadPicture(c cover) *picture.Picture {
	if c.Book.Cover.Image == nil {
		return nil
	}
	area := c.frontWithBleed()
	use := picture.Use{KeepCMYK: true, InkLimit: c.Printer.InkLimit, Shape: float64(area.W / area.H)}
	if c.Printer.PDFX {
		use.Colors = picture.CMYK
	}
	prepared, err := picture.Prepare(c.Book.Cover.Image, use)
	if err != nil {
		c.Found.Refuse("cover.image", "the cover's image cannot be used: %v", err)
		return nil
	}
	pixels := prepared.Original
	needed := image.Pt(pixelsFor(area.W), pixelsFor(area.H))
	if pixels.X < needed.X || pixels.Y < needed.Y {
		dpi := min(Length(pixels.X)*in/area.W, Length(pixels.Y)*in/area.H)
		c.Found.Refuse("cover.image",
			"at %d by %d pixels the cover's image has %d dpi; for %d dpi with its bleed it needs %d by %d",
			pixels.X, pixels.Y, int(dpi), press.PictureDPI, needed.X, needed.Y)
	}
	return prepared
}

func pixelsFor(length Length) int { return int(math.Round(float64(length / in * press.PictureDPI))) }

package render

import (
	"image"
	"math"

	paint "golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// A pixel takes so many bytes, which are laid out as PNG and TIFF store them.
const (
	greySamples = 1
	rgbSamples  = 3
	rgbaSamples = 4 // While a band is painted, the colours are multiplied by the opacity, as in image.RGBA.
)

// band is some whole rows of a page's pixels.
type band struct {
	image.Rectangle
	samples int
	pixels  []byte
	scratch []byte // for a picture's part of the band, in RGBA
}

// from gives the bytes of so many pixels of a row.
func (b *band) from(x, y, length int) []byte {
	start := (y-b.Min.Y)*b.Dx() + x
	return b.pixels[start*b.samples:][:length*b.samples]
}

// erase leaves bare paper, which is white unless it can be transparent.
func (b *band) erase() {
	if b.samples == rgbaSamples {
		clear(b.pixels)
	} else {
		repeat(b.pixels, []byte{math.MaxUint8})
	}
}

// repeat fills bytes with a pattern. Each copy doubles what is there, which is far quicker than a byte at a time.
func repeat(bytes, pattern []byte) {
	for filled := copy(bytes, pattern); filled < len(bytes); filled *= 2 {
		copy(bytes[filled:], bytes[:filled])
	}
}

// fill paints what has been traced.
func (b *band) fill(traced *coverage, c draw.Color) {
	const opaque = math.MaxUint8
	ink := []byte{c.R, c.G, c.B, opaque}[:b.samples]
	traced.runs(func(r run) {
		pixels := b.from(r.x, r.y, r.length)
		if r.opacity == opaque {
			repeat(pixels, ink)
			return
		}
		opacity := uint(r.opacity)
		for ; len(pixels) > 0; pixels = pixels[len(ink):] {
			for i, sample := range ink {
				mixed := uint(sample)*opacity + uint(pixels[i])*(opaque-opacity)
				pixels[i] = uint8((mixed + opaque/2) / opaque)
			}
		}
	})
}

// drawPicture uses Transform, since Scale needs 32 bytes for each pixel of the picture.
func (b *band) drawPicture(picture image.Image, place image.Rectangle) {
	source := picture.Bounds()
	toPlace := f64.Aff3{
		float64(place.Dx()) / float64(source.Dx()), 0, float64(place.Min.X),
		0, float64(place.Dy()) / float64(source.Dy()), float64(place.Min.Y),
	}
	area := place.Intersect(b.Rectangle)
	if b.scratch == nil {
		b.scratch = make([]byte, b.Dx()*b.Dy()*rgbaSamples)
	}
	scaled := &image.RGBA{Pix: b.scratch, Stride: area.Dx() * rgbaSamples, Rect: area}
	paint.BiLinear.Transform(scaled, toPlace, picture, source, paint.Src, nil)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			copy(b.from(x, y, 1), scaled.Pix[scaled.PixOffset(x, y):])
		}
	}
}

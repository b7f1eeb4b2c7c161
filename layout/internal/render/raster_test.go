package render

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// At 72 dpi a point is a pixel, and this page takes twenty bands.
func TestBandsJoinWithoutASeam(t *testing.T) {
	const side, radius = 2200, 1000
	page := &draw.Page{Size: book.Size{Width: side, Height: side}}
	page.Fill(new(draw.Outline).Circle(draw.Pt(side/2, side/2), radius), draw.Color{R: 200})
	var file bytes.Buffer
	if err := PNG(&file, page, Options{DPI: 72}); err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	pixels := decoded.(*image.RGBA)
	for y := range side {
		for x := 0; x < side; x += 7 {
			outside := math.Hypot(float64(x-side/2), float64(y-side/2)) - radius
			want := color.RGBA{R: 200, A: 255}
			if outside > 0 {
				want = color.RGBA{R: 255, G: 255, B: 255, A: 255}
			}
			if got := pixels.RGBAAt(x, y); math.Abs(outside) > 2 && got != want {
				t.Fatalf("the pixel at %d,%d is %v", x, y, got)
			}
		}
	}
}

package render

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"slices"

	paint "golang.org/x/image/draw"
	"golang.org/x/image/vector"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// mostPixels keeps the memory for one page near a gigabyte. A4 at 1200 dpi is within it.
const mostPixels = 150_000_000

// Pixels gives the size of a PNG of paper of this size, or says why there can be none.
func Pixels(paper book.Size, dpi int) (image.Point, error) {
	scale := float64(dpi) / float64(book.Inch)
	width := math.Round(float64(paper.Width) * scale)
	height := math.Round(float64(paper.Height) * scale)
	if width < 1 || height < 1 || width*height > mostPixels {
		return image.Point{}, fmt.Errorf(
			"a %s page at %d dpi would have %.0f million pixels, and the limit is %d million; choose another dpi",
			paper, dpi, width*height/1e6, mostPixels/1_000_000)
	}
	return image.Pt(int(width), int(height)), nil
}

type raster struct {
	*image.RGBA
	toPixels draw.Transform
	filler   vector.Rasterizer
	coloured bool
}

// PNG writes a page at a resolution, which the file records. A page without colour is written in greys.
func PNG(w io.Writer, page *draw.Page, dpi int) error {
	size, err := Pixels(book.Size{Width: page.Width + 2*page.Bleed, Height: page.Height + 2*page.Bleed}, dpi)
	if err != nil {
		return err
	}
	scale := draw.Length(dpi) / book.Inch
	r := &raster{
		RGBA:     image.NewRGBA(image.Rectangle{Max: size}),
		toPixels: draw.Transform{Scale: scale, Shift: draw.Pt(page.Bleed*scale, page.Bleed*scale)},
	}
	paint.Draw(r.RGBA, r.Rect, image.White, image.Point{}, paint.Src)
	for _, item := range page.Items {
		switch item := item.(type) {
		case *draw.Text:
			r.fill(item.Outline(), item.Color)
		case *draw.Shape:
			if item.Stroke > 0 {
				r.fill(stroked(&item.Outline, item.Stroke), item.Color)
			} else {
				r.fill(&item.Outline, item.Color)
			}
		case *draw.Image:
			r.picture(item.Picture.Image, item.Rect)
		}
	}
	return r.encode(w, dpi)
}

func (r *raster) picture(picture image.Image, area draw.Rect) {
	_, grey := picture.(*image.Gray)
	r.coloured = r.coloured || !grey
	paint.BiLinear.Scale(r.RGBA, r.pixelsOf(area), picture, picture.Bounds(), paint.Src, nil)
}

// pixelsOf gives the pixels that an area of the page touches.
func (r *raster) pixelsOf(area draw.Rect) image.Rectangle {
	a := r.toPixels.Rect(area)
	right := int(math.Ceil(float64(a.Right())))
	bottom := int(math.Ceil(float64(a.Bottom())))
	return image.Rect(int(a.X), int(a.Y), right, bottom).Intersect(r.Rect)
}

func (r *raster) fill(o *draw.Outline, c draw.Color) {
	if len(o.Points) == 0 {
		return
	}
	area := r.pixelsOf((&draw.Shape{Outline: *o}).Bounds())
	if area.Empty() {
		return
	}
	r.coloured = r.coloured || !c.IsGrey()
	r.filler.Reset(area.Dx(), area.Dy())
	o.Each(func(verb draw.Verb, points []draw.Point) {
		var at [6]float32
		for i, point := range points {
			point = r.toPixels.Point(point)
			at[2*i] = float32(point.X) - float32(area.Min.X)
			at[2*i+1] = float32(point.Y) - float32(area.Min.Y)
		}
		switch verb {
		case draw.Move:
			r.filler.ClosePath()
			r.filler.MoveTo(at[0], at[1])
		case draw.Line:
			r.filler.LineTo(at[0], at[1])
		case draw.Curve:
			r.filler.CubeTo(at[0], at[1], at[2], at[3], at[4], at[5])
		}
	})
	r.filler.ClosePath()
	r.filler.Draw(r.RGBA, area, image.NewUniform(color.RGBA{R: c.R, G: c.G, B: c.B, A: 255}), image.Point{})
}

func (r *raster) encode(w io.Writer, dpi int) error {
	var picture image.Image = r.RGBA
	if !r.coloured {
		greys := image.NewGray(r.Rect)
		for i := range greys.Pix {
			greys.Pix[i] = r.Pix[4*i]
		}
		picture = greys
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	// The encoder writes no resolution, so its chunk goes in after the header.
	const headerEnd = 33
	_, err := w.Write(slices.Insert(file.Bytes(), headerEnd, resolutionChunk(dpi)...))
	return err
}

// resolutionChunk is PNG's pHYs chunk: its length, its name, its data, and a checksum of the last two.
func resolutionChunk(dpi int) []byte {
	const metresInAnInch, unitIsTheMetre = 0.0254, 1
	perMetre := uint32(math.Round(float64(dpi) / metresInAnInch))
	chunk := []byte("\x00\x00\x00\x09pHYs")
	chunk = binary.BigEndian.AppendUint32(chunk, perMetre)
	chunk = binary.BigEndian.AppendUint32(chunk, perMetre)
	chunk = append(chunk, unitIsTheMetre)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

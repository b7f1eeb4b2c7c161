package render

import (
	"image"
	"image/color"
	"math"

	paint "golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/vector"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
)

// bandPixels is how much of a page is drawn at a time. It keeps a page of any resolution to some 30 MB.
const bandPixels = 2_000_000

// raster is a page as an image.Image. It draws a band of rows when the first of them is read,
// so it is quick only for a reader that goes from top to bottom, as PNG's encoder does.
type raster struct {
	size     image.Point
	toPixels draw.Transform
	layers   []layer
	coloured bool
	paper    *image.Uniform // white or transparent

	band   *image.RGBA
	filler vector.Rasterizer
	pixel  color.RGBA // At returns a pointer to this, which spares an allocation for each pixel.
}

// layer is an item of the page: an outline that is filled with a colour, or a picture.
type layer struct {
	place   draw.Rect // in pixels
	outline *draw.Outline
	color   draw.Color
	picture image.Image
}

func newRaster(page *draw.Page, options Options) (*raster, error) {
	size, err := Pixels(book.Size{Width: page.Width + 2*page.Bleed, Height: page.Height + 2*page.Bleed}, options.DPI)
	if err != nil {
		return nil, err
	}
	scale := draw.Length(options.DPI) / book.Inch
	if options.EdgeToEdge {
		scale = draw.Length(size.X) / page.Width
	}
	r := &raster{
		size:     size,
		paper:    image.White,
		toPixels: draw.Transform{Scale: scale, Shift: draw.Pt(page.Bleed*scale, page.Bleed*scale)},
		band:     image.NewRGBA(image.Rect(0, 0, size.X, min(max(bandPixels/size.X, 1), size.Y))),
	}
	if options.Transparent {
		r.paper = image.Transparent
		r.coloured = true // The encoder has no greys with transparency.
	}
	for _, item := range page.Items {
		if err := r.addLayer(item); err != nil {
			return nil, err
		}
	}
	r.drawBand(0)
	return r, nil
}

func (r *raster) addLayer(item draw.Item) error {
	switch item := item.(type) {
	case *draw.Text:
		r.addFill(item.Outline(), item.Color)
	case *draw.Shape:
		if item.Stroke > 0 {
			r.addFill(stroked(&item.Outline, item.Stroke), item.Color)
		} else {
			r.addFill(&item.Outline, item.Color)
		}
	case *draw.Image:
		pixels, err := item.Picture.Pixels()
		if err != nil {
			return err
		}
		r.coloured = r.coloured || item.Picture.Colors != picture.Grey
		r.layers = append(r.layers, layer{place: r.toPixels.Rect(item.Rect), picture: pixels})
	}
	return nil
}

func (r *raster) addFill(outline *draw.Outline, c draw.Color) {
	if len(outline.Points) == 0 {
		return
	}
	r.coloured = r.coloured || !c.IsGrey()
	place := r.toPixels.Rect((&draw.Shape{Outline: *outline}).Bounds())
	r.layers = append(r.layers, layer{place: place, outline: outline, color: c})
}

func (r *raster) Bounds() image.Rectangle { return image.Rectangle{Max: r.size} }

// Opaque spares the encoder a search for transparent pixels.
func (r *raster) Opaque() bool { return r.paper == image.White }

func (r *raster) ColorModel() color.Model {
	if r.coloured {
		return color.RGBAModel
	}
	return color.GrayModel
}

// At gives a colour that is good until the next call.
func (r *raster) At(x, y int) color.Color {
	if y < r.band.Rect.Min.Y || y >= r.band.Rect.Max.Y {
		r.drawBand(y)
	}
	if !r.coloured {
		return color.Gray{Y: r.band.Pix[r.band.PixOffset(x, y)]}
	}
	r.pixel = r.band.RGBAAt(x, y)
	return &r.pixel
}

func (r *raster) drawBand(top int) {
	r.band.Rect = image.Rect(0, top, r.size.X, top+r.band.Rect.Dy())
	paint.Draw(r.band, r.band.Rect, r.paper, image.Point{}, paint.Src)
	for _, l := range r.layers {
		whole := touchedPixels(l.place)
		area := whole.Intersect(r.band.Rect)
		switch {
		case area.Empty():
		case l.picture != nil:
			r.drawPicture(l.picture, whole)
		default:
			r.fill(l, area)
		}
	}
}

func touchedPixels(place draw.Rect) image.Rectangle {
	right := int(math.Ceil(float64(place.Right())))
	bottom := int(math.Ceil(float64(place.Bottom())))
	return image.Rect(int(place.X), int(place.Y), right, bottom)
}

// drawPicture uses Transform, since Scale needs 32 bytes for each pixel of the picture.
func (r *raster) drawPicture(pixels image.Image, place image.Rectangle) {
	source := pixels.Bounds()
	toPlace := f64.Aff3{
		float64(place.Dx()) / float64(source.Dx()), 0, float64(place.Min.X),
		0, float64(place.Dy()) / float64(source.Dy()), float64(place.Min.Y),
	}
	paint.BiLinear.Transform(r.band, toPlace, pixels, source, paint.Src, nil)
}

func (r *raster) fill(l layer, area image.Rectangle) {
	r.filler.Reset(area.Dx(), area.Dy())
	l.outline.Each(func(verb draw.Verb, points []draw.Point) {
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
		case draw.Straight:
			r.filler.LineTo(at[0], at[1])
		case draw.Curve:
			r.filler.CubeTo(at[0], at[1], at[2], at[3], at[4], at[5])
		}
	})
	r.filler.ClosePath()
	ink := image.NewUniform(color.RGBA{R: l.color.R, G: l.color.G, B: l.color.B, A: 255})
	r.filler.Draw(r.band, area, ink, image.Point{})
}

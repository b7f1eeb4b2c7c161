package render

import (
	"image"
	"math"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
)

// bandPixels is how much of a page is drawn at a time. It keeps a page of any resolution to a few megabytes.
const bandPixels = 250_000

// raster is a page that is ready to be drawn as rows of pixels.
type raster struct {
	size     image.Point
	toPixels draw.Transform
	layers   []layer
	samples  int // in a pixel
}

// layer is an item of the page: an outline that is filled with a colour, or a picture.
type layer struct {
	place   image.Rectangle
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
		toPixels: draw.Transform{Scale: scale, Shift: draw.Pt(page.Bleed*scale, page.Bleed*scale)},
		samples:  greySamples,
	}
	if options.Transparent {
		r.samples = rgbaSamples
	}
	for _, item := range page.Items {
		if err := r.addLayer(item); err != nil {
			return nil, err
		}
	}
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
		if item.Picture.Colors != picture.Grey {
			r.samples = max(r.samples, rgbSamples)
		}
		r.layers = append(r.layers, layer{place: r.touchedPixels(item.Rect), picture: pixels})
	}
	return nil
}

func (r *raster) addFill(outline *draw.Outline, c draw.Color) {
	if len(outline.Points) == 0 {
		return
	}
	if !c.IsGrey() {
		r.samples = max(r.samples, rgbSamples)
	}
	place := r.touchedPixels((&draw.Shape{Outline: *outline}).Bounds())
	r.layers = append(r.layers, layer{place: place, outline: outline, color: c})
}

func (r *raster) touchedPixels(onPage draw.Rect) image.Rectangle {
	place := r.toPixels.Rect(onPage)
	right := int(math.Ceil(float64(place.Right())))
	bottom := int(math.Ceil(float64(place.Bottom())))
	return image.Rect(int(place.X), int(place.Y), right, bottom)
}

// rows draws the page a band at a time, and yields its rows from the top. Each is good until the next.
func (r *raster) rows(yield func(y int, row []byte) bool) {
	height := min(max(bandPixels/r.size.X, 1), r.size.Y)
	b := &band{samples: r.samples, pixels: make([]byte, r.size.X*height*r.samples)}
	traced := new(coverage)
	for y := range r.size.Y {
		if y == b.Max.Y {
			b.Rectangle = image.Rect(0, y, r.size.X, y+height)
			r.drawBand(b, traced)
		}
		if !yield(y, b.from(0, y, r.size.X)) {
			return
		}
	}
}

func (r *raster) drawBand(b *band, traced *coverage) {
	b.erase()
	for _, l := range r.layers {
		area := l.place.Intersect(b.Rectangle)
		switch {
		case area.Empty():
		case l.picture != nil:
			b.drawPicture(l.picture, l.place)
		default:
			traced.trace(l.outline, r.toPixels, area)
			b.fill(traced, l.color)
		}
	}
}

package draw

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg"
	_ "image/png"
)

// Picture is an image without transparency.
type Picture struct{ image.Image }

// mostPixels holds a decoded picture to 200 MB. A letter-size cover at 600 dpi has 35 million.
const mostPixels = 50_000_000

// DecodePicture reads a PNG or JPEG file, and flattens it onto white.
func DecodePicture(data []byte, grey bool) (*Picture, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, errors.New("it is not a PNG or JPEG picture; save it as one")
	}
	if int64(config.Width)*int64(config.Height) > mostPixels {
		return nil, fmt.Errorf("at %d by %d pixels it is too large; scale it to %d million pixels or fewer",
			config.Width, config.Height, mostPixels/1_000_000)
	}
	source, _, err := image.Decode(bytes.NewReader(data))
	if err != nil || source.Bounds().Empty() {
		return nil, errors.New("the picture is damaged; save it again")
	}
	bounds := image.Rect(0, 0, source.Bounds().Dx(), source.Bounds().Dy())
	flat := image.NewRGBA(bounds)
	draw.Draw(flat, bounds, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, bounds, source, source.Bounds().Min, draw.Over)
	if !grey {
		return &Picture{flat}, nil
	}
	greys := image.NewGray(bounds)
	draw.Draw(greys, bounds, flat, image.Point{}, draw.Src)
	return &Picture{greys}, nil
}

// Cropped cuts the picture about its centre to the proportions of width and height.
func (p *Picture) Cropped(width, height Length) *Picture {
	b := p.Bounds()
	scale := min(Length(b.Dx())/width, Length(b.Dy())/height)
	cut := image.Pt((b.Dx()-int(width*scale))/2, (b.Dy()-int(height*scale))/2)
	whole := p.Image.(interface {
		SubImage(image.Rectangle) image.Image
	})
	return &Picture{whole.SubImage(image.Rectangle{b.Min.Add(cut), b.Max.Sub(cut)})}
}

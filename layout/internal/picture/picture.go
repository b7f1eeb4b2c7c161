// Package picture makes a user's picture ready for print, and keeps it compressed.
//
// Prepare takes a PNG or JPEG file and its Use. It turns the picture upright, flattens it onto white,
// cuts and shrinks it, and converts its colours. The result goes into a PDF as it is, so a book's
// pictures are decoded one at a time, and only once however many copies there are.
package picture

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	_ "image/png"

	"github.com/disintegration/imaging"

	"github.com/sudokubook/sudokubook/layout/internal/cache"
)

// Colors is what a picture's samples stand for.
type Colors int

// The colours.
const (
	RGB Colors = iota
	Grey
	CMYK
)

// Picture has no transparency and none of its file's metadata. It never changes.
type Picture struct {
	Size     image.Point // in pixels
	Original image.Point // the size of the upright picture before it was cut or shrunk
	Colors   Colors
	Data     []byte // a JPEG file, or for CMYK the samples, compressed with zlib
}

// Use says what a picture is to become. A field that is left zero has no effect.
type Use struct {
	Colors   Colors
	KeepCMYK bool        // A file in CMYK stays so, whatever Colors says.
	InkLimit int         // the most that the four inks may add up to, in percent
	Shape    float64     // It is cut about its centre to this ratio of width to height.
	Within   image.Point // What is left of it is shrunk to fit so many pixels.
}

type key struct {
	file [sha256.Size]byte
	use  Use
}

var prepared cache.Weak[key, Picture]

// Prepare does not keep the slice. Its error says what the user can do.
func Prepare(file []byte, use Use) (*Picture, error) {
	return prepared.Get(key{sha256.Sum256(file), use}, func() (*Picture, error) { return prepare(file, use) })
}

func prepare(file []byte, use Use) (*Picture, error) {
	if err := checkHeader(file); err != nil {
		return nil, err
	}
	source, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
	if err != nil || source.Bounds().Empty() {
		return nil, errors.New("the picture is damaged; save it again")
	}
	p := &Picture{Original: source.Bounds().Size(), Colors: use.Colors}
	kept := cut(source.Bounds(), use.Shape).Size()
	if use.Within != (image.Point{}) && (kept.X > use.Within.X || kept.Y > use.Within.Y) {
		whole := p.Original
		source = imaging.Fit(source, use.Within.X*whole.X/kept.X, use.Within.Y*whole.Y/kept.Y, imaging.Linear)
	}
	area := cut(source.Bounds(), use.Shape)
	p.Size = area.Size()

	inks, isCMYK := source.(*image.CMYK)
	switch {
	case isCMYK && (use.KeepCMYK || use.Colors == CMYK):
		p.Colors = CMYK
		p.Data = packInks(area, inks.CMYKAt, use.InkLimit)
	case use.Colors == CMYK:
		flat := flattened(source, area)
		p.Data = packInks(flat.Rect, func(x, y int) color.CMYK { return inksOf(flat.RGBAAt(x, y)) }, use.InkLimit)
	case use.Colors == Grey:
		p.Data, err = encodeJPEG(greys(flattened(source, area)))
	default:
		p.Data, err = encodeJPEG(flattened(source, area))
	}
	return p, err
}

// These keep decoding well under a gigabyte. A letter-size cover at 600 dpi has 35 million pixels.
const (
	mostPixels            = 50_000_000
	mostCMYKPixels        = 36_000_000 // Such a file is decoded twice over, and kept without loss.
	mostProgressivePixels = 25_000_000 // of a progressive JPEG in CMYK, whose decoder needs 24 bytes for each

	progressiveCMYKMarker = "\xff\xc2\x00\x14\x08"
)

func checkHeader(file []byte) error {
	config, format, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil || format != "png" && format != "jpeg" {
		return errors.New("it is not a PNG or JPEG picture; save it as one")
	}
	pixels := int64(config.Width) * int64(config.Height)
	isCMYK := config.ColorModel == color.CMYKModel
	most := int64(mostPixels)
	if isCMYK {
		most = mostCMYKPixels
	}
	if pixels > most {
		return fmt.Errorf("at %d by %d pixels it is too large; scale it to %d million pixels or fewer",
			config.Width, config.Height, most/1_000_000)
	}
	if isCMYK && pixels > mostProgressivePixels && bytes.Contains(file, []byte(progressiveCMYKMarker)) {
		return fmt.Errorf("at %d by %d pixels it is too large for a progressive JPEG; save it as a baseline JPEG",
			config.Width, config.Height)
	}
	return nil
}

// cut gives the largest area of this shape about the centre.
func cut(whole image.Rectangle, shape float64) image.Rectangle {
	if shape == 0 {
		return whole
	}
	height := min(float64(whole.Dx())/shape, float64(whole.Dy()))
	margin := image.Pt(whole.Dx()-max(int(height*shape), 1), whole.Dy()-max(int(height), 1)).Div(2)
	return image.Rectangle{Min: whole.Min.Add(margin), Max: whole.Max.Sub(margin)}
}

// flattened lays an area of a picture on white.
func flattened(source image.Image, area image.Rectangle) *image.RGBA {
	flat := image.NewRGBA(image.Rectangle{Max: area.Size()})
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, source, area.Min, draw.Over)
	return flat
}

func greys(flat *image.RGBA) *image.Gray {
	grey := image.NewGray(flat.Rect)
	draw.Draw(grey, grey.Rect, flat, image.Point{}, draw.Src)
	return grey
}

func encodeJPEG(pixels image.Image) ([]byte, error) {
	const quality = 96
	var file bytes.Buffer
	if err := jpeg.Encode(&file, pixels, &jpeg.Options{Quality: quality}); err != nil {
		return nil, errors.New("a side of it is too long; scale it to 65,000 pixels or fewer")
	}
	return bytes.Clone(file.Bytes()), nil // The buffer may be twice as large as it needs to be.
}

// Pixels decodes the picture.
func (p *Picture) Pixels() (image.Image, error) {
	if p.Colors == CMYK {
		return unpackInks(p.Data, p.Size)
	}
	return jpeg.Decode(bytes.NewReader(p.Data))
}

// JPEG gives the picture as a file for the screen.
func (p *Picture) JPEG() ([]byte, error) {
	if p.Colors != CMYK {
		return p.Data, nil
	}
	pixels, err := p.Pixels()
	if err != nil {
		return nil, err
	}
	return encodeJPEG(pixels)
}

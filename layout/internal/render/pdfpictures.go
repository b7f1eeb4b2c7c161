package render

import (
	"bytes"
	"image"
	"image/jpeg"
	"strconv"

	"codeberg.org/go-pdf/fpdf"
	scaler "golang.org/x/image/draw"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// distinctWidth stretches a picture by a pixel or so if an earlier one has its
// width: fpdf orders pictures by width, and ties would make the bytes vary.
func (p *pdfWriter) distinctWidth(picture *draw.Picture) image.Image {
	size := picture.Bounds().Size()
	for p.widths[size.X] {
		size.X++
	}
	p.widths[size.X] = true
	if size == picture.Bounds().Size() {
		return picture.Image
	}
	var wider scaler.Image = image.NewRGBA(image.Rectangle{Max: size})
	if _, grey := picture.Image.(*image.Gray); grey {
		wider = image.NewGray(wider.Bounds())
	}
	scaler.NearestNeighbor.Scale(wider, wider.Bounds(), picture.Image, picture.Bounds(), scaler.Src, nil)
	return wider
}

func (p *pdfWriter) image(i *draw.Image) {
	const quality = 96
	options := fpdf.ImageOptions{ImageType: "JPEG", AllowNegativePosition: true}
	name, known := p.pictures[i.Picture]
	if !known {
		name = "picture" + strconv.Itoa(len(p.pictures))
		p.pictures[i.Picture] = name
		var file bytes.Buffer
		p.SetError(jpeg.Encode(&file, p.distinctWidth(i.Picture), &jpeg.Options{Quality: quality}))
		p.RegisterImageOptionsReader(name, options, &file)
	}
	x, y, width, height := floats(i.Rect.Moved(draw.Pt(p.bleed, p.bleed)))
	p.ImageOptions(name, x, y, width, height, false, options, 0, "")
}

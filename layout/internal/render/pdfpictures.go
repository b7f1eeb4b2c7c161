package render

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"regexp"
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
)

// xObject is what a PDF holds once and shows in many places: a picture, or a form that fills an outline.
type xObject struct {
	entries string // of its dictionary, but for the type and the length
	data    []byte
}

func (p *pdfWriter) image(i *draw.Image) {
	p.show(i.Picture, i.Rect, func() xObject {
		size := i.Picture.Size
		return xObject{fmt.Sprintf("/Subtype /Image /Width %d /Height %d /BitsPerComponent 8 %s",
			size.X, size.Y, pictureEncodings[i.Picture.Colors]), i.Picture.Data}
	})
}

// formUnits is the side of the square in which a form's outline is measured, in whole numbers.
const formUnits = 4000

// fillAsForm fills a shape that recurs, in the current colour. Without forms, a book of picture puzzles would take
// over ten times the room.
func (p *pdfWriter) fillAsForm(s *draw.Shape) {
	bounds := s.Bounds()
	if bounds.W == 0 || bounds.H == 0 {
		return
	}
	p.show(&s.Verbs[0], bounds, func() xObject {
		var path []byte
		s.Each(func(verb draw.Verb, points []draw.Point) {
			for _, point := range points {
				across := (point.X - bounds.X) / bounds.W
				up := (bounds.Bottom() - point.Y) / bounds.H
				path = fmt.Appendf(path, "%.0f %.0f ", across*formUnits, up*formUnits)
			}
			path = append(path, pathOperators[verb]+" "...)
		})
		// The box is larger than the outline, so that it does not clip the pixels along the edge.
		entries := fmt.Sprintf("/Subtype /Form /Resources <<>> /BBox [-%d -%[1]d %d %[2]d] /Matrix [%f 0 0 %[3]f 0 0]",
			formUnits, 2*formUnits, 1.0/formUnits)
		return xObject{entries, append(path, 'f')}
	})
}

// show fills a rectangle with the object that has a key, and creates that at its first use.
// fpdf knows neither forms nor CMYK without loss, and would keep several copies of the data. So it gets a placeholder
// picture of one row, whose width is the object's number, and finishPDF puts the object in its place.
func (p *pdfWriter) show(key any, place draw.Rect, create func() xObject) {
	options := fpdf.ImageOptions{ImageType: "JPEG", AllowNegativePosition: true}
	number := p.objectNumbers[key]
	if number == 0 {
		p.objects = append(p.objects, create())
		number = len(p.objects)
		p.objectNumbers[key] = number
		var placeholder bytes.Buffer
		p.SetError(jpeg.Encode(&placeholder, image.NewGray(image.Rect(0, 0, number, 1)), nil))
		p.RegisterImageOptionsReader(strconv.Itoa(number), options, &placeholder)
	}
	p.flush()
	x, y, width, height := floats(place.Moved(draw.Pt(p.bleed, p.bleed)))
	p.ImageOptions(strconv.Itoa(number), x, y, width, height, false, options, 0, "")
}

var placeholderPattern = regexp.MustCompile(`endobj\n(\d+) 0 obj\n<</Type /XObject\n/Subtype /Image\n/Width (\d+)\n`)

var pictureEncodings = map[picture.Colors]string{
	picture.RGB:  "/ColorSpace /DeviceRGB /Filter /DCTDecode",
	picture.Grey: "/ColorSpace /DeviceGray /Filter /DCTDecode",
	picture.CMYK: "/ColorSpace /DeviceCMYK /Filter /FlateDecode",
}

// replacePlaceholders relies on fpdf, which writes pictures in the order of their widths.
func replacePlaceholders(u *update, plain []byte, objects []xObject) error {
	if objects == nil {
		return nil
	}
	placeholders := placeholderPattern.FindAllSubmatch(plain, len(objects))
	for i, object := range objects {
		if i >= len(placeholders) || string(placeholders[i][2]) != strconv.Itoa(i+1) {
			return errors.New("a picture's place could not be found in the PDF")
		}
		head := fmt.Appendf(nil, "<</Type /XObject %s /Length %d>>\nstream\n", object.entries, len(object.data))
		u.replace(placeholders[i][1], head, object.data, []byte("\nendstream"))
	}
	return nil
}

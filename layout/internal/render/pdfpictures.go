package render

import (
	"fmt"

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
// fpdf knows neither forms nor CMYK without loss, and would keep several copies of the data, so finish adds them.
func (p *pdfWriter) show(key any, place draw.Rect, create func() xObject) {
	number := p.objectNumbers[key]
	if number == 0 {
		p.objects = append(p.objects, create())
		number = len(p.objects)
		p.objectNumbers[key] = number
	}
	p.endText()
	p.operator("q")
	p.operator("cm", place.W, 0, 0, place.H, place.X+p.bleed, p.height-p.bleed-place.Bottom())
	p.operators = fmt.Appendf(p.operators, "/I%d Do Q ", number)
}

var pictureEncodings = map[picture.Colors]string{
	picture.RGB:  "/ColorSpace /DeviceRGB /Filter /DCTDecode",
	picture.Grey: "/ColorSpace /DeviceGray /Filter /DCTDecode",
	picture.CMYK: "/ColorSpace /DeviceCMYK /Filter /FlateDecode",
}

// addXObjects adds the objects, and lists them for the pages' resources.
func addXObjects(u *update, objects []xObject) (list []byte) {
	for i, object := range objects {
		reference := u.addObject(stream("/Type /XObject "+object.entries, object.data)...)
		list = fmt.Appendf(list, "/I%d %s\n", i+1, reference)
	}
	return list
}

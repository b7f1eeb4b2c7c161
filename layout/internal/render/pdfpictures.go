package render

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"regexp"
	"slices"
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
)

// image places a picture. fpdf knows no CMYK without loss, and would keep several copies of the data. So it gets
// a placeholder of one row, whose width is the picture's number, and finishPDF puts the picture in its place.
func (p *pdfWriter) image(i *draw.Image) {
	options := fpdf.ImageOptions{ImageType: "JPEG", AllowNegativePosition: true}
	number := slices.Index(p.pictures, i.Picture) + 1
	if number == 0 {
		p.pictures = append(p.pictures, i.Picture)
		number = len(p.pictures)
		var placeholder bytes.Buffer
		p.SetError(jpeg.Encode(&placeholder, image.NewGray(image.Rect(0, 0, number, 1)), nil))
		p.RegisterImageOptionsReader(strconv.Itoa(number), options, &placeholder)
	}
	p.flush()
	x, y, width, height := floats(i.Rect.Moved(draw.Pt(p.bleed, p.bleed)))
	p.ImageOptions(strconv.Itoa(number), x, y, width, height, false, options, 0, "")
}

var placeholderPattern = regexp.MustCompile(`endobj\n(\d+) 0 obj\n<</Type /XObject\n/Subtype /Image\n/Width (\d+)\n`)

var pictureEncodings = map[picture.Colors]string{
	picture.RGB:  "/ColorSpace /DeviceRGB /Filter /DCTDecode",
	picture.Grey: "/ColorSpace /DeviceGray /Filter /DCTDecode",
	picture.CMYK: "/ColorSpace /DeviceCMYK /Filter /FlateDecode",
}

// replacePlaceholders relies on fpdf, which writes pictures in the order of their widths.
func replacePlaceholders(u *update, plain []byte, pictures []*picture.Picture) error {
	if pictures == nil {
		return nil
	}
	placeholders := placeholderPattern.FindAllSubmatch(plain, len(pictures))
	for i, p := range pictures {
		if i >= len(placeholders) || string(placeholders[i][2]) != strconv.Itoa(i+1) {
			return errors.New("a picture's place could not be found in the PDF")
		}
		head := fmt.Appendf(nil,
			"<</Type /XObject /Subtype /Image /Width %d /Height %d /BitsPerComponent 8 %s /Length %d>>\nstream\n",
			p.Size.X, p.Size.Y, pictureEncodings[p.Colors], len(p.Data))
		u.replace(placeholders[i][1], head, p.Data, []byte("\nendstream"))
	}
	return nil
}

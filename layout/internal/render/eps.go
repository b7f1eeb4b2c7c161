package render

import (
	"encoding/ascii85"
	"fmt"
	"image/color"
	"io"
	"math"
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
)

// epsHeader takes the size in whole points, the exact size, the language level, and the origin of the page.
// It gives the path operators PDF's short names, clips to the paper, and has y run downward as a page's does.
const epsHeader = `%%!PS-Adobe-3.0 EPSF-3.0
%%%%Creator: sudokubook
%%%%BoundingBox: 0 0 %.0f %.0f
%%%%HiResBoundingBox: 0 0 %s %s
%%%%LanguageLevel: %d
%%%%DocumentData: Clean7Bit
%%%%Pages: 1
%%%%EndComments
%%%%EndProlog
%%%%Page: 1 1
save 8 dict begin
/m {moveto} bind def /l {lineto} bind def /c {curveto} bind def /h {closepath} bind def
0 0 %[3]s %[4]s rectclip
%[6]s %[7]s translate 1 -1 scale
0 setlinecap 0 setlinejoin 10 setmiterlimit [] 0 setdash
`

const epsTrailer = "end restore showpage\n%%Trailer\n%%EOF\n"

type epsWriter struct {
	Document
	file []byte
}

// EPS writes a page as Encapsulated PostScript. Text becomes outlines, so the file needs no font.
func EPS(w io.Writer, page *draw.Page, options Options) error {
	width, height := page.Width+2*page.Bleed, page.Height+2*page.Bleed
	roundedUp := func(side draw.Length) float64 { return math.Ceil(float64(hundredths(side))) }
	e := &epsWriter{Document: options.Document}
	e.file = fmt.Appendf(nil, epsHeader, roundedUp(width), roundedUp(height), points(width), points(height),
		languageLevel(page), points(page.Bleed), points(height-page.Bleed))
	for _, item := range page.Items {
		switch item := item.(type) {
		case *draw.Text:
			e.shape(item.Outline(), item.Color, 0)
		case *draw.Shape:
			e.shape(&item.Outline, item.Color, item.Stroke)
		case *draw.Image:
			e.image(item)
		}
	}
	_, err := w.Write(append(e.file, epsTrailer...))
	return err
}

// languageLevel is 3 only for a picture in CMYK, which is compressed with zlib.
func languageLevel(page *draw.Page) int {
	isInCMYK := func(item draw.Item) bool {
		image, isImage := item.(*draw.Image)
		return isImage && image.Picture.Colors == picture.CMYK
	}
	if slices.ContainsFunc(page.Items, isInCMYK) {
		return 3
	}
	return 2
}

// operator writes a line: one of PostScript's operators, after its values.
func (e *epsWriter) operator(name string, values ...draw.Length) {
	for _, value := range values {
		e.file = appendNumber(e.file, value)
	}
	e.file = append(e.file, name...)
	e.file = append(e.file, '\n')
}

func (e *epsWriter) shape(outline *draw.Outline, c draw.Color, stroke draw.Length) {
	if len(outline.Points) == 0 {
		return
	}
	e.setColor(c)
	outline.Each(func(verb draw.Verb, points []draw.Point) {
		for _, point := range points {
			e.file = appendPoint(e.file, point)
		}
		e.operator(pathOperators[verb])
	})
	if stroke > 0 {
		e.operator("setlinewidth stroke", stroke)
	} else {
		e.operator("fill")
	}
}

func (e *epsWriter) setColor(c draw.Color) {
	share := func(part uint8) draw.Length { return draw.Length(part) / 255 }
	switch {
	case c.IsGrey():
		e.operator("setgray", share(c.R))
	case e.PDFX:
		inks := picture.Inks(color.RGBA{R: c.R, G: c.G, B: c.B}, e.InkLimit)
		e.operator("setcmykcolor", share(inks.C), share(inks.M), share(inks.Y), share(inks.K))
	default:
		e.operator("setrgbcolor", share(c.R), share(c.G), share(c.B))
	}
}

// epsPictures says how PostScript reads each kind of picture's data.
var epsPictures = map[picture.Colors]struct{ space, ranges, filter string }{
	picture.Grey: {"DeviceGray", "0 1", "DCTDecode"},
	picture.RGB:  {"DeviceRGB", "0 1 0 1 0 1", "DCTDecode"},
	picture.CMYK: {"DeviceCMYK", "0 1 0 1 0 1 0 1", "FlateDecode"},
}

// epsImage reads the data that follows it, and then whatever of that the decoder has left over.
const epsImage = `/%s setcolorspace
{/data currentfile /ASCII85Decode filter def
<< /ImageType 1 /Width %d /Height %d /ImageMatrix [%[2]d 0 0 %[3]d 0 0] /BitsPerComponent 8
/Decode [%[4]s] /DataSource data /%[5]s filter >> image data flushfile} exec
`

func (e *epsWriter) image(image *draw.Image) {
	const bytesInALine = 60
	p := image.Picture
	kind := epsPictures[p.Colors]
	e.operator("gsave")
	e.operator("translate", image.Rect.X, image.Rect.Y)
	e.operator("scale", image.Rect.W, image.Rect.H)
	e.file = fmt.Appendf(e.file, epsImage, kind.space, p.Size.X, p.Size.Y, kind.ranges, kind.filter)
	line := make([]byte, ascii85.MaxEncodedLen(bytesInALine))
	for data := range slices.Chunk(p.Data, bytesInALine) {
		// The space keeps a line from starting with %, which a program that places the file would take for a comment.
		e.file = fmt.Appendf(e.file, " %s\n", line[:ascii85.Encode(line, data)])
	}
	e.operator("~>\ngrestore")
}

package render

import (
	"bytes"
	"compress/zlib"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"regexp"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

var (
	trailerPattern = regexp.MustCompile(
		`/Size (\d+)\s+/Root (\d+) 0 R\s+/Info (\d+) 0 R\s+>>\s+startxref\s+(\d+)\s+%%EOF\s*$`)
	rgbImagePattern = regexp.MustCompile(
		`\n(\d+) 0 obj\s+<</Type /XObject\s+/Subtype /Image\s+/Width \d+\s+/Height \d+\s+/ColorSpace /DeviceRGB`)
)

// A registered printing condition needs no embedded profile.
const pdfxCatalog = "<</Type /Catalog /Pages 1 0 R /OutputIntents [<</Type /OutputIntent /S /GTS_PDFX\n" +
	"/OutputConditionIdentifier (CGATS TR 001) /OutputCondition (SWOP) /RegistryName (http://www.color.org)>>]>>"

// update replaces objects of a finished PDF, by appending their new forms to it.
type update struct {
	file       *bytes.Buffer
	xref       string // where the new forms start
	identifier [sha256.Size]byte

	size, root, info, previousXref []byte // from the old trailer
}

func newUpdate(plain []byte) (*update, error) {
	const longestTrailer = 200
	trailer := trailerPattern.FindSubmatch(plain[max(len(plain)-longestTrailer, 0):])
	if trailer == nil {
		return nil, errors.New("the PDF's trailer could not be found to add the PDF/X keys")
	}
	return &update{
		file:         bytes.NewBuffer(plain),
		xref:         "xref\n0 1\n0000000000 65535 f \n",
		identifier:   sha256.Sum256(plain),
		size:         trailer[1],
		root:         trailer[2],
		info:         trailer[3],
		previousXref: trailer[4],
	}, nil
}

func (u *update) replace(object []byte, body string) {
	u.xref += fmt.Sprintf("%s 1\n%010d 00000 n \n", object, u.file.Len())
	fmt.Fprintf(u.file, "%s 0 obj\n%s\nendobj\n", object, body)
}

func (u *update) finish(w io.Writer) error {
	xrefStart := u.file.Len()
	u.file.WriteString(u.xref)
	fmt.Fprintf(u.file, "trailer\n<</Size %s /Root %s 0 R /Info %s 0 R /Prev %s /ID [<%x> <%[5]x>]>>\n",
		u.size, u.root, u.info, u.previousXref, u.identifier[:16])
	fmt.Fprintf(u.file, "startxref\n%d\n%%%%EOF\n", xrefStart)
	_, err := u.file.WriteTo(w)
	return err
}

// writePDFX appends what PDF/X-1a:2001 asks for as an incremental update, since
// fpdf cannot write it: the keys, the output intent and the file's identifier.
func writePDFX(w io.Writer, plain []byte, doc Document, pictures map[*draw.Picture]string) error {
	u, err := newUpdate(plain)
	if err != nil {
		return err
	}
	// Only a cover has a picture in colour, and only one.
	for picture := range pictures {
		if _, grey := picture.Image.(*image.Gray); grey {
			continue
		}
		object := rgbImagePattern.FindSubmatch(plain)
		if object == nil {
			return errors.New("the cover's picture could not be found to turn it into CMYK")
		}
		u.replace(object[1], cmykImage(picture))
	}
	u.replace(u.info, pdfxInfo(doc))
	u.replace(u.root, pdfxCatalog)
	return u.finish(w)
}

func pdfxInfo(doc Document) string {
	date := "(D:" + doc.Date.UTC().Format("20060102150405") + "Z)"
	return fmt.Sprintf("<</Title <%x> /Producer (sudokubook) /CreationDate %s /ModDate %[2]s /Trapped /False\n"+
		"/GTS_PDFXVersion (PDF/X-1:2001) /GTS_PDFXConformance (PDF/X-1a:2001)>>", utf16Text(doc.Title), date)
}

func cmykImage(picture *draw.Picture) string {
	bounds := picture.Bounds()
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	var row []byte
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		row = row[:0]
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			inks := color.CMYKModel.Convert(picture.At(x, y)).(color.CMYK)
			row = append(row, inks.C, inks.M, inks.Y, inks.K)
		}
		_, _ = packer.Write(row) // Writing into memory cannot fail.
	}
	_ = packer.Close()
	return fmt.Sprintf("<</Type /XObject /Subtype /Image /Width %d /Height %d /ColorSpace /DeviceCMYK "+
		"/BitsPerComponent 8 /Filter /FlateDecode /Length %d>>\nstream\n%s\nendstream",
		bounds.Dx(), bounds.Dy(), packed.Len(), packed.Bytes())
}

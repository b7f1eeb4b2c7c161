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
	"strconv"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

var (
	trailerPattern = regexp.MustCompile(`/Size (\d+)\s+/Root (\d+) 0 R\s+/Info (\d+) 0 R\s+>>\s+startxref\s+(\d+)\s+%%EOF\s*$`)
	rgbPattern     = regexp.MustCompile(`\n(\d+) 0 obj\s+<</Type /XObject\s+/Subtype /Image\s+/Width \d+\s+/Height \d+\s+/ColorSpace /DeviceRGB`)
)

// writePDFX appends what PDF/X-1a:2001 asks for as an incremental update, since
// fpdf cannot write it: the keys, the output intent and the file's identifier.
func writePDFX(w io.Writer, plain []byte, doc Document, pictures map[*draw.Picture]string) error {
	trailer := trailerPattern.FindSubmatch(plain[max(len(plain)-200, 0):])
	if trailer == nil {
		return errors.New("the PDF's trailer could not be found to add the PDF/X keys")
	}
	size, root, info, previous := trailer[1], trailer[2], trailer[3], trailer[4]
	file, xref := bytes.NewBuffer(plain), "xref\n0 1\n0000000000 65535 f \n"
	identifier := sha256.Sum256(plain)
	replace := func(number []byte, body string) {
		xref += fmt.Sprintf("%s 1\n%010d 00000 n \n", number, file.Len())
		fmt.Fprintf(file, "%s 0 obj\n%s\nendobj\n", number, body)
	}
	// Only a cover has a picture in colour, and only one.
	for picture := range pictures {
		if _, grey := picture.Image.(*image.Gray); !grey {
			object := rgbPattern.FindSubmatch(plain)
			if object == nil {
				return errors.New("the cover's picture could not be found to turn it into CMYK")
			}
			replace(object[1], cmykImage(picture))
		}
	}
	date := "(D:" + doc.Date.UTC().Format("20060102150405") + "Z)"
	replace(info, fmt.Sprintf("<</Title <%x> /Producer (sudokubook) /CreationDate %s /ModDate %[2]s /Trapped /False\n"+
		"/GTS_PDFXVersion (PDF/X-1:2001) /GTS_PDFXConformance (PDF/X-1a:2001)>>", utf16Text(doc.Title), date))
	// A registered printing condition needs no embedded profile.
	replace(root, "<</Type /Catalog /Pages 1 0 R /OutputIntents [<</Type /OutputIntent /S /GTS_PDFX\n"+
		"/OutputConditionIdentifier (CGATS TR 001) /OutputCondition (SWOP) /RegistryName (http://www.color.org)>>]>>")
	start := file.Len()
	fmt.Fprintf(file, "%strailer\n<</Size %s /Root %s 0 R /Info %s 0 R /Prev %s /ID [<%x> <%[6]x>]>>\nstartxref\n%d\n%%%%EOF\n",
		xref, size, root, info, previous, identifier[:16], start)
	_, err := file.WriteTo(w)
	return err
}

func cmykImage(picture *draw.Picture) string {
	bounds := picture.Bounds()
	var packed bytes.Buffer
	packer, row := zlib.NewWriter(&packed), []byte(nil)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		row = row[:0]
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			inks := color.CMYKModel.Convert(picture.At(x, y)).(color.CMYK)
			row = append(row, inks.C, inks.M, inks.Y, inks.K)
		}
		_, _ = packer.Write(row) // into memory
	}
	_ = packer.Close()
	return "<</Type /XObject /Subtype /Image /Width " + strconv.Itoa(bounds.Dx()) + " /Height " + strconv.Itoa(bounds.Dy()) +
		" /ColorSpace /DeviceCMYK /BitsPerComponent 8 /Filter /FlateDecode /Length " + strconv.Itoa(packed.Len()) +
		">>\nstream\n" + packed.String() + "\nendstream"
}

package render

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"io"
	"math"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// mostPixels is as much as common programs open. A4 at 1200 dpi is within it.
const mostPixels = 150_000_000

// Pixels gives the size of a PNG or TIFF of paper of this size, or says why there can be none.
func Pixels(paper book.Size, dpi int) (image.Point, error) {
	scale := float64(dpi) / float64(book.Inch)
	width := math.Round(float64(paper.Width) * scale)
	height := math.Round(float64(paper.Height) * scale)
	if width < 1 || height < 1 || width*height > mostPixels {
		return image.Point{}, fmt.Errorf(
			"a %s page at %d dpi would have %.0f million pixels, and the limit is %d million; choose another dpi",
			paper, dpi, width*height/1e6, mostPixels/1_000_000)
	}
	return image.Pt(int(width), int(height)), nil
}

// pngColorTypes has PNG's code for pixels of so many samples.
var pngColorTypes = map[int]byte{greySamples: 0, rgbSamples: 2, rgbaSamples: 6}

// PNG writes a page at a resolution, which the file records. A page without colour is written in greys.
// Go's own encoder records no resolution, and takes several times as long: see pngrows.go.
func PNG(w io.Writer, page *draw.Page, options Options) error {
	r, err := newRaster(page, options)
	if err != nil {
		return err
	}
	const bitsPerSample, deflate, usualFilters, notInterlaced = 8, 0, 0, 0
	header := appendLongs(nil, r.size.X, r.size.Y)
	header = append(header, bitsPerSample, pngColorTypes[r.samples], deflate, usualFilters, notInterlaced)

	const metresInAnInch, unitIsTheMetre = 0.0254, 1
	perMetre := int(math.Round(float64(options.DPI) / metresInAnInch))
	resolution := append(appendLongs(nil, perMetre, perMetre), unitIsTheMetre)

	file := []byte("\x89PNG\r\n\x1a\n")
	file = appendChunk(file, "IHDR", header)
	file = appendChunk(file, "pHYs", resolution)
	file = appendChunk(file, "IDAT", deflated(func(w io.Writer) { writeFilteredRows(w, r) }))
	file = appendChunk(file, "IEND", nil)
	_, err = w.Write(file)
	return err
}

// appendChunk adds a chunk of a PNG: its length, its name, its data, and a checksum of the last two.
func appendChunk(file []byte, name string, data []byte) []byte {
	file = appendLongs(file, len(data))
	start := len(file)
	file = append(file, name...)
	file = append(file, data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

func appendLongs(data []byte, values ...int) []byte {
	for _, value := range values {
		data = binary.BigEndian.AppendUint32(data, uint32(value))
	}
	return data
}

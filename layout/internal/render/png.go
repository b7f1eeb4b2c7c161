package render

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"math"
	"slices"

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

// PNG writes a page at a resolution, which the file records. A page without colour is written in greys.
func PNG(w io.Writer, page *draw.Page, options Options) error {
	picture, err := newRaster(page, options)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	// The encoder writes no resolution, so its chunk goes in after the header.
	const headerEnd = 33
	_, err = w.Write(slices.Insert(file.Bytes(), headerEnd, resolutionChunk(options.DPI)...))
	return err
}

// resolutionChunk is PNG's pHYs chunk: its length, its name, its data, and a checksum of the last two.
func resolutionChunk(dpi int) []byte {
	const metresInAnInch, unitIsTheMetre = 0.0254, 1
	perMetre := uint32(math.Round(float64(dpi) / metresInAnInch))
	chunk := []byte("\x00\x00\x00\x09pHYs")
	chunk = binary.BigEndian.AppendUint32(chunk, perMetre)
	chunk = binary.BigEndian.AppendUint32(chunk, perMetre)
	chunk = append(chunk, unitIsTheMetre)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

package render

import (
	"encoding/binary"
	"image/color"
	"io"
	"math"
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
)

// This file writes TIFF 6.0 itself. The encoder of x/image always records 72 dpi, adds transparency to colours,
// knows no CMYK, and needs the whole picture in memory.

const cmykSamples = 4

// tiffColors is one of TIFF's photometric interpretations.
type tiffColors struct {
	code, samples uint32
}

func tiffColorsFor(r *raster, doc Document) tiffColors {
	const blackIsZero, rgb, separated = 1, 2, 5
	switch {
	case r.samples == greySamples:
		return tiffColors{blackIsZero, greySamples}
	case doc.PDFX:
		return tiffColors{separated, cmykSamples}
	}
	return tiffColors{rgb, rgbSamples}
}

// tiffField is an entry of the file's directory. A value of more than four bytes is given by its offset.
type tiffField struct {
	Tag, Type    uint16
	Count, Value uint32
}

// tiffHead is all that comes before the pixels.
type tiffHead struct {
	Magic         [4]byte
	Directory     uint32 // its offset
	Resolution    [2]uint32
	BitsPerSample [4]uint16
	FieldCount    uint16
	Fields        [12]tiffField
	NextDirectory uint32
}

// TIFF writes a page at a resolution, which the file records. It is compressed without loss, and is in greys if the
// page has no colour.
func TIFF(w io.Writer, page *draw.Page, options Options) error {
	options.Transparent = false
	r, err := newRaster(page, options)
	if err != nil {
		return err
	}
	colors := tiffColorsFor(r, options.Document)
	pixels := deflated(func(w io.Writer) { writeTIFFRows(w, r, colors, options.InkLimit) })

	const (
		short, long, rational                 = 3, 4, 5 // the types of fields
		resolutionAt, bitsAt, directoryAt     = 8, 16, 24
		bitsPerSample, deflate, unitIsTheInch = 8, 8, 2
	)
	bits := tiffField{258, short, colors.samples, bitsAt}
	if colors.samples == 1 {
		bits.Value = bitsPerSample
	}
	fields := [...]tiffField{
		{256, long, 1, uint32(r.size.X)},                // ImageWidth
		{257, long, 1, uint32(r.size.Y)},                // ImageLength
		bits,                                            // BitsPerSample
		{259, short, 1, deflate},                        // Compression
		{262, short, 1, colors.code},                    // PhotometricInterpretation
		{273, long, 1, uint32(binary.Size(tiffHead{}))}, // StripOffsets
		{277, short, 1, colors.samples},                 // SamplesPerPixel
		{278, long, 1, uint32(r.size.Y)},                // RowsPerStrip
		{279, long, 1, uint32(len(pixels))},             // StripByteCounts
		{282, rational, 1, resolutionAt},                // XResolution
		{283, rational, 1, resolutionAt},                // YResolution
		{296, short, 1, unitIsTheInch},                  // ResolutionUnit
	}
	head, err := binary.Append(nil, binary.LittleEndian, tiffHead{
		Magic:         [4]byte{'I', 'I', 42, 0},
		Directory:     directoryAt,
		Resolution:    [2]uint32{uint32(options.DPI), 1},
		BitsPerSample: [4]uint16{bitsPerSample, bitsPerSample, bitsPerSample, bitsPerSample},
		FieldCount:    uint16(len(fields)),
		Fields:        fields,
	})
	if err != nil {
		return err
	}
	_, err = w.Write(slices.Concat(head, pixels))
	return err
}

func writeTIFFRows(w io.Writer, r *raster, colors tiffColors, inkLimit int) {
	var separated []byte
	for _, row := range r.rows {
		if colors.samples == cmykSamples {
			separated = appendInks(separated[:0], row, inkLimit)
			row = separated
		}
		_, _ = w.Write(row)
	}
}

// appendInks adds a row of RGB pixels in CMYK.
func appendInks(separated, row []byte, inkLimit int) []byte {
	for pixel := range slices.Chunk(row, rgbSamples) {
		inks := picture.Inks(color.RGBA{R: pixel[0], G: pixel[1], B: pixel[2], A: math.MaxUint8}, inkLimit)
		separated = append(separated, inks.C, inks.M, inks.Y, inks.K)
	}
	return separated
}

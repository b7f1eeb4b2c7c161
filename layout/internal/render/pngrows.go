package render

import (
	"encoding/binary"
	"io"
	"math"
)

// This file prepares a PNG's rows for compression. It is tuned for speed.
//
// A PNG may store a row as its difference from a prediction, which is called a filter. Go's encoder asks for each
// pixel by itself, and tries all five filters on every row. But most of a row of print is just like the row above, so
// the filter that predicts this, Up, leaves little but zeros, and needs no trial.

const filterUp = 2

// writeFilteredRows writes each row after the number of its filter.
func writeFilteredRows(w io.Writer, r *raster) {
	above := make([]byte, r.size.X*r.samples)
	filtered := make([]byte, 1+len(above))
	for _, row := range r.rows {
		if r.samples == rgbaSamples {
			divideByOpacity(row)
		}
		filtered[0] = filterUp
		subtract(filtered[1:], row, above)
		_, _ = w.Write(filtered)
		copy(above, row)
	}
}

// subtract sets each byte of the difference to that of a row less that of the row above, modulo 256. It takes eight
// bytes at a time, as one number. No byte may borrow from its neighbour, so each is lent its top bit first, and that
// bit is put right afterwards.
func subtract(difference, row, above []byte) {
	const topBits = 0x8080808080808080
	i := 0
	for ; i+8 <= len(row); i += 8 {
		a := binary.LittleEndian.Uint64(row[i : i+8])
		b := binary.LittleEndian.Uint64(above[i : i+8])
		lent := (a | topBits) - (b &^ topBits)
		binary.LittleEndian.PutUint64(difference[i:i+8], lent^((a^^b)&topBits))
	}
	for ; i < len(row); i++ {
		difference[i] = row[i] - above[i]
	}
}

// divideByOpacity turns a band's transparent pixels into PNG's, whose colours are at full strength.
func divideByOpacity(row []byte) {
	for ; len(row) > 0; row = row[rgbaSamples:] {
		opacity := uint(row[rgbSamples])
		if opacity == 0 || opacity == math.MaxUint8 {
			continue
		}
		for i, sample := range row[:rgbSamples] {
			row[i] = uint8(uint(sample) * math.MaxUint8 / opacity)
		}
	}
}

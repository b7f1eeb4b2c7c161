package text

import (
	"bytes"
	"encoding/binary"
	"math"
)

// hasWholeTables reports whether every table of a font or a collection lies inside its file. The library
// would allocate whatever length a table claims, and leave glyphs blank where it cannot read one.
func hasWholeTables(file []byte) bool {
	const (
		fontCountAt, fontListAt            = 8, 12 // in a collection
		tableCountAt, tableListAt, listRow = 4, 12, 16
		offsetAt, lengthAt                 = 8, 12 // in a row of that list
	)
	size := int64(len(file))
	number := func(at int64) int64 {
		if at+4 > size {
			return math.MaxUint32
		}
		return int64(binary.BigEndian.Uint32(file[at:]))
	}
	isWhole := func(font int64) bool {
		count := number(font+tableCountAt) >> 16
		for i := range count {
			row := font + tableListAt + listRow*i
			if number(row+offsetAt)+number(row+lengthAt) > size {
				return false
			}
		}
		return count > 0
	}
	if !bytes.HasPrefix(file, []byte("ttcf")) {
		return isWhole(0)
	}
	for i := range number(fontCountAt) {
		if !isWhole(number(fontListAt + 4*i)) {
			return false
		}
	}
	return true
}

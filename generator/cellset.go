package generator

import (
	"encoding/binary"
	"math/bits"
)

// cellSet has a bit for each of 128 cells, which is enough for a 9x9. Higher
// cells wrap around, so on a larger grid the set is harmless but means nothing.
type cellSet [2]uint64

func (s *cellSet) add(cell int)    { s[cell>>6&1] |= 1 << (cell & 63) }
func (s *cellSet) remove(cell int) { s[cell>>6&1] &^= 1 << (cell & 63) }

// disjoint reports whether the sets have no cell in common.
func (s *cellSet) disjoint(other *cellSet) bool { return s[0]&other[0]|s[1]&other[1] == 0 }

// differences gives the cells in which two 9x9 grids hold different digits. It compares eight cells at a time.
func differences(a, b *[81]uint8) (cells cellSet) {
	const everyByte = 0x0101010101010101
	for at := 0; at < 80; at += 8 {
		different := binary.LittleEndian.Uint64(a[at:]) ^ binary.LittleEndian.Uint64(b[at:])
		// Adding sets the top bit of each byte that is not 0, and multiplying gathers those bits.
		tops := (different + 0x7f*everyByte) >> 7 & everyByte
		cells[at>>6] |= tops * 0x0102040810204080 >> 56 << (at & 63)
	}
	if a[80] != b[80] {
		cells.add(80)
	}
	return cells
}

func (s *cellSet) count() int { return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) }

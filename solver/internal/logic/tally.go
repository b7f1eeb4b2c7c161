package logic

import (
	"encoding/binary"
	"math/bits"

	"github.com/sudokubook/sudokubook/solver/internal/topology"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Most steps of any puzzle are hidden singles, and those need less than a Board keeps: only how many places each digit
// has in each house. A tally packs those counts into two words for each digit, so that one subtraction takes a
// candidate out of all its houses. It serves grids of up to 9x9.

const (
	tallySize   = 9
	tallyHouses = 32
	laneBits    = 4
	everyLane   = 0x1111111111111111
	everyByte   = 0x0101010101010101

	// A lane holds a digit's places plus laneBase, so that its top bit is set just when there are several.
	// That bit is also set once the house has the digit, so it is clear only for a single, or at a dead end.
	laneBase = 6
	laneTop  = 8
)

// tallyMap is a shape as a tally needs it.
type tallyMap struct {
	lanesOf [128]wide         // for each cell, 1 in the lane of each of its houses
	seenBy  [128]wide         // for each cell, the cells of its houses
	cellsOf [tallyHouses]wide // for each house
	cells   wide
	houses  wide // the top bit of each house's lane
	blocks  wide // the same, for boxes and the like
	size    int

	housesPerCell int // at most
}

// newTallyMap returns nil for a shape that is too large.
func newTallyMap(m *topology.Map) *tallyMap {
	if m.Size > tallySize || len(m.Memberships) != m.Size*m.Size || len(m.Houses) > tallyHouses {
		return nil
	}
	t := &tallyMap{size: m.Size}
	for h, house := range m.Houses {
		for _, cell := range house.Cells {
			t.cellsOf[h] = t.cellsOf[h].or(wideBit(cell))
		}
		for _, cell := range house.Cells {
			t.lanesOf[cell] = t.lanesOf[cell].or(wideBit(laneBits * h))
			t.seenBy[cell] = t.seenBy[cell].or(t.cellsOf[h])
			t.housesPerCell = max(t.housesPerCell, len(m.Memberships[cell]))
		}
		t.cells = t.cells.or(t.cellsOf[h])
		t.houses = t.houses.or(wideBit(laneBits*h + laneBits - 1))
		if h < m.Blocks {
			t.blocks = t.houses
		}
	}
	return t
}

// tally is a position. Its arrays are longer than they need be, so that masked indexes need no bounds checks.
type tally struct {
	*tallyMap
	places [16]wide    // for each digit, where it may go; a filled cell may still be among them
	counts [16]wide    // for each digit, a lane for each house
	marks  [128]uint16 // for each empty cell, its candidates
	empty  wide
}

func (t *tally) load(givens sudoku.Grid) {
	t.empty = blanksOf(givens)
	var seen, lanes [16]wide
	for given := t.cells.without(t.empty); !given.isZero(); given = given.rest() {
		cell := given.first()
		digit := (givens[cell] - 1) & 15
		seen[digit] = seen[digit].or(t.seenBy[cell])
		lanes[digit] = lanes[digit].or(t.lanesOf[cell])
	}
	t.marks = [128]uint16{}
	allSettled := wide{laneTop * everyLane, laneTop * everyLane}
	for digit := range tallySize {
		if digit >= t.size {
			t.counts[digit] = allSettled
			continue
		}
		t.places[digit] = t.empty.without(seen[digit])
		counts := wide{laneBase * everyLane, laneBase * everyLane}
		counts = counts.plus(t.toggleMarks(t.places[digit], digit))
		t.counts[digit] = settled(counts, lanes[digit]).or(allSettled.without(t.houses))
	}
}

// blanksOf looks at eight cells at a time.
func blanksOf(givens sudoku.Grid) (blanks wide) {
	var padded [128]uint8
	copy(padded[:], givens)
	var filled [2]uint64
	for at := 0; at < len(givens); at += 8 {
		// Adding sets the top bit of each byte that is not 0, and multiplying gathers those bits.
		tops := (binary.LittleEndian.Uint64(padded[at&120:]) + 0x7f*everyByte) >> 7 & everyByte
		filled[at>>6&1] |= tops * 0x0102040810204080 >> 56 << (at & 63)
	}
	return cellBits[len(givens)&127].minusOne().without(wide{filled[0], filled[1]})
}

// toggleMarks gives the digit to cells that lack it, or takes it from cells that have it. It adds up their lanes.
func (t *tally) toggleMarks(cells wide, digit int) (lanes wide) {
	mark := uint16(1) << (digit & 15)
	m := t.tallyMap
	for rest := cells.low; rest != 0; rest &= rest - 1 {
		cell := bits.TrailingZeros64(rest)
		lanes = lanes.plus(m.lanesOf[cell])
		t.marks[cell] ^= mark
	}
	for rest := cells.high; rest != 0; rest &= rest - 1 {
		cell := 64 + bits.TrailingZeros64(rest)&63
		lanes = lanes.plus(m.lanesOf[cell])
		t.marks[cell] ^= mark
	}
	return lanes
}

// settled marks the houses that have 1 in their lanes as having the digit.
func settled(counts, lanes wide) wide {
	return counts.or(wide{lanes.low * laneTop, lanes.high * laneTop})
}

// fill takes one of the cell's candidates.
func (t *tally) fill(cell, digit int) {
	cell &= 127
	digit &= 15
	own := t.lanesOf[cell]
	for others := t.marks[cell] &^ (1 << digit); others != 0; others &= others - 1 {
		other := bits.TrailingZeros16(others) & 15
		t.counts[other] = t.counts[other].minus(own)
	}
	counts := t.counts[digit]
	for lost := t.places[digit].and(t.empty).and(t.seenBy[cell]); !lost.isZero(); lost = lost.rest() {
		peer := lost.first()
		counts = counts.minus(t.lanesOf[peer])
		t.marks[peer] &^= 1 << digit
	}
	t.counts[digit] = settled(counts, own)
	t.places[digit] = t.places[digit].without(t.seenBy[cell])
	t.empty = t.empty.without(cellBits[cell])
}

// placesIn gives where the digit may go in the house.
func (t *tally) placesIn(house, digit int) wide {
	return t.places[digit&15].and(t.empty).and(t.cellsOf[house&31])
}

// fillSingles fills hidden singles in the houses whose top bits are given, and writes them into values. It stops when
// there are none, or none of the wanted cells is empty. It reports whether it filled any.
func (t *tally) fillSingles(houses, wanted wide, values sudoku.Grid) bool {
	start := t.empty
	for digit, idle := 0, 0; idle < t.size && !t.empty.and(wanted).isZero(); {
		singles := houses.without(t.counts[digit&15])
		if singles.isZero() {
			idle++
			digit++
			if digit == t.size {
				digit = 0
			}
			continue
		}
		idle = 0
		t.fillSingle(singles.first(), digit, values)
	}
	return t.empty != start
}

// fillSingle takes the place of a lane's top bit.
func (t *tally) fillSingle(top, digit int, values sudoku.Grid) {
	places := t.placesIn(top/laneBits, digit)
	if places.isZero() {
		// The puzzle has no solution, and the house is left without the digit.
		t.counts[digit&15] = t.counts[digit&15].or(cellBits[top&127])
		return
	}
	values[places.first()] = uint8(digit + 1)
	t.fill(places.first(), digit)
}

// fillLastCell fills the last empty cell of a house, and reports whether there was one.
func (t *tally) fillLastCell(values sudoku.Grid) bool {
	for digit := range t.size {
		for singles := t.houses.without(t.counts[digit]); !singles.isZero(); singles = singles.rest() {
			if t.cellsOf[singles.first()/laneBits].and(t.empty).rest().isZero() {
				t.fillSingle(singles.first(), digit, values)
				return true
			}
		}
	}
	return false
}

// hasFilledAHouse reports whether a house that had some of the cells has no empty one now.
func (t *tally) hasFilledAHouse(wereEmpty wide) bool {
	for _, house := range t.cellsOf {
		if house.and(t.empty).isZero() && !house.and(wereEmpty).isZero() {
			return true
		}
	}
	return false
}

package exact

import "math/bits"

// A band is three rows of a 9x9 grid: 27 bits, row by row. A triad is the three
// cells that a row and a box share, so a band has nine, also row by row.
const (
	wholeBand = 1<<27 - 1
	wholeRow  = 1<<9 - 1
	allRows   = 1 | 1<<9 | 1<<18 // multiplying a row by this repeats it down the band
)

// bandTables hold what follows from where one digit may go in a band. Each is indexed by a set of nine bits.
type bandTables struct {
	// triads maps a row's cells to those of its triads that have any of them.
	triads [512]uint32
	// viable maps a band's triads to the cells of those that can be one of three in different rows and boxes.
	viable [512]uint32
	// settled maps a band's triads to the cells of those that are the only viable one in their row.
	settled [512]uint32
	// loneColumn maps a band's columns to the cells of those that are the only one in their box.
	loneColumn [512]uint32
}

var tables = func() (t bandTables) {
	for set := range uint32(512) {
		viable := viableTriads(set)
		t.triads[set] = min(set&0o7, 1) | min(set&0o70, 1)<<1 | min(set&0o700, 1)<<2
		t.viable[set] = cellsOfTriads(viable)
		t.settled[set] = cellsOfTriads(aloneAmongThree(viable))
		t.loneColumn[set] = aloneAmongThree(set) * allRows
	}
	return t
}()

// viableTriads keeps the triads that are part of some way to put the digit once in each row and each box.
func viableTriads(set uint32) (viable uint32) {
	for _, boxOfRow := range [...][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		triads := uint32(1<<boxOfRow[0] | 8<<boxOfRow[1] | 64<<boxOfRow[2])
		if set&triads == triads {
			viable |= triads
		}
	}
	return viable
}

func cellsOfTriads(triads uint32) (cells uint32) {
	for triad := range 9 {
		if triads&(1<<triad) != 0 {
			cells |= 0b111 << (3 * triad)
		}
	}
	return cells
}

// aloneAmongThree cuts nine bits into groups of three, and keeps each bit that is the only one in its group.
func aloneAmongThree(set uint32) (kept uint32) {
	for group := uint32(0b111); group <= wholeRow; group <<= 3 {
		if members := set & group; bits.OnesCount32(members) == 1 {
			kept |= members
		}
	}
	return kept
}

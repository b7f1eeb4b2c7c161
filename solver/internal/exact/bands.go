package exact

// A band is three rows of a 9x9 grid: 27 bits, row by row. A triad is the three
// cells that a row and a box share, so a band has nine, also row by row.
const (
	wholeBand = 1<<27 - 1
	wholeRow  = 1<<9 - 1
	allRows   = 1 | 1<<9 | 1<<18 // times a row, repeats it down the band
)

// bandTables answer, for nine bits of one digit, what follows from them.
type bandTables struct {
	triads     [512]uint32 // a row's cells -> its triads that have any
	viable     [512]uint32 // a band's triads -> the cells of those that can be one of three in different rows and boxes
	settled    [512]uint32 // a band's triads -> the cells of those that are the only viable one in their row
	loneColumn [512]uint32 // a band's columns -> the cells of those that are the only one in their box
}

var tables = func() (t bandTables) {
	cellsOf := func(triads uint32) (cells uint32) {
		for triad := range 9 {
			cells |= triads >> triad & 1 * 7 << (3 * triad)
		}
		return cells
	}
	// alone keeps, of each three bits, one that has no company.
	alone := func(set uint32) (kept uint32) {
		for group := uint32(7); group <= wholeRow; group <<= 3 {
			if members := set & group; members&(members-1) == 0 {
				kept |= members
			}
		}
		return kept
	}
	for set := range uint32(512) {
		var viable uint32
		for _, boxes := range [...][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			if triads := uint32(1<<boxes[0] | 8<<boxes[1] | 64<<boxes[2]); set&triads == triads {
				viable |= triads
			}
		}
		t.triads[set] = min(set&0o7, 1) | min(set&0o70, 1)<<1 | min(set&0o700, 1)<<2
		t.viable[set], t.settled[set], t.loneColumn[set] = cellsOf(viable), cellsOf(alone(viable)), alone(set)*allRows
	}
	return t
}()

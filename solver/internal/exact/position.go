package exact

import (
	"math/bits"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// position holds the candidates of a 9x9 grid, and is small enough to copy at
// every guess. It has a word for each band and digit, at index 9*band + digit.
//
// The arrays are longer than they need be, and indexes are masked with &31 or
// &3, so that the compiler leaves out its bounds checks.
type position struct {
	open     [32]uint32 // where the digit may go in the band, its placed cells included
	unsolved [4]uint32  // by band
	stale    uint32     // the words that have changed since they were last narrowed
}

func (p *position) load(givens sudoku.Grid) {
	for band := range 3 {
		var cellsOf [16]uint32 // by digit, with the blanks at 0
		for i, digit := range (*[27]uint8)(givens[27*band:]) {
			cellsOf[digit&15] |= 1 << i
		}
		for digit := range 9 {
			given := cellsOf[digit+1]
			p.open[9*band+digit] = given | cellsOf[0]&^rowsOf(given)
		}
		p.unsolved[band] = wholeBand
	}
	p.stale = wholeBand
}

// nonZero is 1 if the 27-bit word has a bit set, else 0, without a branch.
func nonZero(word uint32) uint32 { return -word >> 31 }

// rowsOf gives the whole of each row of a band that has any of the cells.
func rowsOf(cells uint32) uint32 {
	const lowEight = 0xff * allRows
	// Adding to a row's low eight bits carries into its ninth if any of them is set.
	ninths := (cells&lowEight + lowEight) | cells
	return (ninths >> 8 & allRows) * wholeRow
}

// columnsOf folds the three rows of a band into one.
func columnsOf(cells uint32) uint32 { return (cells | cells>>9 | cells>>18) & wholeRow }

// lowestCell keeps the first of the cells alone.
func lowestCell(cells uint32) uint32 { return cells & -cells }

// neighbours says where a word of a position lies.
type neighbours struct {
	band  uint8
	first uint8 // the first word of that band
	below uint8 // the word of the same digit in the next band
	above uint8 // and in the band before
}

var neighbourWords = func() (words [32]neighbours) {
	for i := range uint8(27) {
		words[i] = neighbours{band: i / 9, first: i / 9 * 9, below: (i + 9) % 27, above: (i + 18) % 27}
	}
	return words
}()

// narrow applies hidden singles and locked candidates until nothing changes,
// and reports whether every digit still has its places. Most of the
// generator's time is spent here, which is why the loops over digits are unrolled.
func (p *position) narrow() bool {
	t := &tables
	stale := p.stale
	for pending := stale; stale != 0; pending &= pending - 1 {
		if pending == 0 {
			pending = stale
		}
		i := bits.TrailingZeros32(pending) & 31
		open := p.open[i]
		near := &neighbourWords[i]

		// Within the band, the digit needs one triad in each row and each box.
		triads := t.triads[open&wholeRow] | t.triads[open>>9&wholeRow]<<3 | t.triads[open>>18&wholeRow]<<6
		triads &= wholeRow
		open &= t.viable[triads]
		if open == 0 {
			return false
		}

		// Where a box has the digit in one column only, the other bands lose that column.
		lone := t.loneColumn[columnsOf(open)]
		below := near.below & 31
		above := near.above & 31
		stale |= nonZero(p.open[below]&lone)<<below | nonZero(p.open[above]&lone)<<above
		p.open[below] &^= lone
		p.open[above] &^= lone

		// A cell in both a lone column and a settled triad holds the digit, so the other digits lose it.
		solved := open & lone & t.settled[triads] & p.unsolved[near.band&3]
		if solved != 0 {
			p.unsolved[near.band&3] &^= solved
			w := (*[9]uint32)(p.open[near.first:])
			stale |= (nonZero(w[0]&solved) | nonZero(w[1]&solved)<<1 | nonZero(w[2]&solved)<<2 |
				nonZero(w[3]&solved)<<3 | nonZero(w[4]&solved)<<4 | nonZero(w[5]&solved)<<5 |
				nonZero(w[6]&solved)<<6 | nonZero(w[7]&solved)<<7 | nonZero(w[8]&solved)<<8) << (near.first & 31)
			keep := ^solved
			w[0] &= keep
			w[1] &= keep
			w[2] &= keep
			w[3] &= keep
			w[4] &= keep
			w[5] &= keep
			w[6] &= keep
			w[7] &= keep
			w[8] &= keep
		}
		p.open[i] = open
		stale &^= 1 << i
	}
	p.stale = 0
	return true
}

func (p *position) solved() bool { return p.unsolved[0]|p.unsolved[1]|p.unsolved[2] == 0 }

// put places the word's digit in the cell. It only takes the digit from the
// rest of the row, because narrow draws every other conclusion from that.
func (p *position) put(word int, cell uint32) {
	row := uint32(wholeRow) << (bits.TrailingZeros32(cell) / 9 * 9 & 31)
	p.open[word&31] &= cell | ^row
	p.stale |= 1 << (word & 31)
}

// forbid takes the word's digit from the cell.
func (p *position) forbid(word int, cell uint32) {
	p.open[word&31] &^= cell
	p.stale |= 1 << (word & 31)
}

// digitsAt is the set of a cell's candidates.
func (p *position) digitsAt(band int, cell uint32) (digits uint32) {
	for digit, open := range (*[9]uint32)(p.open[9*band:]) {
		digits |= nonZero(open&cell) << digit
	}
	return digits
}

// propagate narrows the position and fills naked singles until neither changes
// it. It returns each band's cells with two candidates, and false at a dead end.
func (p *position) propagate() (pairs [3]uint32, possible bool) {
	for p.narrow() {
		if p.solved() {
			return pairs, true
		}
		for band := range 3 {
			var once, twice, thrice uint32
			for _, open := range (*[9]uint32)(p.open[9*band:]) {
				thrice |= twice & open
				twice |= once & open
				once |= open
			}
			if once != wholeBand {
				return pairs, false
			}
			pairs[band] = twice &^ thrice
			for singles := p.unsolved[band] &^ twice; singles != 0; singles &= singles - 1 {
				digits := p.digitsAt(band, lowestCell(singles))
				if digits == 0 {
					return pairs, false
				}
				p.put(9*band+bits.TrailingZeros32(digits), lowestCell(singles))
			}
		}
		if p.stale == 0 {
			return pairs, true
		}
	}
	return pairs, false
}

// branchCell picks a cell with two candidates if there is one, from the band that has most.
func (p *position) branchCell(pairs [3]uint32) (band int, cell uint32) {
	if pairs == [3]uint32{} {
		pairs = [3]uint32(p.unsolved[:])
	}
	for other := 1; other < 3; other++ {
		if bits.OnesCount32(pairs[other]) > bits.OnesCount32(pairs[band]) {
			band = other
		}
	}
	// The first box that has one comes first, as it does in the vector code.
	const firstBox = 0b111 * allRows
	for box := uint32(firstBox); ; box <<= 3 {
		if cells := pairs[band] & box; cells != 0 {
			return band, lowestCell(cells)
		}
	}
}

// search counts the position's solutions by backtracking. It takes a copy, as searchBoxes does.
func (c *Classic) search(p position) {
	for c.goesOn() {
		pairs, possible := p.propagate()
		if !possible {
			return
		}
		if p.solved() {
			c.found++
			if c.found == 1 {
				p.write(c.solution)
			}
			return
		}
		band, cell := p.branchCell(pairs)
		digit := c.guess(p.digitsAt(band, cell), 27*band+bits.TrailingZeros32(cell))
		word := 9*band + bits.TrailingZeros32(digit)
		guess := p
		guess.put(word, cell)
		c.search(guess)
		p.forbid(word, cell)
	}
}

// write copies the digits of a solved position into the grid.
func (p *position) write(grid sudoku.Grid) {
	for band := range 3 {
		cells := grid[27*band:][:27]
		for digit, open := range (*[9]uint32)(p.open[9*band:]) {
			cells[bits.TrailingZeros32(open)] = uint8(digit + 1)
			cells[9+bits.TrailingZeros32(open>>9)] = uint8(digit + 1)
			cells[18+bits.TrailingZeros32(open>>18)] = uint8(digit + 1)
		}
	}
}

// rival is the search of Rival.
func (c *Classic) rival(givens sudoku.Grid, emptied []int) {
	var p position
	p.load(givens)
	p.narrow()
	for _, at := range emptied {
		word := at/27*9 + int(c.prefer[at]) - 1
		cell := uint32(1) << (at % 27)
		if p.unsolved[at/27]&cell == 0 {
			continue
		}
		other := p
		other.forbid(word, cell)
		c.search(other)
		if c.found > 0 {
			return
		}
		p.put(word, cell)
	}
}

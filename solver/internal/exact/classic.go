package exact

import (
	"math/bits"
	"math/rand/v2"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// position is small enough to copy at every guess. Its words are indexed by
// 9*band + digit; the arrays are longer so that a masked index needs no check.
type position struct {
	open     [32]uint32 // where the digit may go in the band, its placed cells included
	unsolved [4]uint32  // by band
	stale    uint32     // the words that have changed since they were last narrowed
}

// Classic counts the solutions of a classic 9x9 grid. Its zero value is ready.
type Classic struct {
	wanted, found int
	first         position
	random        *rand.Rand
	prefer        sudoku.Grid // digits to try first
}

func (p *position) load(givens sudoku.Grid) {
	for band := range 3 {
		var cellsOf [16]uint32
		for i, digit := range (*[27]uint8)(givens[27*band:]) {
			cellsOf[digit&15] |= 1 << i
		}
		for digit := range 9 {
			own := cellsOf[digit+1]
			// Adding to each row's low eight bits carries into its ninth if any is set.
			tops := (own&(0xff*allRows) + 0xff*allRows | own) >> 8 & allRows
			p.open[9*band+digit] = own | cellsOf[0]&^(tops*wholeRow)
		}
		p.unsolved[band] = wholeBand
	}
	p.stale = wholeBand
}

// nonZero is 1 if the 27-bit word has a bit set, else 0, without a branch.
func nonZero(word uint32) uint32 { return -word >> 31 }

var neighbourWords = func() (words [32]struct{ band, first, below, above uint8 }) {
	for i := range uint8(27) {
		words[i].band, words[i].first, words[i].below, words[i].above = i/9, i/9*9, (i+9)%27, (i+18)%27
	}
	return words
}()

// narrow applies hidden singles and locked candidates until nothing changes.
func (p *position) narrow() bool {
	t, stale := &tables, p.stale
	for pending := stale; stale != 0; pending &= pending - 1 {
		if pending == 0 {
			pending = stale
		}
		i := bits.TrailingZeros32(pending) & 31
		open, near := p.open[i], &neighbourWords[i]
		triads := (t.triads[open&wholeRow] | t.triads[open>>9&wholeRow]<<3 | t.triads[open>>18&wholeRow]<<6) & wholeRow
		if open &= t.viable[triads]; open == 0 {
			return false
		}
		lone := t.loneColumn[(open|open>>9|open>>18)&wholeRow]
		below, above := near.below&31, near.above&31
		stale |= nonZero(p.open[below]&lone)<<below | nonZero(p.open[above]&lone)<<above
		p.open[below] &^= lone
		p.open[above] &^= lone
		if solved := open & lone & t.settled[triads] & p.unsolved[near.band&3]; solved != 0 {
			p.unsolved[near.band&3] &^= solved
			w := (*[9]uint32)(p.open[near.first:])
			stale |= (nonZero(w[0]&solved) | nonZero(w[1]&solved)<<1 | nonZero(w[2]&solved)<<2 |
				nonZero(w[3]&solved)<<3 | nonZero(w[4]&solved)<<4 | nonZero(w[5]&solved)<<5 |
				nonZero(w[6]&solved)<<6 | nonZero(w[7]&solved)<<7 | nonZero(w[8]&solved)<<8) << (near.first & 31)
			keep := ^solved
			w[0], w[1], w[2] = w[0]&keep, w[1]&keep, w[2]&keep
			w[3], w[4], w[5] = w[3]&keep, w[4]&keep, w[5]&keep
			w[6], w[7], w[8] = w[6]&keep, w[7]&keep, w[8]&keep
		}
		p.open[i] = open
		stale &^= 1 << i
	}
	p.stale = 0
	return true
}

func (p *position) solved() bool { return p.unsolved[0]|p.unsolved[1]|p.unsolved[2] == 0 }

// put clears the rest of the cell's row; narrow does the rest.
func (p *position) put(word int, cell uint32) {
	row := uint32(wholeRow) << (bits.TrailingZeros32(cell) / 9 * 9 & 31)
	p.open[word&31] &= cell | ^row
	p.stale |= 1 << (word & 31)
}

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

// propagate adds naked singles, and returns the cells with two candidates.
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
				digits := p.digitsAt(band, singles&-singles)
				if digits == 0 {
					return pairs, false
				}
				p.put(9*band+bits.TrailingZeros32(digits), singles&-singles)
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
	return band, pairs[band] & -pairs[band]
}

func (c *Classic) search(p *position) {
	for c.found < c.wanted {
		pairs, possible := p.propagate()
		if !possible {
			return
		}
		if p.solved() {
			if c.found++; c.found == 1 {
				c.first = *p
			}
			return
		}
		band, cell := p.branchCell(pairs)
		digits := p.digitsAt(band, cell)
		if c.random != nil {
			for range c.random.IntN(bits.OnesCount32(digits)) {
				digits &= digits - 1
			}
		} else if c.prefer != nil {
			if preferred := digits & (1 << (c.prefer[27*band+bits.TrailingZeros32(cell)] - 1)); preferred != 0 {
				digits = preferred
			}
		}
		word, guess := 9*band+bits.TrailingZeros32(digits), *p
		guess.put(word, cell)
		c.search(&guess)
		p.forbid(word, cell)
	}
}

// write spells out a solved position.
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

// Count returns the number of solutions, up to 2, and writes the first into solution.
func (c *Classic) Count(givens, solution sudoku.Grid) int {
	var p position
	p.load(givens)
	c.wanted, c.found, c.random, c.prefer = 2, 0, nil, nil
	if c.search(&p); c.found > 0 {
		c.first.write(solution)
	}
	return c.found
}

// Unsolved counts the cells that singles and most locked candidates leave empty.
func Unsolved(givens sudoku.Grid) int {
	var p position
	p.load(givens)
	p.propagate()
	return bits.OnesCount32(p.unsolved[0]) + bits.OnesCount32(p.unsolved[1]) + bits.OnesCount32(p.unsolved[2])
}

// Fill writes a random full grid.
func (c *Classic) Fill(random *rand.Rand, grid sudoku.Grid) {
	// The boxes on a diagonal share no line, so any three fillings of them can be completed.
	clear(grid)
	for corner := 0; corner < 81; corner += 30 {
		digits := [9]uint8{1, 2, 3, 4, 5, 6, 7, 8, 9}
		for i := range digits {
			pick := i + random.IntN(9-i)
			grid[corner+i/3*9+i%3], digits[pick] = digits[pick], digits[i]
		}
	}
	var p position
	p.load(grid)
	c.wanted, c.found, c.random, c.prefer = 1, 0, random, nil
	c.search(&p)
	c.first.write(grid)
}

// Rival looks for a second solution of givens that had just one before the
// emptied cells were taken from them. Any other must differ in one of those
// cells, so it searches only there. It writes what it finds into rival.
func (c *Classic) Rival(givens, solution sudoku.Grid, emptied []int, rival sudoku.Grid) bool {
	var p position
	p.load(givens)
	c.wanted, c.found, c.random, c.prefer = 1, 0, nil, solution
	for i, at := range emptied {
		word, cell := at/27*9+int(solution[at])-1, uint32(1)<<(at%27)
		if i == 0 {
			p.narrow()
		}
		if p.unsolved[at/27]&cell == 0 {
			continue
		}
		other := p
		other.forbid(word, cell)
		if c.search(&other); c.found > 0 {
			c.first.write(rival)
			return true
		}
		p.put(word, cell)
	}
	return false
}

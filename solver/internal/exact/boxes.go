package exact

import (
	"math/bits"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file is the search of classic.go for processors with vector registers. Both reach the same position after each
// guess, and make the same guesses when they fill a grid, so they give the same puzzles.

// boxes holds the candidates of a 9x9 grid, a bit for each digit. It has a vector for each of the nine places in a
// box, and in that a lane for each box, at 4*band + stack. The other lanes stay 0.
//
// So the cells of a box, and the triads where it meets a row or a column, lie in one lane of different vectors, and
// are joined without moving anything. Only the step to another box needs a shuffle.
type boxes [9][16]uint16

// cellsLeft has a set of places for each box, in its lane.
type cellsLeft struct {
	open  [4]uint64 // the cells with several candidates; a word holds the four lanes of a band
	pairs [4]uint64 // those with just two
}

// spot is where boxes holds a cell.
type spot struct{ place, lane uint8 }

var spots = func() (all [81]spot) {
	for cell := range uint8(81) {
		row, column := cell/9, cell%9
		all[cell] = spot{place: row%3*3 + column%3, lane: row/3*4 + column/3}
	}
	return all
}()

// candidatesOf maps a given to its candidates.
var candidatesOf = [16]uint16{wholeRow, 1, 2, 4, 8, 16, 32, 64, 128, 256}

func (p *boxes) at(s spot) *uint16 { return &p[s.place][s.lane&15] }

func (p *boxes) load(givens sudoku.Grid) {
	for row := range 9 {
		cells := (*[9]uint8)(givens[9*row:])
		triad := (*[3][16]uint16)(p[row%3*3:])
		lane := row / 3 * 4 & 12
		for column := range 3 {
			triad[column][lane] = candidatesOf[cells[column]&15]
			triad[column][lane+1] = candidatesOf[cells[column+3]&15]
			triad[column][lane+2] = candidatesOf[cells[column+6]&15]
		}
	}
}

// write copies the digits of a solved position into the grid.
func (p *boxes) write(grid sudoku.Grid) {
	for row := range 9 {
		cells := (*[9]uint8)(grid[9*row:])
		triad := (*[3][16]uint16)(p[row%3*3:])
		lane := row / 3 * 4 & 12
		for column := range 3 {
			cells[column] = digitOf[triad[column][lane]&wholeRow]
			cells[column+3] = digitOf[triad[column][lane+1]&wholeRow]
			cells[column+6] = digitOf[triad[column][lane+2]&wholeRow]
		}
	}
}

// digitOf maps a single candidate to its digit, and several to 0.
var digitOf = [512]uint8{1: 1, 2: 2, 4: 3, 8: 4, 16: 5, 32: 6, 64: 7, 128: 8, 256: 9}

func (left *cellsLeft) isSolved() bool { return left.open[0]|left.open[1]|left.open[2] == 0 }

// branchSpot picks the cell that position.branchCell does.
func (left *cellsLeft) branchSpot() spot {
	choices := &left.pairs
	if choices[0]|choices[1]|choices[2] == 0 {
		choices = &left.open
	}
	band := 0
	for other := 1; other < 3; other++ {
		if bits.OnesCount64(choices[other]) > bits.OnesCount64(choices[band]) {
			band = other
		}
	}
	first := bits.TrailingZeros64(choices[band])
	return spot{place: uint8(first % 16), lane: uint8(4*band + first/16)}
}

// cell is the inverse of spots.
func (s spot) cell() int { return int(s.lane/4*27 + s.place/3*9 + s.lane%4*3 + s.place%3) }

// searchBoxes counts the position's solutions by backtracking. It takes a copy, since the compiler would put a
// position on the heap if a pointer to it were passed down.
func (c *Classic) searchBoxes(p boxes) {
	var left cellsLeft
	for c.goesOn() && propagateBoxes(&p, &left) {
		if left.isSolved() {
			c.found++
			if c.found == 1 {
				p.write(c.solution)
			}
			return
		}
		s := left.branchSpot()
		candidates := *p.at(s)
		digit := uint16(c.guess(uint32(candidates), s.cell()))
		*p.at(s) = digit
		c.searchBoxes(p)
		*p.at(s) = candidates &^ digit
	}
}

// rivalInBoxes is the search of Rival.
func (c *Classic) rivalInBoxes(givens sudoku.Grid, emptied []int) {
	var p boxes
	var left cellsLeft
	p.load(givens)
	propagateBoxes(&p, &left)
	for _, cell := range emptied {
		own := p.at(spots[cell])
		digit := candidatesOf[c.prefer[cell]&15]
		if *own == digit {
			continue
		}
		*own &^= digit
		c.searchBoxes(p)
		if c.found > 0 {
			return
		}
		*own = digit
	}
}

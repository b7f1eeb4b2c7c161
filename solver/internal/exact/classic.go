package exact

import (
	"bytes"
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Classic counts the solutions of a classic 9x9 grid. Its zero value is ready. It searches with the vector code of
// boxes.go where the processor can, and else with the plain Go of position.go.
type Classic struct {
	wanted      int // the search ends at this many solutions
	found       int
	guessesLeft int
	solution    sudoku.Grid // receives the first solution found
	random      *rand.Rand  // if set, it picks the digit of each guess
	prefer      sudoku.Grid // if set, its digits are guessed first
}

func (c *Classic) goesOn() bool { return c.found < c.wanted && c.guessesLeft > 0 }

// guess picks one of a cell's candidates.
func (c *Classic) guess(digits uint32, cell int) uint32 {
	c.guessesLeft--
	if c.random != nil {
		for range c.random.IntN(bits.OnesCount32(digits)) {
			digits &= digits - 1
		}
	} else if c.prefer != nil {
		if preferred := digits & (1 << (c.prefer[cell] - 1)); preferred != 0 {
			return preferred
		}
	}
	return digits & -digits
}

func (c *Classic) searchFrom(givens sudoku.Grid) {
	if hasVectors {
		var p boxes
		p.load(givens)
		c.searchBoxes(p)
		return
	}
	var p position
	p.load(givens)
	c.search(p)
}

// Count returns the number of solutions, up to 2, and writes the first into solution.
func (c *Classic) Count(givens, solution sudoku.Grid) int {
	*c = Classic{wanted: 2, guessesLeft: math.MaxInt, solution: solution}
	c.searchFrom(givens)
	return c.found
}

// Rival looks for a second solution of givens that had just one before the
// emptied cells were taken from them. Any other must differ in one of those
// cells, so it searches only there. It writes what it finds into rival.
func (c *Classic) Rival(givens, solution sudoku.Grid, emptied []int, rival sudoku.Grid) bool {
	*c = Classic{wanted: 1, guessesLeft: math.MaxInt, solution: rival, prefer: solution}
	if hasVectors {
		c.rivalInBoxes(givens, emptied)
	} else {
		c.rival(givens, emptied)
	}
	return c.found > 0
}

// Unsolved counts the cells that singles and most locked candidates leave empty in a puzzle that has a solution.
// If there are any, it writes each cell's candidates, with a bit for each digit.
func Unsolved(givens sudoku.Grid, candidates *[81]uint16) (count int) {
	if hasVectors {
		var p boxes
		var left cellsLeft
		p.load(givens)
		propagateBoxes(&p, &left)
		count = bits.OnesCount64(left.open[0]) + bits.OnesCount64(left.open[1]) + bits.OnesCount64(left.open[2])
		for cell := 0; cell < len(candidates) && count > 0; cell++ {
			candidates[cell] = *p.at(spots[cell])
		}
		return count
	}
	var p position
	p.load(givens)
	p.propagate()
	count = bits.OnesCount32(p.unsolved[0]) + bits.OnesCount32(p.unsolved[1]) + bits.OnesCount32(p.unsolved[2])
	for cell := 0; cell < len(candidates) && count > 0; cell++ {
		candidates[cell] = uint16(p.digitsAt(cell/27, 1<<(cell%27)))
	}
	return count
}

// Fill writes a random full grid.
func (c *Classic) Fill(random *rand.Rand, grid sudoku.Grid) {
	// The boxes on a diagonal share no line, so any three fillings of them can be completed.
	clear(grid)
	for corner := 0; corner < 81; corner += 30 {
		for i, digit := range shuffledDigits(random) {
			grid[corner+i/3*9+i%3] = digit
		}
	}
	c.complete(random, grid, math.MaxInt)
}

// FillX writes a random full grid whose diagonals have every digit too. It gives up on an unlucky start.
func (c *Classic) FillX(random *rand.Rand, grid sudoku.Grid) bool {
	// Once both diagonals are filled, the rest is a classic puzzle.
	const middle, mostGuesses = 4, 100
	falling := shuffledDigits(random)
	rising := shuffledDigits(random)
	for !fitTogether(&falling, &rising) {
		rising = shuffledDigits(random)
		at := bytes.IndexByte(rising[:], falling[middle])
		rising[at], rising[middle] = rising[middle], rising[at]
	}
	clear(grid)
	for row := range 9 {
		grid[9*row+row] = falling[row]
		grid[9*row+8-row] = rising[row]
	}
	return c.complete(random, grid, mostGuesses)
}

// fitTogether reports whether two diagonals, each listed by rows, meet in the middle and repeat no digit in a line.
func fitTogether(falling, rising *[9]uint8) bool {
	for row := range 9 {
		isRepeated := rising[row] == falling[row] || rising[row] == falling[8-row]
		if isRepeated != (row == 4) {
			return false
		}
	}
	return true
}

func (c *Classic) complete(random *rand.Rand, grid sudoku.Grid, guesses int) bool {
	*c = Classic{wanted: 1, guessesLeft: guesses, solution: grid, random: random}
	c.searchFrom(grid)
	return c.found > 0
}

func shuffledDigits(random *rand.Rand) [9]uint8 {
	const orders = 362880 // in which nine digits can stand
	digits := [9]uint8{1, 2, 3, 4, 5, 6, 7, 8, 9}
	order := random.Uint32N(orders)
	for left := uint32(9); left > 1; left-- {
		pick := order % left
		order /= left
		digits[left-1], digits[pick] = digits[pick], digits[left-1]
	}
	return digits
}

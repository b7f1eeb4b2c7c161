package logic

import (
	"github.com/sudokubook/sudokubook/solver/internal/topology"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// setJudges serve the types whose digits come in any order, so that their fillings are too many to list.
// People judge those by sets of digits too. Each works as table.narrow does.
var setJudges = [32]func(b *Board, m *sudoku.Mark, digits []mask) (certain mask){
	sudoku.RenbanLine:  judgeRuns,
	sudoku.SandwichSum: judgeSandwich,
}

// keepSet narrows some cells to a set that they are to hold between them, and reports whether they may.
// A cell that is left with one digit keeps it from the others.
func keepSet(digits []mask, set mask) bool {
	var settled, offered mask
	for i := range digits {
		digits[i] &= set
		offered |= digits[i]
		if digits[i].Single() {
			if settled&digits[i] != 0 {
				return false
			}
			settled |= digits[i]
		}
	}
	for i, own := range digits {
		if !own.Single() {
			digits[i] &^= settled
		}
		if digits[i] == 0 {
			return false
		}
	}
	return offered == set
}

func judgeRuns(b *Board, _ *sudoku.Mark, digits []mask) (certain mask) {
	var possible, trial [9]mask
	certain = b.All
	for run := bit(len(digits)) - 1; run <= b.All; run <<= 1 {
		copy(trial[:], digits)
		if keepSet(trial[:len(digits)], run) {
			certain &= run
			for i := range digits {
				possible[i] |= trial[i]
			}
		}
	}
	copy(digits, possible[:])
	return certain
}

// crusts are the two digits between which a sandwich lies.
func (b *Board) crusts() mask { return 1 | bit(b.Size-1) }

func judgeSandwich(b *Board, m *sudoku.Mark, digits []mask) mask {
	var possible [9]mask
	crusts := b.crusts()
	for first := range digits {
		for last := first + 1; last < len(digits) && digits[first]&crusts != 0; last++ {
			ends := [2]mask{digits[first], digits[last]}
			if keepSet(ends[:], crusts) && b.fitFilling(m.Value, digits, first, last, &possible) {
				possible[first] |= ends[0]
				possible[last] |= ends[1]
			}
		}
	}
	copy(digits, possible[:])
	return 0
}

// fitFilling notes what the other cells can hold with the crusts at two places, and reports whether anything fits.
func (b *Board) fitFilling(sum int, digits []mask, first, last int, possible *[9]mask) (fits bool) {
	others := b.All &^ b.crusts()
	for _, set := range topology.Combinations(last-first-1, sum) {
		if set&^others != 0 {
			continue
		}
		var insideBuffer, outsideBuffer [9]mask
		inside := append(insideBuffer[:0], digits[first+1:last]...)
		if !keepSet(inside, set) {
			continue
		}
		outside := append(append(outsideBuffer[:0], digits[:first]...), digits[last+1:]...)
		if !keepSet(outside, others&^set) {
			continue
		}
		fits = true
		for i, own := range inside {
			possible[first+1+i] |= own
		}
		for i, own := range outside {
			if i >= first {
				i += last - first + 1
			}
			possible[i] |= own
		}
	}
	return fits
}

package logic

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file does a Board's work on its tally, for as long as that is enough, with the very same results.

// These are the rows of the ladder that a tally can take.
var (
	lastCellRung = rungOf("last-cell")
	singleRung   = rungOf("hidden-single")
)

// runTally takes the singles that a run starts with. Their order does not change where they end, so it only has to
// find the hardest sort that is needed. It reports whether the run has reached its end.
func (b *Board) runTally(options Options, outcome *Outcome) bool {
	t := &b.tally
	start := t.empty
	wanted := start
	if len(options.Until) > 0 {
		wanted = wide{}
		for _, cell := range options.Until {
			wanted = wanted.or(cellBits[cell&127])
		}
	}
	isDone := func() bool { return t.empty.and(wanted).isZero() }
	for !options.Fast && t.fillLastCell(b.values) {
		continue // Only a grade tells last cells from the singles of a box.
	}
	for {
		if t.fillSingles(t.blocks, wanted, b.values) {
			outcome.add(singleRung, sudoku.Beginner.Ceiling())
		}
		if isDone() || !t.fillLastCell(b.values) {
			break
		}
	}
	if options.Limit >= sudoku.Easy.Ceiling() && t.fillSingles(t.houses, wanted, b.values) {
		outcome.add(singleRung, sudoku.Easy.Ceiling())
	}
	if !options.Fast && t.hasFilledAHouse(start) {
		outcome.add(lastCellRung, ladder[lastCellRung].rating)
	}
	b.left = t.empty.count()
	if !isDone() && options.Limit <= sudoku.Easy.Ceiling() {
		outcome.Left = b.left
		return true
	}
	return isDone()
}

// field has a bit for each digit, or for each place in a house.
const field = 1<<tallySize - 1

// isEmptyBit stands beside a cell's candidates, as a cell at a dead end is empty without any.
const isEmptyBit = 1 << tallySize

// spreadBits moves each of a cell's candidates, and then isEmptyBit, to a field of nine bits. A word has seven.
var spreadBits = func() (spread [2 * isEmptyBit]wide) {
	for set := range spread {
		for rest := mask(set); rest != 0; rest = rest.Rest() {
			spread[set] = spread[set].or(wideBit(rest.First()/7*64 + rest.First()%7*tallySize))
		}
	}
	return spread
}()

// takeOverTally sets the board's own candidates from the tally's. It has no branch that depends on them.
func (b *Board) takeOverTally() {
	b.isOnTally = false
	marks := &b.tally.marks
	for cell, digit := range b.values {
		// A filled cell keeps nothing.
		marks[cell&127] = (marks[cell&127] | isEmptyBit) & (uint16(min(digit, 1)) - 1)
		b.marks[cell] = mask(marks[cell&127] & field)
	}
	for h := range b.Houses {
		// The cells come from the last, and each moves those before it up by one place in every field.
		var places wide
		var once, twice uint16
		for _, cell := range slices.Backward(b.Houses[h].Cells) {
			own := marks[cell&127]
			places = places.plus(places).or(spreadBits[own%(2*isEmptyBit)])
			twice |= once & own
			once |= own
		}
		b.singles[h] = mask(once &^ twice & field)
		b.empty[h] = mask(places.high >> 18 & field)
		// A smaller grid's spare fields run on into the next house, which is written later, or into spare room.
		own := (*[tallySize]mask)(b.places[h*b.Size:][:tallySize])
		own[0], own[1], own[2] = threeFields(places.low)
		own[3], own[4], own[5] = threeFields(places.low >> 27)
		own[6], own[7], own[8] = threeFields(places.low>>54 | places.high<<9)
	}
	b.touchAll()
}

// LoadCandidates starts a classic 9x9 from candidates that have been narrowed already. A cell with one is filled,
// and its peers must lack that digit.
func (b *Board) LoadCandidates(candidates *[81]uint16) {
	b.rules.all = b.rules.all[:0]
	b.loadCages(nil)
	b.loadConstraints()
	b.left = 0
	for cell, marks := range candidates {
		isEmpty := min(mask(marks).Rest(), 1)
		b.values[cell] = uint8(mask(marks).First()+1) & uint8(isEmpty-1)
		b.left += int(isEmpty)
	}
	copy(b.tally.marks[:], candidates[:])
	b.takeOverTally()
}

func threeFields(word uint64) (first, second, third mask) {
	return mask(word & field), mask(word >> tallySize & field), mask(word >> (2 * tallySize) & field)
}

package logic

import (
	"math/bits"
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// finder looks for one step, and writes it into the board's step. It may raise
// the step's rating, or give it one of its row's other names.
type finder func(*Board) bool

// precondition is what must hold before a technique may be used.
type precondition uint8

const (
	always      precondition = iota
	hasCages                 // the puzzle is a killer
	oneSolution              // the solution is known to be unique, and there are no cages to break the pattern
)

// rung is one technique, with the lowest rating that a step of it gets.
type rung struct {
	name   sudoku.Technique
	rating sudoku.Rating
	needs  precondition
	find   finder // nil for a name that the row above gives to some of its finds
}

// ladder lists the techniques in the order in which they are tried.
var ladder = []rung{
	{"last-cell", 10, always, lastCell},
	{"cage-remainder", 11, hasCages, cageStep(cageRemainder)},
	{"hidden-single", 12, always, hiddenSingleInBox},
	{"cage-combination", 13, hasCages, cageStep(cageCombination)},
	{"hidden-single", 15, always, hiddenSingleInLine},
	{"innie-outie", 15, hasCages, innies(oneHouse, 1)},
	{"direct-pointing", 17, always, directPointing},
	{"direct-claiming", 19, always, directClaiming},
	{"direct-hidden-pair", 20, always, directHiddenSet(2)},
	{"cage-fit", 21, hasCages, cageStep(cageFit)},
	{"cage-lock", 22, hasCages, cageStep(cageLock)},
	{"naked-single", 23, always, nakedSingle},
	{"wide-innie-outie", 24, hasCages, innies(severalHouses, 1)},
	{"direct-hidden-triple", 25, always, directHiddenSet(3)},
	{"pointing", 26, always, pointing},
	{"claiming", 28, always, claiming},
	{"naked-pair", 30, always, nakedSet(2)},
	{"innie-outie-set", 31, hasCages, innies(oneHouse, 3)},
	{"x-wing", 32, always, fish(2)},
	{"hidden-pair", 34, always, hiddenSet(2)},
	{"naked-triple", 36, always, nakedSet(3)},
	{"swordfish", 38, always, fish(3)},
	{"hidden-triple", 40, always, hiddenSet(3)},
	{"xy-wing", 42, always, wing(2)},
	{"wide-innie-outie-set", 43, hasCages, innies(severalHouses, 4)},
	{"xyz-wing", 44, always, wing(3)},
	{"unique-rectangle", 45, oneSolution, uniqueLoop},
	{"unique-loop", 46, oneSolution, nil},
	{"naked-quad", 50, always, nakedSet(4)},
	{"jellyfish", 52, always, fish(4)},
	{"hidden-quad", 54, always, hiddenSet(4)},
	{"bug", 56, oneSolution, bug},
	{"aligned-pair", 62, always, alignedExclusion(2)},
	{"x-cycle", 65, always, chain},
	{"y-cycle", 65, always, nil},
	{"x-chain", 66, always, nil},
	{"mixed-cycle", 70, always, nil},
	{"forcing-chain", 70, always, nil},
	{"aligned-triple", 75, always, alignedExclusion(3)},
	{"nishio", 75, always, forcingNet(netStyle{dynamic: true, oneDigit: true})},
	{"multiple-chains", 80, always, forcingNet(netStyle{})},
	{"dynamic-chains", 85, always, forcingNet(netStyle{dynamic: true})},
}

// Each calls visit with every technique and its lowest rating, in the ladder's order.
func Each(visit func(name sudoku.Technique, rating sudoku.Rating, killerOnly bool)) {
	for i, r := range ladder {
		if rungOf(r.name) == i {
			visit(r.name, r.rating, r.needs == hasCages)
		}
	}
}

func rungOf(name sudoku.Technique) int {
	return slices.IndexFunc(ladder, func(r rung) bool { return r.name == name })
}

// Options bound a run.
type Options struct {
	Limit  sudoku.Rating  // stop rather than take a step above it
	Unique bool           // the puzzle is known to have one solution
	Until  []int          // stop as soon as these cells are filled
	Fast   bool           // take singles in any order, and do not tell a last cell from a single in a box
	Record *[]sudoku.Step // if set, each step is appended to it
}

// Outcome sums up a run.
type Outcome struct {
	Rating sudoku.Rating // of the hardest step taken
	Left   int           // cells still empty; 0 also where Until was reached
	Work   int           // the ratings of the steps beyond singles, added up
	rungs  uint64        // a bit for each row of the ladder that was used
}

// Uses reports whether the technique was on the path.
func (o Outcome) Uses(name sudoku.Technique) bool {
	for rungs := o.rungs; rungs != 0; rungs &= rungs - 1 {
		if ladder[bits.TrailingZeros64(rungs)].name == name {
			return true
		}
	}
	return false
}

// Techniques lists the techniques on the path, easiest first.
func (o Outcome) Techniques() (names []sudoku.Technique) {
	for i, r := range ladder {
		if o.rungs>>i&1 != 0 && !slices.Contains(names, r.name) {
			names = append(names, r.name)
		}
	}
	return names
}

// Run solves the loaded puzzle as far as the options allow. It stops early where it finds a contradiction.
func (b *Board) Run(options Options) Outcome {
	outcome := Outcome{Rating: ladder[0].rating}
	until := options.Until
	boxSingle := sudoku.Beginner.Ceiling()
	fast := options.Fast && len(b.killer.cages) == 0 && options.Limit >= boxSingle
	for b.left > 0 {
		if fast && b.fillBoxSingles() {
			outcome.Rating = max(outcome.Rating, boxSingle)
		}
		for len(until) > 0 && b.values[until[0]] != 0 {
			until = until[1:]
			if len(until) == 0 {
				return outcome
			}
		}
		if b.left == 0 {
			break
		}
		rung := b.findStep(options)
		if rung < 0 || !b.apply(&b.step) {
			break
		}
		outcome.rungs |= 1 << rung
		outcome.Rating = max(outcome.Rating, b.step.Rating)
		if b.step.Rating > sudoku.Easy.Ceiling() {
			outcome.Work += int(b.step.Rating)
		}
		if options.Record != nil {
			*options.Record = append(*options.Record, cloneStep(b.step))
		}
	}
	outcome.Left = b.left
	return outcome
}

// findStep writes the easiest step and returns its rung, or -1.
func (b *Board) findStep(options Options) int {
	killer := len(b.killer.cages) > 0
	holds := [...]bool{always: true, hasCages: killer, oneSolution: options.Unique && !killer}
	b.limit = options.Limit
	b.clearStep()
	for i := range ladder {
		r := &ladder[i]
		if r.rating > b.limit {
			break
		}
		if r.find == nil || !holds[r.needs] {
			continue
		}
		b.step.Technique = r.name
		b.step.Rating = r.rating
		if r.find(b) {
			if b.step.Technique != r.name {
				return rungOf(b.step.Technique)
			}
			return i
		}
	}
	return -1
}

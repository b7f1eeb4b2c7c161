package logic

import (
	"math/bits"
	"slices"
	"strings"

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
	oneSolution              // the solution is known to be unique, and there are no constraints to break the pattern
)

// rung is one technique, with the lowest rating that a step of it gets.
type rung struct {
	name   sudoku.Technique
	rating sudoku.Rating
	needs  precondition
	marks  typeSet // If there are any, the puzzle must have a constraint of one of these types.
	find   finder  // nil for a name that the row above gives to some of its finds
}

// ladder lists the techniques in the order in which they are tried.
var ladder = slices.SortedStableFunc(slices.Values(slices.Concat(plainLadder, markLadder)),
	func(a, b rung) int { return int(a.rating - b.rating) })

// plainLadder has those that need no mark but a killer's cage.
var plainLadder = []rung{
	{"last-cell", 10, always, 0, lastCell},
	{"cage-remainder", 11, hasCages, 0, cageStep(cageRemainder)},
	{"hidden-single", 12, always, 0, hiddenSingleInBox},
	{"cage-combination", 13, hasCages, 0, cageStep(cageCombination)},
	{"hidden-single", 15, always, 0, hiddenSingleInLine},
	{"innie-outie", 15, hasCages, 0, innies(oneHouse, 1)},
	{"direct-pointing", 17, always, 0, directPointing},
	{"direct-claiming", 19, always, 0, directClaiming},
	{"direct-hidden-pair", 20, always, 0, directHiddenSet(2)},
	{"cage-fit", 21, hasCages, 0, cageStep(cageFit)},
	{"cage-lock", 22, hasCages, 0, cageStep(cageLock)},
	{"naked-single", 23, always, 0, nakedSingle},
	{"wide-innie-outie", 24, hasCages, 0, innies(severalHouses, 1)},
	{"direct-hidden-triple", 25, always, 0, directHiddenSet(3)},
	{"pointing", 26, always, 0, pointing},
	{"claiming", 28, always, 0, claiming},
	{"naked-pair", 30, always, 0, nakedSet(2)},
	{"innie-outie-set", 31, hasCages, 0, innies(oneHouse, 3)},
	{"x-wing", 32, always, 0, fish(2)},
	{"hidden-pair", 34, always, 0, hiddenSet(2)},
	{"naked-triple", 36, always, 0, nakedSet(3)},
	{"swordfish", 38, always, 0, fish(3)},
	{"hidden-triple", 40, always, 0, hiddenSet(3)},
	{"xy-wing", 42, always, 0, wing(2)},
	{"wide-innie-outie-set", 43, hasCages, 0, innies(severalHouses, 4)},
	{"xyz-wing", 44, always, 0, wing(3)},
	{"unique-rectangle", 45, oneSolution, 0, uniqueLoop},
	{"unique-loop", 46, oneSolution, 0, nil},
	{"naked-quad", 50, always, 0, nakedSet(4)},
	{"jellyfish", 52, always, 0, fish(4)},
	{"hidden-quad", 54, always, 0, hiddenSet(4)},
	{"bug", 56, oneSolution, 0, bug},
	{"aligned-pair", 62, always, 0, alignedExclusion(2)},
	{"x-cycle", 65, always, 0, chain},
	{"y-cycle", 65, always, 0, nil},
	{"x-chain", 66, always, 0, nil},
	{"mixed-cycle", 70, always, 0, nil},
	{"forcing-chain", 70, always, 0, nil},
	{"aligned-triple", 75, always, 0, alignedExclusion(3)},
	{"nishio", 75, always, 0, forcingNet(netStyle{dynamic: true, oneDigit: true})},
	{"multiple-chains", 80, always, 0, forcingNet(netStyle{})},
	{"dynamic-chains", 85, always, 0, forcingNet(netStyle{dynamic: true})},
}

// isDirect says for each row of the ladder whether it is a direct form.
var isDirect = func() (rows []bool) {
	for _, r := range ladder {
		rows = append(rows, strings.HasPrefix(string(r.name), "direct-"))
	}
	return rows
}()

// Each calls visit with every technique and its lowest rating, in the ladder's order.
func Each(visit func(name sudoku.Technique, rating sudoku.Rating, killerOnly bool, rules sudoku.Variant)) {
	for i, r := range ladder {
		if rungOf(r.name) == i {
			visit(r.name, r.rating, r.needs == hasCages, r.rules())
		}
	}
}

// rules gives those that have a constraint for the technique. It is Classic for one that needs none.
func (r rung) rules() (found sudoku.Variant) {
	types := r.marks
	if r.needs == hasCages {
		types = typesOf(sudoku.KillerCage)
	}
	for _, rule := range sudoku.AllRules().Rules() {
		if typesOf(rule.MarkTypes()...)&types != 0 {
			found |= rule
		}
	}
	return found
}

func rungOf(name sudoku.Technique) int {
	return slices.IndexFunc(ladder, func(r rung) bool { return r.name == name })
}

// Options bound a run. One that is not Fast takes the steps that it would take without a limit, until one is above it.
type Options struct {
	Limit  sudoku.Rating // stop rather than take a step above it
	Unique bool          // the puzzle is known to have one solution
	Until  []int         // stop as soon as these cells are filled
	Fast   bool          // take singles in any order, and all that a mark's technique finds at once
	// SkipsDirect leaves out the direct forms of pointing, claiming and hidden sets. Where the limit allows their
	// plain forms, that ends in the same place sooner, but may rate the way there too high.
	SkipsDirect bool
	Record      *[]sudoku.Step // if set, each step is appended to it
}

// Outcome sums up a run.
type Outcome struct {
	Rating sudoku.Rating // of the hardest step taken
	Left   int           // cells still empty; 0 also where Until was reached
	Work   int           // the ratings of the steps beyond singles, added up
	rungs  [2]uint64     // a bit for each row of the ladder that was used
}

func (o *Outcome) add(rung int, rating sudoku.Rating) {
	o.rungs[rung>>6] |= 1 << (rung & 63)
	o.Rating = max(o.Rating, rating)
}

func (o *Outcome) has(rung int) bool { return o.rungs[rung>>6]>>(rung&63)&1 != 0 }

// Uses reports whether the technique was on the path.
func (o Outcome) Uses(name sudoku.Technique) bool {
	for word, rungs := range o.rungs {
		for ; rungs != 0; rungs &= rungs - 1 {
			if ladder[word<<6+bits.TrailingZeros64(rungs)].name == name {
				return true
			}
		}
	}
	return false
}

// Techniques lists the techniques on the path, easiest first.
func (o Outcome) Techniques() (names []sudoku.Technique) {
	names = slices.Grow(names, bits.OnesCount64(o.rungs[0])+bits.OnesCount64(o.rungs[1]))
	for i := range ladder {
		if o.has(i) && !slices.Contains(names, ladder[i].name) {
			names = append(names, ladder[i].name)
		}
	}
	return names
}

// Run solves the loaded puzzle as far as the options allow. It stops early where it finds a contradiction.
func (b *Board) Run(options Options) Outcome {
	outcome := Outcome{Rating: ladder[0].rating}
	if b.isOnTally {
		mayTally := options.Record == nil && options.Limit >= sudoku.Beginner.Ceiling()
		if mayTally && b.runTally(options, &outcome) {
			return outcome
		}
		b.takeOverTally()
	}
	until := options.Until
	b.isSweeping = options.Fast
	b.findUsable(options)
	houses, singles := b.quickSingles(options)
	for b.left > 0 {
		if b.singlesTellNothing(options, &outcome) {
			houses = len(b.Houses)
		}
		if b.fillSingles(houses) {
			outcome.Rating = max(outcome.Rating, singles)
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
		outcome.add(rung, b.step.Rating)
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

// singlesTellNothing is true once further hidden singles cannot change the outcome, in whatever order they are taken.
func (b *Board) singlesTellNothing(options Options, outcome *Outcome) bool {
	areListed := options.Fast || outcome.has(lastCellRung) && outcome.has(singleRung)
	return areListed && outcome.Rating >= sudoku.Easy.Ceiling() && options.Record == nil && !b.HasConstraints()
}

// quickSingles says in how many of the first houses a fast run fills singles at once, and what it rates those.
func (b *Board) quickSingles(options Options) (houses int, rating sudoku.Rating) {
	switch {
	case !options.Fast || options.Limit < sudoku.Beginner.Ceiling():
		return 0, 0
	case b.rules.types != 0 && options.Limit >= sudoku.Easy.Ceiling():
		return len(b.Houses), sudoku.Easy.Ceiling()
	case len(b.killer.cages) > 0:
		return 0, 0
	}
	return b.Blocks, sudoku.Beginner.Ceiling()
}

// usableRungs lists the rows of the ladder that apply to puzzles like the one at hand.
type usableRungs struct {
	holds [3]bool // for each precondition
	types typeSet
	rows  []int
}

func (b *Board) findUsable(options Options) {
	holds := [...]bool{
		always:      true,
		hasCages:    len(b.killer.cages) > 0,
		oneSolution: options.Unique && !b.HasConstraints(),
	}
	u := &b.usable
	if u.holds == holds && u.types == b.rules.types {
		return
	}
	*u = usableRungs{holds, b.rules.types, u.rows[:0]}
	for i, r := range ladder {
		hasMarks := r.marks == 0 || r.marks&u.types != 0
		if r.find != nil && holds[r.needs] && hasMarks {
			u.rows = append(u.rows, i)
		}
	}
}

// findStep writes the easiest step and returns its rung, or -1.
func (b *Board) findStep(options Options) int {
	b.limit = options.Limit
	if !options.Fast {
		b.limit = sudoku.AboveNine
	}
	b.rules.isFresh = false
	b.chains.isFresh = false
	b.hasLockedHouses = false
	b.clearStep()
	for _, i := range b.usable.rows {
		r := &ladder[i]
		if r.rating > options.Limit {
			break
		}
		if options.SkipsDirect && isDirect[i] {
			continue
		}
		b.step.Technique = r.name
		b.step.Rating = r.rating
		switch {
		case !r.find(b):
		case b.step.Rating > options.Limit:
			return -1
		case b.step.Technique != r.name:
			return rungOf(b.step.Technique)
		default:
			return i
		}
	}
	return -1
}

package logic

import "github.com/sudokubook/sudokubook/solver/sudoku"

// A unique loop is a ring of cells that all may hold the same two digits, with
// two of the cells in every house that it touches. Filled with those digits
// alone it could be flipped, so in a puzzle with one solution some cell of it
// holds another digit. The ring of four is the unique rectangle.
type loopSearch struct {
	pair     mask // the two digits
	cells    []int
	extras   []int   // the cells with further candidates
	visits   []uint8 // for each house: 1 once an even cell is in it, 2 once an odd one is
	unpaired int     // houses with just one of the two
	rank     int     // of the best step so far: ten times its rating, plus its type
	best     sudoku.Step
}

const longestLoop = 16

func uniqueLoop(b *Board) bool {
	s := &b.loops
	s.visits = append(s.visits[:0], make([]uint8, len(b.Houses))...)
	none := 10 * int(min(b.limit, 60)+1)
	s.rank = none
	for cell, marks := range b.marks {
		if marks.Count() == 2 {
			s.pair = marks
			b.extendLoop(cell, 0)
		}
	}
	if s.rank == none {
		return false
	}
	b.step, s.best = s.best, b.step
	return true
}

func loopRating(cells int) sudoku.Rating {
	if cells >= 10 {
		return 50
	}
	return sudoku.Rating(45 + max(cells-3, 0)/2)
}

// extendLoop adds the cell to the ring, if it fits, and tries to close the ring.
func (b *Board) extendLoop(cell int, extraDigits mask) {
	s := &b.loops
	parity := uint8(1) << (len(s.cells) & 1)
	extra := b.marks[cell] &^ s.pair
	extraDigits |= extra
	if len(s.cells) == longestLoop || 10*int(loopRating(len(s.cells)+1)) >= s.rank {
		return
	}
	// More than two cells with extras are of use only if they all have the same one.
	if extra != 0 && len(s.extras) >= 2 && !extraDigits.Single() {
		return
	}
	for _, member := range b.Memberships[cell] {
		if s.visits[member.House]&parity != 0 {
			return
		}
	}
	cells := len(s.cells)
	extras := len(s.extras)
	s.cells = append(s.cells, cell)
	if extra != 0 {
		s.extras = append(s.extras, cell)
	}
	b.toggleVisits(cell, parity)
	if s.unpaired == 0 && len(s.extras) > 0 {
		b.useLoop(extraDigits)
	}
	// Every house of this cell needs a partner, so trying one of them is enough.
	for _, member := range b.Memberships[cell] {
		if house := int(member.House); s.visits[house] == parity {
			sets := b.placesOf(house)
			both := sets[s.pair.First()] & sets[s.pair.Rest().First()] &^ member.Place
			for ; both != 0; both = both.Rest() {
				b.extendLoop(b.cellAt(house, both), extraDigits)
			}
			break
		}
	}
	b.toggleVisits(cell, parity)
	s.cells = s.cells[:cells]
	s.extras = s.extras[:extras]
}

func (b *Board) toggleVisits(cell int, parity uint8) {
	s := &b.loops
	for _, member := range b.Memberships[cell] {
		s.visits[member.House] ^= parity
		if s.visits[member.House]%3 == 0 { // the house has neither cell, or both
			s.unpaired--
		} else {
			s.unpaired++
		}
	}
}

// useLoop tries the four types of deduction on a closed ring. In type 1 a single
// cell has extras, and loses the pair. In type 2 all the extras are one digit.
// In type 4 two cells with extras are a house's only places for one digit of the
// pair, and lose the other. Type 3 is in loopWithSets.
func (b *Board) useLoop(extraDigits mask) {
	s := &b.loops
	if len(s.extras) == 1 {
		b.remove(s.extras[0], s.pair)
		b.considerLoop(1, 0)
		return
	}
	if extraDigits.Single() {
		b.removeSeenBy(extraDigits.First(), s.extras...)
		b.considerLoop(2, 0)
	}
	if len(s.extras) > 2 {
		return
	}
	for _, member := range b.Memberships[s.extras[0]] {
		house := int(member.House)
		second := b.PlaceIn(house, s.extras[1])
		if second == 0 {
			continue
		}
		both := member.Place | second
		for rest := s.pair; rest != 0; rest = rest.Rest() {
			if b.placesOf(house)[rest.First()] == both {
				b.removeAt(house, both, s.pair&^bit(rest.First()))
				b.cite(house, 0, 0)
				b.considerLoop(4, 0)
			}
		}
		if !extraDigits.Single() {
			b.loopWithSets(house, member.Place, second, extraDigits)
		}
	}
}

// loopWithSets is type 3: the two cells with extras act as one cell of a set.
func (b *Board) loopWithSets(house int, first, second, extraDigits mask) {
	s := &b.loops
	empty := b.empty[house]
	var marksBuffer, placesBuffer [32]mask
	marks := b.marksIn(house, &marksBuffer)
	sets := placesBuffer[:b.Size]
	for digit, places := range b.placesOf(house) {
		sets[digit] = places &^ second
	}
	others := empty &^ first &^ second
	pairPlaces := sets[s.pair.First()] | sets[s.pair.Rest().First()]
	for size := extraDigits.Count(); 2*size <= empty.Count() && size <= 4; size++ {
		extendSubset(marks, others, size, size-1, 0, extraDigits, func(places, digits mask) bool {
			b.removeAt(house, others&^places, digits)
			b.cite(house, places, 0)
			b.considerLoop(3, size-1)
			return false
		})
		if 2*size == empty.Count() {
			break
		}
		among := sizedBetween(sets, 1, size) &^ s.pair
		extendSubset(sets, among, size, size-2, s.pair, pairPlaces, func(digits, places mask) bool {
			// One of the two cells holds an extra. That must not be a digit of the set.
			if digits&extraDigits == 0 {
				b.removeAt(house, places&^first, ^digits)
				b.cite(house, places&^first, 0)
				b.considerLoop(3, size-2)
			}
			return false
		})
	}
}

// considerLoop keeps the step that is being written, if it is the best so far.
func (b *Board) considerLoop(loopType, surcharge int) {
	s := &b.loops
	rating := loopRating(len(s.cells)) + sudoku.Rating(surcharge)
	if rank := 10*int(rating) + loopType; b.removes() && rank < s.rank {
		s.rank = rank
		b.step.Rating = rating
		b.step.Technique = "unique-loop"
		if len(s.cells) == 4 {
			b.step.Technique = "unique-rectangle"
		}
		// What has been cited so far is the set of a type 3.
		b.step.Helpers = append(b.step.Helpers, b.step.Cells...)
		b.step.Cells = b.step.Cells[:0]
		b.citeCells(s.pair, s.cells...)
		b.step, s.best = s.best, b.step
	}
	b.clearStep()
}

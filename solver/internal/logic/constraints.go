package logic

import (
	"math/bits"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// constraint is as much of a mark as a person judges at once.
type constraint struct {
	mark  *sudoku.Mark
	cells []int
	table *table // nil where its fillings are not listed
}

// A view is one way to look at a constraint. Each remembers which constraints have changed since it last looked.
const (
	firstGlance = iota // These two go by the filled digits.
	secondGlance
	fitView // The rest go by the candidates.
	lockView
	lineView
	views
)

// typeSet has a bit for each type of mark.
type typeSet uint32

func typesOf(types ...sudoku.MarkType) (set typeSet) {
	for _, t := range types {
		set |= 1 << t
	}
	return set
}

func (s typeSet) has(t sudoku.MarkType) bool { return s>>t&1 != 0 }

// constraintState is a puzzle's constraints but for its cages, which have techniques of their own.
type constraintState struct {
	all   []sudoku.Mark // with the cages
	list  []constraint
	types typeSet // of those in the list

	// A set of constraints is so many words, with a bit for each.
	words    int
	watching []uint64 // for each cell, the constraints that it is in
	ofType   []uint64 // for each type, its constraints
	changed  []uint64 // for each view, those that it has yet to look at

	seen    []mask         // each cell's candidates when changed was brought up to date
	isFresh bool           // It has been since the last step.
	markAt  []*sudoku.Mark // for each cell, a drawn mark that it is in, or nil
	marked  []int          // the cells that have one

	tables  map[tableKey]*table
	lastKey tableKey // Most constraints are like the one before them.
	last    *table
}

// loadConstraints takes the constraints that are in b.rules.all.
func (b *Board) loadConstraints() {
	s := &b.rules
	s.list = s.list[:0]
	s.types = 0
	for i := range s.all {
		if m := &s.all[i]; m.Type != sudoku.KillerCage {
			b.addParts(m)
			s.types |= 1 << m.Type
		}
	}
	if len(s.list) == 0 {
		return
	}
	s.words = (len(s.list) + 63) / 64
	s.watching = zeroed(s.watching, len(b.marks)*s.words)
	s.ofType = zeroed(s.ofType, bits.Len32(uint32(s.types))*s.words)
	s.changed = zeroed(s.changed, views*s.words)
	s.markAt = zeroed(s.markAt, len(b.marks))
	s.seen = append(s.seen[:0], b.marks...)
	s.marked = s.marked[:0]
	for i, c := range s.list {
		word, own := i>>6, uint64(1)<<(i&63)
		s.ofType[int(c.mark.Type)*s.words+word] |= own
		for _, cell := range c.cells {
			s.watching[cell*s.words+word] |= own
			if s.markAt[cell] == nil && c.mark.Type.IsDrawn() {
				s.markAt[cell] = c.mark
				s.marked = append(s.marked, cell)
			}
		}
	}
	for i := range s.changed {
		s.changed[i] = ^uint64(0)
	}
}

// zeroed gives a slice of so many zeros, in the room of an old one if that is enough.
func zeroed[T any](old []T, length int) []T { return append(old[:0], make([]T, length)...) }

// addParts adds a mark whole, or as the parts that are judged apart.
func (b *Board) addParts(m *sudoku.Mark) {
	length := len(m.Cells)
	if most := partLengths[m.Type]; most > 0 {
		length = min(length, most)
	}
	for first := 0; first+length <= len(m.Cells); first++ {
		cells := m.Cells[first : first+length]
		if length == 3 && cells[0] == cells[2] {
			cells = cells[:2] // The line turns back on itself.
		}
		b.rules.list = append(b.rules.list, constraint{m, cells, b.tableFor(m, cells)})
	}
}

// partLengths has the types that are judged a few cells at a time. Three of a whisper show that a 4 or a 6 cannot
// stand between two cells that see each other.
var partLengths = [32]int{sudoku.Odd: 1, sudoku.Even: 1, sudoku.WhisperLine: 3}

// noteChanges tells each view of the constraints whose cells have changed.
func (b *Board) noteChanges() {
	s := &b.rules
	if s.isFresh {
		return
	}
	s.isFresh = true
	for cell, marks := range b.marks {
		if marks == s.seen[cell] {
			continue
		}
		s.seen[cell] = marks
		view := fitView
		if marks == 0 {
			view = firstGlance // The cell has been filled.
		}
		watching := s.watching[cell*s.words:][:s.words]
		for ; view < views; view++ {
			changed := s.changed[view*s.words:][:s.words]
			for word, own := range watching {
				changed[word] |= own
			}
		}
	}
}

// eachChanged visits the constraints of some types that have changed for a view, until visit returns false.
// Those that it has visited count as unchanged.
func (b *Board) eachChanged(view int, types typeSet, visit func(*constraint) bool) {
	s := &b.rules
	b.noteChanges()
	for types &= s.types; types != 0; types &= types - 1 {
		ofType := s.ofType[bits.TrailingZeros32(uint32(types))*s.words:][:s.words]
		for word, own := range ofType {
			changed := &s.changed[view*s.words+word]
			for due := own & *changed; due != 0; due &= due - 1 {
				*changed &^= due & -due
				if !visit(&s.list[word<<6+bits.TrailingZeros64(due)]) {
					return
				}
			}
		}
	}
}

// constraintsAt visits the constraints that a cell is in.
func (b *Board) constraintsAt(cell int, visit func(*constraint)) {
	s := &b.rules
	for word, own := range s.watching[cell*s.words:][:s.words] {
		for ; own != 0; own &= own - 1 {
			visit(&s.list[word<<6+bits.TrailingZeros64(own)])
		}
	}
}

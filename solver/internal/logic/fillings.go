package logic

import (
	"slices"
	"sync"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Most constraints are judged from a table of their fillings: every way to write digits into their cells that obeys
// the mark, and in which cells that see each other differ. So a new type of mark needs only its Holds.

// filling has nine bits for each cell, seven cells in its first word and six in its second.
// The second word's top bits are the set of all its digits.
type filling [2]uint64

const (
	digitBits    = 9
	cellsInAWord = 7
	longestTable = 13
	setShift     = digitBits * (longestTable - cellsInAWord)
	allNine      = 1<<digitBits - 1
)

func pack(digits []mask) (f filling) {
	for i, own := range digits {
		f[i/cellsInAWord&1] |= uint64(own) << (digitBits * (i % cellsInAWord))
	}
	return f
}

func (f filling) unpack(digits []mask) {
	for i := range digits {
		digits[i] = mask(f[i/cellsInAWord&1]>>(digitBits*(i%cellsInAWord))) & allNine
	}
}

// table is the fillings of all constraints that are alike. It never changes.
type table struct {
	fillings []filling
	runs     []run // They cover all the fillings, in order.

	// partners is for two cells: from each of them, and for each set of its digits, those that the other can have.
	partners *[2][1 << digitBits]uint16
}

// run is neighbouring fillings that start with the same digits, so that one test can pass over them all.
type run struct {
	start    uint64
	fillings []filling
}

func (t *table) findRuns() {
	const leastWorthSplitting = 32
	if len(t.fillings) < leastWorthSplitting {
		t.runs = []run{{fillings: t.fillings}}
		return
	}
	const twoCells = 1<<(2*digitBits) - 1
	first := 0
	for i, f := range t.fillings {
		start := f[0] & twoCells
		if next := i + 1; next == len(t.fillings) || t.fillings[next][0]&twoCells != start {
			t.runs = append(t.runs, run{start, t.fillings[first:next]})
			first = next
		}
	}
}

// narrow keeps, for each cell, the digits that it has in some filling that all the cells allow.
// It returns the digits that are in every such filling.
func (t *table) narrow(digits []mask) (certain mask) {
	allowed := pack(digits)
	allowed[1] |= allNine << setShift
	var union filling
	common := ^uint64(0)
	for i := range t.runs {
		if t.runs[i].start&^allowed[0] != 0 {
			continue
		}
		for _, f := range t.runs[i].fillings {
			if f[0]&^allowed[0]|f[1]&^allowed[1] == 0 {
				union[0] |= f[0]
				union[1] |= f[1]
				common &= f[1]
			}
		}
	}
	union.unpack(digits)
	return mask(common&union[1]>>setShift) & allNine
}

type tableKey struct {
	value        int
	sights       [2]uint64 // a bit for each pair of cells that see each other
	kind         sudoku.MarkType
	size, length uint8
}

// Listing stops after so many steps. The first is enough for a skyline of nine, and is spent once. The second
// is spent at each look at a cage that has no table.
const (
	mostTableSteps = 1_500_000
	mostLookSteps  = 20_000
)

// mostSharedFillings bounds the memory of the tables that are kept for all boards, at 16 bytes each.
const mostSharedFillings = 2_000_000

var sharedTables struct {
	sync.Mutex
	known    map[tableKey]*table
	fillings int
}

// tableFor gives nil for a type with a judge of its own, and where the fillings are too many.
func (b *Board) tableFor(m *sudoku.Mark, cells []int) *table {
	if setJudges[m.Type] != nil || len(cells) > longestTable {
		return nil
	}
	key := tableKey{value: m.Value, kind: m.Type, size: uint8(b.Size), length: uint8(len(cells))}
	pair := 0
	for i := 1; i < len(cells) && !m.Type.IsOutside(); i++ { // A whole line's cells always see each other.
		for _, earlier := range cells[:i] {
			if b.Sees(cells[i], earlier) {
				key.sights[pair>>6] |= 1 << (pair & 63)
			}
			pair++
		}
	}
	s := &b.rules
	if key == s.lastKey {
		return s.last
	}
	found, known := s.tables[key]
	if !known {
		const mostOwnTables = 5000
		if s.tables == nil || len(s.tables) > mostOwnTables {
			s.tables = map[tableKey]*table{}
		}
		found = b.sharedTable(key, m, cells)
		s.tables[key] = found
	}
	s.lastKey, s.last = key, found
	return found
}

func (b *Board) sharedTable(key tableKey, m *sudoku.Mark, cells []int) *table {
	shared := &sharedTables
	shared.Lock()
	defer shared.Unlock()
	if found, known := shared.known[key]; known {
		return found
	}
	if shared.known == nil || shared.fillings > mostSharedFillings {
		shared.known, shared.fillings = map[tableKey]*table{}, 0
	}
	made := b.listFillings(m, cells, slices.Repeat([]mask{b.All}, len(cells)), mostTableSteps)
	shared.known[key] = made
	shared.fillings++
	if made != nil {
		shared.fillings += len(made.fillings)
		if len(cells) == 2 {
			made.findPartners()
		}
	}
	return made
}

func (t *table) findPartners() {
	t.partners = new([2][1 << digitBits]uint16)
	for _, f := range t.fillings {
		var pair [2]mask
		f.unpack(pair[:])
		t.partners[0][pair[0]] |= uint16(pair[1])
		t.partners[1][pair[1]] |= uint16(pair[0])
	}
	for side := range t.partners {
		own := &t.partners[side]
		for set := range mask(len(own)) {
			own[set] = own[set.Lowest()] | own[set.Rest()]
		}
	}
}

// listFillings lists those that some digits for each cell allow. It gives nil if that takes too many steps.
func (b *Board) listFillings(m *sudoku.Mark, cells []int, allowed []mask, steps int) *table {
	made := new(table)
	digits := make(sudoku.Grid, len(cells))
	chosen := make([]mask, len(cells))
	alone := sudoku.Mark{Type: m.Type, Value: m.Value}
	for i := range cells {
		alone.Cells = append(alone.Cells, i)
	}
	canGoOn := beginnings[m.Type]
	var extend func(i int, used mask)
	extend = func(i int, used mask) {
		steps--
		if i == len(cells) {
			if alone.Holds(digits, b.Size) {
				f := pack(chosen)
				f[1] |= uint64(used) << setShift
				made.fillings = append(made.fillings, f)
			}
			return
		}
		options := allowed[i]
		for j, earlier := range cells[:i] {
			if b.Sees(cells[i], earlier) {
				options &^= chosen[j]
			}
		}
		for ; options != 0 && steps > 0; options = options.Rest() {
			chosen[i], digits[i] = options.Lowest(), uint8(options.First()+1)
			if canGoOn == nil || canGoOn(beginning{digits[:i+1], len(cells) - i - 1, m.Value, b.Size}) {
				extend(i+1, used|chosen[i])
			}
		}
	}
	extend(0, 0)
	if steps <= 0 {
		return nil
	}
	made.findRuns()
	return made
}

// beginning is the first digits of a filling.
type beginning struct {
	digits            []uint8
	left, value, size int
}

func sumOf(digits []uint8) (sum int) {
	for _, digit := range digits {
		sum += int(digit)
	}
	return sum
}

// beginnings spare the listing those that cannot end well. A type without one is only slower to list.
var beginnings = map[sudoku.MarkType]func(beginning) bool{
	sudoku.ThermoLine: func(b beginning) bool { return slices.IsSorted(b.digits) },
	sudoku.ArrowLine:  func(b beginning) bool { return sumOf(b.digits[1:])+b.left <= int(b.digits[0]) },
	sudoku.Add: func(b beginning) bool {
		rest := b.value - sumOf(b.digits)
		return rest >= b.left && rest <= b.left*b.size
	},
	sudoku.Multiply: func(b beginning) bool {
		product := 1
		for _, digit := range b.digits {
			product *= int(digit)
		}
		return b.value%product == 0
	},
}

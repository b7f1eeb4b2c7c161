package exact

import (
	"sync"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file turns a puzzle's constraints into pruners. They share no code with the grader's techniques, so that a
// fault in one cannot hide a fault in the other.

// pruner takes away candidates that a constraint rules out. It returns false at a dead end.
// It need not find all that it could, since every solution is held to the constraints themselves.
type pruner struct {
	cells []int
	prune func(g *General, open []mask) bool
}

// link ties a cell to another by a relation between their digits.
type link struct {
	other   int
	allowed *relation
}

// relation gives, for each set of a cell's candidates, the digits that the other cell can have.
type relation [1 << 9]uint16

// constraintSet is a puzzle's constraints, ready for the search.
type constraintSet struct {
	all      []sudoku.Mark
	links    [][]link // for each cell
	pruners  []pruner
	watchers [][]int // for each cell, the pruners that it is in

	narrowed   []int // cells whose links and pruners have not yet seen their candidates
	isNarrowed []bool
	isPending  []bool // for each pruner
}

// compilers has what each type of constraint adds. A type that is not here is a relation of each cell to the next.
var compilers = map[sudoku.MarkType]func(*General, sudoku.Mark){
	sudoku.Odd:         (*General).addEachCell,
	sudoku.Even:        (*General).addEachCell,
	sudoku.KillerCage:  (*General).addCage,
	sudoku.RenbanLine:  (*General).addRuns,
	sudoku.ArrowLine:   func(g *General, m sudoku.Mark) { g.addSum(m.Cells[1:], 0, m.Cells[0]) },
	sudoku.Add:         func(g *General, m sudoku.Mark) { g.addSum(m.Cells, m.Value, noCell) },
	sudoku.Multiply:    (*General).addProduct,
	sudoku.SandwichSum: (*General).addSandwich,
	sudoku.Skyline:     (*General).addSkyline,

	// Cells that only have to differ are among each other's peers.
	sudoku.KnightApart: func(*General, sudoku.Mark) {},
	sudoku.KingApart:   func(*General, sudoku.Mark) {},
}

// compile takes the constraints that are in g.all.
func (g *General) compile() {
	g.pruners = g.pruners[:0]
	g.isPending = g.isPending[:0]
	if len(g.all) > 0 && g.links == nil {
		g.links = make([][]link, len(g.Memberships))
		g.watchers = make([][]int, len(g.Memberships))
		g.isNarrowed = make([]bool, len(g.Memberships))
	}
	for cell := range g.links {
		g.links[cell] = g.links[cell][:0]
		g.watchers[cell] = g.watchers[cell][:0]
	}
	for _, m := range g.all {
		if add, known := compilers[m.Type]; known {
			add(g, m)
		} else {
			g.addLinks(m)
		}
	}
}

func (g *General) addPruner(cells []int, prune func(g *General, open []mask) bool) {
	for _, cell := range cells {
		g.watchers[cell] = append(g.watchers[cell], len(g.pruners))
	}
	g.pruners = append(g.pruners, pruner{cells, prune})
	g.isPending = append(g.isPending, true)
}

func (g *General) addEachCell(m sudoku.Mark) {
	var allowed mask
	alone := sudoku.Mark{Type: m.Type, Cells: []int{0}}
	for digit := range g.Size {
		if alone.Holds(sudoku.Grid{uint8(digit + 1)}, g.Size) {
			allowed |= 1 << digit
		}
	}
	for i := range m.Cells {
		g.addPruner(m.Cells[i:i+1], func(g *General, open []mask) bool { return g.narrow(open, m.Cells[i], allowed) })
	}
}

func (g *General) addLinks(m sudoku.Mark) {
	for i, to := range m.Cells[1:] {
		from := m.Cells[i]
		both := relationsOf(relationKey{m.Type, m.Value, g.Size, g.Sees(from, to)})
		g.links[from] = append(g.links[from], link{to, &both[0]})
		g.links[to] = append(g.links[to], link{from, &both[1]})
	}
}

type relationKey struct {
	kind        sudoku.MarkType
	value, size int
	mustDiffer  bool
}

var relations struct {
	sync.RWMutex
	known map[relationKey]*[2]relation
}

// relationsOf gives the relation from the first of two cells to the second, and the one back.
func relationsOf(key relationKey) *[2]relation {
	relations.RLock()
	both := relations.known[key]
	relations.RUnlock()
	if both != nil {
		return both
	}
	both = new([2]relation)
	pair := sudoku.Mark{Type: key.kind, Cells: []int{0, 1}, Value: key.value}
	for a := range key.size {
		for b := range key.size {
			if (a != b || !key.mustDiffer) && pair.Holds(sudoku.Grid{uint8(a + 1), uint8(b + 1)}, key.size) {
				both[0][1<<a] |= 1 << b
				both[1][1<<b] |= 1 << a
			}
		}
	}
	for set := range mask(len(relation{})) {
		both[0][set] = both[0][set.Lowest()] | both[0][set.Rest()]
		both[1][set] = both[1][set.Lowest()] | both[1][set.Rest()]
	}
	relations.Lock()
	defer relations.Unlock()
	if relations.known == nil {
		relations.known = map[relationKey]*[2]relation{}
	}
	relations.known[key] = both
	return both
}

// followLinks passes narrowed cells on to their links, and wakes their pruners. It returns false at a dead end.
func (g *General) followLinks(open []mask) bool {
	for len(g.narrowed) > 0 {
		cell := g.narrowed[len(g.narrowed)-1]
		g.narrowed = g.narrowed[:len(g.narrowed)-1]
		g.isNarrowed[cell] = false
		for _, index := range g.watchers[cell] {
			g.isPending[index] = true
		}
		for _, l := range g.links[cell] {
			if !g.narrow(open, l.other, mask(l.allowed[open[cell]])) {
				return g.deadEnd(cell, l.other)
			}
		}
	}
	return true
}

// runPruners runs those that are pending. It returns false at a dead end.
func (g *General) runPruners(open []mask) bool {
	for index, isPending := range g.isPending {
		if !isPending {
			continue
		}
		g.isPending[index] = false
		if p := &g.pruners[index]; !p.prune(g, open) {
			return g.deadEnd(p.cells...)
		}
	}
	return true
}

// obeysConstraints holds a full grid to the rules themselves.
func (g *General) obeysConstraints(grid sudoku.Grid) bool {
	for _, m := range g.all {
		if !m.Holds(grid, g.Size) {
			return false
		}
	}
	return true
}

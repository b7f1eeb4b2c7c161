package generator

import (
	"math/rand/v2"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// maker makes puzzles to one recipe, for one goroutine. The puzzle that it
// holds has exactly one solution at all times.
type maker struct {
	*recipe
	source  rand.PCG
	random  *rand.Rand
	work    *solver.Workspace
	proven  bool  // the order at hand is not the first of its request
	typical *span // of effort, once an order has asked for it

	puzzle   sudoku.Puzzle
	solution sudoku.Grid
	given    int   // clues in the puzzle
	order    []int // the orbits, shuffled
	batch    []int
	kept     sudoku.Grid // the best of the walk so far
	bare     sudoku.Grid // before clues were added to it

	// Sets of cells in which another solution differs: each needs a clue. Classic 9x9 only.
	unavoidable []cellSet
	clued       cellSet
}

type cellSet [2]uint64

func newMaker(c *recipe) *maker {
	m := &maker{recipe: c, order: make([]int, len(c.orbits))}
	m.random = rand.New(&m.source)
	if !c.Kind.Variant.Has(jigsaw) {
		m.useShape(nil)
	}
	return m
}

func (m *maker) useShape(regions []uint8) {
	shape, err := sudoku.NewShape(m.Kind, regions)
	if err != nil {
		panic(err) // the catalog has only sound kinds, and regions keep their sizes
	}
	m.work, m.solution, m.kept = solver.NewWorkspace(shape), shape.NewGrid(), shape.NewGrid()
	m.puzzle, m.bare = sudoku.Puzzle{Shape: shape, Givens: shape.NewGrid()}, shape.NewGrid()
}

// start takes a new random full grid, with every cell given.
func (m *maker) start() {
	for filled := false; !filled; filled = m.work.Fill(m.random, m.solution) {
		if m.Kind.Variant.Has(jigsaw) {
			m.useShape(randomRegions(m.random, m.Kind))
		}
	}
	m.unavoidable, m.puzzle.Cages = m.unavoidable[:0], nil
	m.restore(m.solution)
	for i := range m.order {
		m.order[i] = i
	}
}

func (m *maker) restore(givens sudoku.Grid) {
	copy(m.puzzle.Givens, givens)
	m.given, m.clued = 0, cellSet{}
	for cell, digit := range givens {
		m.given += int(min(digit, 1))
		m.clued[cell>>6&1] |= uint64(min(digit, 1)) << (cell & 63)
	}
}

func (m *maker) shuffle() {
	m.random.Shuffle(len(m.order), func(i, j int) { m.order[i], m.order[j] = m.order[j], m.order[i] })
}

func (m *maker) isGiven(orbit []int) bool { return m.puzzle.Givens[orbit[0]] != 0 }

func (m *maker) give(cells []int) {
	m.given += len(cells)
	for _, cell := range cells {
		m.puzzle.Givens[cell] = m.solution[cell]
		m.clued[cell>>6&1] |= 1 << (cell & 63)
	}
}

func (m *maker) blank(cells []int) {
	m.given -= len(cells)
	for _, cell := range cells {
		m.puzzle.Givens[cell] = 0
		m.clued[cell>>6&1] &^= 1 << (cell & 63)
	}
}

// dig removes what clues it can, in the order of the orbits, down to stop.
// While a grid is full, many go at once: batch orbits, halved at each failure.
func (m *maker) dig(stop, batch int) {
	for next := 0; next < len(m.order) && m.given > stop; {
		cells, end := m.batch[:0], next
		for taken := 0; taken < batch && end < len(m.order); end++ {
			if orbit := m.orbits[m.order[end]]; m.isGiven(orbit) && m.given-len(cells)-len(orbit) >= stop {
				cells = append(cells, orbit...)
				taken++
			}
		}
		if m.batch = cells; len(cells) == 0 {
			return
		}
		m.blank(cells)
		failed := !m.survives(cells)
		if failed {
			m.give(cells)
		}
		if !failed || batch == 1 {
			next = end
		}
		batch = max(batch/2, 1)
	}
}

// exactDigging reports whether clues go for as long as one solution remains,
// whatever the level. Only for classic 9x9 is that quicker than solving.
func (m *maker) exactDigging() bool { return m.Kind == classicNine }

// survives reports whether the puzzle can do without the cells just emptied.
func (m *maker) survives(emptied []int) bool {
	if !m.exactDigging() {
		// Sound steps that bring the cells back prove that the solution is still unique.
		return m.work.Probe(m.puzzle, solver.Trial{Limit: m.ceiling(), Until: emptied}).Left == 0
	}
	for _, set := range m.unavoidable {
		if set[0]&m.clued[0]|set[1]&m.clued[1] == 0 {
			return false
		}
	}
	rival := m.work.Rival(m.puzzle, m.solution, emptied)
	if rival == nil {
		return true
	}
	var differs cellSet
	for cell, digit := range rival {
		differs[cell>>6&1] |= uint64(min(digit^m.solution[cell], 1)) << (cell & 63)
	}
	m.unavoidable = append(m.unavoidable, differs)
	return false
}

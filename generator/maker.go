package generator

import (
	"math/rand/v2"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// maker makes puzzles for one request, on one goroutine. It holds the puzzle
// that is being worked on; dig.go and search.go have the methods that work on it.
type maker struct {
	*resolvedRequest
	source        rand.PCG
	random        *rand.Rand // draws from source
	workspace     *solver.Workspace
	typicalEffort *interval // nil until an order asks for it

	wishes    wishes // of the order at hand
	puzzle    sudoku.Puzzle
	solution  sudoku.Grid
	clueCount int
	attempts  int         // at the puzzle at hand, over all its grids
	order     []int       // indexes of the orbits that may be given, in the order in which they are dug
	batch     []int       // a buffer for the cells that are dug together
	best      sudoku.Grid // the best givens of the search so far
	saved     sudoku.Grid // the givens before clues were added to them

	// An unavoidable set is the cells in which another full grid differs from the
	// solution, so it needs at least one clue. Only a classic 9x9 uses these two.
	unavoidable []cellSet
	clueCells   cellSet
}

func newMaker(request *resolvedRequest) *maker {
	m := &maker{resolvedRequest: request, order: make([]int, len(request.orbits))}
	m.wishes = request.wishesFor(Order{})
	m.random = rand.New(&m.source)
	if !m.Kind.Variant.Has(jigsaw) {
		m.useShape(nil)
	}
	return m
}

func (m *maker) useShape(regions []uint8) {
	shape, err := sudoku.NewShape(m.Kind, regions)
	if err != nil {
		// This cannot happen: the catalog has only valid kinds, and random regions keep their sizes.
		panic(err)
	}
	m.workspace = solver.NewWorkspace(shape)
	m.puzzle = sudoku.Puzzle{Shape: shape, Givens: shape.NewGrid()}
	m.solution = shape.NewGrid()
	m.best = shape.NewGrid()
	m.saved = shape.NewGrid()
}

// startFromFullGrid takes a new random solution, and makes every cell of it a clue.
func (m *maker) startFromFullGrid() {
	for {
		if m.Kind.Variant.Has(jigsaw) {
			m.useShape(randomRegions(m.random, m.Kind))
		}
		if m.workspace.Fill(m.random, m.solution) {
			break
		}
	}
	m.unavoidable = m.unavoidable[:0]
	m.puzzle.Cages = nil
	m.puzzle.Marks = nil
	m.setGivens(m.solution)
	m.order = m.order[:len(m.orbits)]
	for i := range m.order {
		m.order[i] = i
	}
}

func (m *maker) setGivens(givens sudoku.Grid) {
	copy(m.puzzle.Givens, givens)
	if m.digsByCounting() {
		m.clueCells = differences((*[81]uint8)(givens), new([81]uint8))
		m.clueCount = m.clueCells.count()
	} else {
		m.clueCount = givens.Clues()
	}
}

func (m *maker) shuffleOrbits() {
	m.random.Shuffle(len(m.order), func(i, j int) { m.order[i], m.order[j] = m.order[j], m.order[i] })
}

func (m *maker) isGiven(orbit []int) bool { return m.puzzle.Givens[orbit[0]] != 0 }

func (m *maker) addClues(cells []int) {
	m.clueCount += len(cells)
	for _, cell := range cells {
		m.puzzle.Givens[cell] = m.solution[cell]
		m.clueCells.add(cell)
	}
}

func (m *maker) removeClues(cells []int) {
	m.clueCount -= len(cells)
	for _, cell := range cells {
		m.puzzle.Givens[cell] = 0
		m.clueCells.remove(cell)
	}
}

package generator

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

const (
	// mostRetries is how often an order is filled again before its puzzles count as used up.
	mostRetries = 1000
	// mostSmallRetries is how often that is tried for a 4x4 before all its puzzles are listed.
	mostSmallRetries = 20
	// smallGridCount is the number of full 4x4 grids.
	smallGridCount = 288
)

var smallClassic = sudoku.Kind{Size: 4}

// repeatFilter replaces puzzles that the history already has. It sees them in the
// order of the orders, so the workers' timing never decides which of two is replaced.
type repeatFilter struct {
	worker  *worker
	history *History
	lists   map[Request]*puzzleList
}

func newRepeatFilter(w *worker, history *History) *repeatFilter {
	return &repeatFilter{worker: w, history: cmp.Or(history, &History{}), lists: map[Request]*puzzleList{}}
}

// keepOrReplace returns the puzzle that was made if it is new, and else another
// for the same order. It adds the one that it returns to the history.
func (f *repeatFilter) keepOrReplace(ctx context.Context, order Order, made result) (sudoku.Graded, error) {
	for retry := 1; made.err == nil && f.history.knows(made.fingerprint); retry++ {
		if order.Kind == smallClassic && (retry > mostSmallRetries || f.lists[order.Request] != nil) {
			return f.takeFromList(order.Request)
		}
		if retry > mostRetries {
			return sudoku.Graded{}, refuse("count",
				"no more different puzzles of this kind can be found; ask for fewer, or widen the clues")
		}
		made = f.worker.fill(ctx, order, retry)
	}
	if made.err == nil {
		f.history.note(made.fingerprint, false)
	}
	return made.puzzle, made.err
}

func (f *repeatFilter) takeFromList(request Request) (sudoku.Graded, error) {
	m, err := f.worker.makerFor(request)
	if err != nil {
		return sudoku.Graded{}, err
	}
	if f.lists[request] == nil {
		f.lists[request] = listAllPuzzles(m, f.worker.seed)
	}
	list := f.lists[request]
	puzzle, found := list.next(f.history)
	if !found {
		return sudoku.Graded{}, refuse("count",
			"only %d different %s 4x4 puzzles exist with %s clues and symmetry %s, and all are taken; "+
				"ask for fewer, or change clues or symmetry", len(list.puzzles), m.Level, m.clues, m.Symmetry)
	}
	f.history.Add(puzzle)
	return solver.Grade(puzzle)
}

// puzzleList holds every 4x4 puzzle of a request, for when chance finds only repeats.
type puzzleList struct {
	puzzles     []sudoku.Puzzle
	nextNew     int // where the search for a puzzle that the history lacks goes on
	nextRetired int // where the search for a retired one goes on
}

// listAllPuzzles tries every symmetric pattern of clues on every full grid, and shuffles the puzzles that it finds.
func listAllPuzzles(m *maker, seed uint64) *puzzleList {
	var puzzles []sudoku.Puzzle
	grids := allSmallGrids(m)
	// A pattern has a bit for each orbit, which is set if the orbit is given.
	for pattern := range 1 << len(m.orbits) {
		var blanks []int
		for i, orbit := range m.orbits {
			if pattern&(1<<i) == 0 {
				blanks = append(blanks, orbit...)
			}
		}
		if !m.clues.contains(len(m.solution) - len(blanks)) {
			continue
		}
		for _, grid := range grids {
			m.setGivens(grid)
			m.removeClues(blanks)
			if m.solvedAtLevel(m.workspace.Probe(m.puzzle, solver.Trial{Limit: m.ceiling()})) {
				puzzles = append(puzzles, sudoku.Puzzle{Shape: m.puzzle.Shape, Givens: slices.Clone(m.puzzle.Givens)})
			}
		}
	}
	random := rand.New(rand.NewPCG(seed, 0))
	random.Shuffle(len(puzzles), func(i, j int) { puzzles[i], puzzles[j] = puzzles[j], puzzles[i] })
	return &puzzleList{puzzles: puzzles}
}

// allSmallGrids draws random 4x4 grids until it has every one.
func allSmallGrids(m *maker) (grids []sudoku.Grid) {
	m.source.Seed(0, 0)
	for len(grids) < smallGridCount {
		m.startFromFullGrid()
		if !slices.ContainsFunc(grids, func(g sudoku.Grid) bool { return slices.Equal(g, m.solution) }) {
			grids = append(grids, slices.Clone(m.solution))
		}
	}
	return grids
}

// next gives a puzzle that the history lacks, or else one that is only retired.
func (l *puzzleList) next(history *History) (sudoku.Puzzle, bool) {
	for ; l.nextNew < len(l.puzzles); l.nextNew++ {
		if p := l.puzzles[l.nextNew]; !history.knows(p.Fingerprint()) {
			return p, true
		}
	}
	for ; l.nextRetired < len(l.puzzles); l.nextRetired++ {
		if p := l.puzzles[l.nextRetired]; !history.Bars(p) {
			return p, true
		}
	}
	return sudoku.Puzzle{}, false
}

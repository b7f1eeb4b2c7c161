package generator

import (
	"math/rand/v2"
	"slices"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// smallGridCount is the number of full 4x4 grids.
const smallGridCount = 288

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
	needed := m.Effort.interval()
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
			if !m.solvedAtLevel(m.workspace.Probe(m.puzzle, solver.Trial{Limit: m.ceiling()})) || !m.isFit() {
				continue
			}
			if needed == anyEffort || needed.contains(m.workspace.Grade(m.puzzle, grid).Effort) {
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

// takeNew gives a puzzle that the history lacks.
func (l *puzzleList) takeNew(history *History) (sudoku.Puzzle, bool) {
	for ; l.nextNew < len(l.puzzles); l.nextNew++ {
		if p := l.puzzles[l.nextNew]; !history.hasCopy(identify(p)) {
			return p, true
		}
	}
	return sudoku.Puzzle{}, false
}

// takeRetired gives a puzzle that is only retired.
func (l *puzzleList) takeRetired(history *History) (sudoku.Puzzle, bool) {
	for ; l.nextRetired < len(l.puzzles); l.nextRetired++ {
		if p := l.puzzles[l.nextRetired]; !history.Bars(p) {
			return p, true
		}
	}
	return sudoku.Puzzle{}, false
}

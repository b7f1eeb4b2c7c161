package generator

import (
	"math/rand/v2"
	"slices"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// census holds every 4x4 puzzle of a recipe, for when chance finds only repeats.
type census struct {
	puzzles     []sudoku.Puzzle
	unseen, old int // how far the search for a new puzzle, and for a retired one, has come
}

func takeCensus(m *maker, seed uint64) *census {
	c := &census{}
	var grids []sudoku.Grid
	for m.source.Seed(0, 0); len(grids) < 288; { // the number of full 4x4 grids
		if m.start(); !slices.ContainsFunc(grids, func(g sudoku.Grid) bool { return slices.Equal(g, m.solution) }) {
			grids = append(grids, slices.Clone(m.solution))
		}
	}
	for chosen := range 1 << len(m.orbits) {
		var blanks []int
		for i, orbit := range m.orbits {
			if chosen>>i&1 == 0 {
				blanks = append(blanks, orbit...)
			}
		}
		if clues := len(m.solution) - len(blanks); clues < m.clues.least || clues > m.clues.most {
			continue
		}
		for _, grid := range grids {
			m.restore(grid)
			m.blank(blanks)
			progress := m.work.Probe(m.puzzle, solver.Trial{Limit: m.ceiling()})
			if progress.Left == 0 && sudoku.LevelOf(m.puzzle, progress.Rating) == m.Level {
				c.puzzles = append(c.puzzles, sudoku.Puzzle{Shape: m.puzzle.Shape, Givens: slices.Clone(m.puzzle.Givens)})
			}
		}
	}
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(c.puzzles), func(i, j int) { c.puzzles[i], c.puzzles[j] = c.puzzles[j], c.puzzles[i] })
	return c
}

// next gives a puzzle that the history lacks, or else one that is only retired.
func (c *census) next(history *History) (sudoku.Puzzle, bool) {
	for ; c.unseen < len(c.puzzles); c.unseen++ {
		if p := c.puzzles[c.unseen]; !history.knows(p.Fingerprint()) {
			return p, true
		}
	}
	for ; c.old < len(c.puzzles); c.old++ {
		if p := c.puzzles[c.old]; !history.Bars(p) {
			return p, true
		}
	}
	return sudoku.Puzzle{}, false
}

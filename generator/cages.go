package generator

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// cageSizes lists the sizes from which a level's cages are drawn, each entry as
// likely as the next. Larger cages have more combinations, and so are harder.
var cageSizes = map[sudoku.Level][]int{
	easy:   {2, 2, 2, 3, 3},
	medium: {2, 2, 2, 3, 3, 4},
	hard:   {2, 2, 3, 3, 3, 4, 4},
	expert: {2, 2, 3, 3, 4, 4, 5},
}

const (
	largestCage = 5
	uncaged     = 255
)

// cageLayout cuts a full grid into connected cages of two cells or more, none with a digit twice.
type cageLayout struct {
	*maker
	grid   squareGrid
	labels []uint8 // for each cell, the cell from which its cage grew
}

func newCageLayout(m *maker) *cageLayout {
	c := &cageLayout{m, squareGrid(m.Kind.Size), make([]uint8, len(m.solution))}
	for cell := range c.labels {
		c.labels[cell] = uncaged
	}
	for !c.cover() {
		c.uncageAround(slices.Index(c.labels, uncaged))
	}
	return c
}

// uncageAround frees the cells of the cages at the cell and at one beside it.
func (c *cageLayout) uncageAround(cell int) {
	own := c.labels[cell]
	beside := c.labels[c.grid.randomNeighbour(c.random, cell)]
	for other, label := range c.labels {
		if label == own || label == beside {
			c.labels[other] = uncaged
		}
	}
}

// cover grows cages over the free cells, and reports whether none was left alone.
func (c *cageLayout) cover() bool {
	sizes := cageSizes[c.Level]
	var buffer [4]int
	for _, seed := range c.random.Perm(len(c.labels)) {
		if c.labels[seed] != uncaged {
			continue
		}
		c.labels[seed] = uint8(seed)
		cells := append(make([]int, 0, largestCage), seed)
		wanted := sizes[c.random.IntN(len(sizes))]
		for tries := 0; len(cells) < wanted && tries < 20; tries++ {
			next := c.grid.randomNeighbour(c.random, cells[c.random.IntN(len(cells))])
			if c.labels[next] == uncaged && c.join(next, uint8(seed)) {
				cells = append(cells, next)
			}
		}
		if len(cells) > 1 {
			continue
		}
		// A cage of one cell would be a given, so the cell joins a neighbour's cage instead.
		c.labels[seed] = uncaged
		for _, next := range c.grid.neighbours(seed, &buffer) {
			if c.labels[next] != uncaged && c.join(seed, c.labels[next]) {
				break
			}
		}
	}
	return !slices.Contains(c.labels, uncaged)
}

// join adds the cell to a cage, unless that is full or has its digit.
func (c *cageLayout) join(cell int, label uint8) bool {
	size := 0
	for other, own := range c.labels {
		if own == label {
			size++
			full := size == min(largestCage, slices.Max(cageSizes[c.Level])+1)
			if full || c.solution[other] == c.solution[cell] {
				return false
			}
		}
	}
	c.labels[cell] = label
	return true
}

func (c *cageLayout) cages() (cages []sudoku.Cage) {
	var number [256]int // for each label, its cage counted from 1
	for cell, label := range c.labels {
		if number[label] == 0 {
			cages = append(cages, sudoku.Cage{Cells: make([]int, 0, largestCage)})
			number[label] = len(cages)
		}
		cage := &cages[number[label]-1]
		cage.Sum = cage.Sum + int(c.solution[cell])
		cage.Cells = append(cage.Cells, cell)
	}
	return cages
}

// searchCages makes a killer without givens. It cuts cages anew where a solver of
// the level is stuck, or anywhere while the puzzle is too easy.
func (m *maker) searchCages(attempts *int) bool {
	clear(m.puzzle.Givens)
	c := newCageLayout(m)
	bestLabels := slices.Clone(c.labels)
	bestLeft := len(c.labels)
	clear(m.best) // here it holds the cells that the best cages let a solver fill
	*attempts += 10
	for range 400 {
		m.puzzle.Cages = c.cages()
		progress := m.workspace.Probe(m.puzzle, solver.Trial{Limit: m.ceiling()})
		if m.solvedAtLevel(progress) && m.needsEveryRule() {
			return true
		}
		if progress.Left <= bestLeft {
			bestLeft = progress.Left
			copy(bestLabels, c.labels)
			copy(m.best, progress.Grid)
		}
		for covered := false; !covered; covered = c.cover() {
			copy(c.labels, bestLabels)
			cell := m.random.IntN(len(bestLabels))
			for bestLeft > 0 && m.best[cell] != 0 {
				cell = m.random.IntN(len(bestLabels))
			}
			c.uncageAround(cell)
			c.uncageAround(cell)
		}
	}
	return false
}

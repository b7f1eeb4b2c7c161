package generator

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// cageSizes are drawn from evenly. Larger cages have more combinations.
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

// caging cuts a full grid into connected cages of two cells or more, none with a digit twice.
type caging struct {
	*maker
	grid   plane
	labels []uint8 // for each cell, the cell from which its cage grew
}

func newCaging(m *maker) *caging {
	c := &caging{m, plane(m.Kind.Size), make([]uint8, len(m.solution))}
	for cell := range c.labels {
		c.labels[cell] = uncaged
	}
	for !c.cover() {
		c.dissolveAround(slices.Index(c.labels, uncaged))
	}
	return c
}

// dissolveAround frees the cells of the cages at the cell and at one beside it.
func (c *caging) dissolveAround(cell int) {
	own, beside := c.labels[cell], c.labels[c.grid.randomNeighbour(c.random, cell)]
	for other, label := range c.labels {
		if label == own || label == beside {
			c.labels[other] = uncaged
		}
	}
}

// cover grows cages over the free cells, and reports whether none was left alone.
func (c *caging) cover() bool {
	sizes := cageSizes[c.Level]
	var buffer [4]int
	for _, seed := range c.random.Perm(len(c.labels)) {
		if c.labels[seed] != uncaged {
			continue
		}
		c.labels[seed] = uint8(seed)
		cells, wanted := append(make([]int, 0, largestCage), seed), sizes[c.random.IntN(len(sizes))]
		for tries := 0; len(cells) < wanted && tries < 20; tries++ {
			next := c.grid.randomNeighbour(c.random, cells[c.random.IntN(len(cells))])
			if c.labels[next] == uncaged && c.join(next, uint8(seed)) {
				cells = append(cells, next)
			}
		}
		if len(cells) > 1 {
			continue
		}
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
func (c *caging) join(cell int, label uint8) bool {
	size := 0
	for other, own := range c.labels {
		if own == label {
			if size++; size == min(largestCage, slices.Max(cageSizes[c.Level])+1) || c.solution[other] == c.solution[cell] {
				return false
			}
		}
	}
	c.labels[cell] = label
	return true
}

func (c *caging) cages() (cages []sudoku.Cage) {
	var number [256]int
	for cell, label := range c.labels {
		if number[label] == 0 {
			cages = append(cages, sudoku.Cage{Cells: make([]int, 0, largestCage)})
			number[label] = len(cages)
		}
		cage := &cages[number[label]-1]
		cage.Sum, cage.Cells = cage.Sum+int(c.solution[cell]), append(cage.Cells, cell)
	}
	return cages
}

// walkCages makes a killer without givens. It cuts cages anew where a solver of
// the level is stuck, or anywhere while the puzzle is too easy.
func (m *maker) walkCages(spent *int) bool {
	clear(m.puzzle.Givens)
	c := newCaging(m)
	kept, keptLeft := slices.Clone(c.labels), len(c.labels)
	copy(m.kept, m.puzzle.Givens)
	*spent += 10
	for range 400 {
		m.puzzle.Cages = c.cages()
		progress := m.work.Probe(m.puzzle, solver.Trial{Limit: m.ceiling()})
		if progress.Left == 0 && sudoku.LevelOf(m.puzzle, progress.Rating) == m.Level && m.rulesMatter() {
			return true
		}
		if progress.Left <= keptLeft {
			keptLeft = progress.Left
			copy(kept, c.labels)
			copy(m.kept, progress.Grid)
		}
		for covered := false; !covered; covered = c.cover() {
			copy(c.labels, kept)
			cell := m.random.IntN(len(kept))
			for keptLeft > 0 && m.kept[cell] != 0 {
				cell = m.random.IntN(len(kept))
			}
			c.dissolveAround(cell)
			c.dissolveAround(cell)
		}
	}
	return false
}

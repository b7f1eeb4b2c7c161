package generator

import (
	"bytes"
	"slices"

	"github.com/sudokubook/sudokubook/solver"
)

const (
	largestCage = 5
	uncaged     = 255
)

// cageLayout cuts a full grid into connected cages, in the style of its kind.
type cageLayout struct {
	*maker
	grid   squareGrid
	labels []uint8 // for each cell, the cell from which its cage grew
	lots   []uint8 // for each label, a random number
}

func newCageLayout(m *maker) *cageLayout {
	c := &cageLayout{m, squareGrid(m.Kind.Size), make([]uint8, len(m.solution)), make([]uint8, len(m.solution))}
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
	sizes := c.cageStyle.sizes[c.Level]
	var buffer [4]int
	for _, seed := range c.random.Perm(len(c.labels)) {
		if c.labels[seed] != uncaged {
			continue
		}
		c.labels[seed] = uint8(seed)
		if c.cageStyle.allowsRepeats {
			c.lots[seed] = uint8(c.random.Uint32())
		}
		cells := append(make([]int, 0, largestCage), seed)
		wanted := sizes[c.random.IntN(len(sizes))]
		for tries := 0; len(cells) < wanted && tries < 20; tries++ {
			next := c.grid.randomNeighbour(c.random, cells[c.random.IntN(len(cells))])
			if c.labels[next] == uncaged && c.join(next, uint8(seed)) {
				cells = append(cells, next)
			}
		}
		if len(cells) > 1 || c.hasRoomForOneAlone() {
			continue
		}
		// A cage of one cell is as good as a given, so the cell joins a neighbour's cage instead.
		c.labels[seed] = uncaged
		for _, next := range c.grid.neighbours(seed, &buffer) {
			if c.labels[next] != uncaged && c.join(seed, c.labels[next]) {
				break
			}
		}
	}
	return !slices.Contains(c.labels, uncaged)
}

// join adds the cell to a cage, unless that is full or may not have its digit twice.
func (c *cageLayout) join(cell int, label uint8) bool {
	size := 0
	for other, own := range c.labels {
		if own == label {
			size++
			full := size == min(largestCage, slices.Max(c.cageStyle.sizes[c.Level])+1)
			if full || c.solution[other] == c.solution[cell] && !c.cageStyle.allowsRepeats {
				return false
			}
		}
	}
	c.labels[cell] = label
	return true
}

// hasRoomForOneAlone is asked while the cell that would be alone has a label already.
func (c *cageLayout) hasRoomForOneAlone() bool {
	most := (c.cageStyle.mostAlone[c.Level]*len(c.labels) + 80) / 81
	if most == 0 {
		return false
	}
	var sizes [256]uint8
	for _, label := range c.labels {
		sizes[label]++
	}
	return bytes.Count(sizes[:uncaged], []byte{1}) <= most
}

// write gives the puzzle the cages, in the order of their first cells.
func (c *cageLayout) write() {
	var number [256]int // for each label, its cage counted from 1
	var cages [][]int
	var lots []uint8
	room := make([]int, largestCage*len(c.labels))
	for cell, label := range c.labels {
		if number[label] == 0 {
			cages = append(cages, room[largestCage*cell:][:0:largestCage])
			lots = append(lots, c.lots[label])
			number[label] = len(cages)
		}
		cages[number[label]-1] = append(cages[number[label]-1], cell)
	}
	c.cageStyle.write(c.maker, cages, lots)
}

// searchCages makes a puzzle of cages without givens. It cuts cages anew where a solver of
// the level is stuck, or anywhere while the puzzle is too easy.
func (m *maker) searchCages() bool {
	clear(m.puzzle.Givens)
	c := newCageLayout(m)
	bestLabels := slices.Clone(c.labels)
	bestLots := slices.Clone(c.lots)
	bestLeft := len(c.labels)
	clear(m.best) // here it holds the cells that the best cages let a solver fill
	m.attempts += 10
	for range 400 {
		c.write()
		progress := m.workspace.Probe(m.puzzle, solver.Trial{Limit: m.ceiling()})
		if m.solvedAtLevel(progress) {
			if _, met := m.meetWishes(); met {
				return true
			}
		}
		if progress.Left <= bestLeft {
			bestLeft = progress.Left
			copy(bestLabels, c.labels)
			copy(bestLots, c.lots)
			copy(m.best, progress.Grid)
		}
		for covered := false; !covered; covered = c.cover() {
			copy(c.labels, bestLabels)
			copy(c.lots, bestLots)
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

package generator

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// cageStyle is how the cages of a rule cover a grid.
type cageStyle struct {
	// sizes lists those from which a level's cages are drawn, each entry as likely as the next.
	// Larger cages have more combinations, and so are harder.
	sizes map[sudoku.Level][]int

	allowsRepeats bool
	// mostAlone is how many cages may have one cell, for each level, in a grid of 9x9. Those are as good as givens.
	mostAlone map[sudoku.Level]int
	// write gives the puzzle its cages. Each has a number of its own, by which to make any choice.
	write func(m *maker, cages [][]int, lots []uint8)
}

var killerCages = cageStyle{
	sizes: map[sudoku.Level][]int{
		easy:   {2, 2, 2, 3, 3},
		medium: {2, 2, 2, 3, 3, 4},
		hard:   {2, 2, 3, 3, 3, 4, 4},
		expert: {2, 2, 3, 3, 4, 4, 5},
	},
	write: writeKillerCages,
}

var calcudokuCages = cageStyle{
	sizes: map[sudoku.Level][]int{
		easy:   {2, 2, 2, 2, 2, 3},
		medium: {2, 2, 2, 3, 3, 4},
		hard:   {2, 2, 3, 3, 3, 4},
		expert: {2, 2, 3, 3, 4, 4},
		master: {2, 2, 3, 3, 4, 4},
	},
	allowsRepeats: true,
	mostAlone:     map[sudoku.Level]int{easy: 15, medium: 7, hard: 4, expert: 3, master: 3},
	write:         writeCalcudokuCages,
}

// coveringCages gives the style of a kind whose cages cover the grid, or nil.
func coveringCages(kind sudoku.Kind) *cageStyle {
	switch {
	case kind.Variant.Has(sudoku.Calcudoku):
		return &calcudokuCages
	case slices.Equal(kind.Variant.MarkTypes(), sudoku.Killer.MarkTypes()):
		return &killerCages
	}
	return nil
}

func (m *maker) sumOf(cells []int) (sum int) {
	for _, cell := range cells {
		sum += int(m.solution[cell])
	}
	return sum
}

func writeKillerCages(m *maker, cages [][]int, _ []uint8) {
	m.puzzle.Cages = make([]sudoku.Cage, len(cages))
	for i, cells := range cages {
		m.puzzle.Cages[i] = sudoku.Cage{Sum: m.sumOf(cells), Cells: cells}
	}
}

// largestProduct keeps a cage's number short enough to read, and to work with in the head.
const largestProduct = 999

func writeCalcudokuCages(m *maker, cages [][]int, lots []uint8) {
	m.puzzle.Marks = make([]sudoku.Mark, 0, len(cages))
	for i, cells := range cages {
		product, lowest, highest := 1, m.Kind.Size, 1
		for _, cell := range cells {
			digit := int(m.solution[cell])
			product *= digit
			lowest = min(lowest, digit)
			highest = max(highest, digit)
		}
		// Few pairs can be divided, so those that can mostly are.
		lot := int(lots[i]) % 12
		switch isPair := len(cells) == 2; {
		case isPair && highest%lowest == 0 && lot%4 < 2:
			m.addMark(sudoku.Divide, highest/lowest, cells...)
		case isPair && lot%3 == 0:
			m.addMark(sudoku.Subtract, highest-lowest, cells...)
		case len(cells) > 1 && lot%2 == 1 && product <= largestProduct:
			m.addMark(sudoku.Multiply, product, cells...)
		default:
			m.addMark(sudoku.Add, m.sumOf(cells), cells...)
		}
	}
}

// someCagesShare is the percentage of the cells that cages take beside another rule's marks.
const someCagesShare = 40

// placeSomeCages grows cages on the cells that no mark has taken.
func placeSomeCages(m *maker) {
	grid := squareGrid(m.Kind.Size)
	taken := m.linesByCell()
	sizes := killerCages.sizes[medium]
	var cages [][]int
	covered := 0
	for _, seed := range m.random.Perm(len(taken)) {
		if taken[seed] != 0 || 100*covered >= someCagesShare*len(taken) {
			continue
		}
		cells := []int{seed}
		wanted := sizes[m.random.IntN(len(sizes))]
		for tries := 0; len(cells) < wanted && tries < 20; tries++ {
			next := grid.randomNeighbour(m.random, cells[m.random.IntN(len(cells))])
			hasDigit := slices.ContainsFunc(cells, func(cell int) bool { return m.solution[cell] == m.solution[next] })
			if taken[next] == 0 && !hasDigit {
				cells = append(cells, next)
			}
		}
		if len(cells) == 1 {
			continue
		}
		for _, cell := range cells {
			taken[cell] = -1
		}
		slices.Sort(cells)
		cages = append(cages, cells)
		covered += len(cells)
	}
	slices.SortFunc(cages, slices.Compare)
	writeKillerCages(m, cages, nil)
}

package generator

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// placers says how each rule's marks are put on a full grid. They run in this order, so that lines take their
// cells before cages do. A rule that is not here has no marks, or has cages that cover the grid: see cages.go.
var placers = []struct {
	rule  sudoku.Variant
	place func(*maker)
}{
	{sudoku.OddEven, placeParities},
	{sudoku.Consecutive, placeAllOf(sudoku.WhiteDot)},
	{sudoku.Kropki, placeAllOf(sudoku.WhiteDot, sudoku.BlackDot)},
	{sudoku.XV, placeAllOf(sudoku.SumTen, sudoku.SumFive)},
	{sudoku.GreaterThan, placeSignsInBoxes},
	{sudoku.Futoshiki, placeSomeSigns},
	{sudoku.Sandwich, placeSandwiches},
	{sudoku.Skyscrapers, placeSkylines},
	{sudoku.Thermo, thermometers.place},
	{sudoku.Arrow, arrows.place},
	{sudoku.Whisper, whispers.place},
	{sudoku.Renban, renbans.place},
	{sudoku.Killer, placeSomeCages},
}

// placeMarks gives the puzzle new marks that hold in its solution.
func (m *maker) placeMarks() {
	for _, placer := range placers {
		if m.Kind.Variant.Has(placer.rule) {
			placer.place(m)
		}
	}
}

func (m *maker) addMark(t sudoku.MarkType, value int, cells ...int) {
	m.puzzle.Marks = append(m.puzzle.Marks, sudoku.Mark{Type: t, Cells: cells, Value: value})
}

// These are the percentages of the cells that get a circle or a square. A beginner needs the room for givens.
const (
	parityShare          = 46
	beginnersParityShare = 24
)

// placeParities marks cells in the pattern of the symmetry. None of them is ever given.
func placeParities(m *maker) {
	m.shuffleOrbits()
	share := parityShare
	if m.Level == beginner {
		share = beginnersParityShare
	}
	var marked []int
	for 100*len(marked) < share*len(m.solution) {
		last := len(m.order) - 1
		marked = append(marked, m.orbits[m.order[last]]...)
		m.order = m.order[:last]
	}
	m.removeClues(marked)
	slices.Sort(marked)
	for remainder, t := range []sudoku.MarkType{sudoku.Even, sudoku.Odd} {
		isOther := func(cell int) bool { return int(m.solution[cell])%2 != remainder }
		if cells := slices.DeleteFunc(slices.Clone(marked), isOther); len(cells) > 0 {
			m.addMark(t, 0, cells...)
		}
	}
}

// placeAllOf marks every pair of neighbours for which one of the types holds. Where two do, chance picks.
func placeAllOf(types ...sudoku.MarkType) func(*maker) {
	return func(m *maker) {
		for _, pair := range squareGrid(m.Kind.Size).pairs() {
			first := m.random.IntN(len(types))
			for i := range types {
				mark := sudoku.Mark{Type: types[(first+i)%len(types)], Cells: pair[:]}
				if mark.Holds(m.solution, m.Kind.Size) {
					m.puzzle.Marks = append(m.puzzle.Marks, mark)
					break
				}
			}
		}
	}
}

func (m *maker) addSign(pair [2]int) {
	if m.solution[pair[0]] > m.solution[pair[1]] {
		pair[0], pair[1] = pair[1], pair[0]
	}
	m.addMark(sudoku.Less, 0, pair[:]...)
}

// placeSignsInBoxes follows the custom of the kind, which is a sign on every thin line.
func placeSignsInBoxes(m *maker) {
	size := m.Kind.Size
	width, height := m.Kind.Box()
	boxOf := func(cell int) [2]int { return [2]int{cell / size / height, cell % size / width} }
	for _, pair := range squareGrid(size).pairs() {
		if boxOf(pair[0]) == boxOf(pair[1]) {
			m.addSign(pair)
		}
	}
}

const (
	signShare      = 38 // the percentage of the lines between cells that get a sign
	mostSignsAtOne = 3  // cell
)

// placeSomeSigns favours neighbours that are close, since their signs make the chains that carry a solve.
func placeSomeSigns(m *maker) {
	pairs := squareGrid(m.Kind.Size).pairs()
	m.random.Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
	wanted := len(pairs) * signShare / 100
	signsAt := make([]int, len(m.solution))
	m.puzzle.Marks = slices.Grow(m.puzzle.Marks, wanted)
	for round := 1; len(m.puzzle.Marks) < wanted && round <= m.Kind.Size; round++ {
		pairs = slices.DeleteFunc(pairs, func(pair [2]int) bool {
			a, b := int(m.solution[pair[0]]), int(m.solution[pair[1]])
			isCrowded := max(signsAt[pair[0]], signsAt[pair[1]]) == mostSignsAtOne
			if isCrowded || len(m.puzzle.Marks) == wanted || m.random.IntN(max(a-b, b-a)+1) >= round {
				return false
			}
			m.addSign(pair)
			signsAt[pair[0]]++
			signsAt[pair[1]]++
			return true
		})
	}
}

// addOutside puts before a line the number that holds for it.
func (m *maker) addOutside(t sudoku.MarkType, cells []int) {
	mark := sudoku.Mark{Type: t, Cells: cells}
	for !mark.Holds(m.solution, m.Kind.Size) {
		mark.Value++
	}
	m.puzzle.Marks = append(m.puzzle.Marks, mark)
}

// lines lists the cells of the columns, and then of the rows.
func (m *maker) lines() (lines [][]int) {
	for _, house := range m.puzzle.Shape.Houses() {
		if house.Kind == sudoku.Column || house.Kind == sudoku.Row {
			lines = append(lines, slices.Clone(house.Cells))
		}
	}
	return lines
}

func placeSandwiches(m *maker) {
	for _, cells := range m.lines() {
		m.addOutside(sudoku.SandwichSum, cells)
	}
}

// skylinesLeftOut is the percentage of the numbers that a level lacks. With all of them, few small grids are hard.
var skylinesLeftOut = map[sudoku.Level]int{medium: 10, hard: 20, expert: 30, master: 30}

func placeSkylines(m *maker) {
	for _, forward := range m.lines() {
		backward := slices.Clone(forward)
		slices.Reverse(backward)
		for _, cells := range [][]int{forward, backward} {
			if m.random.IntN(100) >= skylinesLeftOut[m.Level] {
				m.addOutside(sudoku.Skyline, cells)
			}
		}
	}
}

package teach

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Riddle is a pictured question for a child: what goes into one cell?
type Riddle struct {
	Puzzle sudoku.Puzzle
	Shaded []int // where to look
	Asked  int   // the cell
	Answer uint8
}

// largestRiddle is the largest size that a child is shown.
const largestRiddle = 9

// RiddleSections picks the first section of each size whose rows, columns and boxes a child can be shown.
func RiddleSections(sections []book.Section) (picked []*book.Section) {
	for i := range sections {
		kind := sections[i].Kind
		isShown := slices.ContainsFunc(picked, func(other *book.Section) bool { return other.Kind.Size == kind.Size })
		hasBoxes := kind.HasBoxes() && !kind.Variant.Has(sudoku.Jigsaw)
		if !isShown && hasBoxes && kind.Size <= largestRiddle {
			picked = append(picked, &sections[i])
		}
	}
	return picked
}

// fullGrid is a solved classic grid of a size that has boxes. Each row is the first one, shifted.
func fullGrid(size int) sudoku.Puzzle {
	kind := sudoku.Kind{Size: size}
	shape, _ := sudoku.NewShape(kind, nil) // RiddleSections has picked a size that exists.
	// In counting order, the digits would suggest a rule that sudoku does not have.
	digits := slices.DeleteFunc([]uint8{3, 7, 1, 5, 9, 4, 8, 2, 6}, func(digit uint8) bool { return int(digit) > size })
	width, height := kind.Box()
	grid := shape.NewGrid()
	for cell := range grid {
		row, column := cell/size, cell%size
		grid[cell] = digits[(row%height*width+row/height+column)%size]
	}
	return sudoku.Puzzle{Shape: shape, Givens: grid}
}

// houseAt lists the cells of the row, column or box that a cell lies in.
func houseAt(shape *sudoku.Shape, kind sudoku.HouseKind, cell int) []int {
	at := slices.IndexFunc(shape.Houses(), func(house sudoku.House) bool {
		return house.Kind == kind && slices.Contains(house.Cells, cell)
	})
	return shape.Houses()[at].Cells
}

// HouseRiddle is a grid that is empty but for one row, column or box, which lacks one digit.
func HouseRiddle(size int, kind sudoku.HouseKind) Riddle {
	full := fullGrid(size)
	// The three riddles have different answers.
	asked := map[sudoku.HouseKind]int{sudoku.Row: size + 2, sudoku.Column: 2*size + 1, sudoku.Box: size + 1}[kind]
	r := Riddle{
		Puzzle: sudoku.Puzzle{Shape: full.Shape, Givens: full.Shape.NewGrid()},
		Shaded: houseAt(full.Shape, kind, asked),
		Asked:  asked,
		Answer: full.Givens[asked],
	}
	for _, cell := range r.Shaded {
		if cell != asked {
			r.Puzzle.Givens[cell] = full.Givens[cell]
		}
	}
	return r
}

// Worked is a puzzle's first two steps, and its solution.
type Worked struct {
	LastInRow Riddle // Its row has no other empty cell.
	Crossing  Riddle // Its row lacks two digits, and its column has one of those.
	Solved    sudoku.Puzzle
}

// WorkedPuzzle lacks one digit in each row, and two in the last.
func WorkedPuzzle(size int) Worked {
	full := fullGrid(size)
	start := sudoku.Puzzle{Shape: full.Shape, Givens: slices.Clone(full.Givens)}
	for row := range size {
		start.Givens[row*size+(row+1)%size] = 0
	}
	first, second := 1, size*size-2
	start.Givens[second] = 0
	next := sudoku.Puzzle{Shape: full.Shape, Givens: slices.Clone(start.Givens)}
	next.Givens[first] = full.Givens[first]

	row := houseAt(full.Shape, sudoku.Row, second)
	column := slices.DeleteFunc(slices.Clone(houseAt(full.Shape, sudoku.Column, second)), func(cell int) bool {
		return cell == second
	})
	return Worked{
		LastInRow: Riddle{start, houseAt(full.Shape, sudoku.Row, first), first, full.Givens[first]},
		Crossing:  Riddle{next, slices.Concat(row, column), second, full.Givens[second]},
		Solved:    full,
	}
}

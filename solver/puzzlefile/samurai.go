package puzzlefile

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Files often leave out the gaps in a samurai's figure, or fill them with spaces.

// samuraiCells lists the cells of the figure that are no gaps.
var samuraiCells = func() []int {
	shape, _ := sudoku.NewShape(sudoku.Kind{Size: 9, Variant: sudoku.Samurai}, nil)
	return shape.Cells()
}()

// samuraiRowWidths counts those cells in each row.
var samuraiRowWidths = []int{18, 18, 18, 18, 18, 18, 21, 21, 21, 9, 9, 9, 21, 21, 21, 18, 18, 18, 18, 18, 18}

func withSamuraiGaps(cells []string) []string {
	figure := slices.Repeat([]string{"-"}, samuraiWidth*samuraiWidth)
	for i, cell := range samuraiCells {
		figure[cell] = cells[i]
	}
	return figure
}

// startsSamurai reports whether the first rows are those of a samurai without its gaps.
func startsSamurai(rows []row) bool {
	hasWidth := func(r row, width int) bool { return len(r.cells) == width }
	return len(rows) >= samuraiWidth && slices.EqualFunc(rows[:samuraiWidth], samuraiRowWidths, hasWidth)
}

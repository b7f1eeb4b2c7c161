package narrate

import (
	"fmt"
	"strings"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// TwoSolutions shows two solutions of one puzzle, one above the other, and names the cells in which they differ.
func TwoSolutions(shape *sudoku.Shape, first, second sudoku.Grid) string {
	names := step{shape: shape}
	marks := []byte(strings.Repeat(" ", len(first)))
	var differences []string
	for cell := range first {
		if first[cell] != second[cell] {
			marks[cell] = '^'
			choices := digit(int(first[cell])) + " or " + digit(int(second[cell]))
			differences = append(differences, fmt.Sprintf("%s (%s)", names.cell(cell), choices))
		}
	}
	return fmt.Sprintf("Two of its solutions:\n  %s\n  %s\n  %s\nThey differ in %s. One of these cells needs a clue.",
		shape.Format(first), shape.Format(second), strings.TrimRight(string(marks), " "), list(differences, "and"))
}

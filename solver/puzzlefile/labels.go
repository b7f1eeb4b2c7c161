package puzzlefile

import (
	"slices"
	"strings"
)

// columnOf gives the cells of a column that are filled.
func columnOf(band []row, column int) (cells []string) {
	for _, r := range band {
		if column >= 0 && column < len(r.cells) && isFilledOrMarks(r.cells[column]) {
			cells = append(cells, r.cells[column])
		}
	}
	return cells
}

// isEdge reports whether a column is empty, or labels the rows.
func isEdge(band []row, column, size int) bool {
	cells := columnOf(band, column)
	return cells == nil || len(cells) == size && isSequence(cells)
}

// isLeftEdge also takes a column that has the puzzle's number in each row.
func isLeftEdge(band []row, column, size int) bool {
	return isEdge(band, column, size) || band[0].inColumns && isRepeatedNumber(columnOf(band, column), size)
}

func isRepeatedNumber(cells []string, rows int) bool {
	return len(cells) == rows && isNumber(cells[0]) && !isBlank(cells[0]) && len(distinct(cells)) == 1
}

// isHeader reports whether the cells could label so many columns. A cell for the corner may come first.
func isHeader(cells []string, size int) bool {
	if len(cells) == size+1 && isSequence(cells[1:]) {
		return true
	}
	return len(cells) > 0 && len(cells)%size == 0 && isSequence(cells[:size])
}

// isSequence reports whether the cells count up from 0, 1 or A. Solvers' labels for rows leave out the I.
func isSequence(cells []string) bool {
	countsFrom := func(start int) bool {
		for i, cell := range cells {
			if !isNumber(cell) || atoi(cell) != start+i {
				return false
			}
		}
		return true
	}
	text := strings.ToUpper(strings.Join(cells, ""))
	isStartOf := func(alphabet string) bool { return strings.HasPrefix(alphabet, text) }
	alphabets := []string{"ABCDEFGHIJKLMNOPQRSTUVWXY", "ABCDEFGHJ", "0123456789ABCDEF", "123456789ABCDEFGHIJKLMNOP"}
	return len(cells) >= smallestSize && (countsFrom(0) || countsFrom(1) || slices.ContainsFunc(alphabets, isStartOf))
}

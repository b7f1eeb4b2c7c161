package puzzlefile

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// An empty row or a line of dashes either spaces out a grid or is a row without givens.
// It is a row only where the other rows write their blanks in the same way.

// withoutSpacers drops the empty rows if every blank has a mark.
func withoutSpacers(rows []row) []row {
	hasMarks := false
	for _, r := range rows {
		if r.isRule {
			continue
		}
		if r.hasGap() {
			return rows
		}
		hasMarks = hasMarks || slices.ContainsFunc(r.cells, isMarkedBlank)
	}
	return slices.DeleteFunc(rows, func(r row) bool { return hasMarks && !r.isRule && r.isEmpty() })
}

func isMarkedBlank(cell string) bool { return cell != "" && isBlank(cell) }

// hasGap reports whether an empty field stands between two cells.
func (r row) hasGap() bool {
	first := slices.IndexFunc(r.cells, isFilled)
	if first < 0 {
		return false
	}
	gap := slices.Index(r.cells[first:], "")
	return gap >= 0 && slices.ContainsFunc(r.cells[first+gap:], isFilled)
}

// withoutRules drops the lines of dashes, unless they are the empty rows that grids with dashes for blanks lack.
func withoutRules(rows []row) []row {
	width := 0
	for _, r := range rows {
		if !r.isRule && !r.inColumns && slices.Contains(r.cells, "-") {
			width = len(r.cells)
		}
	}
	isDashRow := func(r row) bool { return r.isRule && len(r.cells) == width }
	others := count(rows, func(r row) bool { return !r.isRule && len(r.cells) == width })
	if width == 0 || others%width == 0 {
		return slices.DeleteFunc(rows, func(r row) bool { return r.isRule })
	}
	areAllRows := (others+count(rows, isDashRow))%width == 0
	_, boxHeight := sudoku.Kind{Size: width}.Box()
	kept := rows[:0]
	for _, r := range rows {
		standsAsRow := areAllRows || len(kept)%boxHeight != 0
		if !r.isRule || isDashRow(r) && standsAsRow {
			kept = append(kept, r)
		}
	}
	return kept
}

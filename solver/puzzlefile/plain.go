package puzzlefile

import (
	"strings"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

var classicNine, _ = sudoku.NewShape(sudoku.Kind{Size: 9}, nil)

// readPlainLine is the quick way for the lines of large collections: 81 cells, with at most a short number or
// rating beside them. It gives what readGridsOnLine would, and leaves every doubtful line to that.
func readPlainLine(line string) (f find, matches bool) {
	const (
		cells        = 81
		mostBeside   = 40
		fewestBlanks = 20 // A region that is named 0 has fewer cells.
		separators   = " \t,;"
	)
	if len(line) < cells || len(line) > cells+mostBeside {
		return f, false
	}
	if len(line) > cells {
		start := strings.LastIndexAny(line[:mostBeside+1], separators) + 1
		before, rest := line[:start], line[start:]
		if strings.ContainsAny(before, "#/") || len(rest) < cells {
			return f, false
		}
		if len(rest) > cells && !strings.Contains(separators, rest[cells:][:1]) {
			return f, false
		}
		line = rest[:cells]
	}
	zeros, dots := strings.Count(line, "0"), strings.Count(line, ".")
	if min(zeros, dots) > 0 || max(zeros, dots) < fewestBlanks {
		return f, false
	}
	f.Shape = classicNine
	f.Givens, f.err = classicNine.ParseGrid(line)
	return f, f.err == nil
}

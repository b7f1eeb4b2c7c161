package puzzlefile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Most grids show their kind by their length. This file reads the records that must state it: those of the variants
// of version 2, whose grid may be a 3x3 or a figure, and those that have no givens.

// statesKind reports whether the record is to be read by readStated, even if it has givens.
func (r rules) statesKind() bool { return VersionFor(r.variant) > Version || r.marks != nil }

// readStated makes a puzzle of the rules and the text of each cell. Without cells it has no givens.
func (r rules) readStated(cells []string) find {
	if r.err != nil {
		return fault(r.err)
	}
	kind := sudoku.Kind{Size: r.size, Variant: r.variant}
	if kind.Size == 0 {
		kind.Size = sizeFor(r.variant, max(len(cells), len(r.regions)))
	}
	if kind.Size == 0 {
		return faultf(`this puzzle has no givens, so it needs a "size", such as 9`)
	}
	if r.cages != nil && r.variant&(sudoku.Calcudoku|sudoku.Killer) == sudoku.Calcudoku {
		return fault(errOperation)
	}
	f := gridOf(nil)
	f.role = statedPuzzle
	f.Cages = r.cages
	f.Marks = r.marks
	f.variant = r.variant
	f.regions = r.regions
	f.Shape, f.err = f.shapeOf(kind)
	if f.err == nil {
		f.Givens, f.err = statedGivens(f.Shape, cells)
	}
	if f.err == nil {
		f.err = placeMarkError(f.Check(), r.markList)
	}
	return f
}

// statedGivens also takes a figure whose gaps are left out.
func statedGivens(shape *sudoku.Shape, cells []string) (sudoku.Grid, error) {
	text := []byte(shape.Format(shape.NewGrid()))
	lacksGaps := len(cells) == len(shape.Cells())
	if len(cells) != len(text) && len(cells) != 0 && !lacksGaps {
		return nil, fmt.Errorf("a %s grid has %d cells, not %d", shape.Kind(), len(text), len(cells))
	}
	for at, cell := range cells {
		if lacksGaps {
			at = shape.Cells()[at]
		}
		switch {
		case isBlank(cell):
		case len(cell) == 1:
			text[at] = cell[0]
		default:
			return nil, fmt.Errorf("%s cannot stand in row %d, column %d of a %s grid",
				quoted(cell), at/shape.Width()+1, at%shape.Width()+1, shape.Kind())
		}
	}
	return shape.ParseGrid(string(text))
}

// charactersOf gives the cells of a grid that has one character for each, whatever stands between them.
func charactersOf(text string) []string { return strings.Split(strings.Join(tokensOf(text), ""), "") }

// statedCells gives the cells of one grid, which is a string, a list of cells or a list of rows.
// It reports false for anything else, such as a list of puzzles.
func statedCells(v jsonValue) (cells []string, isGrid bool) {
	if len(v.text) > longestValue || v.isObject() {
		return nil, false
	}
	if !v.isList() {
		return charactersOf(strings.TrimPrefix(v.String(), "null")), true
	}
	if cells := jsonRow(v); cells != nil && all(cells, isCell) {
		return cells, true
	}
	for item := range v.items() {
		row := jsonRow(item)
		if !item.isList() {
			row = charactersOf(item.String())
		}
		isPuzzle := len(row) > samuraiWidth || len(row) == smallestSize*smallestSize
		if item.isObject() || len(row) == 0 || isPuzzle {
			return nil, false
		}
		cells = append(cells, row...)
	}
	return cells, true
}

// readStatedRecord reads a JSON record that has these cells, or none.
func (r rules) readStatedRecord(v jsonValue, cells []string) find {
	r.err = cmp.Or(r.err, checkInnerObjects(v))
	f := r.readStated(cells)
	if box, isPair := pairOf(v.member("box")); isPair && f.err == nil {
		f.err = checkBox(f.Shape.Kind(), box)
	}
	if f.err == nil && r.markList.text == "" && needsMarks(r.variant) {
		f.Warning = fmt.Sprintf(`this %s puzzle has no "marks", and is read without any`, r.variant)
	}
	return f
}

// needsMarks reports whether a puzzle of the variant is expected to list marks.
func needsMarks(variant sudoku.Variant) bool {
	return slices.ContainsFunc((variant &^ sudoku.Killer).MarkTypes(), sudoku.MarkType.IsDrawn)
}

var errNoMarks = errors.New(`this puzzle's variant has marks, but the puzzle has no "marks" to list them`)

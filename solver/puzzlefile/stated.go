package puzzlefile

import (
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
func (r rules) readStatedRecord(cells []string) find {
	f := r.readStated(cells)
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

// ruleKeys are those without which a record would be another puzzle.
var ruleKeys = []string{"variant", "givens", "marks", "cages", "regions"}

// checkKeys refuses a key that is there twice or misspelt, or that holds what looks like marks.
func checkKeys(record jsonValue) error {
	var seen []string
	for name, value := range record.members() {
		if slices.Contains(ruleKeys, name) {
			if slices.Contains(seen, name) {
				return value.errorf("this puzzle has %q twice; keep just one", name)
			}
			seen = append(seen, name)
		}
		if slices.Contains(knownKeys, name) || slices.Contains(regionNames, name) || value.isMissing() {
			continue
		}
		for _, key := range ruleKeys {
			mayBeText := key != "marks" && key != "cages"
			couldBeMeant := value.isList() || mayBeText && value.isString()
			if isSlip(name, key) && couldBeMeant {
				return value.errorf("unknown key %q; did you mean %q?", name, key)
			}
		}
		if isListOfMarks(value) {
			return value.errorf(`this puzzle has cells under %.40q, which is not read; list them under "marks"`, name)
		}
	}
	return nil
}

// listsMarks reports whether a record has marks under a misspelt key.
func listsMarks(record jsonValue) bool {
	if len(record.text) > longestValue || !strings.Contains(record.text, `"cells"`) {
		return false
	}
	for name, value := range record.members() {
		if isSlip(name, "marks") && isListOfMarks(value) {
			return true
		}
	}
	return false
}

// isListOfMarks reports whether a list starts with an object that has cells.
func isListOfMarks(list jsonValue) bool {
	for item := range list.items() {
		return item.member("cells").isList()
	}
	return false
}

// isSlip reports whether two words differ by one letter, or by two that are swapped.
func isSlip(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	areSwapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return areSwapped || max(len(a), len(b)) == 1
}

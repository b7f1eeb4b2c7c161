package sudoku_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func puzzleOf(t *testing.T, size int, variant sudoku.Variant, marks ...sudoku.Mark) sudoku.Puzzle {
	t.Helper()
	shape, err := sudoku.NewShape(sudoku.Kind{Size: size, Variant: variant}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return sudoku.Puzzle{Shape: shape, Givens: shape.NewGrid(), Marks: marks}
}

func mark(t sudoku.MarkType, value int, cells ...int) sudoku.Mark {
	return sudoku.Mark{Type: t, Cells: cells, Value: value}
}

func TestEachMarkMeansWhatItsRuleSays(t *testing.T) {
	for _, c := range []struct {
		kind       sudoku.MarkType
		value      int
		good, fail string
	}{
		{sudoku.Odd, 0, "19", "12"}, {sudoku.Even, 0, "28", "3"},
		{sudoku.WhiteDot, 0, "54", "24"}, {sudoku.BlackDot, 0, "63", "34"},
		{sudoku.SumTen, 0, "37", "23"}, {sudoku.SumFive, 0, "41", "46"},
		{sudoku.Less, 0, "19", "91"}, {sudoku.ThermoLine, 0, "1378", "1338"},
		{sudoku.ArrowLine, 0, "9414", "4149"}, {sudoku.WhisperLine, 0, "1617", "159"},
		{sudoku.RenbanLine, 0, "5364", "3556"},
		{sudoku.SandwichSum, 9, "392714568", "391274568"}, {sudoku.SandwichSum, 0, "391274568", "392714568"},
		{sudoku.Skyline, 3, "214396578", "123495678"},
		{sudoku.Add, 7, "232", "25 1"}, {sudoku.Multiply, 12, "232", "36"},
		{sudoku.Subtract, 3, "25", "21"}, {sudoku.Divide, 3, "26", "72"},
		{sudoku.KillerCage, 7, "124", "232"}, {sudoku.KnightApart, 0, "12", "22"},
		{sudoku.NotConsecutive, 0, "24", "32"}, {sudoku.NoDot, 0, "25", "24"}, {sudoku.NoXV, 0, "24", "14"},
	} {
		for digits, want := range map[string]bool{c.good: true, c.fail: false} {
			m := mark(c.kind, c.value)
			var grid sudoku.Grid
			for cell, digit := range strings.ReplaceAll(digits, " ", "") {
				m.Cells = append(m.Cells, cell)
				grid = append(grid, uint8(digit-'0'))
			}
			if m.Holds(grid, 9) != want {
				t.Errorf("%s %d on %s holds: %v", c.kind, c.value, digits, !want)
			}
		}
	}
}

func TestAMarkThatMakesNoSenseIsNamed(t *testing.T) {
	const many = sudoku.OddEven | sudoku.Kropki | sudoku.Thermo | sudoku.Calcudoku | sudoku.Skyscrapers
	first := []sudoku.Mark{mark(sudoku.Odd, 0, 0), mark(sudoku.Add, 3, 0, 1), mark(sudoku.Skyline, 2, 0, 1, 2, 3)}
	for want, bad := range map[string]sudoku.Mark{
		"off the grid":            mark(sudoku.Odd, 0, 16),
		"has no cells":            mark(sudoku.ThermoLine, 0),
		"add arrow to":            mark(sudoku.ArrowLine, 0, 0, 1),
		"not side by side":        mark(sudoku.WhiteDot, 0, 3, 4),
		"needs 2 to 4 cells":      mark(sudoku.ThermoLine, 0, 0, 1, 2, 3, 7),
		"twice":                   mark(sudoku.ThermoLine, 0, 0, 1, 0),
		"takes no value":          mark(sudoku.BlackDot, 2, 0, 1),
		"type odd already":        mark(sudoku.Even, 0, 0),
		"type add already":        mark(sudoku.Multiply, 6, 1, 2),
		"type skyline already":    mark(sudoku.Skyline, 1, 0, 1, 2, 3),
		"whole row or column":     mark(sudoku.Skyline, 1, 4, 6, 5, 7),
		"from 1 to 4, not 5":      mark(sudoku.Skyline, 5, 4, 5, 6, 7),
		"no product":              mark(sudoku.Multiply, 10, 4, 5),
		"needs two cells, not 3":  mark(sudoku.Divide, 2, 4, 5, 6),
		"no type that a puzzle c": mark(sudoku.KillerCage, 3, 4, 5),
	} {
		err := puzzleOf(t, 4, many, append(slices.Clip(first), bad)...).Check()
		if named, isNamed := errors.AsType[*sudoku.MarkError](err); !isNamed || named.Index != len(first) {
			t.Errorf("%+v gives %v", bad, err)
		} else if !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %q, which lacks %q", bad, err, want)
		}
	}
}

func TestUnmarkedPairsAreConstraintsToo(t *testing.T) {
	// A 9x9 has 144 pairs side by side, 128 that touch at a corner, and 224 a knight's move apart.
	for want, p := range map[int]sudoku.Puzzle{
		0:   puzzleOf(t, 9, sudoku.Thermo),
		128: puzzleOf(t, 9, sudoku.AntiKing),
		224: puzzleOf(t, 9, sudoku.AntiKnight),
		144: puzzleOf(t, 9, sudoku.Kropki, mark(sudoku.BlackDot, 0, 9, 0)),
		289: puzzleOf(t, 9, sudoku.XV|sudoku.NonConsecutive,
			mark(sudoku.SumTen, 0, 0, 1), mark(sudoku.SumFive, 0, 0, 1)),
	} {
		if got := len(p.Constraints()); got != want {
			t.Errorf("%s has %d constraints, want %d", p.Shape.Kind(), got, want)
		}
	}
	p := puzzleOf(t, 9, sudoku.Kropki)
	p.Givens[0], p.Givens[1] = 3, 6
	if err := p.Clash(); err == nil || !strings.Contains(err.Error(), "no mark between them") {
		t.Errorf("the clash is %v", err)
	}
}

func TestFiguresShareTheirHouses(t *testing.T) {
	for variant, want := range map[sudoku.Variant][3]int{
		sudoku.Twin: {15, 153, 53}, sudoku.Butterfly: {12, 144, 64}, sudoku.Flower: {15, 189, 87},
	} {
		shape := puzzleOf(t, 9, variant).Shape
		if got := [3]int{shape.Width(), len(shape.Cells()), len(shape.Houses())}; got != want {
			t.Errorf("%s has the width, cells and houses %v, want %v", variant, got, want)
		}
	}
}

func TestAFingerprintSeesMarksAndValues(t *testing.T) {
	thermo := func(given uint8, cells ...int) uint64 {
		p := puzzleOf(t, 9, sudoku.Thermo, mark(sudoku.ThermoLine, 0, cells...))
		p.Givens[40] = given
		return p.Fingerprint()
	}
	if thermo(1, 0, 1, 2, 3) != thermo(1, 80, 71, 62, 53) {
		t.Error("a turned puzzle has another fingerprint")
	}
	different := []uint64{
		thermo(1, 0, 1, 2, 3), thermo(2, 0, 1, 2, 3), thermo(1, 3, 2, 1, 0), thermo(0, 0, 1), thermo(0, 0, 1, 2),
	}
	if len(slices.Compact(slices.Sorted(slices.Values(different)))) != len(different) {
		t.Errorf("different puzzles share a fingerprint: %v", different)
	}
}

func TestJoinedNamesAndMarksAreWrittenOneWay(t *testing.T) {
	variant, err := sudoku.ParseVariant("Thermo + anti-king+X+killer")
	if err != nil || variant.String() != "killer+x+anti-king+thermo" {
		t.Errorf("the variant is %s (%v)", variant, err)
	}
	written, _ := json.Marshal([]sudoku.Mark{mark(sudoku.SandwichSum, 0, 1), mark(sudoku.SumTen, 0, 1, 2)})
	if want := `[{"type":"sandwich","cells":[1],"value":0},{"type":"x","cells":[1,2]}]`; string(written) != want {
		t.Errorf("the marks are written as %s", written)
	}
}

package sudoku_test

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func failed[T any](_ T, err error) bool { return err != nil }

func TestValuesOutOfRange(t *testing.T) {
	p := parse(t, line)
	small := parse(t, "12.43.12.1434.2.").Shape
	for _, c := range []struct {
		call      string
		got, want any
	}{
		{"Level(0).Ceiling", sudoku.Level(0).Ceiling(), sudoku.Rating(0)},
		{"Level(8).Ceiling", sudoku.Level(8).Ceiling(), sudoku.Rating(0)},
		{"Level(-1).Ceiling", sudoku.Level(-1).Ceiling(), sudoku.Rating(0)},
		{"Level(8).String", sudoku.Level(8).String(), ""},
		{"Level(-1).String", sudoku.Level(-1).String(), ""},
		{"LevelOf 1000", sudoku.LevelOf(p, 1000), sudoku.Extreme},
		{"LevelOf -1", sudoku.LevelOf(p, -1), sudoku.Easy},
		{"LevelOf without a shape", sudoku.LevelOf(sudoku.Puzzle{Givens: p.Givens}, 10), sudoku.Easy},
		{"Rating(-15).String", sudoku.Rating(-15).String(), ""},
		{"HouseKind(6).String", sudoku.HouseKind(6).String(), ""},
		{"HouseKind(6).IsLine", sudoku.HouseKind(6).IsLine(), false},
		{"Variant(1<<40 + 31).String", sudoku.Variant(1<<40 + 31).String(), "killer+jigsaw+samurai+hyper+x"},
		{"Variant(32).Has", sudoku.Variant(32).Has(sudoku.X), false},
		{"Kind{}.String", sudoku.Kind{}.String(), "0x0"},
		{"Kind{}.Width", sudoku.Kind{}.Width(), 0},
		{"Kind{}.Box", fmt.Sprint(sudoku.Kind{}.Box()), "0 1"},
		{"Grid(nil).Clues", sudoku.Grid(nil).Clues(), 0},
		{"Has(-1)", small.Has(-1), false},
		{"Has(16)", small.Has(16), false},
		{"Format nil", small.Format(nil), ""},
		{"Format short", small.Format(sudoku.Grid{1, 0}), "1."},
		{"Format long", small.Format(make(sudoku.Grid, 18)), strings.Repeat(".", 16) + "??"},
		{"Format high digits", small.Format(sudoku.Grid{25, 26, 255}), "P??"},
		{"Parse nothing fails", failed(sudoku.Parse("")), true},
		{"Parse 26x26 fails", failed(sudoku.Parse(strings.Repeat(".", 26*26))), true},
		{"ParseLevel nothing fails", failed(sudoku.ParseLevel("")), true},
		{"ParseVariant nothing fails", failed(sudoku.ParseVariant("")), true},
		{"ParseGrid short fails", failed(small.ParseGrid("1")), true},
		{"ParseGrid high digit fails", failed(small.ParseGrid("5" + strings.Repeat(".", 15))), true},
		{"ParseGrid other letters fails", failed(small.ParseGrid(strings.Repeat("é", 16))), true},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %#v, want %#v", c.call, c.got, c.want)
		}
	}
}

func TestImpossibleShapes(t *testing.T) {
	jigsaw := sudoku.Kind{Size: 4, Variant: sudoku.Jigsaw}
	for _, c := range []struct {
		kind    sudoku.Kind
		regions []uint8
	}{
		{kind: sudoku.Kind{}},
		{kind: sudoku.Kind{Size: -9}},
		{kind: sudoku.Kind{Size: 3}},
		{kind: sudoku.Kind{Size: 7}},
		{kind: sudoku.Kind{Size: 26}},
		{kind: sudoku.Kind{Size: math.MaxInt}},
		{kind: sudoku.Kind{Size: 9, Variant: 1 << 40}},
		{kind: sudoku.Kind{Size: 6, Variant: sudoku.Hyper}},
		{kind: sudoku.Kind{Size: 16, Variant: sudoku.Killer}},
		{kind: sudoku.Kind{Size: 9, Variant: sudoku.Samurai | sudoku.Twin}},
		{kind: sudoku.Kind{Size: 9, Variant: sudoku.Flower | sudoku.Futoshiki}},
		{kind: sudoku.Kind{Size: 2, Variant: sudoku.Calcudoku}},
		{kind: sudoku.Kind{Size: 12, Variant: sudoku.Thermo}},
		{kind: jigsaw},
		{jigsaw, make([]uint8, 15)},
		{jigsaw, []uint8{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 255}},
		{sudoku.Kind{Size: 4}, make([]uint8, 16)},
	} {
		if _, err := sudoku.NewShape(c.kind, c.regions); err == nil {
			t.Errorf("%s with the regions %v was accepted", c.kind, c.regions)
		}
	}
}

func TestNilAndZeroShapesHaveNoCells(t *testing.T) {
	for _, s := range []*sudoku.Shape{nil, {}} {
		got := []any{
			s.Kind(), s.Width(), len(s.Houses()), len(s.Cells()), len(s.Regions()), len(s.NewGrid()),
			s.Has(0), s.Format(sudoku.Grid{1}), failed(s.ParseGrid("")),
		}
		if want := []any{sudoku.Kind{}, 0, 0, 0, 0, 0, false, "?", true}; !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestMalformedPuzzles(t *testing.T) {
	classic := newShape(t, sudoku.Kind{Size: 9})
	killer := newShape(t, sudoku.Kind{Size: 9, Variant: sudoku.Killer})
	samurai := newShape(t, sudoku.Kind{Size: 9, Variant: sudoku.Samurai})
	withDigit := func(shape *sudoku.Shape, cell int, digit uint8) sudoku.Puzzle {
		p := sudoku.Puzzle{Shape: shape, Givens: shape.NewGrid()}
		p.Givens[cell] = digit
		return p
	}
	withCage := func(shape *sudoku.Shape, sum int, cells ...int) sudoku.Puzzle {
		return sudoku.Puzzle{Shape: shape, Givens: shape.NewGrid(), Cages: []sudoku.Cage{{Sum: sum, Cells: cells}}}
	}
	for name, p := range map[string]sudoku.Puzzle{
		"zero":              {},
		"zero shape":        {Shape: &sudoku.Shape{}},
		"no shape":          {Givens: classic.NewGrid()},
		"no givens":         {Shape: classic},
		"short":             {Shape: classic, Givens: make(sudoku.Grid, 80)},
		"long":              {Shape: classic, Givens: make(sudoku.Grid, 82)},
		"digit 10":          withDigit(classic, 0, 10),
		"digit 255":         withDigit(classic, 0, 255),
		"digit in a gap":    withDigit(samurai, 9, 1),
		"cage in a classic": withCage(classic, 3, 0, 1),
		"empty cage":        withCage(killer, 3),
		"cage of ten":       withCage(killer, 45, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9),
		"sum 0":             withCage(killer, 0, 0, 1),
		"sum 46":            withCage(killer, 46, 0, 1),
		"cell -1":           withCage(killer, 3, 0, -1),
		"cell 81":           withCage(killer, 3, 0, 81),
		"cell twice":        withCage(killer, 3, 0, 0),
	} {
		fault := p.Check()
		if fault == nil {
			t.Errorf("%s: it passes Check", name)
		} else if clash := p.Clash(); clash == nil || clash.Error() != fault.Error() {
			t.Errorf("%s: Clash gives %v, want %v", name, clash, fault)
		}
		if fingerprint := p.Fingerprint(); fingerprint != 0 {
			t.Errorf("%s: its fingerprint is %d", name, fingerprint)
		}
	}
}

package spec

import (
	"testing"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func TestVariantsAsPeopleTypeThem(t *testing.T) {
	names := map[string]string{
		"Anti Knight":           "anti-knight",
		"antiknight":            "anti-knight",
		"anti-knight-anti-king": "anti-knight+anti-king",
		"odd even":              "odd-even",
		"Even/Odd":              "odd-even",
		"Thermo + X":            "x+thermo",
		"Thermometer Sudoku":    "thermo",
		"non consecutive":       "non-consecutive",
		"x-consecutive":         "x+consecutive",
		"German whispers":       "whisper",
		"XV":                    "xv",
		"killer-x":              "killer+x",
		"windoku, diagonal":     "hyper+x",
		"standard":              "classic",
	}
	for _, rule := range sudoku.AllRules().Rules() {
		names[rule.String()] = rule.String()
	}
	for text, want := range names {
		if got, err := ParseVariant(text); err != nil || got.String() != want {
			t.Errorf("%q gives %s and %v, want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"", "+", "anti", "knight", "non", "odd", "xx", "thermox", "german"} {
		if got, err := ParseVariant(text); err == nil {
			t.Errorf("%q is taken for %s", text, got)
		}
	}
}

package board

import (
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func TestTheListOfAHiddenWordsLettersSpellsNoWord(t *testing.T) {
	for word, want := range map[string]string{
		"slap":   "LPSA",   // not ALPS
		"begins": "BGNSEI", // not BEGINS
		"école":  "CLEOÉ",
		"brae":   "EARB",
	} {
		symbols, err := HiddenWord(word, sudoku.Kind{Size: len([]rune(word))})
		if got := strings.Join(symbols.Sorted(), ""); err != nil || got != want {
			t.Errorf("%s is listed as %s, not %s (%v)", word, got, want, err)
		}
	}
}

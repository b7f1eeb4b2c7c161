package board

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"github.com/sudokubook/sudokubook/layout/internal/clipart"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// checkWord says why a word's letters cannot stand for a kind's digits, after any name that may have been meant.
func checkWord(word string, labels []string, kind sudoku.Kind) error {
	err := checkLetters(word, labels, kind)
	if err == nil {
		return nil
	}
	if name := nearestName(strings.ToLower(word)); name != "" {
		return fmt.Errorf("did you mean %q? As a word to hide, %w", name, err)
	}
	return err
}

// nearestName finds the name of other symbols that a word is a slip or two away from, or starts, as "toys" does
// "toybox". It is empty if there is none.
func nearestName(word string) string {
	const lettersPerSlip, shortestStart = 3, 3
	start := strings.TrimSuffix(word, "s")
	for _, name := range slices.Concat(clipart.Names(), []string{"digits", "letters", "shapes"}) {
		isNear := levenshtein.ComputeDistance(word, name) <= min(len(name)/lettersPerSlip, 2)
		isStart := len(start) >= shortestStart && strings.HasPrefix(name, start)
		if word != name && (isNear || isStart) {
			return name
		}
	}
	return ""
}

func checkLetters(word string, labels []string, kind sudoku.Kind) error {
	if len(labels) != kind.Size {
		return fmt.Errorf("%q has %d characters, and a %s needs %d different ones; "+
			"or write digits, letters or shapes, or a set of pictures: %s",
			word, len(labels), kind, kind.Size, strings.Join(clipart.Names(), ", "))
	}
	for i, label := range labels {
		if slices.Contains(labels[:i], label) {
			return fmt.Errorf("%q has %s twice; choose a word whose letters all differ", word, label)
		}
		if char := []rune(label)[0]; unicode.IsMark(char) || !unicode.IsGraphic(char) {
			return fmt.Errorf("%q has a character that cannot stand alone in a cell", word)
		}
	}
	return nil
}

package board

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sudokubook/sudokubook/layout/internal/text"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Symbols is what stands for the digits.
type Symbols struct {
	Labels []string // one for each digit; numbers where there are shapes
	Shapes bool
	Digits bool
	Word   bool // the user's own characters, which a solver must be told
}

// ParseSymbols reads "digits", "letters", "shapes", or a word with one character for each digit.
func ParseSymbols(name string, kind sudoku.Kind) (Symbols, error) {
	s := Symbols{Labels: make([]string, kind.Size)}
	for i := range s.Labels {
		s.Labels[i] = strconv.Itoa(i + 1)
	}
	switch strings.ToLower(name) {
	case "", "digits", "numbers":
		s.Digits = true
		return s, nil
	case "letters":
		for i := range s.Labels {
			s.Labels[i] = string(rune('A' + i))
		}
	case "shapes":
		s.Shapes = true
		if kind.Size > len(shapes) {
			return s, fmt.Errorf("there are %d shapes, and a %s needs %d; write symbols: letters",
				len(shapes), kind, kind.Size)
		}
	default:
		letters := strings.ToUpper(strings.Join(strings.Fields(name), ""))
		s.Word = true
		s.Labels = text.Clusters(letters)
		if err := checkWord(name, s.Labels, kind); err != nil {
			return s, err
		}
	}
	if kind.Variant.HasValues() {
		return s, fmt.Errorf("the rules of a %s need digits, not %s; leave symbols out", kind.Variant, name)
	}
	return s, nil
}

func checkWord(word string, labels []string, kind sudoku.Kind) error {
	if len(labels) != kind.Size {
		return fmt.Errorf("%q has %d characters, and a %s needs %d different ones; or write digits, letters or shapes",
			word, len(labels), kind, kind.Size)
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

// Sorted lists the labels in an order that does not give a word away.
func (s Symbols) Sorted() []string { return slices.Sorted(slices.Values(s.Labels)) }

// wide reports whether some cells hold two figures.
func (s Symbols) wide() bool { return s.Digits && len(s.Labels) > 9 }

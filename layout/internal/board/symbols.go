package board

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/sudokubook/sudokubook/layout/internal/clipart"
	"github.com/sudokubook/sudokubook/layout/internal/text"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Symbols is what stands for the digits.
type Symbols struct {
	Labels []string // one for each digit; numbers where there are shapes
	Shapes bool
	Digits bool
	Word   bool // the user's own characters, which a solver must be told

	IsHidden bool // The word is for the solver to find.

	// Pictures has an entry for each digit in a built-in set or a user's list. A picture's label is its name.
	Pictures []Picture
	Set      string // the name of a built-in set
}

// ParseSymbols reads "digits", "letters", "shapes", a set of pictures, or a word with one character for each digit.
func ParseSymbols(name string, kind sudoku.Kind) (Symbols, error) {
	s := Symbols{Labels: make([]string, kind.Size)}
	for i := range s.Labels {
		s.Labels[i] = strconv.Itoa(i + 1)
	}
	keyword := strings.ToLower(name)
	set := clipart.Find(keyword)
	switch {
	case keyword == "", keyword == "digits", keyword == "numbers":
		s.Digits = true
		return s, nil
	case keyword == "letters":
		for i := range s.Labels {
			s.Labels[i] = string(rune('A' + i))
		}
	case keyword == "shapes":
		s.Shapes = true
		if kind.Size > len(shapes) {
			return s, fmt.Errorf("there are %d shapes, and a %s needs %d; write symbols: letters",
				len(shapes), kind, kind.Size)
		}
	case set != nil:
		if kind.Size > len(set) {
			return s, fmt.Errorf("the set %s has %d pictures, and a %s needs %d; "+
				"list your own, or write symbols: letters", keyword, len(set), kind, kind.Size)
		}
		s.Set = keyword
		for i := range s.Labels {
			s.Labels[i] = set[i].Name
			s.Pictures = append(s.Pictures, Picture{BuiltIn: &set[i]})
		}
	default:
		s.Word = true
		s.Labels = lettersOf(name)
		if err := checkWord(name, s.Labels, kind); err != nil {
			return s, err
		}
	}
	if kind.Variant.HasValues() {
		return s, fmt.Errorf("the rules of a %s need digits, not %s; leave symbols out", kind.Variant, name)
	}
	return s, nil
}

func lettersOf(word string) []string {
	return text.Clusters(strings.ToUpper(strings.Join(strings.Fields(word), "")))
}

// Sorted lists the labels in alphabetical order. A hidden word's vowels come last,
// since letters in plain order often spell a word, as those of "slap" spell "alps".
func (s Symbols) Sorted() []string {
	sorted := slices.Sorted(slices.Values(s.Labels))
	if !s.IsHidden {
		return sorted
	}
	var others, vowels []string
	for _, label := range sorted {
		if strings.ContainsAny(norm.NFD.String(label), "AEIOU") {
			vowels = append(vowels, label)
		} else {
			others = append(others, label)
		}
	}
	sorted = slices.Concat(others, vowels)
	if slices.Equal(sorted, s.Labels) {
		slices.Reverse(sorted) // The letters of a word such as "brae" are in that order as they are.
	}
	return sorted
}

// HasPieces reports whether a child lays the symbols on the grid as pieces, rather than writes them.
// That is so of shapes, of built-in pictures, and of a user's list.
func (s Symbols) HasPieces() bool { return s.Shapes || s.Pictures != nil }

// IsDrawn reports whether a shape or a picture stands for a digit, so that it cannot be part of a line of text.
func (s Symbols) IsDrawn(digit int) bool {
	return s.Shapes || s.Pictures != nil && s.Pictures[digit-1].isSet()
}

// HasDrawings reports whether any digit IsDrawn.
func (s Symbols) HasDrawings() bool {
	return s.Shapes || slices.ContainsFunc(s.Pictures, Picture.isSet)
}

// HasTexts reports whether a user's list has any texts.
func (s Symbols) HasTexts() bool {
	return slices.ContainsFunc(s.Pictures, func(p Picture) bool { return !p.isSet() })
}

// Equal reports whether both show the same for each digit.
func (s Symbols) Equal(other Symbols) bool {
	isSame := func(a, b Picture) bool { return a.BuiltIn == b.BuiltIn && bytes.Equal(a.File, b.File) }
	return s.Shapes == other.Shapes && slices.Equal(s.Labels, other.Labels) &&
		slices.EqualFunc(s.Pictures, other.Pictures, isSame)
}

// wide reports whether some cells hold two figures.
func (s Symbols) wide() bool { return s.Digits && len(s.Labels) > 9 }

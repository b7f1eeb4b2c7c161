package board

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/text"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// longestText is the most characters that a text may have. More would be too small to read in any cell.
const longestText = 8

// ListedSymbols takes a user's list of pictures and texts, which has passed CheckList and CheckListed.
func ListedSymbols(list []book.Symbol) Symbols {
	var s Symbols
	for _, symbol := range list {
		s.Labels = append(s.Labels, symbol.Text)
		s.Pictures = append(s.Pictures, Picture{File: symbol.Picture})
	}
	return s
}

// CheckList says why a list as a whole cannot stand for a kind's digits.
func CheckList(list []book.Symbol, kind sudoku.Kind) error {
	if kind.Variant.HasValues() {
		return fmt.Errorf("the rules of a %s need digits, not pictures or texts; leave symbols out", kind.Variant)
	}
	if len(list) != kind.Size {
		return fmt.Errorf("the list has %d, and a %s needs %d symbols; list that many, or change the size",
			len(list), kind, kind.Size)
	}
	return nil
}

// CheckListed says what is wrong with the symbol at an index of a list.
func CheckListed(list []book.Symbol, index int) error {
	symbol := list[index]
	if len(symbol.Picture) > 0 {
		isSame := func(other book.Symbol) bool { return bytes.Equal(other.Picture, symbol.Picture) }
		if first := slices.IndexFunc(list, isSame); first < index {
			return fmt.Errorf("%s is the same picture as number %d of the list; choose pictures that all differ",
				symbol.Text, first+1)
		}
		return nil
	}
	isSame := func(other book.Symbol) bool { return len(other.Picture) == 0 && other.Text == symbol.Text }
	isSeen := func(char rune) bool { return unicode.In(char, unicode.L, unicode.N, unicode.P, unicode.S) }
	length := len(text.Clusters(symbol.Text))
	switch {
	case !strings.ContainsFunc(symbol.Text, isSeen):
		return fmt.Errorf("number %d of the list is empty; give a text, or a PNG or JPEG file", index+1)
	case length > longestText:
		return fmt.Errorf("%q has %d characters, and a cell holds %d; shorten it, or name a .png or .jpg file",
			symbol.Text, length, longestText)
	case slices.IndexFunc(list, isSame) < index:
		return fmt.Errorf("%q is in the list twice; choose symbols that all differ", symbol.Text)
	}
	return nil
}

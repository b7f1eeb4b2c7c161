package theme

import (
	"cmp"

	"github.com/sudokubook/sudokubook/layout/book"
)

// Size is a length that follows a measure, such as a grid's side, so that one theme suits every page.
// A field that is left zero has no effect.
type Size struct {
	Times, Per book.Length // The measure is multiplied by Times and divided by Per.
	Plus       book.Length
	Min, Max   book.Length
}

// Of gives the length for a measure.
func (s Size) Of(measure book.Length) book.Length {
	length := s.Plus + measure*cmp.Or(s.Times, 1)/cmp.Or(s.Per, 1)
	if s.Min > 0 {
		length = max(length, s.Min)
	}
	if s.Max > 0 {
		length = min(length, s.Max)
	}
	return length
}

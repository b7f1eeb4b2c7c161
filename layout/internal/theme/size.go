package theme

import (
	"cmp"

	"github.com/sudokubook/sudokubook/layout/book"
)

// Size is a length that follows a measure, such as a grid's side, so that one theme suits every page.
// The measure is multiplied by Times and divided by Per. A field that is left zero has no effect.
type Size struct {
	Times          book.Length `range:"0.01 20"`
	Per            book.Length `range:"1 1000"`
	Plus, Min, Max book.Length `range:"0 200" unit:"pt"`
}

// Fixed is the same length for any measure.
func Fixed(length book.Length) Size { return Size{Min: length, Max: length} }

// IsFixed reports whether the measure plays no part.
func (s Size) IsFixed() bool { return s.Min > 0 && s.Min == s.Max }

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

// Package ornament draws what only decorates a page: rules, borders and emblems.
//
// A theme names one of each, and a Pen draws them by those names. Each kind has a file with a table of its drawings.
package ornament

import (
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/text"
)

// Length is a distance in points.
type Length = draw.Length

// Pen is what ornaments are drawn with.
type Pen struct {
	Ink    draw.Color
	Light  draw.Color // a tint of the ink
	Faint  draw.Color // for a plain rule
	Line   Length     // the thinnest that may be drawn
	Digits *text.Face
}

// line is a weight, or the thinnest that may be drawn if that is more.
func (p Pen) line(weight Length) Length { return max(weight, p.Line) }

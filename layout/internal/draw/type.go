package draw

import (
	"unicode"
	"unicode/utf8"
)

// Face is a font with its fallbacks. The last is only loaded when it is needed.
type Face struct {
	Fonts    []*Font
	Fallback string // a built-in font's name
}

// FontFor picks the first font that has the character, or nil.
func (f *Face) FontFor(char rune) *Font {
	for _, font := range f.Fonts {
		if font.Has(char) {
			return font
		}
	}
	if font := Builtin(f.Fallback); font.Has(char) {
		return font
	}
	return nil
}

// shapedScripts have letters that join, reorder or run from right to left.
var shapedScripts = []*unicode.RangeTable{
	unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko,
	unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati, unicode.Oriya, unicode.Tamil,
	unicode.Telugu, unicode.Kannada, unicode.Malayalam, unicode.Sinhala, unicode.Thai, unicode.Lao,
	unicode.Tibetan, unicode.Myanmar, unicode.Khmer, unicode.Mongolian,
}

// NeedsShaping reports whether the character belongs to a script that cannot be set here.
func NeedsShaping(char rune) bool {
	const firstOfThem = 0x590 // Most text lies below this, and needs no search.
	return char >= firstOfThem && unicode.In(char, shapedScripts...)
}

// Type is a face at a size and in a colour.
type Type struct {
	Face  *Face
	Size  Length
	Color Color
	Kern  bool // worth its cost in headings only
}

// Sized changes the size.
func (t Type) Sized(size Length) Type {
	t.Size = size
	return t
}

// In changes the colour.
func (t Type) In(color Color) Type {
	t.Color = color
	return t
}

// CapHeight is the height of capitals and digits.
func (t Type) CapHeight() Length { return t.Face.Fonts[0].CapHeight * t.Size }

// runs cuts the text where the font changes or a pair is kerned, and returns its width.
// A character that no font has is visited alone, with a nil font.
func (t Type) runs(text string, visit func(font *Font, run string, x Length)) Length {
	var current *Font
	var x, startX Length
	start, previous := 0, rune(0)
	for i, char := range text {
		font := t.Face.FontFor(char)
		if NeedsShaping(char) {
			font = nil
		}
		sameFont := font == current && font != nil
		withinWord := char != ' ' && previous != ' '
		kern := Length(0)
		if t.Kern && sameFont && withinWord {
			kern = font.kern(previous, char) * t.Size
		}
		if !sameFont || kern != 0 {
			if i > start && visit != nil {
				visit(current, text[start:i], startX)
			}
			x += kern
			current = font
			start, startX = i, x
		}
		previous = char
		if font != nil {
			x += font.glyph(char).advance * t.Size
		}
	}
	if len(text) > start && visit != nil {
		visit(current, text[start:], startX)
	}
	return x
}

// Width measures a line.
func (t Type) Width(text string) Length { return t.runs(text, nil) }

// Shrunk lowers the size, down to least, until the line fits the width.
func (t Type) Shrunk(text string, width, least Length) Type {
	if natural := t.Width(text); natural > width {
		t.Size = max(t.Size*width/natural, min(least, t.Size))
	}
	return t
}

// Cut shortens a line that is too wide, and ends it with an ellipsis.
func (t Type) Cut(text string, width Length) string {
	if t.Width(text) <= width+0.01 {
		return text
	}
	left := width - t.Width("…")
	for i, char := range text {
		left -= t.Width(string(char))
		if left < 0 {
			return text[:i] + "…"
		}
	}
	return text
}

// Align says which point of a line is given.
type Align Length

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Write sets a line on a baseline, and returns its width.
func (p *Page) Write(t Type, at Point, align Align, text string) Length {
	if align != Left {
		at.X -= t.Width(text) * Length(align)
	}
	// A heading's first letter stays inside its left edge, even one with a tail.
	if first, _ := utf8.DecodeRuneInString(text); t.Kern && align == Left {
		at.X -= min(t.Face.Fonts[0].glyph(first).ink.X, 0) * t.Size
	}
	return t.runs(text, func(font *Font, run string, x Length) {
		if font == nil {
			p.Missing = append(p.Missing, []rune(run)...)
			return
		}
		p.Items = append(p.Items, &Text{Font: font, Size: t.Size, At: at.Plus(x, 0), String: run, Color: t.Color})
	})
}

// WriteCentred sets a line with the middle of its capitals on the point.
func (p *Page) WriteCentred(t Type, centre Point, text string) {
	p.Write(t, centre.Plus(0, t.CapHeight()/2), Centre, text)
}

package pages

import (
	"strings"
	"unicode"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// spine sets the title and author to be read from the top, if the spine is thick enough for them.
func (canvas *canvas) spine(c *cover) {
	// From its accents to its descenders, a line is about as high as its type size.
	size, length := min(c.spine.W-2*spineClear, 20), c.spine.H-2*c.safe
	if !c.spineText || size < max(canvas.minType, 6) {
		return
	}
	top := draw.Pt(c.spine.Centre().X, c.safe)
	author := canvas.body.Sized(max(0.7*size, canvas.minType)).In(c.ink)
	used := canvas.downward(author, top.Plus(0, length), draw.Right, length/3, canvas.Book.Author)
	canvas.downward(canvas.display.Sized(size).In(c.ink), top, draw.Left, length-used-size, canvas.Title)
}

// downward writes down the page, and returns the length used. Chinese stands upright; other text lies on its side.
func (c *canvas) downward(t draw.Type, at draw.Point, align draw.Align, room Length, text string) Length {
	isHan := func(char rune) bool { return unicode.Is(unicode.Han, char) }
	chars, pitch := []rune(text), 1.15*t.Size
	length := Length(len(chars)) * pitch
	if strings.ContainsFunc(text, isHan) && !strings.ContainsFunc(text, unicode.IsLower) && length <= room {
		for i, char := range chars {
			var square draw.Page
			square.WriteCentred(t, draw.Point{}, string(char))
			place := draw.Transform{Scale: 1, Shift: at.Plus(0, (Length(i)+0.5)*pitch-length*Length(align))}
			if unicode.In(char, unicode.Ps, unicode.Pe, unicode.Pd) {
				place.Turns = 1 // brackets and dashes follow the line
			}
			c.Paste(&square, place)
		}
		return length
	}
	var strip draw.Page
	t = t.Shrunk(text, room, c.minType)
	length = strip.Write(t, draw.Pt(0, 0.27*t.Size), align, t.Cut(text, room))
	c.Paste(&strip, draw.Transform{Turns: 1, Scale: 1, Shift: at})
	return length
}

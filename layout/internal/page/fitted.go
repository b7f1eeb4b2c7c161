package page

import "github.com/sudokubook/sudokubook/layout/internal/draw"

const (
	fittedLineHeight = 1.25 // from the top of the accents to the foot of the descenders, in type sizes
	shrinkStep       = 0.94
	mostShrinking    = 3 // A long word makes the type at most so many times smaller.
)

// fitted is a title or the like, in lines of even length.
type fitted struct {
	lines         []draw.Line
	size, leading Length
	above, below  Length // the first baseline, and the last
}

// fit shrinks the type, down to the least size, until no word is broken and the lines fit the height.
func (s *Setup) fit(t draw.Type, text string, width, height, least Length) fitted {
	spacing := s.Theme.Leading.Subtitle
	if t.Face == s.Display.Face {
		spacing = s.Theme.Leading.Title
	}
	t = t.Shrunk(t.WidestWord(text), width-Tolerance, max(least, t.Size/mostShrinking))
	heightOf := func(lines []draw.Line) Length { return Length(len(lines)) * draw.LeadingFor(lines, spacing*t.Size) }
	for t.Size > least && heightOf(t.Wrap(text, width)) > height {
		t.Size = max(shrinkStep*t.Size, least)
	}
	f := fitted{lines: t.WrapEvenly(text, width), size: t.Size}
	if len(f.lines) == 0 {
		return fitted{}
	}
	f.leading = draw.LeadingFor(f.lines, spacing*t.Size)
	above, _ := f.lines[0].Reach()
	_, below := f.lines[len(f.lines)-1].Reach()
	f.above = max(above, FittedBaselineDrop*t.Size)
	f.below = max(below, (fittedLineHeight-FittedBaselineDrop)*t.Size)
	return f
}

func (f fitted) height() Length { return f.above + Length(len(f.lines)-1)*f.leading + f.below }

func (f fitted) width() (widest Length) {
	for _, line := range f.lines {
		widest = max(widest, line.Width())
	}
	return widest
}

// Fitted sets a title or the like in lines of even length. It shrinks the type,
// as far as that stays readable, until no word is broken and the lines fit the height.
func (s *Setup) Fitted(t draw.Type, text string, width, height Length, align draw.Align) Block {
	f := s.fit(t, text, width, height, min(s.Small.Size, t.Size))
	if f.lines == nil {
		return Block{}
	}
	return Block{Height: f.height(), Paint: func(c *Canvas, at draw.Point) {
		c.WriteLines(f.lines, at.Plus(width*Length(align), f.above), align, f.leading)
	}}
}

package draw

import (
	"sort"
	"strings"

	"github.com/sudokubook/sudokubook/layout/internal/text"
)

// Type is a face at a size and in a colour.
type Type struct {
	Face  *text.Face
	Size  Length
	Color Color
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
func (t Type) CapHeight() Length { return Length(t.Face.Font().CapHeight) * t.Size }

// Width measures a line.
func (t Type) Width(line string) Length { return Length(t.Face.Shape(line).Width) * t.Size }

// Shrunk lowers the size, down to least, until the line fits the width.
func (t Type) Shrunk(line string, width, least Length) Type {
	if natural := t.Width(line); natural > width {
		t.Size = max(t.Size*width/natural, min(least, t.Size))
	}
	return t
}

// Cut shortens a line that is too wide, and ends it with an ellipsis. No accent is parted from its letter.
func (t Type) Cut(line string, width Length) string {
	if t.Width(line) <= width+0.01 {
		return line
	}
	clusters := text.Clusters(line)
	shortened := func(count int) string { return strings.Join(clusters[:count], "") + "…" }
	tooMany := sort.Search(len(clusters), func(count int) bool { return t.Width(shortened(count)) > width })
	return shortened(max(tooMany-1, 0))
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
func (p *Page) Write(t Type, at Point, align Align, line string) Length {
	return p.writeLine(Line{t.Face.Shape(line), t.Size, t.Color}, at, align)
}

func (p *Page) writeLine(line Line, at Point, align Align) Length {
	width := line.Width()
	at.X -= width * Length(align)
	first := len(p.Items)
	for i := range line.shaped.Runs {
		run := &line.shaped.Runs[i]
		start := at.Plus(Length(run.X)*line.size, 0)
		p.Items = append(p.Items, &Text{Run: run, Size: line.size, At: start, Color: line.color})
	}
	p.keepUnmirrored(first, Rect{X: at.X, W: width})
	p.Missing = append(p.Missing, line.shaped.Missing...)
	return width
}

// WriteCentred sets a line with the middle of its capitals on the point.
func (p *Page) WriteCentred(t Type, centre Point, line string) {
	p.Write(t, centre.Plus(0, t.CapHeight()/2), Centre, line)
}

// WriteLines sets lines from a first baseline, and returns the baseline that would follow.
func (p *Page) WriteLines(lines []Line, at Point, align Align, leading Length) Length {
	for _, line := range lines {
		p.writeLine(line, at, align)
		at.Y += leading
	}
	return at.Y
}

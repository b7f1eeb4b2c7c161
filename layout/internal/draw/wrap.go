package draw

import "github.com/sudokubook/sudokubook/layout/internal/text"

// Span is text in one type.
type Span struct {
	Type Type
	Text string
}

// Spans is a paragraph. Its spans may differ in their faces, and all take the size and the colour of the first.
type Spans []Span

// Line is text that is shaped, and ready to be written.
type Line struct {
	shaped *text.Line
	size   Length
	color  Color
}

// Width measures the line.
func (l Line) Width() Length { return Length(l.shaped.Width) * l.size }

// Reach is how far the line's ink goes above its baseline, and how far below.
func (l Line) Reach() (above, below Length) {
	for _, run := range l.shaped.Runs {
		above = max(above, Length(-run.Ink.Top)*l.size)
		below = max(below, Length(run.Ink.Bottom)*l.size)
	}
	return above, below
}

// LeadingFor widens a leading until no line touches the next, as stacked Thai or Urdu letters would.
func LeadingFor(lines []Line, leading Length) Length {
	const gap = 0.04 // in type sizes
	for i := 1; i < len(lines); i++ {
		_, below := lines[i-1].Reach()
		above, _ := lines[i].Reach()
		leading = max(leading, below+above+gap*lines[i].size)
	}
	return leading
}

// Wrap breaks a paragraph into lines.
func (s Spans) Wrap(width Length) (lines []Line) {
	if len(s) == 0 {
		return nil
	}
	spans := make([]text.Span, len(s))
	for i, span := range s {
		spans[i] = text.Span{Face: span.Type.Face, Text: span.Text}
	}
	t := s[0].Type
	for _, shaped := range text.Wrap(spans, float64(width/t.Size)) {
		lines = append(lines, Line{shaped, t.Size, t.Color})
	}
	return lines
}

// Wrap breaks plain text into lines.
func (t Type) Wrap(paragraph string, width Length) []Line { return Spans{{t, paragraph}}.Wrap(width) }

// WidestWord is the widest stretch of the text in which no line should break.
func (t Type) WidestWord(paragraph string) (widest string) {
	most := Length(0)
	for _, word := range text.Words(paragraph) {
		if width := t.Width(word); width > most {
			widest, most = word, width
		}
	}
	return widest
}

// WrapEvenly uses as few lines as Wrap, but makes them alike in length.
func (t Type) WrapEvenly(paragraph string, width Length) []Line {
	const step, mostLines = 0.96, 11 // A longer text is no heading, and may end in a short line.
	lines := t.Wrap(paragraph, width)
	if len(lines) < 2 || len(lines) > mostLines {
		return lines
	}
	widestWord := t.Width(t.WidestWord(paragraph))
	for narrower := width * step; narrower > widestWord; narrower *= step {
		tighter := t.Wrap(paragraph, narrower)
		if len(tighter) > len(lines) || narrower < width/3 {
			break
		}
		lines = tighter
	}
	return lines
}

package draw

import (
	"strings"

	"github.com/rivo/uniseg"
)

// Span is text in one type.
type Span struct {
	Type Type
	Text string
}

// Spans is a line or a paragraph.
type Spans []Span

// Width measures the spans as one line.
func (s Spans) Width() (width Length) {
	for _, span := range s {
		width += span.Type.Width(span.Text)
	}
	return width
}

// slice cuts by byte offsets into the joined text.
func (s Spans) slice(from, to int) (part Spans) {
	for _, span := range s {
		if start, end := max(from, 0), min(to, len(span.Text)); start < end {
			part = append(part, Span{span.Type, span.Text[start:end]})
		}
		if from, to = from-len(span.Text), to-len(span.Text); to <= 0 {
			break
		}
	}
	return part
}

// Wrap breaks a paragraph into lines by Unicode's rules, which cover Chinese.
// A word wider than a line is broken anywhere.
func (s Spans) Wrap(width Length) (lines []Spans) {
	var joined strings.Builder
	for _, span := range s {
		joined.WriteString(span.Text)
	}
	text, start, end := joined.String(), 0, 0
	width += 0.001 // text that was shrunk to fit must fit
	dropped := 0   // the length of the spans that are set already
	line := func(to int) Spans {
		return s.slice(start-dropped, start-dropped+len(strings.TrimRight(text[start:to], " \n")))
	}
	flush := func() {
		lines, start = append(lines, line(end)), end
		for len(s) > 0 && dropped+len(s[0].Text) <= start {
			dropped, s = dropped+len(s[0].Text), s[1:]
		}
	}
	for rest, state := text, -1; rest != ""; {
		var word string
		var forced bool
		word, rest, forced, state = uniseg.FirstLineSegmentInString(rest, state)
		if end > start && line(end+len(word)).Width() > width {
			flush()
		}
		if end > start || line(end+len(word)).Width() <= width {
			end += len(word)
		} else {
			for _, char := range strings.Split(word, "") {
				if end > start && line(end+len(char)).Width() > width {
					flush()
				}
				end += len(char)
			}
		}
		if forced {
			flush()
		}
	}
	return lines
}

// Wrap breaks plain text into lines.
func (t Type) Wrap(text string, width Length) []Spans { return Spans{{t, text}}.Wrap(width) }

// WidestWord is the widest stretch of the text in which no line should break.
func (t Type) WidestWord(text string) (widest string) {
	for state := -1; text != ""; {
		var word string
		word, text, _, state = uniseg.FirstLineSegmentInString(text, state)
		if word = strings.TrimSpace(word); t.Width(word) > t.Width(widest) {
			widest = word
		}
	}
	return widest
}

// WrapEvenly uses as few lines as Wrap, but makes them alike in length.
func (t Type) WrapEvenly(text string, width Length) []Spans {
	lines, widestWord := t.Wrap(text, width), t.Width(t.WidestWord(text))
	for narrower := width * 0.96; len(lines) > 1 && len(lines) < 12 && narrower > widestWord; narrower *= 0.96 {
		tighter := t.Wrap(text, narrower)
		if len(tighter) > len(lines) || narrower < width/3 {
			break
		}
		lines = tighter
	}
	return lines
}

// WriteLines sets lines from a first baseline, and returns the baseline that would follow.
func (p *Page) WriteLines(lines []Spans, at Point, align Align, leading Length) Length {
	for _, line := range lines {
		x := at.X - line.Width()*Length(align)
		for _, span := range line {
			x += p.Write(span.Type, Pt(x, at.Y), Left, span.Text)
		}
		at.Y += leading
	}
	return at.Y
}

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
		from -= len(span.Text)
		to -= len(span.Text)
		if to <= 0 {
			break
		}
	}
	return part
}

// Wrap breaks a paragraph into lines by Unicode's rules, which cover Chinese.
// A word wider than a line is broken anywhere.
func (s Spans) Wrap(width Length) []Spans {
	var joined strings.Builder
	for _, span := range s {
		joined.WriteString(span.Text)
	}
	const rounding = 0.001 // Text that was shrunk to fit must fit.
	w := wrapper{spans: s, text: joined.String(), width: width + rounding}
	for rest, state := w.text, -1; rest != ""; {
		var word string
		var endsLine bool
		word, rest, endsLine, state = uniseg.FirstLineSegmentInString(rest, state)
		w.addWord(word)
		if endsLine {
			w.endLine()
		}
	}
	return w.lines
}

// wrapper fills one line after another. Its offsets are bytes of the paragraph's joined text.
type wrapper struct {
	text  string
	width Length
	lines []Spans

	start, end int // of the line that is being filled

	// The spans that are set already are dropped, so that a long paragraph is not searched for every word.
	spans      Spans
	spansStart int
}

// lineTo is the line as it would be if it ended here.
func (w *wrapper) lineTo(end int) Spans {
	from := w.start - w.spansStart
	return w.spans.slice(from, from+len(strings.TrimRight(w.text[w.start:end], " \n")))
}

func (w *wrapper) fits(text string) bool { return w.lineTo(w.end+len(text)).Width() <= w.width }

func (w *wrapper) isEmpty() bool { return w.end == w.start }

// makeRoom starts a new line, unless the text fits this one or that would not help.
func (w *wrapper) makeRoom(text string) {
	if !w.isEmpty() && !w.fits(text) {
		w.endLine()
	}
}

func (w *wrapper) addWord(word string) {
	w.makeRoom(word)
	if !w.isEmpty() || w.fits(word) {
		w.end += len(word)
		return
	}
	for char := range strings.SplitSeq(word, "") {
		w.makeRoom(char)
		w.end += len(char)
	}
}

func (w *wrapper) endLine() {
	w.lines = append(w.lines, w.lineTo(w.end))
	w.start = w.end
	for len(w.spans) > 0 && w.spansStart+len(w.spans[0].Text) <= w.start {
		w.spansStart += len(w.spans[0].Text)
		w.spans = w.spans[1:]
	}
}

// Wrap breaks plain text into lines.
func (t Type) Wrap(text string, width Length) []Spans { return Spans{{t, text}}.Wrap(width) }

// WidestWord is the widest stretch of the text in which no line should break.
func (t Type) WidestWord(text string) (widest string) {
	for state := -1; text != ""; {
		var word string
		word, text, _, state = uniseg.FirstLineSegmentInString(text, state)
		word = strings.TrimSpace(word)
		if t.Width(word) > t.Width(widest) {
			widest = word
		}
	}
	return widest
}

// WrapEvenly uses as few lines as Wrap, but makes them alike in length.
func (t Type) WrapEvenly(text string, width Length) []Spans {
	const step, mostLines = 0.96, 11 // A longer text is no heading, and may end in a short line.
	lines := t.Wrap(text, width)
	if len(lines) < 2 || len(lines) > mostLines {
		return lines
	}
	widestWord := t.Width(t.WidestWord(text))
	for narrower := width * step; narrower > widestWord; narrower *= step {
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

package text

import (
	"strings"
	"sync"
	"unicode/utf8"
)

// GlyphID is a glyph's index in its font.
type GlyphID uint16

// Glyph is a glyph at its place, from the start of its run.
type Glyph struct {
	X, Y float32
	ID   GlyphID

	// These are the bytes of the run's text that it stands for. Only one glyph of a cluster has any.
	length uint16
	start  uint32
}

// Box is a rectangle.
type Box struct{ Left, Top, Right, Bottom float64 }

// Run is glyphs of one font and one direction, from left to right. It never changes.
type Run struct {
	Font        *Font
	Glyphs      []Glyph
	String      string // as it was typed
	RightToLeft bool

	// IsPlain is set where each glyph's own text, read in turn, gives the run's.
	IsPlain bool

	X    float64 // from the start of its line
	Ink  Box     // from its own start
	Span int     // the index of the span that it comes from
}

// TextOf is what a glyph of the run stands for. It is empty for the further glyphs of a cluster.
func (r *Run) TextOf(g Glyph) string { return r.String[g.start:][:g.length] }

// Line is runs from left to right. It never changes.
type Line struct {
	Runs    []Run
	Width   float64
	Missing []rune // the characters that no font has
}

// Span is text in one face.
type Span struct {
	Face *Face
	Text string
}

// Shape sets text as one line.
func (f *Face) Shape(text string) *Line {
	isOneCharacter := len(text) == 1 && text[0] < utf8.RuneSelf
	if isOneCharacter {
		if line := f.ascii[text[0]].Load(); line != nil {
			return line
		}
	}
	line := remembered([]Span{{f, f.asSet(text)}}, unbroken)[0]
	if isOneCharacter {
		f.ascii[text[0]].Store(line)
	}
	return line
}

// Wrap breaks text into lines by Unicode's rules, and at each line feed. A word that is wider than a line is broken
// between any two clusters. The lines have no spaces at their ends, and must not be changed.
func Wrap(spans []Span, width float64) (lines []*Line) {
	for _, paragraph := range paragraphs(spans) {
		lines = append(lines, remembered(paragraph, max(width, 0))...)
	}
	return lines
}

// unbroken is the width for text that is to stay on one line, with all its spaces.
const unbroken = -1

// paragraphs cuts text at its line feeds. Each paragraph has all the spans, so that they keep their indexes.
func paragraphs(spans []Span) (all [][]Span) {
	var current []Span
	for i, span := range spans {
		for piece := range strings.Lines(span.Face.asSet(span.Text)) {
			for len(current) < i {
				current = append(current, Span{Face: spans[len(current)].Face})
			}
			text, endsParagraph := strings.CutSuffix(piece, "\n")
			current = append(current, Span{span.Face, text})
			if endsParagraph {
				all = append(all, current)
				current = nil
			}
		}
	}
	if current != nil {
		all = append(all, current)
	}
	return all
}

// A design measures the same few phrases thousands of times, and a year of panels repeats them in every plan.
const (
	mostRemembered    = 20_000
	longestRemembered = 600 // bytes
)

type memoryKey struct {
	faces [2]faceKey
	texts [2]string
	width float64
}

var memory struct {
	sync.RWMutex
	lines map[memoryKey][]*Line
}

// remembered sets one paragraph. What depends on a book's other fonts is not kept, since the next book's may differ.
func remembered(spans []Span, width float64) []*Line {
	key := memoryKey{width: width}
	isShort := len(spans) <= len(key.texts)
	for i := range min(len(spans), len(key.texts)) {
		key.faces[i], key.texts[i] = spans[i].Face.faceKey, spans[i].Text
		isShort = isShort && len(spans[i].Text) <= longestRemembered
	}
	if isShort {
		memory.RLock()
		lines := memory.lines[key]
		memory.RUnlock()
		if lines != nil {
			return lines
		}
	}
	p := shapeParagraph(spans)
	lines := p.lines(width)
	if isShort && !p.borrows && p.missing == nil {
		memory.Lock()
		defer memory.Unlock()
		if memory.lines == nil || len(memory.lines) >= mostRemembered {
			memory.lines = map[memoryKey][]*Line{}
		}
		memory.lines[key] = lines
	}
	return lines
}

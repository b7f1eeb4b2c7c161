package markdown

import (
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// The measures of a line to write on, in sizes of the body.
const (
	underscoreWidth = 0.55
	blankGap        = 0.3 // between it and the words beside it
	blankDrop       = 0.1 // below the baseline
	shortestBlank   = 3
)

// row is one printed line of a form or of a table's cell, in which words and blanks take turns.
type row []piece

// piece is words, or else a line to write on.
type piece struct {
	words   draw.Line
	isBlank bool
	width   Length
	gap     Length // before it
}

func (r row) width() (width Length) {
	for _, p := range r {
		width += p.gap + p.width
	}
	return width
}

func (r row) hasBlank() bool { return slices.ContainsFunc(r, func(p piece) bool { return p.isBlank }) }

// draw draws the row from a point on its baseline.
func (r row) draw(c *page.Canvas, at draw.Point) {
	for _, p := range r {
		at.X += p.gap
		if p.isBlank {
			c.Rule(at.X, at.Y+blankDrop*c.Body.Size, p.width, c.Muted, c.Hairline)
		} else {
			c.WriteLines([]draw.Line{p.words}, at, draw.Left, 0)
		}
		at.X += p.width
	}
}

// rowFiller breaks words and blanks into rows.
type rowFiller struct {
	width, size Length
	rows        []row
}

// rows breaks runs into rows of a width. A row also ends at each line break in them.
func (s setter) rows(runs []run, width Length) []row {
	f := rowFiller{width: width, size: s.flow.Body.Size}
	for _, line := range splitAtBreaks(runs) {
		f.rows = append(f.rows, nil)
		var spans draw.Spans
		for _, r := range line {
			if !r.isBlank() {
				spans = appendSpan(spans, s.span(r))
				continue
			}
			f.addWords(spans)
			spans = nil
			f.addBlank(r.underscores)
		}
		f.addWords(spans)
		f.stretchBlanks()
	}
	return f.rows
}

func splitAtBreaks(runs []run) [][]run {
	lines := [][]run{nil}
	for _, r := range runs {
		for i, text := range strings.Split(r.text, "\n") {
			if i > 0 {
				lines = append(lines, nil)
			}
			r.text = text
			lines[len(lines)-1] = append(lines[len(lines)-1], r)
		}
	}
	return lines
}

func (f *rowFiller) last() *row { return &f.rows[len(f.rows)-1] }

// room is what is left of the last row.
func (f *rowFiller) room() Length { return f.width - f.last().width() - f.gap() }

func (f *rowFiller) gap() Length {
	if len(*f.last()) == 0 {
		return 0
	}
	return blankGap * f.size
}

func (f *rowFiller) add(p piece) {
	p.gap = f.gap()
	*f.last() = append(*f.last(), p)
}

// addBlank cuts a blank short rather than part it from its label, since people type as many underscores as look right.
func (f *rowFiller) addBlank(underscores int) {
	width := Length(underscores) * underscoreWidth * f.size
	if len(*f.last()) > 0 && f.room() < min(width, shortestBlank*f.size) {
		f.rows = append(f.rows, nil)
	}
	f.add(piece{isBlank: true, width: min(width, f.room())})
}

// addWords puts as many words into the last row as fit, and the rest into new ones.
func (f *rowFiller) addWords(spans draw.Spans) {
	words := splitAtSpaces(spans)
	if len(words) > 0 && len(*f.last()) > 0 {
		fitting := 0
		for fitting < len(words) && naturalWidth(joined(words[:fitting+1])) <= f.room() {
			fitting++
		}
		if fitting > 0 {
			f.addLines(joined(words[:fitting]))
			if strings.IndexAny(words[0].Text, ".,") == 0 {
				(*f.last())[len(*f.last())-1].gap = 0 // It ends the blank as it would a word.
			}
		}
		words = words[fitting:]
		if len(words) > 0 {
			f.rows = append(f.rows, nil)
		}
	}
	f.addLines(joined(words))
}

func (f *rowFiller) addLines(spans draw.Spans) {
	for i, line := range spans.Wrap(f.width) {
		if i > 0 {
			f.rows = append(f.rows, nil)
		}
		f.add(piece{words: line, width: line.Width()})
	}
}

// stretchBlanks makes a row that ends with a blank as wide as the text, so that a form has a straight edge.
func (f *rowFiller) stretchBlanks() {
	last := *f.last()
	if len(last) == 0 || !last[len(last)-1].isBlank {
		return
	}
	spare := f.width - last.width()
	typed := Length(0)
	for _, p := range last {
		if p.isBlank {
			typed += p.width
		}
	}
	for i, p := range last {
		if p.isBlank {
			last[i].width += spare * p.width / typed
		}
	}
}

// splitAtSpaces gives a span for each word with the space after it, and drops any space before the first.
func splitAtSpaces(spans draw.Spans) (words draw.Spans) {
	for _, span := range spans {
		for word := range strings.SplitAfterSeq(span.Text, " ") {
			if word != "" && (word != " " || len(words) > 0) {
				words = append(words, draw.Span{Type: span.Type, Text: word})
			}
		}
	}
	return words
}

func joined(words draw.Spans) (spans draw.Spans) {
	for _, word := range words {
		spans = appendSpan(spans, word)
	}
	return spans
}

// unbounded is wider than any page.
const unbounded = 100_000

func naturalWidth(spans draw.Spans) (width Length) {
	for _, line := range spans.Wrap(unbounded) {
		width = max(width, line.Width())
	}
	return width
}

// form sets a paragraph that has lines to write on, with room above each for handwriting.
func (s setter) form(runs []run, indent, space Length) {
	flow := s.flow
	rows := s.rows(runs, flow.Measure()-indent)
	for i, r := range rows {
		height := flow.Leading
		if r.hasBlank() {
			height = max(height, flow.WritingHeight())
		}
		baseline := height - (1-page.BaselineDrop)*flow.Leading
		flow.Add(page.Block{
			Space:        space,
			Height:       height,
			KeepWithNext: i == 0 && len(rows) > 1,
			Paint:        func(c *page.Canvas, at draw.Point) { r.draw(c, at.Plus(indent, baseline)) },
		})
		space = 0
	}
}

package markdown

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

const (
	indentStep  = 1.8  // for a list or a quotation, in sizes of the body
	breakLength = 0.16 // of the rule between two scenes, as a share of the measure

	// Runs of one type are joined only up to so many bytes, since each joining copies the text.
	longestSpan = 1000
)

// setter adds a text's blocks to a flow.
type setter struct {
	text *Text
	flow *page.Flow
}

func (s setter) checkGlyphs(text string, t draw.Type) {
	page.CheckGlyphs(s.flow.Found, s.text.key, text, t.Face)
}

func (s setter) blocks(parent ast.Node, indent Length) {
	flow := s.flow
	deeper := min(indent+indentStep*flow.Body.Size, flow.Measure()/2)
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Heading:
			s.heading(node)
		case *ast.Paragraph:
			s.paragraph(node, indent, flow.Leading/2)
		case *ast.TextBlock:
			s.paragraph(node, indent, flow.Leading/6) // This is an item of a tight list.
		case *ast.List:
			s.list(node, deeper)
		case *ast.Blockquote:
			s.blocks(node, deeper)
		case *tables.Table:
			s.table(node, indent)
		case *ast.ThematicBreak:
			s.sceneBreak()
		case *ast.LinkReferenceDefinition:
			// Its address is printed where it is used.
		case *ast.HTMLBlock:
			s.html(node, indent)
		default:
			s.codeBlock(node.Lines().Value(s.text.source), indent)
		}
	}
}

func (s setter) addLines(spans draw.Spans, indent, space Length) {
	s.flow.Add(page.Lines(spans.Wrap(s.flow.Measure()-indent), indent, s.flow.Leading, space)...)
}

// heading sets a heading's pictures above its words.
func (s setter) heading(node *ast.Heading) {
	words := s.text.plain(node)
	s.text.eachRun(node, func(r run) {
		if r.picture != nil {
			s.picture(r.picture, words != "")
		}
	})
	if words != "" {
		s.checkGlyphs(words, s.flow.Display)
		s.flow.Heading(words, node.Level)
	}
}

// paragraph sets running text. A picture in it stands between its lines.
func (s setter) paragraph(node ast.Node, indent, space Length) {
	s.warnOfBrokenTable(node)
	var runs []run
	s.text.eachRun(node, func(r run) {
		if r.picture == nil {
			runs = append(runs, r)
			return
		}
		s.addRuns(runs, indent, space)
		runs = nil
		s.picture(r.picture, false)
	})
	s.addRuns(runs, indent, space)
}

func (s setter) addRuns(runs []run, indent, space Length) {
	if slices.ContainsFunc(runs, run.isBlank) {
		s.form(runs, indent, space)
		return
	}
	var spans draw.Spans
	for _, r := range runs {
		spans = appendSpan(spans, s.span(r))
	}
	s.addLines(spans, indent, space)
}

// span gives a run its type, and records what is wrong with it.
func (s setter) span(r run) draw.Span {
	t := s.flow.Body
	switch r.emphasis {
	case italic:
		t = s.flow.Italic
	case bold:
		t = s.flow.Strong
	case code:
		t = s.flow.Mono()
	}
	s.checkGlyphs(r.text, t)
	if r.isHTML {
		s.warnOfHTML(r.text)
	}
	return draw.Span{Type: t, Text: r.text}
}

func appendSpan(spans draw.Spans, span draw.Span) draw.Spans {
	last := len(spans) - 1
	if last < 0 || spans[last].Type != span.Type || len(spans[last].Text) >= longestSpan {
		return append(spans, span)
	}
	spans[last].Text += span.Text
	return spans
}

// html sets all but the comments as it was typed.
func (s setter) html(node *ast.HTMLBlock, indent Length) {
	typed := node.Lines().Value(s.text.source)
	if node.HasClosure() {
		typed = slices.Concat(typed, node.ClosureLine.Value(s.text.source))
	}
	shown := expanded(bytes.TrimSpace(withoutComments(typed)))
	s.addRuns([]run{{text: shown, isHTML: true}}, indent, s.flow.Leading/2)
}

func expanded(typed []byte) string {
	return strings.Trim(strings.ReplaceAll(string(typed), "\t", "    "), "\n")
}

// codeBlock sets code as it was typed, from left to right in any book. It shrinks a little rather than break a line.
func (s setter) codeBlock(code []byte, indent Length) {
	flow := s.flow
	width := flow.Measure() - indent
	t := flow.Mono()
	typed := strings.Split(expanded(code), "\n")
	for i, line := range typed {
		s.checkGlyphs(line, t)
		t = t.Shrunk(line, width, flow.Small.Size)
		typed[i] = s.text.inOrder(line)
	}
	leading := flow.Leading * t.Size / flow.Body.Size
	for _, line := range page.Lines(t.Wrap(strings.Join(typed, "\n"), width), indent, leading, flow.Leading/2) {
		paint := line.Paint
		line.Paint = func(c *page.Canvas, at draw.Point) {
			c.Unmirrored(draw.Box(at.X+indent, at.Y, width, leading), func() { paint(c, at) })
		}
		flow.Add(line)
	}
}

func (s setter) sceneBreak() {
	measure, leading := s.flow.Measure(), s.flow.Leading
	length := breakLength * measure
	s.flow.Add(page.Block{Space: leading / 2, Height: leading, Paint: func(c *page.Canvas, at draw.Point) {
		c.Rule(at.X+(measure-length)/2, at.Y+leading/2, length, c.Accent, c.Hairline)
	}})
}

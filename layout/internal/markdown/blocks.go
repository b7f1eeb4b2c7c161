package markdown

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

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
		case *ast.ThematicBreak:
			s.sceneBreak()
		case *ast.LinkReferenceDefinition:
			// Its address is printed where it is used.
		case *ast.HTMLBlock:
			s.html(node, indent)
		default:
			s.verbatim(node.Lines().Value(s.text.source), indent)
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
	types := []draw.Type{upright: s.flow.Body, italic: s.flow.Italic, bold: s.flow.Strong}
	var spans draw.Spans
	s.text.eachRun(node, func(r run) {
		if r.picture != nil {
			s.addLines(spans, indent, space)
			spans = nil
			s.picture(r.picture, false)
			return
		}
		s.checkGlyphs(r.text, types[r.emphasis])
		spans = appendSpan(spans, draw.Span{Type: types[r.emphasis], Text: r.text})
	})
	s.addLines(spans, indent, space)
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
	s.verbatim(bytes.TrimSpace(withoutComments(typed)), indent)
}

// verbatim sets code as it was typed.
func (s setter) verbatim(code []byte, indent Length) {
	typed := strings.Trim(strings.ReplaceAll(string(code), "\t", "    "), "\n")
	s.checkGlyphs(typed, s.flow.Body)
	s.addLines(draw.Spans{{Type: s.flow.Body, Text: typed}}, indent, s.flow.Leading/2)
}

func (s setter) sceneBreak() {
	measure, leading := s.flow.Measure(), s.flow.Leading
	length := breakLength * measure
	s.flow.Add(page.Block{Space: leading / 2, Height: leading, Paint: func(c *page.Canvas, at draw.Point) {
		c.Rule(at.X+(measure-length)/2, at.Y+leading/2, length, c.Accent, c.Hairline)
	}})
}

func (s setter) list(list *ast.List, indent Length) {
	flow := s.flow
	gap := flow.Body.Size / 2
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		marker := "•"
		if list.IsOrdered() {
			marker = strconv.Itoa(number) + "."
			number++
		}
		if flow.Words.IsRightToLeft() {
			marker = rightToLeftMark + marker // The point then stands between the number and its text.
		}
		markerWidth := flow.Body.Width(marker)
		before := len(flow.Blocks)
		s.blocks(item, max(indent, markerWidth+gap))
		if len(flow.Blocks) == before {
			continue
		}
		first := &flow.Blocks[before]
		if item == list.FirstChild() && list.Parent().Kind() != ast.KindListItem {
			first.Space = flow.Leading / 2
		}
		paintItem := first.Paint
		first.Paint = func(c *page.Canvas, at draw.Point) {
			c.Write(c.Body, at.Plus(max(indent-gap, markerWidth), page.BaselineDrop*c.Leading), draw.Right, marker)
			paintItem(c, at)
		}
	}
}

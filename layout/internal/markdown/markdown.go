// Package markdown sets a user's own text, written in Markdown, as blocks of a flow.
//
// Parse reads a part of a book once. Set then adds it to a page.Flow, which may be done many times.
//
// For text that is not poured over pages, such as a cover's blurb, Blocks sets it in a Look of its own:
//
//	text := markdown.Parse(book.Part{Markdown: blurb}, setup.Words, "cover.blurb")
//	block := page.Stack(text.Blocks(setup, markdown.Look{Width: width, Size: 12, Color: white})...)
//
// The block's height is known before it is drawn, so a caller can try smaller sizes until it fits.
package markdown

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
	"github.com/sudokubook/sudokubook/layout/internal/words"
)

// Length is a distance in points.
type Length = book.Length

// Text is a parsed Markdown file. It serves one goroutine.
type Text struct {
	key    string // of the spec, where its problems point
	source []byte
	root   ast.Node

	droppedLines int // of settings, before the source
	overlongLine int // the number of the line for which the text was not parsed, or 0

	words words.Words

	readPicture func(name string) ([]byte, error)
	pictures    map[string]*picture.Picture // those that are prepared already
}

// Parse reads a text part in a language. It stands at this key of the spec.
func Parse(part book.Part, language words.Words, key string) *Text {
	if number := overlongLine(part.Markdown); number > 0 {
		return &Text{key: key, root: ast.NewDocument(), overlongLine: number}
	}
	source := cleanSource(part.Markdown)
	return &Text{
		key:          key,
		source:       source,
		droppedLines: strings.Count(lineEnds.Replace(part.Markdown), "\n") - bytes.Count(source, []byte("\n")),
		root:         newParser().Parse(text.NewReader(source)),
		words:        language,
		readPicture:  part.Pictures,
		pictures:     map[string]*picture.Picture{},
	}
}

// newParser reads CommonMark with tables, task boxes, lines to write on and a printer's punctuation.
func newParser() parser.Parser {
	const beforeAllOthers, afterLinkDefinitions, afterAllOthers = 0, 200, 9999
	blocks := parser.DefaultBlockParsers()
	for i, block := range blocks {
		if block.Value == parser.NewThematicBreakParser() {
			blocks[i].Value = sceneBreakParser{parser.NewThematicBreakParser()}
		}
	}
	return parser.NewParser(
		parser.WithBlockParsers(blocks...),
		parser.WithInlineParsers(parser.DefaultInlineParsers()...),
		parser.WithInlineParsers(
			util.Prioritized(extension.NewTaskCheckBoxParser(), beforeAllOthers),
			util.Prioritized(blankParser{}, beforeAllOthers),
			util.Prioritized(newTypographer(), afterAllOthers),
		),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
		parser.WithParagraphTransformers(
			util.Prioritized(extension.NewTableParagraphTransformer(), afterLinkDefinitions)),
		parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), beforeAllOthers)),
	)
}

// Title is the text of the first heading that has any.
func (t *Text) Title() string {
	for node := t.root.FirstChild(); node != nil; node = node.NextSibling() {
		if node.Kind() != ast.KindHeading {
			continue
		}
		if title := t.plain(node); title != "" {
			return title
		}
	}
	return ""
}

// LoneParagraph gives the words of a text that is just one paragraph, without pictures or lines to write on.
func (t *Text) LoneParagraph() (words string, isAlone bool) {
	only := t.root.FirstChild()
	if t.root.ChildCount() != 1 || only.Kind() != ast.KindParagraph || bytes.Contains(t.source, []byte("![")) {
		return "", false
	}
	return t.plain(only), !slices.ContainsFunc(t.runsOf(only), run.isBlank)
}

var (
	tableRule = regexp.MustCompile(`(?m)^[ |:]*-{3,}[ :]*\|[-|: ]*$`)
	htmlTag   = regexp.MustCompile(`</[a-z]+\d?>|<br ?/?>`)
)

// warnOfHTML is handed what is printed as it was typed.
func (s setter) warnOfHTML(typed string) {
	isWarned := slices.ContainsFunc(s.flow.Found.Warnings, func(p book.Problem) bool { return p.Key == s.text.key })
	if tag := htmlTag.FindString(typed); tag != "" && !isWarned {
		s.flow.Found.Warn(s.text.key, "HTML is printed as it is typed, and this text has %q; write Markdown", tag)
	}
}

// warnOfBrokenTable is handed a paragraph, which may have been meant as a table.
func (s setter) warnOfBrokenTable(paragraph ast.Node) {
	if tableRule.Match(paragraph.Lines().Value(s.text.source)) {
		s.flow.Found.Warn(s.text.key, "the table at line %d is printed as it is typed; "+
			"give its first row and the row of dashes the same number of cells", s.text.lineOf(paragraph))
	}
}

// lineOf is the number of the line in the user's file on which a block starts.
func (t *Text) lineOf(block ast.Node) int {
	for block.Lines().Len() == 0 && block.HasChildren() {
		block = block.FirstChild()
	}
	start := 0
	if block.Lines().Len() > 0 {
		start = block.Lines().At(0).Start
	}
	return 1 + t.droppedLines + bytes.Count(t.source[:start], []byte("\n"))
}

// Set adds the text to an empty flow, and records what cannot be set.
func (t *Text) Set(flow *page.Flow) {
	if t.overlongLine > 0 {
		flow.Found.Refuse(t.key, "line %d of this text has more than %d characters; "+
			"break it into paragraphs, and keep any picture in a file of its own", t.overlongLine, longestLine)
		return
	}
	setter{t, flow}.blocks(t.root, 0)
	hasProblem := slices.ContainsFunc(flow.Found.Problems, func(p book.Problem) bool { return p.Key == t.key })
	if len(flow.Blocks) == 0 && !hasProblem {
		flow.Found.Refuse(t.key, "this text is empty; write something in it, or take it out of the parts")
	}
}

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

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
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

	overlongLine int // the number of the line for which the text was not parsed, or 0

	words words.Words

	readPicture func(name string) ([]byte, error)
	pictures    map[string]*picture.Picture // those that are prepared already
}

// Parse reads a text part in a language. It stands at this key of the spec.
func Parse(part book.Part, language words.Words, key string) *Text {
	const afterAllOthers = 9999
	if number := overlongLine(part.Markdown); number > 0 {
		return &Text{key: key, root: ast.NewDocument(), overlongLine: number}
	}
	source := cleanSource(part.Markdown)
	reader := goldmark.DefaultParser()
	reader.AddOptions(parser.WithInlineParsers(util.Prioritized(newTypographer(), afterAllOthers)))
	return &Text{
		key:         key,
		source:      source,
		root:        reader.Parse(text.NewReader(source)),
		words:       language,
		readPicture: part.Pictures,
		pictures:    map[string]*picture.Picture{},
	}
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

// LoneParagraph gives the words of a text that is just one paragraph, without pictures.
func (t *Text) LoneParagraph() (words string, isAlone bool) {
	only := t.root.FirstChild()
	if t.root.ChildCount() != 1 || only.Kind() != ast.KindParagraph || bytes.Contains(t.source, []byte("![")) {
		return "", false
	}
	return t.plain(only), true
}

// unsupported finds a table's rule or a closing tag.
var unsupported = regexp.MustCompile(`(?m)^[ |:]*-{3,}[ :]*\|[-|: ]*$|</[a-z]+\d?>|<br ?/?>`)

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
		return
	}
	if found := unsupported.Find(withoutComments(t.source)); found != nil {
		flow.Found.Warn(t.key, "tables and HTML are printed as they are typed, and this text has %q; "+
			"write paragraphs or a list", bytes.TrimSpace(found))
	}
}

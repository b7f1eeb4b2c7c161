// Package markdown sets a user's own text, written in Markdown, as blocks of a flow.
//
// Parse reads a part of a book once. Set then adds it to a page.Flow, which may be done many times.
package markdown

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// Length is a distance in points.
type Length = book.Length

// Text is a parsed Markdown file. It serves one goroutine.
type Text struct {
	key    string // of the spec, where its problems point
	source []byte
	root   ast.Node

	readPicture func(name string) ([]byte, error)
	pictures    map[string]*draw.Picture // those that are decoded already
}

// invisible evens out what editors leave in a text.
var invisible = strings.NewReplacer("\r\n", "\n", "\u00ad", "", "\u200b", "", "\ufeff", "", "\u202f", "\u00a0")

// Parse reads a text part, which stands at this key of the spec.
func Parse(part book.Part, key string) *Text {
	source := []byte(invisible.Replace(part.Markdown))
	parser := goldmark.New(goldmark.WithExtensions(extension.Typographer)).Parser()
	return &Text{
		key:         key,
		source:      source,
		root:        parser.Parse(text.NewReader(source)),
		readPicture: part.Pictures,
		pictures:    map[string]*draw.Picture{},
	}
}

// Title is the text of the first heading, if there is one.
func (t *Text) Title() string {
	for node := t.root.FirstChild(); node != nil; node = node.NextSibling() {
		if node.Kind() == ast.KindHeading {
			return t.plain(node)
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
	setter{t, flow}.blocks(t.root, 0)
	if len(flow.Blocks) == 0 {
		flow.Found.Refuse(t.key, "this text is empty; write something in it, or take it out of the parts")
		return
	}
	if found := unsupported.Find(t.source); found != nil {
		flow.Found.Warn(t.key, "tables and HTML are printed as they are typed, and this text has %q; "+
			"write paragraphs or a list", bytes.TrimSpace(found))
	}
}

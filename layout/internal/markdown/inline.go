package markdown

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
)

// emphasis counts the asterisks around a run of text, or says that it is code.
type emphasis int

const (
	upright emphasis = iota
	italic
	bold
	code // It stands between backticks.
)

// run is a stretch of text with one emphasis, or else a picture.
type run struct {
	text     string
	emphasis emphasis
	picture  *ast.Image

	underscores int  // of a line to write on, for which the text stands in where none can be drawn
	isHTML      bool // It is printed as it was typed.
}

func (r run) isBlank() bool { return r.underscores > 0 }

// runsOf lists what a paragraph, a heading or a cell holds.
func (t *Text) runsOf(parent ast.Node) (runs []run) {
	t.eachRun(parent, func(r run) { runs = append(runs, r) })
	return runs
}

// plain gives a node's words without their emphasis.
func (t *Text) plain(node ast.Node) string {
	var joined strings.Builder
	t.eachRun(node, func(r run) { joined.WriteString(r.text) })
	return strings.TrimSpace(joined.String())
}

// eachRun visits what a paragraph or a heading holds, in order.
func (t *Text) eachRun(parent ast.Node, visit func(run)) {
	t.visitRuns(parent, upright, &quoter{words: t.words}, visit)
}

func (t *Text) visitRuns(parent ast.Node, outer emphasis, quotes *quoter, visit func(run)) {
	write := func(text string) { visit(run{text: text, emphasis: outer}) }
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			write(t.textOf(node))
		case *ast.String:
			write(quotes.mark(node))
		case *ast.AutoLink:
			write(t.inOrder(string(node.Label(t.source))))
		case *ast.Link:
			t.visitRuns(node, outer, quotes, visit)
			if address := t.addressToPrint(node); address != "" {
				write(" (" + t.inOrder(address) + ")")
			}
		case *ast.RawHTML:
			visit(t.htmlRun(node, outer))
		case *ast.CodeSpan:
			t.visitRuns(node, code, quotes, visit)
		case *blank:
			visit(run{text: strings.Repeat("_", node.underscores), emphasis: outer, underscores: node.underscores})
		case *ast.Image:
			visit(run{picture: node})
		case *ast.Emphasis:
			t.visitRuns(node, max(outer, emphasis(node.Level)), quotes, visit)
		default:
			t.visitRuns(node, outer, quotes, visit)
		}
	}
}

var lineBreakTag = regexp.MustCompile(`(?i)^<br ?/?>$`)

// htmlRun breaks the line at a <br>, since a table's cell has no other way to do so.
func (t *Text) htmlRun(node *ast.RawHTML, outer emphasis) run {
	typed := withoutComments(node.Segments.Value(t.source))
	if lineBreakTag.Match(typed) {
		return run{text: "\n", emphasis: outer}
	}
	return run{text: whiteSpace.Replace(string(typed)), emphasis: outer, isHTML: true}
}

// These invisible characters count as a letter of each direction.
const leftToRightMark, rightToLeftMark = "\u200e", "\u200f"

// inOrder keeps a slash at the end of an address from moving to its start in right-to-left text.
func (t *Text) inOrder(address string) string {
	if !t.words.IsRightToLeft() {
		return address
	}
	return leftToRightMark + address + leftToRightMark
}

var whiteSpace = strings.NewReplacer("\t", " ", "\n", " ")

func (t *Text) textOf(node *ast.Text) string {
	text := string(node.Value(t.source))
	if !node.IsRaw() {
		text = resolved(node.Value(t.source))
	}
	text = whiteSpace.Replace(text)
	switch {
	case node.HardLineBreak(), node.SoftLineBreak() && breaksAtBlank(node):
		return text + "\n"
	case node.SoftLineBreak() && !endsInChinese(text):
		return text + " "
	}
	return text
}

// endsInChinese matters because Chinese has no spaces, not even where a line of the source ends.
func endsInChinese(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return unicode.Is(unicode.Han, last) || strings.ContainsRune("，。、；：！？", last)
}

// addressToPrint is a link's address, since paper has no links. It is empty where it would tell nothing.
func (t *Text) addressToPrint(link *ast.Link) string {
	address := strings.TrimPrefix(resolved(link.Destination), "mailto:")
	if strings.HasPrefix(address, "#") || address == t.plain(link) {
		return ""
	}
	return address
}

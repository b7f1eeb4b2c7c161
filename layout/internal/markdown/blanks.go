package markdown

import (
	"bytes"
	"regexp"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// blank is a line to write on, which is typed as a run of underscores.
type blank struct {
	ast.BaseInline
	underscores int
}

var kindBlank = ast.NewNodeKind("Blank")

// Kind implements ast.Node.
func (*blank) Kind() ast.NodeKind { return kindBlank }

// Dump implements ast.Node.
func (b *blank) Dump(source []byte, level int) { ast.DumpHelper(b, source, level, nil, nil) }

// Some editors put a backslash before each underscore when they save.
var underscores = regexp.MustCompile(`^(?:\\?_){3,}`)

// blankParser takes four underscores or more for a blank, and three where they cannot be meant as emphasis.
type blankParser struct{}

// Trigger implements parser.InlineParser.
func (blankParser) Trigger() []byte { return []byte{'_', '\\'} }

// Parse implements parser.InlineParser.
func (blankParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	typed := underscores.Find(line)
	if typed == nil {
		return nil
	}
	next, _ := utf8.DecodeRune(line[len(typed):])
	endsAlone := len(typed) == len(line) || unicode.IsSpace(next) || bytes.ContainsRune([]byte(".,;:!?)/"), next)
	before := block.PrecendingCharacter()
	if string(typed) == "___" && (!endsAlone || !unicode.IsSpace(before)) {
		return nil
	}
	block.Advance(len(typed))
	return &blank{underscores: bytes.Count(typed, []byte("_"))}
}

// sceneBreakParser leaves a long run of underscores to blankParser. Just three stay a break, as in CommonMark.
type sceneBreakParser struct{ parser.BlockParser }

// Open implements parser.BlockParser.
func (p sceneBreakParser) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	if bytes.Contains(line, []byte("____")) {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, context)
}

// breaksAtBlank reports whether a line of the source ends with a blank, or the next starts with one.
// The lines of a form are meant to stay apart.
func breaksAtBlank(lineEnd *ast.Text) bool {
	isBlank := func(node ast.Node) bool { return node != nil && node.Kind() == kindBlank }
	return isBlank(lineEnd.NextSibling()) || lineEnd.Segment.IsEmpty() && isBlank(lineEnd.PreviousSibling())
}

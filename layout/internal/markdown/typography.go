package markdown

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/sudokubook/sudokubook/layout/internal/words"
)

// These stand for quotation marks until they are paired. They lie in Unicode's private use area.
const (
	openDouble  = "\uf8f0"
	closeDouble = "\uf8f1"
	openSingle  = "\uf8f2"
	closeSingle = "\uf8f3"

	apostrophe = "’"
)

// typographer turns typed quotes, dashes and dots into a printer's, except within an address.
type typographer struct{ parser.InlineParser }

func newTypographer() typographer {
	return typographer{extension.NewTypographerParser(extension.WithTypographicSubstitutions(
		map[extension.TypographicPunctuation]string{
			extension.LeftDoubleQuote:  openDouble,
			extension.RightDoubleQuote: closeDouble,
			extension.LeftSingleQuote:  openSingle,
			extension.RightSingleQuote: closeSingle,
		}))}
}

func (t typographer) Parse(parent ast.Node, block text.Reader, context parser.Context) ast.Node {
	_, position := block.Position()
	if isInAddress(block.Source(), position.Start) {
		return nil
	}
	return t.InlineParser.Parse(parent, block, context)
}

// addressPattern finds an address on the web or for mail, without any punctuation that follows it.
var addressPattern = regexp.MustCompile(
	`(?:\w+://|www\.|\w[\w.+-]*@|\w[\w.-]*\.[a-z]{2,}/)[^\s"<>\]]*[^\s"<>\]'.,;:!?)]|\w[\w.-]*\.(?:com|org|net)\b`)

// isInAddress looks at the word around a byte of the source.
func isInAddress(source []byte, at int) bool {
	const reach = 100
	before := source[max(at-reach, 0):at]
	before = before[bytes.LastIndexAny(before, " \t\n")+1:]
	after := source[at:min(at+reach, len(source))]
	if end := bytes.IndexAny(after, " \t\n"); end >= 0 {
		after = after[:end]
	}
	word := source[at-len(before) : at+len(after)]
	if len(word) > reach && utf8.RuneCount(word) == len(word) {
		return true // No language that is written in ASCII has such a long word.
	}
	if !bytes.ContainsFunc(word, unicode.IsLetter) {
		return false
	}
	holdsIt := func(address []int) bool { return address[0] <= len(before) && len(before) < address[1] }
	return slices.ContainsFunc(addressPattern.FindAllIndex(word, -1), holdsIt)
}

// quoter gives the quotation marks of one paragraph in a language's own forms.
type quoter struct {
	words      words.Words
	singleOpen bool
}

// mark gives what the typographer has put in, as it is printed.
func (q *quoter) mark(node *ast.String) string {
	switch value := string(node.Value); value {
	case openDouble:
		return q.words["quote.open"]
	case closeDouble:
		return q.words["quote.close"]
	case openSingle:
		q.singleOpen = true
		return q.words["quote.inner.open"]
	case closeSingle:
		if !q.singleOpen {
			return apostrophe // It closes nothing, as in "Klaus' Buch".
		}
		q.singleOpen = false
		return q.words["quote.inner.close"]
	default:
		return html.UnescapeString(value)
	}
}

package markdown

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudokubook/sudokubook/layout/internal/words"
)

// Curl gives a line of plain text, such as a title, the apostrophes and quotation marks that Markdown text gets.
// Nothing else in it changes, so it is not parsed: an asterisk or a "1." in a title is no markup.
func Curl(line string, language words.Words) string {
	if !strings.ContainsAny(line, `'"`) {
		return line
	}
	var curled strings.Builder
	source := []byte(line)
	quotes := lineQuoter{words: language}
	for at, char := range line {
		if char != '\'' && char != '"' || isInAddress(source, at) {
			curled.WriteRune(char)
			continue
		}
		curled.WriteString(quotes.mark(line[:at], char, line[at+1:]))
	}
	return curled.String()
}

// lineQuoter pairs the quotation marks of one line.
type lineQuoter struct {
	words                  words.Words
	doubleOpen, singleOpen bool
}

// mark gives a straight mark as it is printed, by what stands around it.
func (q *lineQuoter) mark(before string, char rune, after string) string {
	previous, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	if char == '"' {
		return q.double(previous, after)
	}
	isInWord := isWordPart(previous) && isWordPart(next)
	switch {
	case isInWord:
		return apostrophe
	case q.singleOpen:
		q.singleOpen = false
		return q.words["quote.inner.close"]
	case !isWordPart(previous) && !elision.MatchString(after) && closingSingle.MatchString(after):
		q.singleOpen = true
		return q.words["quote.inner.open"]
	}
	return apostrophe
}

var (
	// elision follows an apostrophe that starts a word, as in Rock 'n' Roll and the '80s.
	elision       = regexp.MustCompile(`^(?i:n|em|tis|til|twas|s|t|\d\ds?)\b`)
	closingSingle = regexp.MustCompile(`\S'(?:$|[^\pL\pN])`)
)

func (q *lineQuoter) double(previous rune, after string) string {
	switch {
	case q.doubleOpen:
		q.doubleOpen = false
		return q.words["quote.close"]
	case !unicode.IsDigit(previous) && strings.Contains(after, `"`):
		q.doubleOpen = true
		return q.words["quote.open"]
	}
	return `"` // It stands for inches, or has no partner.
}

func isWordPart(char rune) bool { return unicode.In(char, unicode.L, unicode.M, unicode.N) }

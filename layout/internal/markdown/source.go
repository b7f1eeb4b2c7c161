package markdown

import (
	"bufio"
	"bytes"
	"html"
	"regexp"
	"strings"
	"unicode/utf8"

	markup "github.com/yuin/goldmark/renderer/html"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// invisible evens out what editors leave in a text.
var invisible = strings.NewReplacer("\u00ad", "", "\u200b", "", "\ufeff", "", "\u202f", "\u00a0")

// frontMatterPattern finds a block between two fences at the very start, in YAML's form or in TOML's.
var frontMatterPattern = regexp.MustCompile(
	`(?s)\A\n*(?:--- *\n(\S.*?)\n(?:---|\.\.\.)|\+\+\+ *\n.*?\n\+\+\+) *(?:\n|\z)`)

// firstSetting tells settings from a heading or a paragraph that stands between two rules.
var firstSetting = regexp.MustCompile(`\A(?:#.*\n)*[\pL\d_-]+:(?:\s|\z)`)

// cleanSource drops what is no part of the text: invisible characters, and the settings that editors put first.
func cleanSource(markdown string) []byte {
	source := invisible.Replace(lineEnds.Replace(markdown))
	match := frontMatterPattern.FindStringSubmatch(source)
	if match != nil && (match[1] == "" || firstSetting.MatchString(match[1])) {
		source = source[len(match[0]):]
	}
	return []byte(source)
}

// longestLine is some 3,000 words. The parser's time can grow with the square of a line's length.
const longestLine = 20_000

// overlongLine gives the number of the first line that is too long, or 0.
func overlongLine(markdown string) int {
	number := 0
	for line := range strings.Lines(lineEnds.Replace(markdown)) {
		number++
		if utf8.RuneCountInString(line) > longestLine {
			return number
		}
	}
	return 0
}

// resolved replaces escapes and entities just as goldmark's own renderer does, by reading its HTML back.
func resolved(typed []byte) string {
	if !bytes.ContainsAny(typed, "\\&\x00") {
		return string(typed)
	}
	var escaped strings.Builder
	writer := bufio.NewWriterSize(&escaped, len(typed))
	markup.DefaultWriter.Write(writer, typed)
	_ = writer.Flush() // Writing into memory cannot fail.
	return invisible.Replace(html.UnescapeString(escaped.String()))
}

var commentPattern = regexp.MustCompile(`(?s)<!--(?:-?>|.*?(?:-->|\z))`)

func withoutComments(html []byte) []byte { return commentPattern.ReplaceAll(html, nil) }

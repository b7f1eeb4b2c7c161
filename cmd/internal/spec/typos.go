package spec

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
)

// typos are what people type that YAML reads otherwise. A pattern's first group marks the spot.
var typos = []struct {
	pattern *regexp.Regexp
	problem string
}{
	{
		regexp.MustCompile(`^[ -]*(\t)`),
		"a tab is used to indent, which YAML does not allow; use spaces",
	},
	{
		regexp.MustCompile(`^[ -]*([\x{a0}\x{3000}])`),
		"a no-break or full-width space is used to indent; use plain spaces",
	},
	{
		regexp.MustCompile(`(?:^[ -]*|[{,] *)[A-Za-z_]+ *(：)`),
		`a full-width colon (：) follows the key; type a plain colon and a space, ": "`,
	},
	{
		regexp.MustCompile(`[{\[][^"']*?(，)`),
		`a full-width comma (，) stands between values; type a plain comma, ","`,
	},
	{
		regexp.MustCompile(`(?:: +|[\[,] *|- )([“”„‘’«])`),
		`typographic quotes are not quotes to YAML; type straight ones, "like this", or none`,
	},
	{
		regexp.MustCompile(`(?:: +|[\[,] *|- )[^\s"',\[{]*` +
			`(\{(?i:date|name|page|copy|number|givens|edition)(?::\d)?\})`),
		`a name with {…} in it needs quotes, as braces mean a map to YAML; write "{date}.pdf"`,
	},
	{
		regexp.MustCompile(`(?:: +|[\[,] *|- )(\*)[\w*-]*[./]`),
		`a pattern that starts with * needs quotes; write "*.lock.json"`,
	},
	{
		regexp.MustCompile(`\{[^"'}]*count: *\d+(,)\d{3}`),
		"a comma ends the number; write 1000, not 1,000",
	},
	{
		regexp.MustCompile(`\{[^"'}]*: *[\d.x× ]*\d(,)\d`),
		`inside braces a decimal comma ends the value; write a point, as in 8.5x11in, or put the value in quotes`,
	},
	{
		regexp.MustCompile(`^[ -]*(?i:title|subtitle|author|credit|blurb): +[^\s"'{\[|>#][^#]*?(:)(?: |$)`),
		`a colon inside text starts a new key; put the text in quotes, as in "Sudoku: Volume 1"`,
	},
	{
		regexp.MustCompile(`[{,] *(?i:title|blurb): +[^"',}]+(,) +[^:,}]*[,}]`),
		`inside braces a comma ends the text; put the text in quotes, "like this, say"`,
	},
	{
		regexp.MustCompile(`^[^#"']*[{,] *\w+: +[\w.+-]+( )+[a-z_]+: `),
		"a comma is missing between two keys",
	},
	{
		regexp.MustCompile(`^[^#"']*\{[^"'}#]*: +(#)\w`),
		`# starts a comment; put the value in quotes, as in "#1d4e7a"`,
	},
	{
		regexp.MustCompile(`^[^#"']*: +'[^']*(')\pL`),
		`an apostrophe ends text in single quotes; use double ones, "like this"`,
	},
	{
		regexp.MustCompile(`(?:^[ -]*|[{,] *)[a-z_]{3,}(:)[^\s/\\]`),
		"a space must follow the colon",
	},
	{
		regexp.MustCompile(`^ *(-)[{a-z]`),
		"a space must follow the dash",
	},
}

// typoAt returns the error for the typo on a line, or nil if it has none.
func (w *walker) typoAt(line int) *report.Diagnostic {
	if line < 1 || line > len(w.lines) {
		return nil
	}
	text := strings.TrimRight(w.lines[line-1], "\r")
	if strings.HasPrefix(strings.TrimSpace(text), "#") {
		return nil
	}
	for _, typo := range typos {
		if match := typo.pattern.FindStringSubmatchIndex(text); match != nil {
			place := report.Place{File: w.file, Line: line, Column: 1 + utf8.RuneCountInString(text[:match[2]])}
			return new(report.New(report.Error, "", place, "%s", typo.problem))
		}
	}
	return nil
}

// explainTypos puts a typo's cause in place of the errors that it led to. Each keeps its key.
func (w *walker) explainTypos() {
	byLine := map[int]*report.Diagnostic{}
	for i, fault := range w.log.Errors {
		at := fault.Place
		if at.File != w.file {
			continue
		}
		typo, known := byLine[at.Line]
		if !known {
			typo = w.typoAt(at.Line)
			byLine[at.Line] = typo
		}
		// A value starts a little before the spot that spoils it.
		if typo != nil && at.Column >= typo.Place.Column-16 && at.Column <= typo.Place.Column+2 {
			w.log.Errors[i] = *typo
			w.log.Errors[i].Key = fault.Key
		}
	}
}

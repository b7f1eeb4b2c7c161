package spec

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
)

// Decode turns a file's bytes into composed text. Where they are not Unicode, it gives the place of the first that is not.
func Decode(file string, data []byte) (string, *report.Place) {
	text, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
	if end := bytes.IndexByte(text, 0); err != nil || end >= 0 {
		if end >= 0 {
			text = text[:end]
		}
		lastLine := text[bytes.LastIndexByte(text, '\n')+1:]
		return "", &report.Place{File: file, Line: 1 + bytes.Count(text, []byte("\n")), Column: 1 + utf8.RuneCount(lastLine)}
	}
	return norm.NFC.String(string(text)), nil
}

// typos are what people type that YAML reads otherwise. The first group marks the spot.
var typos = []struct {
	pattern *regexp.Regexp
	cure    string
}{
	{regexp.MustCompile(`^[ -]*(\t)`), "a tab is used to indent, which YAML does not allow; use spaces"},
	{regexp.MustCompile(`^[ -]*([\x{a0}\x{3000}])`), "a no-break or full-width space is used to indent; use plain spaces"},
	{regexp.MustCompile(`(?:^[ -]*|[{,] *)[A-Za-z_]+ *(：)`), `a full-width colon (：) follows the key; type a plain colon and a space, ": "`},
	{regexp.MustCompile(`[{\[][^"']*?(，)`), `a full-width comma (，) stands between values; type a plain comma, ","`},
	{regexp.MustCompile(`(?:: +|[\[,] *|- )([“”„‘’«])`), `typographic quotes are not quotes to YAML; type straight ones, "like this", or none`},
	{
		regexp.MustCompile(`(?:: +|[\[,] *|- )[^\s"',\[{]*(\{(?i:date|name|page|copy|number|givens|edition)\})`),
		`a name with {…} in it needs quotes, as braces mean a map to YAML; write "{date}.pdf"`,
	},
	{regexp.MustCompile(`\{[^"'}]*count: *\d+(,)\d{3}`), "a comma ends the number; write 1000, not 1,000"},
	{regexp.MustCompile(`\{[^"'}]*: *[\d.x× ]*\d(,)\d`), `inside braces a decimal comma ends the value; write a point, as in 8.5x11in, or put the value in quotes`},
	{regexp.MustCompile(`^[ -]*(?i:title|subtitle|author|credit|blurb): +[^\s"'{\[|>#][^#]*?(:)(?: |$)`), `a colon inside text starts a new key; put the text in quotes, as in "Sudoku: Volume 1"`},
	{regexp.MustCompile(`[{,] *(?i:title|blurb): +[^"',}]+(,) +[^:,}]*[,}]`), `inside braces a comma ends the text; put the text in quotes, "like this, say"`},
	{regexp.MustCompile(`^[^#"']*[{,] *\w+: +[\w.+-]+( )+[a-z_]+: `), "a comma is missing between two keys"},
	{regexp.MustCompile(`^[^#"']*\{[^"'}#]*: +(#)\w`), `# starts a comment; put the value in quotes, as in "#1d4e7a"`},
	{regexp.MustCompile(`^[^#"']*: +'[^']*(')\pL`), `an apostrophe ends text in single quotes; use double ones, "like this"`},
	{regexp.MustCompile(`(?:^[ -]*|[{,] *)[a-z_]{3,}(:)[^\s/\\]`), "a space must follow the colon"},
	{regexp.MustCompile(`^ *(-)[{a-z]`), "a space must follow the dash"},
}

func (w *walker) typoAt(line int) (report.Message, bool) {
	if line < 1 || line > len(w.lines) || strings.HasPrefix(strings.TrimSpace(w.lines[line-1]), "#") {
		return report.Message{}, false
	}
	text := strings.TrimRight(w.lines[line-1], "\r")
	for _, typo := range typos {
		if match := typo.pattern.FindStringSubmatchIndex(text); match != nil {
			return report.Message{Place: report.Place{File: w.file, Line: line, Column: 1 + utf8.RuneCountInString(text[:match[2]])}, Text: typo.cure}, true
		}
	}
	return report.Message{}, false
}

// explainTypos puts a typo's cause in place of the faults that it led to.
func (w *walker) explainTypos() {
	type verdict struct {
		report.Message
		found bool
	}
	byLine := map[int]verdict{}
	for i, fault := range w.spec.Faults {
		if fault.File != w.file {
			continue
		}
		typo, known := byLine[fault.Line]
		if !known {
			typo.Message, typo.found = w.typoAt(fault.Line)
			byLine[fault.Line] = typo
		}
		// A value starts a little before the spot that spoils it.
		if typo.found && fault.Column >= typo.Column-16 && fault.Column <= typo.Column+2 {
			w.spec.Faults[i] = typo.Message
		}
	}
}

var (
	yamlError  = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)
	misaligned = regexp.MustCompile(`expected key|expected '-'|not allowed in this context`)
)

// parse returns the file's top map, or nil after recording why there is none.
func (w *walker) parse(data []byte) *yaml.Node {
	faults, start := &w.spec.Faults, report.Place{File: w.file, Line: 1, Column: 1}
	text, bad := Decode(w.file, data)
	if bad != nil {
		faults.Add(*bad, `this file is not Unicode text; save it again with the encoding "UTF-8"`)
		return nil
	}
	w.lines = strings.Split(text, "\n")
	var document, second yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(text))
	err := decoder.Decode(&document)
	if err == nil {
		if err = decoder.Decode(&second); err == nil && second.Content[0].Tag != "!!null" {
			faults.Add(w.place(&second), "a second document starts here, and would be ignored; remove the --- line")
		}
	}
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		w.explainSyntax(err)
	case len(document.Content) == 0 || document.Content[0].Tag == "!!null":
		faults.Add(start, "the spec is empty; it needs at least `puzzles: [{count: 10}]`, and `sudokubook init` writes one to start from")
	case document.Content[0].Kind != yaml.MappingNode:
		faults.Add(w.place(document.Content[0]), "a spec is made of lines like `title: My book`; `sudokubook init` writes one to start from")
		w.explainTypos()
	case expandedSize(&document, map[*yaml.Node]int{}) > mostNodes:
		faults.Add(start, "the spec's aliases (*name) refer to themselves, or expand to more than %d values; write the values out", mostNodes)
	default:
		return document.Content[0]
	}
	return nil
}

func (w *walker) explainSyntax(err error) {
	named, cause := splitSyntaxError(err)
	// The parser names the line where the map or list around the fault starts. The culprit is the first line that brings on the error.
	named = min(named, len(w.lines))
	culprit := named + sort.Search(len(w.lines)-named, func(more int) bool {
		err := yaml.Unmarshal([]byte(strings.Join(w.lines[:named+more], "\n")), &yaml.Node{})
		if err == nil {
			return false
		}
		_, same := splitSyntaxError(err)
		return same == cause
	})
	explained := false
	for at := max(named-1, 1); at <= len(w.lines); at++ {
		if typo, found := w.typoAt(at); found {
			w.spec.Faults, explained = append(w.spec.Faults, typo), explained || at <= culprit
		}
	}
	text := w.lines[culprit-1]
	indent := len(text) - len(strings.TrimLeft(text, " "))
	place := report.Place{File: w.file, Line: culprit, Column: 1 + indent}
	switch {
	case explained:
	case indent > 0 && misaligned.MatchString(cause) && yaml.Unmarshal([]byte(text), &yaml.Node{}) == nil:
		w.spec.Faults.Add(place, "this line is not indented like those that it goes with; line it up with them, or start it with no space if it stands alone")
	default:
		w.spec.Faults.Add(place, "this cannot be read as YAML (%s); check the indentation, brackets and quotes here and on the line before", cause)
	}
}

func splitSyntaxError(err error) (line int, cause string) {
	cause = err.Error()
	if match := yamlError.FindStringSubmatch(cause); match != nil {
		line, _ = strconv.Atoi(match[1])
		cause = cause[len(match[0]):]
	}
	return max(line, 1), cause
}

const mostNodes = 1_000_000

// expandedSize counts the nodes with aliases written out. A cycle counts as too many.
func expandedSize(node *yaml.Node, known map[*yaml.Node]int) int {
	if size, seen := known[node]; seen {
		return size
	}
	known[node] = mostNodes + 1
	size := 1 + len(node.Value)/16
	for _, child := range append(slices.Clip(node.Content), node.Alias) {
		if child != nil {
			size = min(size+expandedSize(child, known), mostNodes+1)
		}
	}
	known[node] = size
	return size
}

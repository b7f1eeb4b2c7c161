package spec

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
)

var (
	yamlError  = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)
	misaligned = regexp.MustCompile(`expected key|expected '-'|not allowed in this context`)
)

// refuseSyntax records an error in the file's text, which no key can be blamed for.
func (w *walker) refuseSyntax(place report.Place, format string, values ...any) {
	w.log.RefuseAt("", place, format, values...)
}

// parse returns the file's top map, or nil after recording why there is none.
func (w *walker) parse(data []byte) *yaml.Node {
	text, isText := w.decode(data)
	if !isText {
		return nil
	}
	document, err := w.firstDocument(text)
	start := report.Place{File: w.file, Line: 1, Column: 1}
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		w.explainSyntax(err)
	case len(document.Content) == 0 || document.Content[0].Tag == "!!null":
		w.refuseSyntax(start, "the spec is empty; it needs at least `puzzles: [{count: 10}]`, "+
			"and `sudokubook init` writes one to start from")
	case document.Content[0].Kind != yaml.MappingNode:
		w.refuseSyntax(w.place(document.Content[0]),
			"a spec is made of lines like `title: My book`; `sudokubook init` writes one to start from")
		w.explainTypos()
	case expandedSize(document, map[*yaml.Node]int{}) > mostNodes:
		w.refuseSyntax(start, "the spec's aliases (*name) refer to themselves, or expand to more than %d values; "+
			"write the values out", mostNodes)
	default:
		return document.Content[0]
	}
	return nil
}

// mapFile is what to tell a user about a kind of YAML file other than a spec.
type mapFile struct {
	form   string // where the file is no map
	syntax string // where it is no YAML
}

// parseMap is parse for such a file.
func (w *walker) parseMap(data []byte, about mapFile) *yaml.Node {
	text, isText := w.decode(data)
	if !isText {
		return nil
	}
	document, err := w.firstDocument(text)
	start := report.Place{File: w.file, Line: 1, Column: 1}
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		named, cause := splitSyntaxError(err)
		start.Line = w.firstLineWith(cause, min(named, len(w.lines)))
		w.refuseSyntax(start, "this cannot be read as YAML (%s); %s", cause, about.syntax)
	case len(document.Content) == 0 || document.Content[0].Kind != yaml.MappingNode:
		w.refuseSyntax(start, "%s", about.form)
	case expandedSize(document, map[*yaml.Node]int{}) > mostNodes:
		w.refuseSyntax(start, "the aliases (*name) refer to themselves, or expand too far; write the values out")
	default:
		return document.Content[0]
	}
	return nil
}

// decode gives the file's text, and keeps its lines for messages. It refuses bytes that are not text.
func (w *walker) decode(data []byte) (text string, isText bool) {
	text, bad := Decode(w.file, data)
	if bad != nil {
		w.refuseSyntax(*bad, notUnicode)
		return "", false
	}
	w.lines = strings.Split(text, "\n")
	return text, true
}

// firstDocument parses the text, and refuses a second document in it.
func (w *walker) firstDocument(text string) (*yaml.Node, error) {
	var first, second yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(text))
	if err := decoder.Decode(&first); err != nil {
		return &first, err
	}
	err := decoder.Decode(&second)
	if err == nil && second.Content[0].Tag != "!!null" {
		w.refuseSyntax(w.place(&second), "a second document starts here, and would be ignored; remove the --- line")
	}
	return &first, err
}

func (w *walker) explainSyntax(err error) {
	named, cause := splitSyntaxError(err)
	named = min(named, len(w.lines))
	culprit := w.firstLineWith(cause, named)
	explained := false
	for at := max(named-1, 1); at <= len(w.lines); at++ {
		if typo := w.typoAt(at); typo != nil {
			w.log.Add(*typo)
			explained = explained || at <= culprit
		}
	}
	if explained {
		return
	}
	text := w.lines[culprit-1]
	indent := len(text) - len(strings.TrimLeft(text, " "))
	place := report.Place{File: w.file, Line: culprit, Column: 1 + indent}
	if indent > 0 && misaligned.MatchString(cause) && yaml.Unmarshal([]byte(text), &yaml.Node{}) == nil {
		w.refuseSyntax(place, "this line is not indented like those that it goes with; "+
			"line it up with them, or start it with no space if it stands alone")
		return
	}
	w.refuseSyntax(place, "this cannot be read as YAML (%s); "+
		"check the indentation, brackets and quotes here and on the line before", cause)
}

// firstLineWith finds the line that brings on a syntax error. The parser names an earlier one, where the map or
// list around the fault starts.
func (w *walker) firstLineWith(cause string, named int) int {
	return named + sort.Search(len(w.lines)-named, func(more int) bool {
		err := yaml.Unmarshal([]byte(strings.Join(w.lines[:named+more], "\n")), &yaml.Node{})
		if err == nil {
			return false
		}
		_, found := splitSyntaxError(err)
		return found == cause
	})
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

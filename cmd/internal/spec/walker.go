package spec

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// walker reads one file's nodes into a spec.
type walker struct {
	files     store.Files
	installed InstalledFonts // may be nil
	spec      *Spec
	log       *report.Log

	file    string
	builtin bool // the file is one of the product's own templates
	lines   []string

	textBytes int // of the Markdown files that have been read
}

func (w *walker) place(n *yaml.Node) report.Place {
	return report.Place{File: w.file, Line: n.Line, Column: n.Column}
}

func (w *walker) refuse(n *yaml.Node, key, format string, values ...any) {
	w.log.RefuseAt(key, w.place(n), format, values...)
}

func (w *walker) warn(n *yaml.Node, key, format string, values ...any) {
	w.log.WarnAt(key, w.place(n), format, values...)
}

// plainName folds the ways to type a name: "Per Page", "per-page" and "per_page".
func plainName(text, joiner string) string {
	isGap := func(char rune) bool { return strings.ContainsRune(" -_", char) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), isGap), joiner)
}

func followAlias(n *yaml.Node) *yaml.Node { return cmp.Or(n.Alias, n) }

func childKey(parent, name string) string { return strings.TrimPrefix(parent+"."+name, ".") }

// entry is a key of a map with its value.
type entry struct {
	name       string
	key, value *yaml.Node
}

// entries lists the entries of the map at a key, with those that << merges in.
func (w *walker) entries(n *yaml.Node, key string) (all []entry) {
	var merged []entry
	first := map[string]*yaml.Node{}
	add := func(e entry) {
		first[e.name] = e.key
		all = append(all, e)
	}
	for pair := range slices.Chunk(n.Content, 2) {
		e := entry{name: plainName(pair[0].Value, "_"), key: pair[0], value: followAlias(pair[1])}
		switch {
		case e.key.Tag == "!!merge":
			for _, source := range items(e.value) {
				if source.Kind == yaml.MappingNode {
					merged = append(merged, w.entries(source, key)...)
				}
			}
		case first[e.name] != nil:
			w.refuse(e.key, childKey(key, e.name), "duplicate key %q; it is already on line %d, so keep just one",
				e.key.Value, first[e.name].Line)
		default:
			add(e)
		}
	}
	for _, e := range merged {
		if first[e.name] == nil {
			add(e)
		}
	}
	return all
}

// items lists a sequence's nodes. Anything else is a list of one.
func items(n *yaml.Node) (nodes []*yaml.Node) {
	if n.Kind != yaml.SequenceNode {
		return []*yaml.Node{n}
	}
	for _, item := range n.Content {
		nodes = append(nodes, followAlias(item))
	}
	return nodes
}

package spec

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
)

// walker reads one file's nodes into a spec.
type walker struct {
	spec    *Spec
	file    string
	builtin bool
	lines   []string
}

func (w *walker) place(n *yaml.Node) report.Place {
	return report.Place{File: w.file, Line: n.Line, Column: n.Column}
}

func (w *walker) refuse(n *yaml.Node, format string, values ...any) {
	w.spec.Faults.Add(w.place(n), format, values...)
}

// resolve makes a path that the file names relative to that file. A spec from Windows works elsewhere too.
func (w *walker) resolve(path string) string {
	if path = filepath.FromSlash(strings.ReplaceAll(path, `\`, "/")); filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(w.file), path)
}

// plainName folds the ways to type a name: "Per Page", "per-page" and "per_page".
func plainName(text, joiner string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(char rune) bool { return char == ' ' || char == '-' || char == '_' }), joiner)
}

func target(n *yaml.Node) *yaml.Node { return cmp.Or(n.Alias, n) }

type entry struct {
	name       string
	key, value *yaml.Node
}

// entries lists a map's keys and values, with those that << merges in.
func (w *walker) entries(n *yaml.Node) (own []entry) {
	var merged []entry
	first := map[string]*yaml.Node{}
	for pair := range slices.Chunk(n.Content, 2) {
		e := entry{plainName(pair[0].Value, "_"), pair[0], target(pair[1])}
		switch {
		case e.key.Tag == "!!merge":
			for _, source := range items(e.value) {
				if source.Kind == yaml.MappingNode {
					merged = append(merged, w.entries(source)...)
				}
			}
		case first[e.name] != nil:
			w.refuse(e.key, "duplicate key %q; it is already on line %d, so keep just one", e.key.Value, first[e.name].Line)
		default:
			first[e.name], own = e.key, append(own, e)
		}
	}
	for _, e := range merged {
		if first[e.name] == nil {
			first[e.name], own = e.key, append(own, e)
		}
	}
	return own
}

// items lists a sequence's nodes. Anything else is a list of one.
func items(n *yaml.Node) (nodes []*yaml.Node) {
	if n.Kind != yaml.SequenceNode {
		return []*yaml.Node{n}
	}
	for _, item := range n.Content {
		nodes = append(nodes, target(item))
	}
	return nodes
}

type schema = map[string]any

// value is how one kind of value is read, together with its JSON Schema, so the two cannot drift apart.
type value[T any] struct {
	schema schema
	read   func(w *walker, n *yaml.Node, key string, into *T)
}

// field is a key of a map.
type field[T any] struct {
	name string
	value[T]
}

func key[T, V any](name, help string, v value[V], of func(*T) *V) field[T] {
	described := maps.Clone(v.schema)
	described["description"] = help
	return field[T]{name, value[T]{described, func(w *walker, n *yaml.Node, key string, into *T) { v.read(w, n, key, of(into)) }}}
}

func itself[T any](t *T) *T { return t }

func lastName(key string) string {
	key = strings.TrimRight(key, ".0123456789")
	return key[strings.LastIndexByte(key, '.')+1:]
}

// object reads a map over what is there already.
func object[T any](example string, fields ...field[T]) value[T] {
	properties, names := schema{}, []string{}
	for _, f := range fields {
		properties[f.name], names = f.schema, append(names, f.name)
	}
	read := func(w *walker, n *yaml.Node, path string, into *T) {
		if n.Kind != yaml.MappingNode {
			w.refuse(n, "%s needs keys and values, as in %s", lastName(path), example)
			return
		}
		for _, e := range w.entries(n) {
			at, key := slices.Index(names, e.name), strings.TrimPrefix(path+"."+e.name, ".")
			switch {
			case at < 0:
				w.refuse(e.key, "%v", unknownKey(e.key.Value, path, names))
			case e.value.Tag == "!!null" && e.value.Value == "":
				w.missingValue(e)
			default:
				w.spec.places[key] = origin{w.place(e.value), w.builtin}
				fields[at].read(w, e.value, key, into)
			}
		}
	}
	return value[T]{schema{"type": "object", "properties": properties, "additionalProperties": false}, read}
}

func (w *walker) missingValue(e entry) {
	if comment := cmp.Or(e.key.LineComment, e.value.LineComment); len(comment) > 1 && comment[1] != ' ' {
		w.spec.Warnings.Add(w.place(e.key), "# starts a comment, so %s is empty; put the value in quotes: %[1]s: %q", e.name, comment)
		return
	}
	w.refuse(e.key, "%s has no value; give it one, or remove the line", e.name)
}

// list reads a sequence, or one item alone, in place of what is there.
func list[T any](item value[T]) value[[]T] {
	return value[[]T]{
		schema{"anyOf": []schema{{"type": "array", "items": item.schema, "minItems": 1}, item.schema}},
		func(w *walker, n *yaml.Node, key string, into *[]T) {
			if len(*into) > 0 {
				maps.DeleteFunc(w.spec.places, func(old string, _ origin) bool { return strings.HasPrefix(old, key+".") })
			}
			nodes := items(n)
			*into = make([]T, len(nodes))
			for i, node := range nodes {
				itemKey := fmt.Sprint(key, ".", i)
				w.spec.places[itemKey] = origin{w.place(node), w.builtin}
				item.read(w, node, itemKey, &(*into)[i])
			}
		},
	}
}

// either reads a map in its long form, and anything else in its short form.
func either[T any](short, long value[T]) value[T] {
	return value[T]{schema{"anyOf": []schema{short.schema, long.schema}}, func(w *walker, n *yaml.Node, key string, into *T) {
		if n.Kind == yaml.MappingNode {
			long.read(w, n, key, into)
		} else {
			short.read(w, n, key, into)
		}
	}}
}

// inside reads a value into a part of something larger.
func inside[T, V any](v value[V], of func(*T) *V) value[T] {
	return value[T]{v.schema, func(w *walker, n *yaml.Node, key string, into *T) { v.read(w, n, key, of(into)) }}
}

// then runs a step after a value is read.
func (v value[T]) then(after func(w *walker, n *yaml.Node, key string, into *T)) value[T] {
	return value[T]{v.schema, func(w *walker, n *yaml.Node, key string, into *T) {
		v.read(w, n, key, into)
		after(w, n, key, into)
	}}
}

// shortFor counts a short form as the key of the long form that it stands for.
func (v value[T]) shortFor(name string) value[T] {
	return v.then(func(w *walker, _ *yaml.Node, key string, _ *T) { w.spec.places[key+"."+name] = w.spec.places[key] })
}

// scalar reads a single value from its text, whatever type YAML would give it.
func scalar[T any](s schema, parse func(name, text string) (T, error)) value[T] {
	return value[T]{s, func(w *walker, n *yaml.Node, key string, into *T) {
		if n.Kind != yaml.ScalarNode {
			w.refuse(n, "%s takes a single value; if these brackets are part of it, put it in quotes", lastName(key))
		} else if parsed, err := parse(lastName(key), strings.TrimSpace(n.Value)); err != nil {
			w.refuse(n, "%v", err)
		} else {
			*into = parsed
		}
	}}
}

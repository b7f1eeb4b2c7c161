package spec

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// This file has the parts from which the table of keys is built.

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

// key is a row of the table: its value is read into the field that of picks.
func key[T, V any](name, help string, v value[V], of func(*T) *V) field[T] {
	described := maps.Clone(v.schema)
	described["description"] = help
	return field[T]{name, value[T]{described, inside(v, of).read}}
}

func itself[T any](t *T) *T { return t }

// lastName is what a message calls a key: "count" for "puzzles.2.count", and "puzzles" for "puzzles.2".
func lastName(key string) string {
	key = strings.TrimRight(key, ".0123456789")
	return key[strings.LastIndexByte(key, '.')+1:]
}

// object reads a map over what is there already.
func object[T any](example string, fields ...field[T]) value[T] {
	properties := schema{}
	var names []string
	for _, f := range fields {
		properties[f.name] = f.schema
		names = append(names, f.name)
	}
	read := func(w *walker, n *yaml.Node, path string, into *T) {
		if n.Kind != yaml.MappingNode {
			w.refuse(n, path, "%s needs keys and values, as in %s", lastName(path), example)
			return
		}
		for _, e := range w.entries(n, path) {
			at := slices.Index(names, e.name)
			key := childKey(path, e.name)
			switch {
			case at < 0:
				w.refuse(e.key, key, "%v", unknownKey(e.key.Value, path, names))
			case isNull(e.value) && e.value.Value == "":
				w.missingValue(e, key)
			default:
				w.spec.places[key] = origin{w.place(e.value), w.builtin}
				fields[at].read(w, e.value, key, into)
			}
		}
	}
	return value[T]{schema{"type": "object", "properties": properties, "additionalProperties": false}, read}
}

func (w *walker) missingValue(e entry, key string) {
	if comment := cmp.Or(e.key.LineComment, e.value.LineComment); looksLikeValue(comment) {
		w.warn(e.key, key, "# starts a comment, so %s is empty; put the value in quotes: %[1]s: %q", e.name, comment)
		return
	}
	w.refuse(e.key, key, "%s has no value; give it one, or remove the line", e.name)
}

// isNull is true of null, ~ and nothing at all, unless they are in quotes.
func isNull(n *yaml.Node) bool { return n.Tag == "!!null" }

// looksLikeValue tells "#1" and "#ff0000" from a comment that is meant as one.
func looksLikeValue(comment string) bool { return len(comment) > 1 && comment[1] != ' ' }

// list reads a sequence, or one item alone, in place of what is there.
func list[T any](item value[T]) value[[]T] {
	return value[[]T]{
		anyOf(schema{"type": "array", "items": item.schema}, item.schema),
		func(w *walker, n *yaml.Node, key string, into *[]T) {
			if len(*into) > 0 {
				inOldList := func(old string, _ origin) bool { return strings.HasPrefix(old, key+".") }
				maps.DeleteFunc(w.spec.places, inOldList)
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

// notEmpty has the schema refuse an empty list.
func (v value[T]) notEmpty() value[T] {
	v.schema = maps.Clone(v.schema)
	v.schema["minItems"] = 1
	return v
}

// either reads a map in its long form, and anything else in its short form.
func either[T any](short, long value[T]) value[T] {
	return value[T]{anyOf(short.schema, long.schema), func(w *walker, n *yaml.Node, key string, into *T) {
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
	return v.then(func(w *walker, _ *yaml.Node, key string, _ *T) {
		w.spec.places[key+"."+name] = w.spec.places[key]
	})
}

// scalar reads a single value from its text, whatever type YAML would give it.
func scalar[T any](s schema, parse func(name, text string) (T, error)) value[T] {
	return value[T]{s, func(w *walker, n *yaml.Node, key string, into *T) {
		if n.Kind != yaml.ScalarNode {
			w.refuse(n, key, "%s takes a single value; if these brackets are part of it, put it in quotes",
				lastName(key))
			return
		}
		if isNull(n) {
			w.refuse(n, key, "%s has no value; give it one, or remove it", lastName(key))
			return
		}
		result, err := parse(lastName(key), strings.TrimSpace(n.Value))
		if err != nil {
			w.refuse(n, key, "%v", err)
			return
		}
		*into = result
	}}
}

// parsed is a scalar whose parser does not need the key's name.
func parsed[T any](s schema, parse func(string) (T, error)) value[T] {
	return scalar(s, func(_, text string) (T, error) { return parse(text) })
}

package spec

import (
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/layout"
)

// This file reads the spec's words, which override single phrases of its language.

var ownWords = value[map[string]string]{aMapOfWords(), readWords}

// aMapOfWords knows the keys of the phrases, and those of their groups, such as level. It has one pattern for all
// their spellings, since one for each key would make the schema several times as large.
func aMapOfWords() schema {
	aPhrase := schema{"type": []string{"string", "number", "boolean", "null", "array"}}
	properties := schema{}
	for _, key := range phraseKeys() {
		properties[key] = aPhrase
	}
	for _, key := range phraseKeys() {
		for at, char := range key {
			if char != '.' {
				continue
			}
			group := key[:at]
			properties[group] = aMap
			if slices.Contains(phraseKeys(), group) {
				properties[group] = anyOf(aMap, aPhrase)
			}
		}
	}
	spellings := schema{keyPattern(slices.Sorted(maps.Keys(properties))...): schema{}}
	return schema{
		"type": "object", "properties": properties, "patternProperties": spellings, "additionalProperties": false,
	}
}

// wordsReader reads one file's words over those of its templates.
type wordsReader struct {
	*walker
	key   string
	words map[string]string
	lines map[string]int // on which this file has each phrase
}

func readWords(w *walker, n *yaml.Node, key string, into *map[string]string) {
	if n.Kind != yaml.MappingNode {
		w.refuse(n, key, "words needs keys and values, as in words: {level.expert: Fiendish}")
		return
	}
	if *into == nil {
		*into = map[string]string{}
	}
	wordsReader{walker: w, key: key, words: *into, lines: map[string]int{}}.readGroup(n, "")
}

// readGroup takes level: {expert: …} for level.expert.
func (r wordsReader) readGroup(n *yaml.Node, prefix string) {
	for _, e := range r.entries(n, r.key) {
		name := prefix + strings.ReplaceAll(e.name, "_", "-")
		isInGroup := func(key string) bool { return strings.HasPrefix(key, name+".") }
		switch {
		case e.value.Kind == yaml.MappingNode && slices.ContainsFunc(phraseKeys(), isInGroup):
			r.readGroup(e.value, name+".")
		case !slices.Contains(phraseKeys(), name):
			r.refuseUnknown(e.key, name)
		case r.lines[name] > 0:
			r.refuse(e.key, r.key, "%s is already on line %d; keep just one", name, r.lines[name])
		default:
			r.lines[name] = e.key.Line
			r.readPhrase(e, name)
		}
	}
}

func (r wordsReader) readPhrase(e entry, name string) {
	key := childKey(r.key, name)
	switch {
	case isNull(e.value) && e.value.Value == "":
		r.missingValue(e, key)
	case isNull(e.value):
		delete(r.words, name) // It takes away a template's.
	default:
		phrase, isGood := r.checkedPhrase(e.value, key, name)
		if isGood {
			r.words[name] = phrase
			r.spec.places[key] = origin{r.place(e.value), r.builtin}
		}
	}
}

func (r wordsReader) refuseUnknown(n *yaml.Node, name string) {
	// "expert" is far from "level.expert" in spelling, and is likely meant for it.
	nearest := "level." + name
	if !slices.Contains(phraseKeys(), nearest) {
		nearest = report.Nearest(name, phraseKeys())
	}
	if nearest == "" {
		r.refuse(n, r.key, "unknown phrase %q; `sudokubook list words` prints them all", name)
		return
	}
	r.refuse(n, r.key, "unknown phrase %q; did you mean %q?", name, nearest)
}

// checkedPhrase reads the phrase with this name, and reports whether it can be used. If not, it refuses the key.
func (w *walker) checkedPhrase(n *yaml.Node, key, name string) (phrase string, isGood bool) {
	phrase, isText := phraseText(n)
	if !isText {
		w.refuse(n, key, "%s must be one line of text; put it in straight quotes, \"like this\"", name)
		return "", false
	}
	if name == "direction" {
		phrase = strings.ToLower(phrase)
	}
	if err := layout.CheckPhrase(name, phrase); err != nil {
		w.refuse(n, key, "%v", err)
		return "", false
	}
	if n.Style == 0 && looksLikeValue(n.LineComment) {
		w.warn(n, key, "# starts a comment, so %s is just %q; to keep the rest, put it in quotes", name, phrase)
	}
	return phrase, true
}

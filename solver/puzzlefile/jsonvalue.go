package puzzlefile

import (
	"encoding/json"
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"
)

// jsonValue is a piece of a text that is valid JSON. Its parts are found only when they are asked for:
// decoding a whole file would take twenty times its size in memory, and lose the lines.
type jsonValue struct {
	text string
	position
}

// position is a place in a text. Both numbers count from 1, and a column is a character.
type position struct{ line, column int }

// after gives the place that follows a text which starts here.
func (p position) after(text string) position {
	if lines := strings.Count(text, "\n"); lines > 0 {
		p = position{p.line + lines, 1}
		text = text[strings.LastIndexByte(text, '\n')+1:]
	}
	p.column += utf8.RuneCountInString(text)
	return p
}

// errorf makes an error that has the value's place.
func (v jsonValue) errorf(format string, values ...any) error {
	return placedError{fmt.Errorf(format, values...), v.position}
}

const (
	jsonSpace  = " \t\r\n"
	longestKey = 100 // No more of a key is looked at.
)

// nextValue splits the first value off a text, which starts at the given place.
func nextValue(text string, start position) (value, rest jsonValue) {
	trimmed := strings.TrimLeft(text, jsonSpace+",:")
	start = start.after(text[:len(text)-len(trimmed)])
	value = jsonValue{trimmed[:valueLength(trimmed)], start}
	return value, jsonValue{trimmed[len(value.text):], start.after(value.text)}
}

func valueLength(text string) int {
	depth := 0
	inString := false
	for at := 0; at < len(text); at++ {
		char := text[at]
		switch {
		case inString && char == '\\':
			at++
		case char == '"':
			inString = !inString
		case inString:
		case char == '[' || char == '{':
			depth++
		case char == ']' || char == '}':
			depth--
		case depth == 0 && strings.IndexByte(jsonSpace+",:", char) >= 0:
			return at
		}
		if depth <= 0 && !inString && strings.IndexByte(`"]}`, char) >= 0 {
			return at + 1
		}
	}
	return len(text)
}

// values gives the values that follow each other in the text.
func (v jsonValue) values() iter.Seq[jsonValue] {
	return func(yield func(jsonValue) bool) {
		value, rest := nextValue(v.text, v.position)
		for value.text != "" && yield(value) {
			value, rest = nextValue(rest.text, rest.position)
		}
	}
}

func (v jsonValue) isMissing() bool { return v.text == "" || v.text == "null" }
func (v jsonValue) isList() bool    { return strings.HasPrefix(v.text, "[") }
func (v jsonValue) isObject() bool  { return strings.HasPrefix(v.text, "{") }
func (v jsonValue) isString() bool  { return strings.HasPrefix(v.text, `"`) }

// hasContent is false for a missing value, and for an empty string or list.
func (v jsonValue) hasContent() bool { return !v.isMissing() && !consistsOf(v.text, `"[]`+jsonSpace) }

func (v jsonValue) inside() jsonValue {
	return jsonValue{v.text[1 : len(v.text)-1], v.after(v.text[:1])}
}

// items gives a list's values. Anything else has none.
func (v jsonValue) items() iter.Seq[jsonValue] {
	if !v.isList() {
		return jsonValue{}.values()
	}
	return v.inside().values()
}

// members gives an object's values by their keys, each made plain by plainName. Anything else has none.
func (v jsonValue) members() iter.Seq2[string, jsonValue] {
	return func(yield func(string, jsonValue) bool) {
		if !v.isObject() {
			return
		}
		var key jsonValue
		for value := range v.inside().values() {
			if key.text == "" {
				key = value
				continue
			}
			name := key.String()
			if !yield(plainName(name[:min(len(name), longestKey)]), value) {
				return
			}
			key = jsonValue{}
		}
	}
}

// member gives the value of the first of the keys that is there, or else a value without text.
func (v jsonValue) member(keys ...string) jsonValue {
	for _, key := range keys {
		for name, value := range v.members() {
			if name == key {
				return value
			}
		}
	}
	return jsonValue{}
}

// String gives a string's content, and anything else as it is written.
func (v jsonValue) String() string {
	if !v.isString() {
		return v.text
	}
	content := v.inside().text
	if strings.Contains(content, `\`) && len(content) <= longestValue {
		_ = json.Unmarshal([]byte(v.text), &content) // The text is valid.
	}
	return content
}

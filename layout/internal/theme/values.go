package theme

import (
	"fmt"
	"io/fs"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/templates"
)

// This file sets one value of a theme from its text. Our own themes and a user's go through it alike.

// set gives the value at a key such as "grid.digit" its text.
func (t *Theme) set(key, text string) error {
	value := reflect.ValueOf(t).Elem()
	var field reflect.StructField
	for name := range strings.SplitSeq(key, ".") {
		if !hasKeys(value.Type()) {
			return fmt.Errorf("%s takes a single value, and has no key %q", keyOf(field), name)
		}
		keys := keysOf(value.Type())
		at := slices.Index(keys, name)
		if at < 0 {
			return fmt.Errorf("unknown key %q; choose from %s", name, strings.Join(keys, ", "))
		}
		field = value.Type().Field(at)
		value = value.Field(at)
	}
	parsed, err := parse(field, strings.TrimSpace(text))
	if err != nil {
		return fmt.Errorf("%s %w", keyOf(field), err)
	}
	value.Set(reflect.ValueOf(parsed).Convert(field.Type))
	return nil
}

func hasKeys(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t != reflect.TypeFor[draw.Color]()
}

var wordStart = regexp.MustCompile(`\B[A-Z]`)

func keyOf(field reflect.StructField) string {
	return strings.ToLower(wordStart.ReplaceAllString(field.Name, "_$0"))
}

func keysOf(t reflect.Type) (keys []string) {
	for field := range t.Fields() {
		keys = append(keys, keyOf(field))
	}
	return keys
}

// parse reads a field's text. Its error goes on from the field's key.
func parse(field reflect.StructField, text string) (any, error) {
	switch reflect.Zero(field.Type).Interface().(type) {
	case Size:
		length, err := parseNumber(`range:"0.1 200" unit:"pt"`, text)
		return Fixed(length), err
	case book.Length, int:
		return parseNumber(field.Tag, text)
	case draw.Color:
		return parseColor(text)
	case []draw.Color:
		return parseColors(text)
	case Font:
		return parseFont(text)
	case bool:
		truth, err := parseName([]string{"true", "false", "yes", "no"}, text)
		return truth == "true" || truth == "yes", err
	}
	if hasKeys(field.Type) {
		return nil, fmt.Errorf("needs keys and values; its keys are %s", strings.Join(keysOf(field.Type), ", "))
	}
	return parseName(strings.Fields(field.Tag.Get("names")), strings.ReplaceAll(text, "center", "centre"))
}

func parseNumber(tag reflect.StructTag, text string) (book.Length, error) {
	var least, most float64
	_, _ = fmt.Sscan(tag.Get("range"), &least, &most) // A test sees that every number has a range.
	unit := tag.Get("unit")
	number, err := strconv.ParseFloat(strings.TrimSuffix(text, unit), 64)
	if err != nil || !(number >= least && number <= most) {
		return 0, fmt.Errorf("must be from %g%s to %g%[2]s, not %[4]q", least, unit, most, text)
	}
	return book.Length(number), nil
}

func parseName(names []string, text string) (string, error) {
	at := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, text) })
	if at < 0 {
		return "", fmt.Errorf("cannot be %q; choose from %s", text, strings.Join(names, ", "))
	}
	return names[at], nil
}

func parseColor(text string) (draw.Color, error) {
	digits := strings.TrimPrefix(text, "#")
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		return draw.Color{}, fmt.Errorf(`%q is no colour; write one such as "#1d4e7a", with its quotes`, text)
	}
	return draw.Color{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb)}, nil
}

func parseColors(text string) (colors []draw.Color, err error) {
	for item := range strings.SplitSeq(text, ",") {
		color, err := parseColor(strings.TrimSpace(item))
		if err != nil {
			return nil, err
		}
		colors = append(colors, color)
	}
	return colors, nil
}

func parseFont(text string) (string, error) {
	files, _ := fs.Glob(templates.FS, "fonts/*.ttf*")
	var names []string
	for _, file := range files {
		name, _, _ := strings.Cut(path.Base(file), ".")
		names = append(names, name)
	}
	name, err := parseName(names, text)
	if err != nil {
		return "", fmt.Errorf("%w; a font of your own goes under font or heading_font", err)
	}
	return name, nil
}

package spec

import (
	"fmt"
	"image/color"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
	"github.com/sudokubook/sudokubook/layout"
	"github.com/sudokubook/sudokubook/layout/book"
)

// This file reads a theme's name, or a user's own theme. Layout knows a theme's keys and checks their values, so
// here they are only collected with their places.

var aboutTheme = mapFile{
	form:   "a theme is made of lines like `theme: elegant` and `level_mark: stars`",
	syntax: "check the indentation, brackets and quotes here and on the line before",
}

// themeStyle is the keys of a theme that name files or set the accent. They are read just as under style.
var themeStyle = map[string]func(to, from *book.Style){
	"accent":       func(to, from *book.Style) { to.Accent = from.Accent },
	"logo":         func(to, from *book.Style) { to.Logo = from.Logo },
	"shade_givens": func(to, from *book.Style) { to.ShadeGivens = from.ShadeGivens },
	"font": func(to, from *book.Style) {
		to.Font = from.Font
		to.Family = from.Family
	},
	"heading_font": func(to, from *book.Style) {
		to.HeadingFont = from.HeadingFont
		to.HeadingFamily = from.HeadingFamily
	},
}

var aTheme = anyOf(named(anyGaps, layout.Themes()...), matching(yamlFile))

var bookTheme = value[Spec]{aTheme, func(w *walker, n *yaml.Node, key string, s *Spec) {
	// A template may have named another.
	s.Book.Theme = book.Theme{Values: map[string]string{}}
	s.themeStyle = book.Style{}
	maps.DeleteFunc(s.places, func(old string, _ origin) bool { return strings.HasPrefix(old, "theme.") })
	w.readTheme(n, nil)
}}

// readTheme reads the theme that a node names. including lists the files whose themes led to this one.
func (w *walker) readTheme(n *yaml.Node, including []string) {
	var name string
	fileName.read(w, n, "theme", &name)
	path := Resolve(w.files, w.file, name)
	switch builtin := plainName(name, "-"); {
	case name == "":
	case slices.Contains(layout.Themes(), builtin):
		w.spec.Book.Theme.Name = builtin
	case w.files.Kind(path) == store.Missing && filepath.Ext(name) == "":
		w.refuse(n, "theme", "%v", report.Unknown("theme", name, layout.Themes()))
	case slices.ContainsFunc(including, func(other string) bool { return w.files.SameFile(path, other) }):
		w.refuse(n, "theme", "the theme %s starts from itself; have it start from one of ours, such as classic", name)
	case len(including) > deepestTemplate:
		w.refuse(n, "theme", "themes are nested more than %d deep", deepestTemplate)
	default:
		var data []byte
		fileContent(SpecLimit.Read).read(w, n, "theme", &data)
		if data != nil {
			w.forTemplate(path, false).readThemeFile(data, append(including, path))
		}
	}
}

// readThemeFile reads the theme that the file starts from, and then the file's own values.
func (w *walker) readThemeFile(data []byte, including []string) {
	root := w.parseMap(data, aboutTheme)
	if root == nil {
		return
	}
	entries := w.entries(root, "theme")
	for _, e := range entries {
		if e.name == "theme" {
			w.readTheme(e.value, including)
		}
	}
	for _, e := range entries {
		switch {
		case e.name == "theme":
		case slices.Contains([]string{"base", "based_on", "extends", "from", "template"}, e.name):
			w.refuse(e.key, "theme", "unknown key %q; to start from another theme, write theme: %s",
				e.key.Value, e.value.Value)
		case themeStyle[e.name] != nil:
			alone := &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{e.key, e.value}}
			styleKeys.read(w, alone, "theme", &w.spec.themeStyle)
		default:
			w.readThemeValue(e, "theme")
		}
	}
}

// readThemeValue collects the values under an entry, by their keys joined with dots.
func (w *walker) readThemeValue(e entry, parent string) {
	key := childKey(parent, strings.ReplaceAll(e.name, "colours", "colors"))
	inTheme := strings.TrimPrefix(key, "theme.")
	values := w.spec.Book.Theme.Values
	if isNull(e.value) {
		w.missingValue(e, key)
		return
	}
	if e.value.Kind == yaml.MappingNode {
		for _, inner := range w.entries(e.value, key) {
			w.readThemeValue(inner, key)
		}
		return
	}
	var texts []string
	for _, item := range items(e.value) {
		texts = append(texts, plainValue(strings.TrimSpace(item.Value)))
	}
	// A single value takes the place of all that the theme before had under this key.
	maps.DeleteFunc(values, func(old, _ string) bool { return strings.HasPrefix(old, inTheme+".") })
	values[inTheme] = strings.Join(texts, ",")
	w.spec.places[key] = origin{Place: w.place(e.key)}
}

// plainValue writes a length in points, a colour in six figures, and a decimal with a point, as layout takes them.
func plainValue(text string) string {
	if match := lengthPattern.FindStringSubmatch(text); match != nil && match[2] == "" {
		return strings.Replace(text, ",", ".", 1)
	}
	if length, err := parseLength("", text); err == nil {
		return fmt.Sprintf("%.6gpt", float64(length))
	}
	if parsed, err := parseColour("", text); err == nil {
		rgb := color.RGBAModel.Convert(parsed).(color.RGBA)
		return fmt.Sprintf("#%02x%02x%02x", rgb.R, rgb.G, rgb.B)
	}
	return text
}

// applyThemeStyle fills in the keys of style that a user's theme has, and the spec has not.
func (s *Spec) applyThemeStyle() {
	for name, copyValue := range themeStyle {
		if s.Gives("theme."+name) && !s.Gives("style."+name) {
			copyValue(&s.Book.Style, &s.themeStyle)
			s.places["style."+name] = s.places["theme."+name]
		}
	}
	// Layout speaks of the lines by their keys under style, wherever they were written.
	for _, key := range []string{"lines.thin", "lines.thick"} {
		if s.Gives("theme."+key) && !s.Gives("style."+key) {
			s.places["style."+key] = s.places["theme."+key]
		}
	}
}

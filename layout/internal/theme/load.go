package theme

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/templates"
)

// defaultName is the theme that has every value. The others start from it.
const defaultName = "classic"

// Names lists the built-in themes, the default first.
func Names() []string {
	names := []string{defaultName}
	files, _ := templates.FS.ReadDir("themes")
	for _, file := range files {
		if name := strings.TrimSuffix(file.Name(), ".yaml"); name != defaultName {
			names = append(names, name)
		}
	}
	return names
}

// Of gives a book's theme, with the user's own values and the book's style laid over it. Its error is a book.Problems.
func Of(b *book.Book) (*Theme, error) {
	name := cmp.Or(b.Theme.Name, defaultName)
	if !slices.Contains(Names(), name) {
		message := fmt.Sprintf("unknown theme %q; choose from %s", name, strings.Join(Names(), ", "))
		return nil, book.Problems{{Key: "theme", Message: message}}
	}
	own := *builtin(name)
	problems := own.setAll("theme.", b.Theme.Values)
	problems = append(problems, own.setAll("style.", valuesOf(b.Style))...)
	if b.Style.Accent != nil {
		own.Accent = draw.ColorOf(b.Style.Accent)
	}
	// The accent is the cover's colour too, unless the user's theme names others for that.
	if own.Accent != builtin(name).Accent || b.Style.Accent != nil {
		if _, hasColors := b.Theme.Values["cover.colors"]; !hasColors {
			own.Cover.Colors = []draw.Color{own.Accent}
		}
	}
	if thin, thick := own.Lines.Thin, own.Lines.Thick; thin.IsFixed() && thick.IsFixed() && thick.Min <= thin.Min {
		problems = append(problems, book.Problem{
			Key:     "style.lines.thick",
			Message: "the thick lines are no heavier than the thin ones; make them about three times as heavy",
		})
	}
	if problems != nil {
		return nil, problems
	}
	return &own, nil
}

// valuesOf lists what a style sets under the same key as a theme.
func valuesOf(style book.Style) map[string]string {
	values := map[string]string{}
	if style.LevelMark != "" {
		values["level_mark"] = string(style.LevelMark)
	}
	for key, weight := range map[string]book.Length{"lines.thin": style.Lines.Thin, "lines.thick": style.Lines.Thick} {
		if weight != 0 {
			values[key] = fmt.Sprintf("%gpt", float64(weight))
		}
	}
	return values
}

// setAll sets what it can, and reports the rest under their keys in a spec, which start with the prefix.
func (t *Theme) setAll(prefix string, values map[string]string) (problems book.Problems) {
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if err := t.set(key, values[key]); err != nil {
			problems = append(problems, book.Problem{Key: prefix + key, Message: err.Error()})
		}
	}
	return problems
}

var loaded sync.Map // name -> *Theme

// builtin reads one of our own themes, the first time that it is asked for.
func builtin(name string) *Theme {
	if theme, known := loaded.Load(name); known {
		return theme.(*Theme)
	}
	theme := new(Theme)
	if name != defaultName {
		*theme = *builtin(defaultName)
	}
	if problems := theme.setAll("", valuesInFile(name)); problems != nil {
		panic(fmt.Sprintf("built-in theme %s: %v", name, problems))
	}
	loaded.Store(name, theme)
	return theme
}

func valuesInFile(name string) map[string]string {
	data, _ := templates.FS.ReadFile("themes/" + name + ".yaml")
	var file map[string]any
	if err := yaml.Unmarshal(data, &file); err != nil {
		panic(fmt.Sprintf("built-in theme %s: %v", name, err))
	}
	values := map[string]string{}
	flatten(values, "", file)
	return values
}

// flatten joins the keys of nested maps with dots, and the items of a list with commas.
func flatten(values map[string]string, prefix string, nested map[string]any) {
	for name, value := range nested {
		switch value := value.(type) {
		case map[string]any:
			flatten(values, prefix+name+".", value)
		case []any:
			items := make([]string, len(value))
			for i, item := range value {
				items[i] = fmt.Sprint(item)
			}
			values[prefix+name] = strings.Join(items, ",")
		default:
			values[prefix+name] = fmt.Sprint(value)
		}
	}
}

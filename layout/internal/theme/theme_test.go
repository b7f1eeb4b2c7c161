package theme

import (
	"errors"
	"fmt"
	"image/color"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

func TestASizeFollowsItsMeasure(t *testing.T) {
	for _, c := range []struct {
		size          Size
		measure, want book.Length
	}{
		{Size{}, 7, 7},
		{Size{Times: 3, Per: 4, Plus: 1}, 8, 7},
		{Size{Per: 10, Min: 6, Max: 9}, 20, 6},
		{Size{Per: 10, Min: 6, Max: 9}, 70, 7},
		{Size{Per: 10, Min: 6, Max: 9}, 200, 9},
	} {
		if got := c.size.Of(c.measure); got != c.want {
			t.Errorf("%+v of %g is %g, want %g", c.size, float64(c.measure), float64(got), float64(c.want))
		}
	}
}

// eachValue visits every value of a theme with its key and its field.
func eachValue(prefix string, value reflect.Value, visit func(key string, field reflect.StructField)) {
	for field, inner := range value.Fields() {
		if hasKeys(field.Type) {
			eachValue(prefix+keyOf(field)+".", inner, visit)
		} else {
			visit(prefix+keyOf(field), field)
		}
	}
}

// A value that is missing from the file would be zero, and its key would be explained nowhere.
func TestClassicGivesEveryValue(t *testing.T) {
	written := valuesInFile("classic")
	isWritten := func(key string) bool {
		for known := range written {
			if known == key || strings.HasPrefix(known, key+".") {
				return true
			}
		}
		return false
	}
	eachValue("", reflect.ValueOf(Theme{}), func(key string, field reflect.StructField) {
		if slices.Contains(keysOf(reflect.TypeFor[Size]()), keyOf(field)) {
			key = strings.TrimSuffix(key, "."+keyOf(field)) // A size needs only some of its fields.
		}
		if !isWritten(key) {
			t.Errorf("%s is missing", key)
		}
		isNumber := field.Type.Kind() == reflect.Int || field.Type.Kind() == reflect.Float64
		if isNumber && field.Tag.Get("range") == "" {
			t.Errorf("%s has no range", key)
		}
	})
}

func mustLoad(t *testing.T, b book.Book) *Theme {
	t.Helper()
	look, err := Of(&b)
	if err != nil {
		t.Fatal(err)
	}
	return look
}

func TestNoTwoThemesShareTheirLook(t *testing.T) {
	seen := map[string]string{}
	for _, name := range Names() {
		look := mustLoad(t, book.Book{Theme: book.Theme{Name: name}})
		for _, trait := range []string{
			"text " + string(look.Fonts.Regular), "headings " + string(look.Fonts.Display),
			"rule " + look.Ornaments.Rule, "emblem " + look.Ornaments.Emblem, "cover " + look.Cover.Layout,
			fmt.Sprint("grid ", look.Grid.Border, look.Grid.ShadeBoxes),
		} {
			if seen[trait] != "" {
				t.Errorf("%s and %s both have the %s", seen[trait], name, trait)
			}
			seen[trait] = name
		}
	}
	if len(Names()) != 5 {
		t.Errorf("the themes are %v", Names())
	}
}

func TestStyleOverridesValuesWhichOverrideTheTheme(t *testing.T) {
	look := mustLoad(t, book.Book{
		Theme: book.Theme{Name: "elegant", Values: map[string]string{
			"level_mark": "Bars", "lines.thin": "0.5pt", "lines.thick": "3", "type.body.max": "12pt",
		}},
		Style: book.Style{Lines: book.Lines{Thick: 2}, Accent: color.RGBA{R: 200, A: 255}},
	})
	if look.LevelMark != book.Bars || look.Lines != (Lines{Fixed(0.5), Fixed(2)}) || look.Type.Body.Of(1000) != 12 {
		t.Errorf("the mark is %s, the lines are %+v, and the body is %+v", look.LevelMark, look.Lines, look.Type.Body)
	}
	if look.Grid.Border != DoubleBorder || !slices.Equal(look.Cover.Colors, []draw.Color{{R: 200}}) {
		t.Errorf("the border is %s, and the cover is %v", look.Grid.Border, look.Cover.Colors)
	}
	if again := mustLoad(t, book.Book{Theme: book.Theme{Name: "elegant"}}); again.LevelMark != book.Stars {
		t.Error("one book's values reached the next")
	}
}

func TestABadValueIsRefusedAtItsKey(t *testing.T) {
	for _, c := range []struct{ key, value, want string }{
		{"grid.digt", "0.5", `unknown key "digt"; choose from digit, border, shade_boxes`},
		{"grid.digit", "12pt", `digit must be from 0.3 to 0.76, not "12pt"`},
		{"grid.digit.max", "1", "digit takes a single value"},
		{"grid", "round", "grid needs keys and values"},
		{"grid.border", "wavy", "choose from plain, heavy, double, round"},
		{"hairline", "NaN", "must be from 0.1pt to 3pt"},
		{"cover.colors", "#123456,reddish", `"reddish" is no colour`},
		{"fonts.display", "Georgia", "a font of your own goes under font or heading_font"},
	} {
		_, err := Of(&book.Book{Theme: book.Theme{Values: map[string]string{c.key: c.value}}})
		problems, _ := errors.AsType[book.Problems](err)
		if len(problems) != 1 || problems[0].Key != "theme."+c.key || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: %s gives %+v", c.key, c.value, []book.Problem(problems))
		}
	}
}

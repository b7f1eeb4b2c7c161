// Package words holds all the text that is printed, in each language.
//
// Load reads a language from templates/languages, and Of gives that of a book, which may have phrases of its own.
// Index it by a phrase's key, or call Say where the phrase has placeholders.
// Its other methods name levels, kinds, dates, sections and editions.
package words

import (
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/solver/sudoku"
	"github.com/sudokubook/sudokubook/templates"
)

// Words is one language: phrases by key, with {placeholders}.
type Words map[string]string

// Languages lists the codes of the languages.
func Languages() (codes []string) {
	files, _ := fs.ReadDir(templates.FS, "languages")
	for _, file := range files {
		codes = append(codes, strings.TrimSuffix(file.Name(), ".yaml"))
	}
	return codes
}

var loaded sync.Map // code -> Words

// Load returns a language by its code.
func Load(code string) (Words, error) {
	if w, known := loaded.Load(code); known {
		return w.(Words), nil
	}
	data, err := templates.FS.ReadFile("languages/" + code + ".yaml")
	if err != nil {
		return nil, fmt.Errorf("unknown language %q; there are %s", code, strings.Join(Languages(), ", "))
	}
	var w Words
	if err := yaml.Unmarshal(data, &w); err != nil {
		return nil, err
	}
	loaded.Store(code, w)
	return w, nil
}

// Say fills a phrase's placeholders from pairs of name and value.
func (w Words) Say(key string, pairs ...any) string {
	phrase := w[key]
	for i := 0; i < len(pairs); i += 2 {
		phrase = strings.ReplaceAll(phrase, "{"+pairs[i].(string)+"}", fmt.Sprint(pairs[i+1]))
	}
	return phrase
}

// List gives the names in a phrase that lists the weekdays, the months or the shapes.
func (w Words) List(key string) []string { return splitList(w[key]) }

// splitList parts names at commas, so that a name can have spaces. Without any comma, it parts them at spaces.
func splitList(phrase string) (names []string) {
	const commas = ",،、，"
	if !strings.ContainsAny(phrase, commas) {
		return strings.Fields(phrase)
	}
	isComma := func(char rune) bool { return strings.ContainsRune(commas, char) }
	for name := range strings.FieldsFuncSeq(phrase, isComma) {
		if strings.ContainsFunc(name, isVisible) {
			names = append(names, strings.TrimSpace(name))
		}
	}
	return names
}

// IsRightToLeft reports whether the language is read from the right, so that its pages are mirrored.
func (w Words) IsRightToLeft() bool { return w["direction"] == "rtl" }

// Count says how many puzzles there are.
func (w Words) Count(count int) string {
	if count == 1 {
		return w["count.one"]
	}
	return w.Say("count.many", "count", count)
}

// Level names a level.
func (w Words) Level(level sudoku.Level) string { return w["level."+level.String()] }

// Kind names what sets a kind apart from classic 9x9, which is nothing for that itself.
func (w Words) Kind(kind sudoku.Kind) string {
	var names []string
	if kind.Variant != sudoku.Classic {
		for rule := range strings.SplitSeq(kind.Variant.String(), "+") {
			names = append(names, w["variant."+rule])
		}
	}
	if kind.Size != 9 {
		names = append(names, fmt.Sprintf("%d×%[1]d", kind.Size))
	}
	return strings.Join(names, " ")
}

// LongestDate is a date that no other exceeds in this form, by the count of its letters.
func (w Words) LongestDate(key string) string {
	byLetters := func(a, b string) int { return utf8.RuneCountInString(a) - utf8.RuneCountInString(b) }
	longest := func(list string) string { return slices.MaxFunc(w.List(list), byLetters) }
	return w.Say(key, "weekday", longest("date.weekdays"), "month", longest("date.months"), "day", 28, "year", 2000)
}

// Date writes a date in the form with this key: date.long, date.medium or date.short.
func (w Words) Date(key string, date time.Time) string {
	day := strconv.Itoa(date.Day())
	if date.Day() == 1 {
		day = w["date.first"]
	}
	return w.Say(key, "weekday", w.List("date.weekdays")[date.Weekday()],
		"month", w.List("date.months")[date.Month()-1], "day", day, "year", date.Year())
}

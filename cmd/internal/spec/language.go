package spec

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/layout"
	"github.com/sudokubook/sudokubook/layout/book"
)

const yamlFile = `.*\.[yY][aA]?[mM][lL]`

var yamlFileName = regexp.MustCompile(`^` + yamlFile + `$`)

// bookLanguage is a built-in language, or a file of phrases.
var bookLanguage = value[book.Book]{aLanguage(), func(w *walker, n *yaml.Node, key string, b *book.Book) {
	if yamlFileName.MatchString(strings.TrimSpace(n.Value)) {
		readPhraseFile(w, n, key, b)
		return
	}
	b.Language = ""
	b.Phrases = nil // A template may have named a file.
	languageCode.read(w, n, key, &b.Language)
}}

// languageNames gives a language's name in English and in itself.
func languageNames(code string) []string {
	tag := language.Make(code)
	return []string{display.English.Tags().Name(tag), display.Self.Name(tag)}
}

func aLanguage() schema {
	patterns := []string{yamlFile}
	for _, code := range layout.Languages() {
		withRegion := anyGaps(code) + "(?:" + gap + ".*)?"
		patterns = append(patterns, withRegion, spell(anyCase, languageNames(code)...))
	}
	return suggest(matching(patterns...), layout.Languages()...)
}

// ParseLanguage gives the code of a built-in language, from its name or its code with any region.
func ParseLanguage(text string) (string, error) {
	code, _, _ := strings.Cut(plainName(text, "-"), "-")
	for _, known := range layout.Languages() {
		isText := func(name string) bool { return strings.EqualFold(name, text) }
		if code == known || slices.ContainsFunc(languageNames(known), isText) {
			return known, nil
		}
	}
	return "", fmt.Errorf("unknown language %q; choose from %s", text, strings.Join(layout.Languages(), ", "))
}

// withRegion adds the region that a text such as en_us names, on which the form of a date depends.
func withRegion(code, text string) string {
	tag := language.Make(plainName(text, "-"))
	region, confidence := tag.Region()
	if confidence != language.Exact || isTraditionalChinese(tag) {
		return code
	}
	return code + "-" + region.String()
}

func isTraditionalChinese(tag language.Tag) bool {
	script, _ := tag.Script()
	return script.String() == "Hant"
}

var languageCode = scalar(aLanguage(), func(_, text string) (string, error) {
	code, err := ParseLanguage(text)
	if err != nil {
		return "", fmt.Errorf("%w, or name a .yaml file of your own phrases, as `sudokubook list words` prints", err)
	}
	return withRegion(code, text), nil
}).then(func(w *walker, n *yaml.Node, key string, _ *string) {
	if isTraditionalChinese(language.Make(n.Value)) {
		w.warn(n, key, "traditional Chinese is not built in, "+
			"so the book's own words will be in simplified characters")
	}
})

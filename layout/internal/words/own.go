package words

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/findings"
)

// longestPhrase is in characters, and is about three times the longest that is built in.
const longestPhrase = 1000

// placeholder also matches a brace that has no partner.
var placeholder = regexp.MustCompile(`\{[^{}]*\}|[{}]`)

// listLengths has the phrases that are lists of names.
var listLengths = map[string]int{"date.weekdays": 7, "date.months": 12, "play.shapes": 9, "kids.places": 6}

// Of gives a book's words: its language, with the phrases that the book overrides.
func Of(b *book.Book, found *findings.List) Words {
	base := languageOf(b, found)
	if len(b.Words) == 0 || base == nil {
		return base
	}
	own := maps.Clone(base)
	for _, key := range slices.Sorted(maps.Keys(b.Words)) {
		if err := Check(key, b.Words[key]); err != nil {
			found.Refuse("words."+key, "%v", err)
			continue
		}
		own[key] = b.Words[key]
	}
	return own
}

// languageOf gives a built-in language, or the book's own phrases with English for the rest.
func languageOf(b *book.Book, found *findings.List) Words {
	if b.Phrases == nil {
		builtin, err := loadRegional(b.Language)
		if err != nil {
			found.Refuse("language", "%v", err)
		}
		return builtin
	}
	if _, err := language.Parse(b.Language); err != nil {
		found.Refuse("language", "%q is no language code; write one such as sv or pt-BR", b.Language)
	}
	own := maps.Clone(english())
	for _, key := range slices.Sorted(maps.Keys(b.Phrases)) {
		if err := Check(key, b.Phrases[key]); err != nil {
			found.Refuse("language", "%v", err)
			continue
		}
		own[key] = b.Phrases[key]
	}
	return own
}

func english() Words {
	w, _ := Load("en") // The file is embedded, and the tests read it.
	return w
}

// Check says why a phrase cannot stand in for the English one with this key.
func Check(key, phrase string) error {
	model, known := english()[key]
	switch {
	case !known:
		return fmt.Errorf("unknown phrase %q", key)
	case key == "direction" && phrase != "ltr" && phrase != "rtl":
		return errors.New("direction is ltr (left to right) or rtl (right to left)")
	case key != "space" && !strings.ContainsFunc(phrase, isVisible):
		return fmt.Errorf("%s is empty; write a phrase, or leave it out to get the usual one", key)
	case !utf8.ValidString(phrase) || strings.ContainsFunc(phrase, unicode.IsControl):
		return fmt.Errorf("%s has a line break or another character that cannot be printed; type it again", key)
	case utf8.RuneCountInString(phrase) > longestPhrase:
		return fmt.Errorf("%s has more than %d characters; shorten it", key, longestPhrase)
	}
	if needed, isList := listLengths[key]; isList && len(splitList(phrase)) != needed {
		return fmt.Errorf("%s has %d names, and needs %d; if a name has a space, put commas between them all",
			key, len(splitList(phrase)), needed)
	}
	return checkPlaceholders(key, phrase, model)
}

func isVisible(char rune) bool { return !unicode.IsSpace(char) && !unicode.Is(unicode.Cf, char) }

func checkPlaceholders(key, phrase, model string) error {
	needed := placeholder.FindAllString(model, -1)
	given := placeholder.FindAllString(phrase, -1)
	for _, name := range given {
		if !slices.Contains(needed, name) {
			return fmt.Errorf("%s has %s, which is no placeholder of it; in English it is %q", key, name, model)
		}
	}
	for _, name := range needed {
		if !slices.Contains(given, name) {
			return fmt.Errorf("%s has lost its placeholder %s; in English it is %q", key, name, model)
		}
	}
	return nil
}

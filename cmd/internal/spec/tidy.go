package spec

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Tidy drops the invisible characters that are no part of a word's spelling, and makes one plain space of any run
// of spaces.
func Tidy(text string) string {
	var kept strings.Builder
	inWord := false
	for _, char := range text {
		switch {
		case !isInvisible(char):
			kept.WriteRune(char)
			inWord = unicode.In(char, unicode.L, unicode.M)
		case inWord && shapesLetters(char), unicode.Is(unicode.Prepended_Concatenation_Mark, char):
			kept.WriteRune(char)
		}
	}
	isBreakingSpace := func(char rune) bool { return unicode.IsSpace(char) && char != '\u00a0' }
	return strings.Join(strings.FieldsFunc(kept.String(), isBreakingSpace), " ")
}

// Visible is like [Tidy], but drops all invisible characters and takes each ideograph in its modern form.
// Locks name a pupil this way.
func Visible(text string) string {
	return Tidy(strings.Join(strings.FieldsFunc(norm.NFC.String(text), isInvisible), ""))
}

func isInvisible(char rune) bool { return unicode.In(char, unicode.Cf, unicode.Variation_Selector) }

// shapesLetters is true of the invisible characters that choose a letter's form: the joiners of Persian and Hindi,
// and the selectors of Japanese names and of Mongolian.
func shapesLetters(char rune) bool {
	const (
		mongolianVowelSeparator = '\u180e'
		asText                  = '\ufe0e'
		asEmoji                 = '\ufe0f'
	)
	if char == asText || char == asEmoji {
		return false
	}
	return char == mongolianVowelSeparator || unicode.In(char, unicode.Join_Control, unicode.Variation_Selector)
}

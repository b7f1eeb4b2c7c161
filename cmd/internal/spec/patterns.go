package spec

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// This file has the parts from which the schemas of values are built. A schema must take every spelling that its
// parser does. Its patterns are run by editors, so they use only what Go's and JavaScript's have in common, which
// leaves out flags such as (?i).

// gap is what [plainName] takes for the break between two words.
const gap = `[ _-]`

var (
	aString   = schema{"type": "string"}
	anyScalar = schema{"type": []string{"string", "number", "boolean"}}
)

func anyOf(schemas ...schema) schema { return schema{"anyOf": schemas} }

func allOf(schemas ...schema) schema { return schema{"allOf": schemas} }

func not(s schema) schema { return schema{"not": s} }

// suggest lets editors offer the usual spellings without refusing the others.
func suggest[T any](base schema, choices ...T) schema { return anyOf(schema{"enum": choices}, base) }

// holding is a string in which the pattern is found.
func holding(pattern string) schema { return schema{"type": "string", "pattern": pattern} }

// matching is a string that is one of the patterns, but for spaces around it.
func matching(patterns ...string) schema { return holding(`^\s*` + oneOf(patterns...) + `\s*$`) }

func oneOf(patterns ...string) string { return "(?:" + strings.Join(patterns, "|") + ")" }

// spell gives the pattern of each name, as one of the functions below makes it.
func spell[T ~string](patternOf func(string) string, names ...T) string {
	patterns := make([]string, len(names))
	for i, name := range names {
		patterns[i] = patternOf(string(name))
	}
	return oneOf(patterns...)
}

// anyCase is the pattern of a text in any letter case.
func anyCase(text string) string {
	var pattern strings.Builder
	for _, char := range text {
		lower, upper := unicode.ToLower(char), unicode.ToUpper(char)
		if lower == upper {
			pattern.WriteString(regexp.QuoteMeta(string(char)))
		} else {
			fmt.Fprintf(&pattern, "[%c%c]", lower, upper)
		}
	}
	return pattern.String()
}

// anyGaps is the pattern of the texts that have the same [plainName] as a name.
func anyGaps(name string) string {
	return gap + "*" + strings.ReplaceAll(anyCase(plainName(name, " ")), " ", gap+"+") + gap + "*"
}

// ignoringGaps is the pattern of a name's letters, with or without gaps between any of them.
func ignoringGaps(name string) string {
	pattern := gap + "*"
	for _, char := range plainName(name, "") {
		pattern += anyCase(string(char)) + gap + "*"
	}
	return pattern
}

// named is one of some names, which editors offer.
func named[T ~string](patternOf func(string) string, names ...T) schema {
	return suggest(matching(spell(patternOf, names...)), names...)
}

// upTo is the pattern of the whole numbers from 0 to most: those with fewer digits, those that start like it and
// then have a lower digit, and itself.
func upTo(most uint64) string {
	digits := strconv.FormatUint(most, 10)
	patterns := []string{digits}
	if len(digits) > 1 {
		patterns = append(patterns, fmt.Sprintf(`\d{1,%d}`, len(digits)-1))
	}
	for i, digit := range digits {
		if digit > '0' {
			patterns = append(patterns, fmt.Sprintf(`%s[0-%c]\d{%d}`, digits[:i], digit-1, len(digits)-i-1))
		}
	}
	return "0*" + oneOf(patterns...)
}

// between is a whole number of 1 or more in a range, with or without quotes.
func between(least, most int) schema {
	quoted := allOf(matching(`\+?`+upTo(uint64(most))), not(matching(`\+?`+upTo(uint64(least-1)))))
	return anyOf(schema{"type": "integer", "minimum": least, "maximum": most}, quoted)
}

// numerals is the pattern of some whole numbers.
func numerals(numbers ...int) string {
	patterns := make([]string, len(numbers))
	for i, number := range numbers {
		patterns[i] = strconv.Itoa(number)
	}
	return "0*" + oneOf(patterns...)
}

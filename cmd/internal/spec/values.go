package spec

import (
	"fmt"
	"image/color"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
	"gopkg.in/yaml.v3"
)

const inFancyQuotes = `[“”„‘’«][^“”„‘’«»]*[“”‘’»]`

var (
	anyText     = schema{"type": []string{"string", "number", "boolean", "null"}}
	fancyQuotes = regexp.MustCompile(`^` + inFancyQuotes + `$`)
)

func warnOfLostText(w *walker, n *yaml.Node, key string, text *string) {
	if n.Style != 0 {
		return
	}
	if looksLikeValue(n.LineComment) {
		w.warn(n, key, "# starts a comment, so the %s is just %q; to keep the rest, put it in quotes: %q",
			lastName(key), *text, *text+" "+n.LineComment)
	}
	if fancyQuotes.MatchString(*text) {
		w.warn(n, key, "typographic quotes are not quotes to YAML, so these will be printed; "+
			`type straight ones, "like this", or none`)
	}
}

// printed is text for the page. YAML's null stands for no text, and takes away a template's.
func printed(tidy func(string) string) value[string] {
	given := scalar(anyText, func(_, text string) (string, error) { return tidy(text), nil }).then(warnOfLostText)
	return value[string]{anyText, func(w *walker, n *yaml.Node, key string, text *string) {
		if !isNull(n) {
			given.read(w, n, key, text)
			return
		}
		*text = ""
		delete(w.spec.places, key)
		if n.Value != "null" && n.Value != "~" {
			w.warn(n, key, "%s means no text to YAML; to print the word, put it in quotes: %[1]q", n.Value)
		}
	}}
}

// truthWords are false and true by turns.
var truthWords = []string{"false", "true", "no", "yes", "off", "on"}

var (
	line = printed(Tidy)

	paragraphs = printed(func(text string) string {
		lines := strings.Split(text, "\n")
		for i := range lines {
			lines[i] = Tidy(lines[i])
		}
		return strings.Join(lines, "\n")
	})

	aLink = allOf(anyText, when(aString, matching(`(?:[^{}]|\{(?:number|givens|date)\})*`)))
	link  = value[string]{aLink, line.read}

	aTruth  = anyOf(schema{"type": "boolean"}, matching(spell(anyCase, truthWords...)))
	boolean = scalar(aTruth, func(name, text string) (bool, error) {
		at := slices.Index(truthWords, strings.ToLower(text))
		if at < 0 {
			return false, fmt.Errorf("%s is true or false, not %q", name, text)
		}
		return at%2 == 1, nil
	})

	isbn = line.then(func(w *walker, n *yaml.Node, key string, text *string) {
		if !isNull(n) && !isISBN(*text) {
			w.warn(n, key, "%s is no valid ISBN: one has 13 digits, of which the last checks the others; "+
				"copy it again", *text)
		}
	})
)

// opposite reads true as false, and false as true.
func opposite(v value[bool]) value[bool] {
	return v.then(func(_ *walker, _ *yaml.Node, _ string, truth *bool) { *truth = !*truth })
}

func isISBN(text string) bool {
	count, sum := 0, 0
	for _, char := range strings.TrimPrefix(text, "ISBN-13") {
		if char >= '0' && char <= '9' {
			sum += int(char-'0') * (1 + 2*(count%2))
			count++
		}
	}
	return count == 13 && sum%10 == 0
}

func parseWhole(name, text string, least, most int) (int, error) {
	number, err := strconv.Atoi(text)
	digitsOnly := text != "" && strings.Trim(text, "0123456789") == ""
	switch {
	case err != nil && !digitsOnly:
		example := max(least, min(10, most))
		return 0, fmt.Errorf("%s must be a whole number, not %q; write one such as %d", name, text, example)
	case number < least:
		return 0, fmt.Errorf("%s must be %d or more, not %s", name, least, text)
	case number > most || err != nil:
		return 0, fmt.Errorf("%s must be %d or less, not %s", name, most, text)
	}
	return number, nil
}

func whole(least, most int) value[int] {
	parse := func(name, text string) (int, error) { return parseWhole(name, text, least, most) }
	return scalar(between(least, most), parse)
}

var aSeed = anyOf(
	schema{"type": "integer", "minimum": 0, "maximum": uint64(math.MaxUint64)},
	matching(upTo(math.MaxUint64)),
)

var seed = parsed(aSeed, func(text string) (*uint64, error) {
	number, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return nil, fmt.Errorf("seed must be a whole number from 0 to %d, not %q", uint64(math.MaxUint64), text)
	}
	return &number, nil
})

var (
	gridCounts = []int{1, 2, 4, 6, 9, 12}
	aGridCount = suggest(matching(`\+?`+numerals(gridCounts...)), gridCounts...)
)

var gridsPerPage = scalar(aGridCount, func(_, text string) (int, error) {
	if number, err := strconv.Atoi(text); err == nil && slices.Contains(gridCounts, number) {
		return number, nil
	}
	return 0, fmt.Errorf("a page takes 1, 2, 4, 6, 9 or 12 grids, not %s", text)
})

// choice reads one of some names in any letter case.
func choice[T ~string](what string, choices ...T) value[T] {
	return scalar(named(anyGaps, choices...), func(_, text string) (T, error) {
		names := make([]string, len(choices))
		for i, known := range choices {
			names[i] = string(known)
			if names[i] == plainName(text, "-") {
				return known, nil
			}
		}
		return "", unknown(what, text, names)
	})
}

// YAML takes a colour such as 336699 or 1e5 for a number, and forgets how many digits it had.
var aColour = anyOf(
	named(ignoringGaps, colornames.Names...),
	matching(`#?(?:[0-9a-fA-F]{3}){1,2}`),
	schema{"type": "integer", "minimum": 0},
)

var colour = scalar(aColour, parseColour)

func parseColour(name, text string) (color.Color, error) {
	if byName, known := colornames.Map[plainName(text, "")]; known {
		return byName, nil
	}
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		return nil, fmt.Errorf(`%s %q is no colour; write a name such as teal, or "#1d4e7a" with its quotes`,
			name, text)
	}
	return color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}, nil
}

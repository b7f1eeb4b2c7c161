package spec

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/layout/book"
)

const (
	mm = book.Millimetre
	in = book.Inch

	longestSide = 200 * in // the most that a PDF page can have
)

// NamedSize is a page size that has a name.
type NamedSize struct {
	Name string
	book.Size
}

// PageSizes lists the sizes that have a name.
var PageSizes = []NamedSize{
	{"a3", book.Size{Width: 297 * mm, Height: 420 * mm}},
	{"a4", book.Size{Width: 210 * mm, Height: 297 * mm}},
	{"a5", book.Size{Width: 148 * mm, Height: 210 * mm}},
	{"a6", book.Size{Width: 105 * mm, Height: 148 * mm}},
	{"b5", book.Size{Width: 176 * mm, Height: 250 * mm}},
	{"letter", book.Size{Width: 8.5 * in, Height: 11 * in}},
	{"half-letter", book.Size{Width: 5.5 * in, Height: 8.5 * in}},
	{"legal", book.Size{Width: 8.5 * in, Height: 14 * in}},
	{"tabloid", book.Size{Width: 11 * in, Height: 17 * in}},
}

var units = map[string]book.Length{
	"mm": mm, "cm": 10 * mm,
	"pt": book.Point, "points": book.Point,
	"pc": book.Pica, "p": book.Pica, "pica": book.Pica, "picas": book.Pica,
	"in": in, "inch": in, "inches": in, `"`: in, "”": in, "″": in, "''": in,
}

const (
	decimal = `\d+(?:[.,]\d*)?|[.,]\d+`
	measure = `(` + decimal + `) *([a-wyz]+|["”″]|'')?`
)

var (
	lengthPattern = regexp.MustCompile(`^` + measure + `$`)
	sizePattern   = regexp.MustCompile(`^` + measure + ` *(?:[x×*]|by ) *` + measure + `$`)
	picaPattern   = regexp.MustCompile(`^(\d+)p(\d+(?:\.\d+)?)$`)
)

func toLength(whole, number, unit string) (book.Length, error) {
	amount, _ := strconv.ParseFloat(strings.Replace(number, ",", ".", 1), 64)
	length := book.Length(amount) * units[unit]
	switch {
	case amount == 0 && unit == "":
		return 0, nil
	case unit == "":
		likeliest := "mm"
		if amount < 2 || amount < 20 && whole != number {
			likeliest = "in"
		}
		return 0, fmt.Errorf("%q has no unit; add mm, cm, in, pt or pc, as in %[1]s%s", whole, likeliest)
	case units[unit] == 0:
		return 0, report.Unknown("unit", unit, []string{"mm", "cm", "in", "pt", "pc"})
	case !(length <= longestSide):
		return 0, fmt.Errorf("%s is longer than any page; the most is 200in", whole)
	default:
		return length, nil
	}
}

func parseLength(name, text string) (book.Length, error) {
	if match := picaPattern.FindStringSubmatch(text); match != nil { // picas and points, as in 20p6
		picas, err := toLength(text, match[1], "pc")
		points, other := toLength(text, match[2], "pt")
		return picas + points, cmp.Or(err, other)
	}
	match := lengthPattern.FindStringSubmatch(strings.ToLower(text))
	if match == nil {
		return 0, fmt.Errorf("%s %q is no length; write one such as 15mm, 0.5in, 36pt or 3pc", name, text)
	}
	return toLength(text, match[1], match[2])
}

func parseSize(_, text string) (book.Size, error) {
	var names []string
	name := strings.TrimPrefix(plainName(text, "-"), "us-")
	name = strings.TrimPrefix(name, "din-")
	name, landscape := strings.CutSuffix(name, "-landscape")
	for _, known := range PageSizes {
		if known.Name == name && landscape {
			return book.Size{Width: known.Height, Height: known.Width}, nil
		}
		if known.Name == name {
			return known.Size, nil
		}
		names = append(names, known.Name)
	}
	match := sizePattern.FindStringSubmatch(strings.ToLower(text))
	if match == nil {
		return book.Size{}, report.Unknown("page size", text, append(names, "or width and height as in 6x9in"))
	}
	width, err := toLength(text, match[1], cmp.Or(match[2], match[4]))
	height, other := toLength(text, match[3], cmp.Or(match[4], match[2]))
	err = cmp.Or(err, other)
	if err == nil && (width == 0 || height == 0) {
		err = fmt.Errorf("a page of %s has no area; write a size such as a4 or 6x9in", text)
	}
	return book.Size{Width: width, Height: height}, err
}

// The patterns for the schema.
var (
	aUnit     = spell(anyCase, slices.Sorted(maps.Keys(units))...)
	anAmount  = oneOf(decimal) + " *"
	aboveZero = oneOf(`\d*[1-9]\d*(?:[.,]\d*)?`, `\d*[.,]\d*[1-9]\d*`) + " *"
	aMeasure  = matching(anAmount+aUnit, `\d+p\d+(?:\.\d+)?`)
)

func aPageSize() schema {
	var names []string
	for _, known := range PageSizes {
		names = append(names, known.Name)
	}
	prefixes := fmt.Sprintf("%[1]s*(?:%[2]s%[1]s+)?(?:%[3]s%[1]s+)?", gap, anyCase("us"), anyCase("din"))
	byName := prefixes + spell(anyGaps, names...) + "(?:" + gap + anyGaps("landscape") + ")?"
	by := " *" + oneOf("[xX×*]", anyCase("by ")) + " *"
	unitFirst := aboveZero + aUnit + by + aboveZero
	unitLast := aboveZero + aUnit + "?" + by + aboveZero + aUnit
	return suggest(matching(byName, unitFirst, unitLast), append(names, "6x9in", "8.5x11in")...)
}

var (
	aLength = anyOf(aMeasure, matching(`0+(?:[.,]0*)?`, `[.,]0+`), schema{"const": 0})
	length  = scalar(aLength, parseLength)

	// givenLength tells a length of 0 from one that is left out.
	givenLength = scalar(aLength, func(name, text string) (*book.Length, error) {
		l, err := parseLength(name, text)
		return &l, err
	})

	side = scalar(allOf(aMeasure, holding("[1-9]")), func(name, text string) (book.Length, error) {
		l, err := parseLength(name, text)
		if err == nil && l == 0 {
			err = fmt.Errorf("%s cannot be 0; write one such as 85mm", name)
		}
		return l, err
	})

	pageSize = scalar(aPageSize(), parseSize)
)

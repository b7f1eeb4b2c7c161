package spec

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// The parsers here serve a spec's keys, a roster's columns and the flags of generate alike.

func namesOf[T interface {
	~int
	String() string
}](first T) (names []string) {
	for value := first; value.String() != ""; value++ {
		names = append(names, value.String())
	}
	return names
}

var (
	levelNames    = namesOf(sudoku.Beginner)
	symmetryNames = namesOf(generator.Rotational)
)

// ParseLevel reads a difficulty.
func ParseLevel(text string) (sudoku.Level, error) {
	level, err := sudoku.ParseLevel(text)
	if err != nil {
		err = report.Unknown("difficulty", text, levelNames)
	}
	return level, err
}

// ParseSymmetry reads a symmetry.
func ParseSymmetry(text string) (generator.Symmetry, error) {
	symmetry, err := generator.ParseSymmetry(text)
	if err != nil {
		err = report.Unknown("symmetry", text, symmetryNames)
	}
	return symmetry, err
}

var gridPattern = regexp.MustCompile(`^(\d+)(?:[.,]0+| *[xX×*] *(\d+))?$`)

// ParseGridSize reads 9 or 9x9, also as a spreadsheet or a Chinese keyboard writes them.
func ParseGridSize(text string) (int, error) {
	match := gridPattern.FindStringSubmatch(norm.NFKC.String(text))
	if match == nil || match[2] != "" && match[2] != match[1] {
		return 0, fmt.Errorf("size %q is not that of a square grid; write one such as 9 or 6x6", text)
	}
	return parseWhole("size", match[1], 3, 25)
}

// gridSizes is the schema of some sizes, in plain or full-width digits.
func gridSizes(sizes ...int) schema {
	var patterns []string
	for _, size := range sizes {
		digits := oneOf(numerals(size), width.Widen.String(strconv.Itoa(size)))
		patterns = append(patterns, digits+oneOf("", "[.,]0+", " *[xX×*ｘＸ＊] *"+digits))
	}
	return suggest(matching(patterns...), sizes...)
}

// aGridSize is one of those that can be made.
func aGridSize() schema {
	var sizes []int
	for _, offer := range generator.Offers() {
		sizes = append(sizes, offer.Kind.Size)
	}
	slices.Sort(sizes)
	return gridSizes(slices.Compact(sizes)...)
}

var cluesPattern = regexp.MustCompile(`^(\d{1,3})(?: *(?:-|–|—|\.\.|to) *(\d{1,3}))?$`)

// ClueRange is how many givens a puzzle may have.
type ClueRange struct{ Least, Most int }

// ParseClues reads a number of clues, or a range such as 28-32.
func ParseClues(text string) (ClueRange, error) {
	match := cluesPattern.FindStringSubmatch(text)
	if match == nil {
		return ClueRange{}, fmt.Errorf("clues %q is no number or range; write one such as 28-32", text)
	}
	least, _ := strconv.Atoi(match[1])
	most, _ := strconv.Atoi(cmp.Or(match[2], match[1]))
	if least > most {
		return ClueRange{}, fmt.Errorf("the range of clues runs backwards; write %d-%d", most, least)
	}
	if most == 0 {
		return ClueRange{}, errors.New(
			"clues cannot be 0; leave it out, as a killer of medium or harder has no givens anyway")
	}
	return ClueRange{least, most}, nil
}

func techniqueNames() (names []string) {
	for _, rung := range solver.Ladder() {
		names = append(names, string(rung.Technique))
	}
	return append(names, "chain")
}

// ParseTechnique reads a technique's name, also in the plural or without its hyphens.
func ParseTechnique(text string) (sudoku.Technique, error) {
	fold := func(name string) string { return strings.TrimSuffix(plainName(name, ""), "s") }
	for _, name := range techniqueNames() {
		if fold(name) == fold(text) {
			return sudoku.Technique(name), nil
		}
	}
	return "", report.Unknown("technique", text, requirable())
}

func requirable() (names []string) {
	for _, requirement := range generator.Requirements() {
		names = append(names, string(requirement.Name))
	}
	return names
}

func techniqueSpellings(name string) string {
	return ignoringGaps(strings.TrimSuffix(name, "s")) + "(?:[sS]" + gap + "*)?"
}

var aClueRange = anyOf(
	schema{"type": "integer", "minimum": 1, "maximum": 999},
	allOf(matching(`\d{1,3}(?: *(?:-|–|—|\.\.|to) *\d{1,3})?`), holding("[1-9]")),
)

// The values of a set's keys.
var (
	level     = parsed(named(anyCase, levelNames...), ParseLevel)
	gridSize  = parsed(aGridSize(), ParseGridSize)
	variant   = parsed(aVariant(), ParseVariant)
	symmetry  = parsed(named(anyCase, symmetryNames...), ParseSymmetry)
	technique = parsed(named(techniqueSpellings, requirable()...), ParseTechnique)
	clues     = value[generator.Request]{aClueRange, readClues}
)

func readClues(w *walker, n *yaml.Node, key string, request *generator.Request) {
	var given ClueRange
	parsed(nil, ParseClues).read(w, n, key, &given)
	request.MinClues = given.Least
	request.MaxClues = given.Most
}

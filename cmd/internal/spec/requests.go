package spec

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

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
	variantNames  = []string{"classic", "x", "hyper", "jigsaw", "killer", "samurai", "jigsaw+x", "killer+x", "hyper+x"}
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

var variantAliases = strings.NewReplacer("diagonal", "x", "windoku", "hyper", "irregular", "jigsaw", "standard", "classic")

// ParseVariant reads a variant, or several joined.
func ParseVariant(text string) (sudoku.Variant, error) {
	joined := strings.Join(strings.FieldsFunc(strings.ToLower(text), func(char rune) bool { return strings.ContainsRune("+-, ", char) }), "+")
	variant, err := sudoku.ParseVariant(variantAliases.Replace(joined))
	if err != nil {
		err = unknown("variant", text, variantNames)
	}
	return variant, err
}

var gridPattern = regexp.MustCompile(`^(\d+)(?:[.,]0+| *[xX×*] *(\d+))?$`)

// ParseGridSize reads 9 or 9x9, also as a spreadsheet or a Chinese keyboard writes them.
func ParseGridSize(text string) (int, error) {
	match := gridPattern.FindStringSubmatch(norm.NFKC.String(text))
	if match == nil || match[2] != "" && match[2] != match[1] {
		return 0, fmt.Errorf("size %q is not that of a square grid; write one such as 9 or 6x6", text)
	}
	return parseWhole("size", match[1], 4, 25)
}

var cluesPattern = regexp.MustCompile(`^(\d{1,3})(?: *(?:-|–|—|\.\.|to) *(\d{1,3}))?$`)

// ParseClues reads a number of clues, or a range such as 28-32.
func ParseClues(text string) (least, most int, err error) {
	match := cluesPattern.FindStringSubmatch(text)
	if match == nil {
		return 0, 0, fmt.Errorf("clues %q is no number or range; write one such as 28-32", text)
	}
	least, _ = strconv.Atoi(match[1])
	if most = least; match[2] != "" {
		most, _ = strconv.Atoi(match[2])
	}
	if least > most {
		return 0, 0, fmt.Errorf("the range of clues runs backwards; write %d-%d", most, least)
	}
	if most == 0 {
		return 0, 0, fmt.Errorf("clues cannot be 0; leave it out, as a killer of medium or harder has no givens anyway")
	}
	return least, most, nil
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

func parsed[T any](s schema, parse func(string) (T, error)) value[T] {
	return scalar(s, func(_, text string) (T, error) { return parse(text) })
}

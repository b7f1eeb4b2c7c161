package puzzlefile

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// The columns of a table and the keys of a JSON record have the same names.
var (
	// puzzleNames are in order of preference, since a board may also hold the player's digits.
	puzzleNames = []string{
		"puzzle", "puzzles", "quiz", "quizzes", "givens", "question", "problem", "mission", "clues", "initial",
		"initialboard", "initialgrid", "original", "start", "unsolved", "grid", "board", "sudoku",
	}
	regionNames = []string{"regions", "regionmap", "jigsaw"}
	// companionName matches the names of other grids that come with a puzzle.
	companionName = regexp.MustCompile(
		`^solved|solution|answer|current|progress|saved|state$|candidate|pencil|notes|mask`)
	// unknownRules name what changes a puzzle in ways that the solver does not know.
	unknownRules = []string{
		"marks", "constraints", "thermo", "thermos", "thermometer", "thermometers", "arrow", "arrows", "kropki", "dots",
		"sandwich", "sandwichsum", "renban", "whisper", "whispers", "inequalities", "odd", "even", "xv", "ratio",
		"difference", "palindrome", "antiknight", "antiking", "nonconsecutive", "killercage", "littlekillersum",
		"extraregion", "disjointgroups", "diagonal", "diagonals", "sandwiches", "renbans", "germanwhispers",
		"consecutive", "greaterthan", "oddeven", "skyline", "skyscraper", "skyscrapers", "xsum", "betweenline",
		"regionsumline", "entropicline", "lockout", "quadruple",
	}
	// unknownLists do so only where they list objects, since a file may mean other things by these words.
	unknownLists = []string{"lines", "line", "cage", "clone", "minimum", "maximum", "signs", "overlays", "underlays"}
)

// plainName keeps the letters and figures of a name, in lower case.
func plainName(name string) string {
	return strings.Map(func(char rune) rune {
		if unicode.IsLetter(char) || unicode.IsDigit(char) {
			return unicode.ToLower(char)
		}
		return -1
	}, name)
}

// isUnknownRule reports whether a name and its value, as it is written, add a rule that cannot be kept.
func isUnknownRule(name, value string) bool {
	isUnset := consistsOf(value, `[]{}"`+jsonSpace) || slices.Contains([]string{"null", "false", "FALSE", "0"}, value)
	listsObjects := strings.HasPrefix(value, "[") && strings.Contains(value, "{")
	return slices.Contains(unknownRules, name) && !isUnset || listsObjects && slices.Contains(unknownLists, name)
}

func refuseRule(name string) error {
	return fmt.Errorf("this puzzle has %q, which cannot be read in this form, nor left out; "+
		`write the puzzle as JSON, with its rules in "variant" and "marks"`, name)
}

// rules are what a record says beside its givens.
type rules struct {
	variant  sudoku.Variant
	regions  []uint8
	cages    []sudoku.Cage
	marks    []sudoku.Mark
	markList jsonValue // where the marks stand, if that is in JSON
	size     int       // 0 if it is not stated
	err      error
}

func (r rules) applyTo(f find) find {
	if f.err != nil {
		return f
	}
	if r.err != nil {
		return fault(r.err).at(f.Line)
	}
	if r.marks == nil && needsMarks(r.variant) {
		return fault(errNoMarks).at(f.Line)
	}
	if r.marks != nil {
		f.Marks = r.marks
		f.Shape = nil
	}
	if r.variant != sudoku.Classic || r.regions != nil || r.cages != nil {
		f.Shape = nil
	}
	f.variant |= r.variant
	if r.regions != nil {
		f.regions = r.regions
	}
	if r.cages != nil {
		f.Cages = r.cages
	}
	return f
}

func parseVariant(name string) (sudoku.Variant, error) {
	if slices.Contains([]string{"", "standard", "normal", "regular", "sudoku"}, plainName(name)) {
		return sudoku.Classic, nil
	}
	variant, err := sudoku.ParseVariant(name)
	if err == nil {
		return variant, nil
	}
	// A rule's name may have a space or nothing in place of its hyphen.
	names := strings.Split(name, "+")
	for _, rule := range sudoku.AllRules().Rules() {
		isRule := func(name string) bool { return plainName(name) == plainName(rule.String()) }
		if slices.ContainsFunc(names, isRule) {
			variant |= rule
			names = slices.DeleteFunc(names, isRule)
		}
	}
	if len(names) > 0 {
		return sudoku.Classic, err
	}
	return variant, nil
}

// parseSize reads 9 or 9x9. It gives 0 for anything else.
func parseSize(text string) int {
	side, _, _ := strings.Cut(strings.ToLower(text), "x")
	return atoi(cleanField(side))
}

// parseCages reads cages as our CSV has them.
func parseCages(text string) (cages []sudoku.Cage, err error) {
	for cage := range strings.FieldsSeq(text) {
		var numbers []int
		for field := range strings.FieldsFuncSeq(cage, func(char rune) bool { return char == '=' || char == '+' }) {
			number, err := strconv.Atoi(field)
			if err != nil {
				numbers = nil
				break
			}
			numbers = append(numbers, number)
		}
		if numbers == nil {
			return nil, fmt.Errorf("%q is no cage; write its sum and cells as 10=0+1", cage)
		}
		cages = append(cages, sudoku.Cage{Sum: numbers[0], Cells: numbers[1:]})
	}
	return cages, nil
}

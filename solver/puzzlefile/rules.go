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
		"extraregion", "disjointgroups", "diagonal", "diagonals",
	}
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
	return slices.Contains(unknownRules, name) && !isUnset
}

func refuseRule(name string) error {
	return fmt.Errorf("this puzzle has %q, which this sudokubook does not know and cannot leave out; "+
		"a newer one may read it", name)
}

// rules are what a record says beside its givens.
type rules struct {
	variant sudoku.Variant
	regions []uint8
	cages   []sudoku.Cage
	err     error
}

func (r rules) applyTo(f find) find {
	if f.err != nil {
		return f
	}
	if r.err != nil {
		return fault(r.err).at(f.Line)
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
	return sudoku.ParseVariant(name)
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

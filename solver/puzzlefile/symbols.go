package puzzlefile

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

const (
	blankMarks = "0._*xX-?"
	cellMarks  = "123456789" + blankMarks
)

// blankWords are what programs write for a blank.
var blankWords = []string{"null", "None", "nil", "NaN", "nan", "NA", "-1"}

var roundedNumber = regexp.MustCompile(`\b\d([.,]\d+)?[eE]\+\d\d\b`)

func consistsOf(text, chars string) bool { return strings.TrimLeft(text, chars) == "" }

func isNumber(text string) bool {
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return text != ""
}

func isLetter(char byte) bool { return char < utf8.RuneSelf && unicode.IsLetter(rune(char)) }

func isBlank(cell string) bool {
	if len(cell) == 1 {
		return strings.IndexByte(blankMarks, cell[0]) >= 0
	}
	return len(cell) <= 2 && consistsOf(cell, blankMarks) || slices.Contains(blankWords, cell)
}

// isCell reports whether the text is one blank, figure, letter or number of two figures.
func isCell(text string) bool {
	if len(text) == 1 && (isNumber(text) || isLetter(text[0])) {
		return true
	}
	return isBlank(text) || len(text) <= 2 && isNumber(text)
}

// readCells reads a whole grid from the text of each cell, row by row.
func readCells(cells []string) find {
	size := sideOf(len(cells))
	switch {
	case len(cells) == len(samuraiCells):
		return readCells(withSamuraiGaps(cells))
	case size == 0:
		return wrongLength(cells)
	case isRegionMap(cells, size):
		return find{regions: numberRegions(cells)}
	case size <= 9 && slices.ContainsFunc(cells, isCandidateList):
		return readPencilMarks(cells)
	case size == samuraiWidth:
		return readDigits(cells, 9)
	}
	return readDigits(cells, size)
}

func wrongLength(cells []string) find {
	text := strings.Join(cells, "")
	isALittleShort := len(cells) > 70 && len(cells) < 81
	if isALittleShort && isNumber(text) && text[0] != '0' {
		return faultf("this puzzle has %d cells, not 81; a spreadsheet may have dropped its leading zeros", len(cells))
	}
	return faultf("this puzzle has %d cells, not 81", len(cells))
}

// alphabet is the way in which one grid writes its digits.
type alphabet struct {
	lettersOnly bool // A is 1, and not 10
	fromZero    bool // 0 is the first digit, and no blank
	hasX        bool // X is a letter, and no blank
}

func (a alphabet) isBlank(cell string) bool {
	if isNumber(cell) {
		return isBlank(cell) && !a.fromZero
	}
	if strings.EqualFold(cell, "x") {
		return !a.hasX
	}
	return isBlank(cell)
}

// value gives a cell's digit, 0 for a blank, or -1.
func (a alphabet) value(cell string) int {
	value := -1
	switch {
	case a.isBlank(cell):
		return 0
	case isNumber(cell) && len(cell) <= 2:
		value, _ = strconv.Atoi(cell)
	case len(cell) == 1 && isLetter(cell[0]) && a.lettersOnly:
		value = int(strings.ToUpper(cell)[0]-'A') + 1
	case len(cell) == 1 && isLetter(cell[0]):
		value = int(strings.ToUpper(cell)[0]-'A') + 10
	}
	if a.fromZero && value >= 0 {
		value++
	}
	return value
}

// alphabetOf tells the alphabet from all the cells, since no single cell shows it.
func alphabetOf(cells []string, size int) alphabet {
	var zeros, crosses, otherBlanks, figures, letters, highest int
	for _, cell := range cells {
		switch {
		case cell == "0" || cell == "00":
			zeros++
		case cell == "x" || cell == "X":
			crosses++
		case isBlank(cell):
			otherBlanks++
		case isNumber(cell):
			figures++
		default:
			letters++
		}
		highest = max(highest, alphabet{}.value(cell))
	}
	if figures == 0 && letters > 0 {
		return alphabet{lettersOnly: true, hasX: size >= 'X'-'A'+1 && crosses <= size}
	}
	// A small grid whose only blanks are zeros is an ordinary puzzle, however few they are.
	zerosMayBeDigits := zeros > 0 && zeros <= size && (crosses+otherBlanks > 0 || size > 9)
	return alphabet{fromZero: zerosMayBeDigits && highest < size}
}

// readDigits reads the cells of a grid with so many different digits.
func readDigits(cells []string, size int) find {
	symbols := alphabetOf(cells, size)
	givens := make(sudoku.Grid, len(cells))
	width := sideOf(len(cells))
	for i, cell := range cells {
		value := symbols.value(cell)
		if value < 0 || value > size {
			return faultf("%s cannot stand in row %d, column %d of a %dx%[4]d grid",
				quoted(cell), i/width+1, i%width+1, size)
		}
		givens[i] = uint8(value)
	}
	if !symbols.fromZero || size > 9 {
		return gridOf(givens)
	}
	if clashes(gridOf(givens)) {
		return readCells(zerosAsDots(cells))
	}
	return faultf("this grid can be read two ways: its digits run from 0 to %d, or 0 is a second mark for a blank; "+
		"write its digits from 1 to %d, and its blanks in one way", size-1, size)
}

func zerosAsDots(cells []string) []string {
	dotted := slices.Clone(cells)
	for i, cell := range dotted {
		if isBlank(cell) {
			dotted[i] = "."
		}
	}
	return dotted
}

// clashes reports whether two givens break a rule, or no grid has their size.
func clashes(f find) bool {
	entry, err := f.entry()
	return !f.isRegionMap() && (err != nil || entry.Clash() != nil)
}

func quoted(cell string) string {
	if chars := []rune(cell); len(chars) == 1 {
		return fmt.Sprintf("%q", chars[0])
	}
	return fmt.Sprintf("%.20q", cell)
}

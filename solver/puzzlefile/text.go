package puzzlefile

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

const (
	blankMarks = "0._*xX"
	cellMarks  = "123456789" + blankMarks
	frameMarks = `[-=+|!*.:'",;\s\x{2500}-\x{257f}]`
)

var (
	lineLengths   = []int{16, 36, 64, 81, 100, 144, 256, 625}
	roundedNumber = regexp.MustCompile(`\b\d([.,]\d+)?[eE]\+\d\d\b`)
	frameLine     = regexp.MustCompile(`^` + frameMarks + `*([-=]{2}|- -|[─━═])` + frameMarks + `*$`)
	wordPattern   = regexp.MustCompile(`[^\PLxX]{2}`)
)

func isSeparator(char rune) bool {
	return unicode.IsSpace(char) || strings.ContainsRune(`|!,;:/"'[]`, char) || char >= 0x2500 && char <= 0x257f
}

func withoutSeparators(text string) string {
	return strings.Join(strings.FieldsFunc(text, isSeparator), "")
}

// parseLine reads a whole puzzle, which is classic unless it has a samurai's length.
func parseLine(grid string) (sudoku.Puzzle, error) {
	cells := utf8.RuneCountInString(grid)
	switch {
	case cells == 16 && strings.ContainsAny(grid, "56789ABCDEFG"):
		return sudoku.Puzzle{}, errors.New("these 16 cells are no 4x4 puzzle; " +
			"a 16x16 goes on one line, with all its 256")
	case slices.Contains(lineLengths, cells) && !strings.Contains(grid, "+"):
		return sudoku.Parse(grid)
	case cells == 21*21:
		return Record{Variant: sudoku.Samurai.String(), Givens: grid}.Puzzle()
	case roundedNumber.MatchString(grid):
		return sudoku.Puzzle{}, fmt.Errorf("a spreadsheet has turned this puzzle into the number %s, "+
			"and its digits are lost; go back to the original, and format the column as text before pasting it",
			roundedNumber.FindString(grid))
	case cells < 81 && cells > 70 && strings.Trim(grid, "0123456789") == "" && grid[0] != '0':
		return sudoku.Puzzle{}, fmt.Errorf("this puzzle has %d cells, not 81; "+
			"a spreadsheet may have dropped its leading zeros", cells)
	}
	return sudoku.Puzzle{}, fmt.Errorf("this puzzle has %d cells, not 81", cells)
}

// textReader reads puzzles that stand on one line or on nine.
type textReader struct {
	visit    visitor
	stopped  bool
	rows     []string // of the block at hand
	sheet    [][]string
	start    int  // the line on which those began
	oneLine  bool // the last puzzle stood on one line
	skipping bool // inside a section of a .sdk file that is not the puzzle
}

func readText(text string, visit visitor) {
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	r := &textReader{}
	number := 0
	rest := text
	r.visit = func(entry Entry, err error) bool {
		r.stopped = !visit(entry, err)
		return !r.stopped
	}
	for line := range strings.Lines(text) {
		number++
		// Most files hold nothing but the cells.
		betweenPuzzles := r.rows == nil && r.sheet == nil && !r.skipping
		if grid := strings.TrimRight(line, "\r\n"); len(grid) == 81 && betweenPuzzles {
			if puzzle, err := sudoku.Parse(grid); err == nil && !strings.HasPrefix(grid, "----------") {
				r.oneLine = true
				rest = rest[len(line):]
				if !visit(Entry{Puzzle: puzzle, Line: number}, nil) {
					return
				}
				continue
			}
		}
		separator, isHeader := tableHeader(line)
		if isHeader && !r.oneLine && startsTable(rest[len(line):], separator) {
			r.endBlock()
			readTable(rest, separator, number-1, visit)
			return
		}
		r.read(strings.TrimRight(line, "\r\n"), number)
		if r.stopped {
			return
		}
		rest = rest[len(line):]
	}
	r.endBlock()
}

func (r *textReader) emit(line int, grid string) {
	puzzle, err := parseLine(grid)
	r.visit(Entry{Puzzle: puzzle, Line: line}, err)
}

func (r *textReader) read(raw string, number int) {
	line := strings.TrimSpace(raw)
	if strings.HasPrefix(line, "[") && strings.HasSuffix(line, "]") && wordPattern.MatchString(line) {
		r.endBlock()
		r.skipping = !strings.EqualFold(line, "[puzzle]")
		return
	}
	if fields, isRow := sheetRow(raw); isRow && r.rows == nil && !r.skipping {
		if r.sheet == nil {
			r.start = number
		}
		r.sheet = append(r.sheet, fields)
		return
	}
	for _, opener := range []string{"#", "//"} {
		line, _, _ = strings.Cut(line, opener)
	}
	if r.skipping || withoutSeparators(line) == "" || frameLine.MatchString(line) {
		return
	}
	tokens := strings.FieldsFunc(line, isSeparator)
	cells := withoutSeparators(line)
	longest := slices.MaxFunc(tokens, func(a, b string) int { return len(a) - len(b) })
	// A solution may stand before or after its puzzle.
	unsolved := slices.DeleteFunc(tokens, func(token string) bool {
		return len(token) < 70 || !mostlyCells(token) || !strings.ContainsAny(token, blankMarks)
	})
	if len(unsolved) == 1 {
		longest = unsolved[0]
	}
	allCells := strings.Trim(cells, cellMarks+"-") == ""
	switch {
	case len(unsolved) > 1:
		r.endBlock()
		err := fmt.Errorf("this line holds %d puzzles; put each on a line of its own", len(unsolved))
		r.visit(Entry{Line: number}, err)
	case len(longest) < 70 && roundedNumber.MatchString(line):
		r.whole(number, line)
	case len(longest) >= 16 && (len(longest) >= 70 || allCells || !wordPattern.MatchString(longest)) &&
		mostlyCells(longest) && (len(cells) != 81 || !allCells || len(longest) >= 70):
		r.whole(number, longest)
	case allCells && len(cells) > 30:
		r.whole(number, cells)
	case wordPattern.MatchString(line):
		r.endBlock()
		if r.oneLine {
			r.visit(Entry{Line: number}, errors.New("this line is no puzzle; if it is a note, start it with #"))
		}
	default:
		r.row(number, cells)
	}
}

// mostlyCells tells a grid, even a 25x25 with its letters, from a word or a link.
func mostlyCells(token string) bool {
	count := 0
	for _, char := range token {
		if strings.ContainsRune(cellMarks+"-", char) {
			count++
		}
	}
	return 2*count > len(token) || len(token) >= 100
}

func (r *textReader) whole(number int, grid string) {
	r.endBlock()
	r.oneLine = true
	r.emit(number, grid)
}

func (r *textReader) row(number int, cells string) {
	r.endSheet()
	if r.rows == nil {
		r.start = number
	}
	if count := utf8.RuneCountInString(cells); count != 9 {
		r.visit(Entry{Line: number}, fmt.Errorf("this line has %d cells; "+
			"a row has 9, and a whole puzzle 81; any other size goes on one line", count))
		nearlyARow := count >= 8 && count <= 10
		if r.rows == nil && (r.oneLine || !nearlyARow) {
			return
		}
		cells = "" // the block is lost, but its other rows must not start a new one
	}
	r.rows = append(r.rows, cells)
	r.oneLine = false
	if len(r.rows) == 9 {
		if !slices.Contains(r.rows, "") {
			r.emit(r.start, strings.Join(r.rows, ""))
		}
		r.rows = nil
	}
}

func (r *textReader) endBlock() {
	r.endSheet()
	if r.rows != nil && !slices.Contains(r.rows, "") {
		r.visit(Entry{Line: r.start}, fmt.Errorf("the puzzle that starts here has %d rows, not 9", len(r.rows)))
	}
	r.rows = nil
}

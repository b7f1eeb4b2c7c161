package puzzlefile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// lineFormats lists the notations of other programs that put a puzzle on one line.
// Each gives nil for a line that is not in its notation.
var lineFormats = []func(line string) []find{
	readLinks,
	readKillerString,
	readSoloID,
	refuseBoxlessID,
	readHoDoKu,
	refuseRoundedNumber,
}

func readNotation(line string) []find {
	for _, read := range lineFormats {
		if finds := read(line); finds != nil {
			return finds
		}
	}
	return nil
}

func refuseRoundedNumber(line string) []find {
	if !strings.Contains(line, "+") {
		return nil
	}
	line = withoutComment(line)
	number := roundedNumber.FindString(line)
	if number == "" || slices.ContainsFunc(tokensOf(line), func(token string) bool { return len(token) >= 70 }) {
		return nil
	}
	return []find{faultf("a spreadsheet has turned this puzzle into the number %s, and its digits are lost; "+
		"go back to the original, and format the column as text before pasting it", number)}
}

func isSeparator(char rune) bool {
	isBoxDrawing := char >= 0x2500 && char <= 0x257f
	return unicode.IsSpace(char) || isBoxDrawing || strings.ContainsRune("|!,;:/\"'`=[](){}<>¦‖", char)
}

func tokensOf(text string) []string { return strings.FieldsFunc(text, isSeparator) }

// cellsOf gives the tokens themselves where each is one cell, and else their characters.
func cellsOf(tokens []string) []string {
	// Fewer than nine tokens are most often the boxes of one row, unless all are candidates of a small grid.
	isOneCell := func(token string) bool {
		if len(token) == 1 || len(tokens) >= 9 {
			return len(token) == 1 || isCell(token) || isCandidateList(token)
		}
		isSmallRow := len(tokens) == 4 || len(tokens) == 6
		return isSmallRow && isCandidateList(token) && int(slices.Max([]byte(token))-'0') <= len(tokens)
	}
	if all(tokens, isOneCell) {
		return tokens
	}
	return strings.Split(strings.Join(tokens, ""), "")
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

func count[T any](items []T, holds func(T) bool) (total int) {
	for _, item := range items {
		if holds(item) {
			total++
		}
	}
	return total
}

// mostlyCells tells a grid, even a 25x25 with its letters, from a word.
func mostlyCells(text string) bool {
	marks := count([]byte(text), func(char byte) bool { return strings.IndexByte(cellMarks, char) >= 0 })
	return 2*marks > len(text) || len(text) >= 100
}

// readGridsOnLine reads a puzzle that stands on one line, among its number, rating, solution or regions.
// It gives nil if nothing on the line is long enough.
func readGridsOnLine(line string) []find {
	runs := runsOnLine(line)
	slices.SortStableFunc(runs, func(a, b []string) int { return len(b) - len(a) })
	var puzzles, fullGrids, regionMaps []find
	shortest := 0 // Beside a grid, a run that is shorter than this is a checksum or the like.
	for _, cells := range runs {
		f := readRun(cells)
		switch {
		case len(cells) < shortest:
		case f.err != nil && fullGrids != nil && 2*len(cells) < len(runs[0]):
		case f.isRegionMap():
			regionMaps = append(regionMaps, f)
		case f.isFull() || f.err != nil && !slices.ContainsFunc(cells, isBlank):
			fullGrids = append(fullGrids, f)
		default:
			puzzles = append(puzzles, f)
			shortest = max(shortest, len(cells)*7/8)
		}
	}
	if len(puzzles) > 1 {
		return []find{faultf("this line holds %d puzzles; put each on a line of its own", len(puzzles))}
	}
	grids := append(puzzles, fullGrids...)
	return append(grids[:min(len(grids), 1)], regionMaps...)
}

func readRun(cells []string) find {
	if f, matches := readCandidateString(strings.Join(cells, "")); matches {
		return f
	}
	return readCells(cells)
}

// listPattern matches a long list in quotes or brackets, whose cells do not run on into the fields beside it.
var listPattern = regexp.MustCompile(`"[^"]{31,}"|\[\s*\[[^"]*?\]\s*\]|\[[^\[\]]{70,}\]|^\s*\d+[:)]`)

// runsOnLine gives the cells of each stretch of the line that could be a grid.
func runsOnLine(line string) (runs [][]string) {
	fields := splitFields(line)
	hasEmptyBlanks := slices.Contains(fields, "") && !slices.ContainsFunc(fields, isMarkedBlank)
	if len(fields) >= 70 && hasEmptyBlanks {
		return runsOf(fields)
	}
	tokens := tokensOf(line)
	cells := cellsOf(tokens)
	isShort := func(token string) bool { return len(token) < 16 || len(cells) == 81 && len(token) < 70 }
	isOnlyCells := all(tokens, isShort) && consistsOf(strings.Join(cells, ""), cellMarks) && len(cells) > widestRow
	arePencilMarks := all(tokens, isFilledOrMarks) && slices.ContainsFunc(tokens, isCandidateList)
	if (isOnlyCells || arePencilMarks) && len(cells) == 81 {
		return [][]string{cells}
	}
	if len(tokens) > 30 {
		tokens = tokensOf(listPattern.ReplaceAllString(line, " ~~~ $0 ~~~ "))
	}
	runs = runsOf(tokens)
	if runs == nil && isOnlyCells {
		return [][]string{cells}
	}
	return runs
}

// runsOf groups neighbouring tokens that are alike: single cells, or rows or boxes of one length.
func runsOf(tokens []string) (runs [][]string) {
	for len(tokens) > 0 {
		first := tokens[0]
		length := 1
		for length < len(tokens) && areAlike(first, tokens[length]) {
			length++
		}
		if len(first) >= 16 && length != len(first) {
			length = 1
		}
		cells := cellsOf(tokens[:length])
		tokens = tokens[length:]
		text := strings.Join(cells, "")
		isLongToken := length == 1 && len(cells) >= 16
		isLongEnough := len(cells) > 30 || isLongToken || isSmallPuzzle(text)
		if isLongEnough && (isCell(first) || looksLikeGrid(text)) {
			runs = append(runs, splitSolution(cells)...)
		}
	}
	return runs
}

func looksLikeGrid(text string) bool {
	isNoWord := len(text) >= 70 || !isWord(text)
	return isNoWord && mostlyCells(text) || consistsOf(text, "ABCDEFGHI")
}

func areAlike(a, b string) bool {
	if isCell(a) || isCell(b) {
		return isCell(a) && isCell(b)
	}
	return len(a) == len(b)
}

// splitSolution parts a puzzle from a solution that follows it with nothing between them.
func splitSolution(cells []string) [][]string {
	half := len(cells) / 2
	if len(cells)%2 == 0 && sideOf(half) > 0 && !slices.ContainsFunc(cells[half:], isBlank) {
		return [][]string{cells[:half], cells[half:]}
	}
	return [][]string{cells}
}

package puzzlefile

import (
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Where a file lists each cell's candidates, the givens are the cells that have just one.

// markDecorations are put around pencil marks to point them out.
const markDecorations = "*^@"

// isCandidateList reports whether the text is a cell's pencil marks, such as 239,
// or a digit that the player has placed, which SudoCue writes as u5.
func isCandidateList(text string) bool {
	if len(text) < 2 {
		return false
	}
	digits := strings.Trim(strings.TrimPrefix(text, "u"), markDecorations)
	if digits == "" || !consistsOf(digits, "123456789") {
		return false
	}
	for i := 1; i < len(digits); i++ {
		if digits[i] <= digits[i-1] {
			return false
		}
	}
	return true
}

// readPencilMarks reads a grid in which some cells list several candidates.
func readPencilMarks(cells []string) find {
	size := sideOf(len(cells))
	if slices.ContainsFunc(cells, isBlank) {
		at := slices.IndexFunc(cells, isCandidateList)
		return faultf("the %s in row %d, column %d can be read two ways: as pencil marks, or as a mistyped digit; "+
			"leave one digit there, or a blank", cells[at], at/size+1, at%size+1)
	}
	singles := slices.Clone(cells)
	for i, cell := range cells {
		if isCandidateList(cell) {
			singles[i] = strings.Trim(cell, markDecorations)
		}
		if isCandidateList(singles[i]) {
			singles[i] = "."
		}
	}
	f := readDigits(singles, size)
	f.role = pencilMarks
	return f
}

// readCandidateString reads a text with a place for each digit of each cell: 729 characters for a 9x9.
func readCandidateString(text string) (f find, matches bool) {
	const symbols = "123456789ABCDEFG"
	size := map[int]int{64: 4, 216: 6, 512: 8, 729: 9, 4096: 16}[len(text)]
	if size == 0 {
		return f, false
	}
	givens := make(sudoku.Grid, size*size)
	for cell := range givens {
		places := text[cell*size:][:size]
		var candidates []uint8
		for i := range size {
			if places[i] == symbols[i] {
				candidates = append(candidates, uint8(i+1))
			} else if !isBlank(places[i : i+1]) {
				return f, false
			}
		}
		switch len(candidates) {
		case 0:
			return f, false
		case 1:
			givens[cell] = candidates[0]
		}
	}
	return gridOf(givens), true
}

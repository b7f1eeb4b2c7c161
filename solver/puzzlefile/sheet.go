package puzzlefile

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// A block saved from a spreadsheet has a cell in each field. Its blanks are
// empty fields, and so look the same as the empty rows and columns around it.

const fieldSeparators = ",;\t"

// sheetRow splits a line whose fields hold one cell at most.
func sheetRow(line string) (fields []string, isRow bool) {
	at := strings.IndexAny(line, fieldSeparators)
	if at < 0 {
		return nil, false
	}
	fields = strings.Split(line, line[at:at+1])
	for i, field := range fields {
		fields[i] = strings.Trim(field, ` "`)
		if len(fields[i]) > 1 || !strings.Contains(cellMarks, fields[i]) {
			return nil, false
		}
	}
	return fields, len(fields) < 70
}

func (r *textReader) endSheet() {
	rows := r.sheet
	line := r.start
	r.sheet = nil
	filled := func(row []string) bool {
		return slices.ContainsFunc(row, func(field string) bool { return field != "" })
	}
	for first := slices.IndexFunc(rows, filled); first >= 0 && !r.stopped; first = slices.IndexFunc(rows, filled) {
		// A puzzle can start with two empty rows. The likeliest reading has no clash,
		// leaves no row hanging, and divides the sheet evenly.
		entry := Entry{Line: line + first}
		end := len(rows)
		best := 0
		tied := false
		for top := first; top >= max(first-2, 0); top-- {
			for left := 0; top+9 <= len(rows) && left < 60; left++ {
				puzzle, fits := sheetBlock(rows[top:top+9], left)
				if !fits {
					continue
				}
				score := 1
				dividesEvenly := top == 0 && len(rows)%9 == 0
				leavesNoRow := top+9 == len(rows) || !filled(rows[top+9])
				for _, good := range []bool{puzzle.Clash() == nil, dividesEvenly, leavesNoRow} {
					score *= 2
					if good {
						score++
					}
				}
				tied = score == best || tied && score < best
				if score > best {
					entry = Entry{Puzzle: puzzle, Line: line + top}
					end = top + 9
					best = score
				}
			}
		}
		var err error
		if entry.Shape == nil {
			err = errors.New("the block that starts here is not 9 rows of 9 cells; " +
				"type 0 in its blanks, and save it again")
		} else if tied {
			err = errors.New("this block has an empty row or column at its edge, so where it starts is ambiguous; " +
				"type 0 in its blanks, and save it again")
		}
		r.visit(entry, err)
		rows = rows[end:]
		line += end
		r.oneLine = false
	}
}

// sheetBlock reads the nine columns from left, if no cell stands outside them.
func sheetBlock(rows [][]string, left int) (puzzle sudoku.Puzzle, fits bool) {
	grid := []byte(strings.Repeat(".", 81))
	wide := false
	for y, row := range rows {
		wide = wide || len(row) >= left+9
		for x, field := range row {
			if x >= left && x < left+9 {
				grid[9*y+x-left] = cmp.Or(field, ".")[0]
			} else if field != "" {
				return puzzle, false
			}
		}
	}
	puzzle, err := sudoku.Parse(string(grid))
	return puzzle, wide && err == nil
}

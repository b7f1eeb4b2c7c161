package puzzlefile

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

var puzzleColumns = []string{
	"puzzle", "puzzles", "quiz", "quizzes", "givens", "question", "problem", "mission", "grid", "board", "sudoku",
}

func columnName(field string) string { return strings.ToLower(strings.Trim(field, " \"\r\n")) }

// tableHeader reports whether a line names a puzzle column, and with which separator.
func tableHeader(line string) (separator rune, isHeader bool) {
	for _, separator := range fieldSeparators {
		for field := range strings.SplitSeq(line, string(separator)) {
			if slices.Contains(puzzleColumns, columnName(field)) {
				return separator, true
			}
		}
	}
	return 0, false
}

// startsTable tells a header from a title such as "Sudoku": a whole puzzle follows it.
func startsTable(rest string, separator rune) bool {
	for line := range strings.Lines(rest) {
		if withoutSeparators(line) == "" {
			continue
		}
		_, isHeader := tableHeader(line)
		return !isHeader && slices.ContainsFunc(strings.Split(line, string(separator)), func(field string) bool {
			cells := withoutSeparators(field)
			return len(cells) >= 16 && mostlyCells(cells) || roundedNumber.MatchString(field)
		})
	}
	return false
}

// readTable reads CSV from its header on, which stands below so many lines.
func readTable(text string, separator rune, linesAbove int, visit visitor) {
	table := csv.NewReader(strings.NewReader(text))
	table.Comma = separator
	table.FieldsPerRecord = -1
	table.LazyQuotes = true
	header, _ := table.Read()
	for i := range header {
		header[i] = columnName(header[i])
	}
	for {
		row, err := table.Read()
		if err != nil {
			if broken, known := errors.AsType[*csv.ParseError](err); known && !errors.Is(err, io.EOF) {
				visit(Entry{Line: linesAbove + broken.Line}, broken.Err)
			}
			return
		}
		if strings.TrimSpace(strings.Join(row, "")) == "" || strings.HasPrefix(row[0], "#") {
			continue
		}
		line, _ := table.FieldPos(0)
		puzzle, err := tablePuzzle(func(names ...string) string {
			for _, name := range names {
				if at := slices.Index(header, name); at >= 0 && at < len(row) {
					return strings.TrimSpace(row[at])
				}
			}
			return ""
		})
		if !visit(Entry{Puzzle: puzzle, Line: linesAbove + line}, err) {
			return
		}
	}
}

func tablePuzzle(column func(names ...string) string) (sudoku.Puzzle, error) {
	grid := column(puzzleColumns...)
	if roundedNumber.MatchString(grid) {
		return parseLine(grid)
	}
	record := Record{
		Variant: column("variant"),
		Givens:  strings.TrimPrefix(withoutSeparators(grid), "="),
		Regions: withoutSeparators(column("regions")),
	}
	if record.Variant == "" || strings.EqualFold(record.Variant, "classic") {
		return parseLine(record.Givens)
	}
	for text := range strings.FieldsSeq(column("cages")) {
		var numbers []int
		for field := range strings.FieldsFuncSeq(text, func(char rune) bool { return char == '=' || char == '+' }) {
			number, err := strconv.Atoi(field)
			if err != nil {
				numbers = nil
				break
			}
			numbers = append(numbers, number)
		}
		if numbers == nil {
			return sudoku.Puzzle{}, fmt.Errorf("%q is no cage; write its sum and cells as 10=0+1", text)
		}
		record.Cages = append(record.Cages, sudoku.Cage{Sum: numbers[0], Cells: numbers[1:]})
	}
	return record.Puzzle()
}

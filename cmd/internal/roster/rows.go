package roster

import (
	"encoding/csv"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/solver/puzzlefile/xlsx"
)

const (
	headerRows  = 20 // within which the first header is looked for
	mostColumns = 1024
	mostRows    = 2 * spec.MostPuzzles // which leaves room for rows that are no pupils
)

// row is a row of the file that is not blank.
type row struct {
	cells    []string
	line     int
	afterGap bool // a blank row stands above it
	hidden   bool
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

func (r row) text() string { return strings.Join(r.filled(), " ") }

// appendRow tidies the cells of a line, and adds them unless they are blank.
func appendRow(rows []row, cells []string, line int, hidden bool) []row {
	cells = slices.Clone(cells[:min(len(cells), mostColumns)])
	for i, cell := range cells {
		cells[i] = spec.Tidy(strings.ReplaceAll(cell, "\u00a0", " "))
	}
	if strings.Trim(strings.Join(cells, ""), ",; ") == "" {
		return rows
	}
	afterGap := len(rows) > 0 && line > rows[len(rows)-1].line+1
	return append(rows, row{cells, line, afterGap, hidden})
}

func sheetRows(sheet xlsx.Sheet) (rows []row) {
	for i, cells := range sheet.Rows {
		if len(rows) < mostRows {
			rows = appendRow(rows, cells, i+1, sheet.HiddenRows[i])
		}
	}
	return rows
}

func splitRows(text string, separator rune, most int) (rows []row) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true
	reader.ReuseRecord = true
	for len(rows) < most {
		cells, err := reader.Read()
		if err != nil {
			break
		}
		line, _ := reader.FieldPos(0)
		rows = appendRow(rows, cells, line, false)
	}
	return rows
}

// textRows cuts a text at the separator that makes the most of its header, or else reads it as one column.
func (r *reader) textRows(text string) []row {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	var best header
	var bestSeparator rune
	for _, separator := range "\t;," {
		_, found := r.firstHeader(splitRows(text, separator, headerRows))
		if found.betterThan(best) {
			best = found
			bestSeparator = separator
		}
	}
	if len(best) > 1 {
		return splitRows(text, bestSeparator, mostRows)
	}
	if best == nil && r.NameColumn != nil {
		for _, separator := range "\t;," {
			rows := splitRows(text, separator, mostRows)
			if mostly(rows, func(r row) bool { return len(r.cells) > 1 }) {
				return rows
			}
		}
	}
	return singleColumn(text, best != nil)
}

// singleColumn reads a name on each line, of which a comma may be a part. A line that has several columns after
// all gets several cells.
func singleColumn(text string, hasHeader bool) []row {
	rows := splitRows(text, ',', mostRows)
	hasSeveral := func(r row) bool { return len(r.filled()) > 1 || strings.ContainsAny(r.text(), ";\t") }
	if !strings.Contains(text, "\t") && !slices.ContainsFunc(rows, hasSeveral) {
		for i, r := range rows {
			rows[i].cells = r.filled()
		}
		return rows
	}
	rows = splitRows(text, '\t', mostRows)
	for i, r := range rows {
		line := strings.Trim(strings.Join(r.cells, "\t"), ",;\t ")
		rows[i].cells = []string{line}
		commas := strings.Count(line, ",")
		hasSeparator := strings.ContainsAny(line, ";\t") || commas > strings.Count(line, ", ")
		if hasSeparator || commas > 1 && !hasHeader {
			rows[i].cells = strings.FieldsFunc(line, func(char rune) bool { return strings.ContainsRune(",;\t", char) })
		}
	}
	return rows
}

func count[T any](items []T, holds func(T) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

func mostly[T any](items []T, holds func(T) bool) bool { return 2*count(items, holds) > len(items) }

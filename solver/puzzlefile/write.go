package puzzlefile

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Format is a way to write puzzles, named by its file extension.
type Format string

// The formats that can be written.
const (
	JSON Format = "json"
	CSV  Format = "csv"
	Text Format = "txt"  // a classic puzzle a line
	IPUZ Format = "ipuz" // one classic puzzle with square boxes
)

var writers = map[Format]func(w *bufio.Writer, version int, records iter.Seq[Record]) error{
	JSON: writeJSON, CSV: writeCSV, Text: writeText, IPUZ: writeIPUZ,
}

// Check reports why the format cannot hold puzzles of a kind, or nil.
func (f Format) Check(kind sudoku.Kind) error {
	width, height := kind.Box()
	switch {
	case writers[f] == nil:
		return fmt.Errorf("unknown format %q", string(f))
	case f == Text && kind.Variant != sudoku.Classic:
		return fmt.Errorf("a line of text cannot say that a puzzle is a %s; use json or csv", kind.Variant)
	case f == IPUZ && (kind.Variant != sudoku.Classic || width != height):
		return fmt.Errorf("ipuz is written for classic puzzles with square boxes, not for %s; use json or csv", kind)
	}
	return nil
}

// Write streams the records, of which nil is none. It ends with an error at the
// first that the format cannot hold, that is of no known kind, or whose grids
// have the wrong length. It does not verify their digits.
//
// The head of JSON and CSV depends on the variants in the file, so up to 50,000 records are held back until
// those are known. A caller that knows them already can use WriteVariants.
func Write(w io.Writer, format Format, records iter.Seq[Record]) error {
	hasHead := format == JSON || format == CSV
	if records == nil || w == nil || !hasHead {
		return WriteVariants(w, format, sudoku.Classic, records)
	}
	next, stop := iter.Pull(records)
	defer stop()
	rules, records := holdBack(next)
	return WriteVariants(w, format, rules, records)
}

// WriteVariants is Write for records that have no rules but these. It holds none back.
func WriteVariants(w io.Writer, format Format, rules sudoku.Variant, records iter.Seq[Record]) error {
	if err := format.Check(sudoku.Kind{Size: 9}); err != nil {
		return err
	}
	if w == nil {
		return errors.New("there is no writer for the puzzles")
	}
	if records == nil {
		records = slices.Values([]Record{})
	}
	var refusal error
	accepted := func(yield func(Record) bool) {
		for r := range records {
			refusal = format.checkRecord(r, VersionFor(rules))
			if refusal != nil || !yield(r) {
				return
			}
		}
	}
	out := bufio.NewWriter(w)
	err := writers[format](out, VersionFor(rules), accepted)
	if err == nil {
		err = out.Flush()
	}
	return errors.Join(refusal, err)
}

func (f Format) checkRecord(r Record, version int) error {
	if r.Givens == "" {
		return fmt.Errorf("puzzle %d has no grid", r.Number)
	}
	variant, err := sudoku.ParseVariant(r.Variant)
	kind := sudoku.Kind{Size: r.Size, Variant: variant}
	if err := errors.Join(err, kind.Check(), f.Check(kind)); err != nil {
		return err
	}
	if VersionFor(variant) > version {
		return fmt.Errorf("puzzle %d is a %s, which the head of this file does not allow for; "+
			"put it first, or in a file of its own", r.Number, variant)
	}
	if len(r.Marks) > 0 && !needsMarks(variant) {
		return fmt.Errorf("puzzle %d has marks, which a %s cannot have", r.Number, kind)
	}
	cells := kind.Width() * kind.Width()
	if len(r.Givens) != cells {
		return fmt.Errorf("puzzle %d has %d cells, not %d", r.Number, len(r.Givens), cells)
	}
	if r.Solution != "" && len(r.Solution) != cells {
		return fmt.Errorf("the solution of puzzle %d has %d cells, not %d", r.Number, len(r.Solution), cells)
	}
	return nil
}

// A bufio.Writer keeps its first error, so the writers look at it once a record and at the end.

func writeJSON(w *bufio.Writer, version int, records iter.Seq[Record]) error {
	_, _ = fmt.Fprintf(w, `{"format": %q, "version": %d, "puzzles": [`, FormatName, version)
	separator := "\n"
	for r := range records {
		line, err := json.Marshal(r)
		if err != nil {
			return err
		}
		_, _ = w.WriteString(separator)
		if _, err := w.Write(line); err != nil {
			return err
		}
		separator = ",\n"
	}
	_, err := w.WriteString("\n]}\n")
	return err
}

func writeText(w *bufio.Writer, _ int, records iter.Seq[Record]) error {
	for r := range records {
		if _, err := w.WriteString(r.Givens + "\n"); err != nil {
			return err
		}
	}
	return nil
}

var csvHeader = []string{
	"number", "edition", "variant", "size", "difficulty", "rating", "effort", "puzzle", "solution", "regions", "cages",
	"marks",
}

func writeCSV(w *bufio.Writer, version int, records iter.Seq[Record]) error {
	table := csv.NewWriter(w)
	columns := len(csvHeader)
	if version == Version {
		columns-- // It has no marks.
	}
	_ = table.Write(csvHeader[:columns])
	for r := range records {
		if err := table.Write(csvRow(r)[:columns]); err != nil {
			return err
		}
	}
	table.Flush()
	return table.Error()
}

func csvRow(r Record) []string {
	rating := sudoku.AboveNine.String()
	if r.Rating != nil {
		rating = r.Rating.String()
	}
	// A spreadsheet would run a name that starts like a formula, unless an apostrophe comes first.
	edition := string(r.Edition)
	if strings.IndexAny(edition, "=+-@\t\r") == 0 {
		edition = "'" + edition
	}
	kind, _ := r.kind() // The record has been checked.
	return []string{
		strconv.Itoa(r.Number),
		edition,
		r.Variant,
		strconv.Itoa(r.Size),
		r.Difficulty,
		rating,
		strconv.Itoa(r.Effort),
		SheetSafe(r.Givens, kind.Width()),
		SheetSafe(r.Solution, kind.Width()),
		SheetSafe(r.Regions, r.Size),
		csvCages(r.Cages),
		csvMarks(r.Marks),
	}
}

// csvCages writes each cage as its sum and its cells, such as "10=0+1 7=2+11".
func csvCages(cages []sudoku.Cage) string {
	var texts []string
	for _, cage := range cages {
		texts = append(texts, strconv.Itoa(cage.Sum)+"="+csvCells(cage.Cells))
	}
	return strings.Join(texts, " ")
}

// SheetSafe puts a slash between the rows of a grid that a spreadsheet would
// otherwise take for a number, and round. Before a figure that starts with a gap, and so
// like a formula, it puts an apostrophe. Read accepts all these forms.
// With a size below 1 it returns the grid as it is.
func SheetSafe(grid string, size int) string {
	if strings.HasPrefix(grid, "-") && size > 0 {
		return "'" + grid
	}
	// In countries where a point groups thousands, digits with many points between
	// them still read as a number. Two points in a row never do.
	if strings.Trim(grid, "0123456789.") != "" || strings.Contains(grid, "..") || size < 1 {
		return grid
	}
	var rows []string
	for row := range slices.Chunk([]byte(grid), size) {
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "/")
}

func writeIPUZ(w *bufio.Writer, _ int, records iter.Seq[Record]) error {
	all := slices.Collect(records)
	if len(all) != 1 {
		return fmt.Errorf("an ipuz file holds one puzzle, not %d", len(all))
	}
	r := all[0]
	const symbols = "123456789ABCDEFGHIJKLMNOP"
	file := map[string]any{
		"version":    "http://ipuz.org/v2",
		"kind":       []string{"http://ipuz.org/sudoku#1"},
		"difficulty": r.Difficulty,
		"charset":    symbols[:r.Size],
		"boxes":      true,
		"puzzle":     ipuzRows(r.Givens, r.Size),
	}
	if r.Solution != "" {
		file["solution"] = ipuzRows(r.Solution, r.Size)
	}
	return json.NewEncoder(w).Encode(file)
}

// ipuzRows gives a blank as 0, a digit as a number, and a letter as a string.
func ipuzRows(grid string, size int) (rows [][]any) {
	for row := range slices.Chunk([]byte(grid), size) {
		values := make([]any, len(row))
		for i, char := range row {
			switch {
			case char == '.':
				values[i] = 0
			case char <= '9':
				values[i] = char - '0'
			default:
				values[i] = string(char)
			}
		}
		rows = append(rows, values)
	}
	return rows
}

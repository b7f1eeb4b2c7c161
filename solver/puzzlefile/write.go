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

var writers = map[Format]func(*bufio.Writer, iter.Seq[Record]) error{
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

// Write streams the records. It ends at the first that the format cannot hold.
func Write(w io.Writer, format Format, records iter.Seq[Record]) error {
	refusal := format.Check(sudoku.Kind{Size: 9})
	if refusal != nil {
		return refusal
	}
	out := bufio.NewWriter(w)
	err := writers[format](out, func(yield func(Record) bool) {
		for r := range records {
			variant, err := sudoku.ParseVariant(r.Variant)
			kind := sudoku.Kind{Size: r.Size, Variant: variant}
			if refusal = errors.Join(err, kind.Check(), format.Check(kind)); refusal != nil || !yield(r) {
				return
			}
		}
	})
	if err == nil {
		err = out.Flush()
	}
	return errors.Join(refusal, err)
}

// A bufio.Writer keeps its first error, so the writers look at it once a record and at the end.

func writeJSON(w *bufio.Writer, records iter.Seq[Record]) error {
	_, _ = fmt.Fprintf(w, `{"format": %q, "version": %d, "puzzles": [`, FormatName, Version)
	separator := "\n"
	for r := range records {
		line, err := json.Marshal(r)
		if err != nil {
			return err
		}
		if _, err := w.WriteString(separator + string(line)); err != nil {
			return err
		}
		separator = ",\n"
	}
	_, err := w.WriteString("\n]}\n")
	return err
}

func writeText(w *bufio.Writer, records iter.Seq[Record]) error {
	for r := range records {
		if _, err := w.WriteString(r.Givens + "\n"); err != nil {
			return err
		}
	}
	return nil
}

func writeCSV(w *bufio.Writer, records iter.Seq[Record]) error {
	table := csv.NewWriter(w)
	_ = table.Write([]string{"number", "edition", "variant", "size", "difficulty", "rating", "effort", "puzzle", "solution", "regions", "cages"})
	for r := range records {
		rating, cages := sudoku.AboveNine.String(), make([]string, len(r.Cages))
		if r.Rating != nil {
			rating = r.Rating.String()
		}
		for i, cage := range r.Cages {
			cages[i] = strconv.Itoa(cage.Sum) + "=" + strings.ReplaceAll(strings.Trim(fmt.Sprint(cage.Cells), "[]"), " ", "+")
		}
		edition := string(r.Edition)
		if strings.IndexAny(edition, "=+-@\t\r") == 0 {
			edition = "'" + edition // or a spreadsheet would run it
		}
		if err := table.Write([]string{
			strconv.Itoa(r.Number), edition, r.Variant, strconv.Itoa(r.Size), r.Difficulty, rating, strconv.Itoa(r.Effort),
			SheetSafe(r.Givens, r.Size), SheetSafe(r.Solution, r.Size), SheetSafe(r.Regions, r.Size), strings.Join(cages, " "),
		}); err != nil {
			return err
		}
	}
	table.Flush()
	return table.Error()
}

// SheetSafe puts a slash between the rows of a grid that a spreadsheet would
// otherwise take for a number, and round. Read accepts both forms.
func SheetSafe(grid string, size int) string {
	// Where a point groups thousands, even many points make a number, unless two touch.
	if strings.Trim(grid, "0123456789.") != "" || strings.Contains(grid, "..") || size < 1 {
		return grid
	}
	var rows []string
	for row := range slices.Chunk([]byte(grid), size) {
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "/")
}

func writeIPUZ(w *bufio.Writer, records iter.Seq[Record]) error {
	all := slices.Collect(records)
	if len(all) != 1 {
		return fmt.Errorf("an ipuz file holds one puzzle, not %d", len(all))
	}
	r := all[0]
	rows := func(grid string) (rows [][]any) {
		for row := range slices.Chunk([]byte(grid), r.Size) {
			values := make([]any, len(row))
			for i, char := range row {
				switch values[i] = string(char); {
				case char == '.':
					values[i] = 0
				case char <= '9':
					values[i] = char - '0'
				}
			}
			rows = append(rows, values)
		}
		return rows
	}
	return json.NewEncoder(w).Encode(map[string]any{
		"version": "http://ipuz.org/v2", "kind": []string{"http://ipuz.org/sudoku#1"}, "difficulty": r.Difficulty,
		"charset": string(slices.Compact(slices.Sorted(slices.Values([]byte(r.Solution))))), "boxes": true,
		"puzzle": rows(r.Givens), "solution": rows(r.Solution),
	})
}

package build

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// This file makes the CSV that goes with bare grids: a row for each puzzle, and a column for each output's files.

var gridListFormat = format{extension: "csv", write: writeGridList}

// planGridList returns nil if no target is a single grid.
func planGridList(in input, targets []*target) *target {
	grids := slices.DeleteFunc(slices.Clone(targets), func(t *target) bool {
		return !t.output.isBare() || t.pageCount() != 1
	})
	if len(grids) == 0 {
		return nil
	}
	first := grids[0].output
	fixed, _, _ := strings.Cut(first.File, "{")
	folder, _ := filepath.Split(fixed)
	path := store.Join(in.files, first.Folder, folder+filepath.Base(stem(in.spec.Path))+"-grids.csv")
	list := &output{Output: spec.Output{Key: first.Key, Folder: path}, format: &gridListFormat, path: path}
	return &target{output: list, path: path, rows: gridRows(in.files, path, grids)}
}

// gridRows has the header first.
func gridRows(files store.Files, listPath string, grids []*target) [][]string {
	header := []string{"number", "edition", "issue", "level", "kind"}
	columns := map[*output]int{}
	for _, t := range grids {
		if columns[t.output] == 0 {
			columns[t.output] = len(header)
			header = append(header, columnName(t.output, header))
		}
	}
	folder, _ := filepath.Split(listPath)
	folder = files.RealPath(cmp.Or(folder, "."))
	byNumber := map[int][]string{}
	var listed []item
	for _, t := range grids {
		number := t.items[0].number
		if byNumber[number] == nil {
			byNumber[number] = make([]string, len(header))
			copy(byNumber[number], labelsOf(t))
			listed = append(listed, t.items[0])
		}
		byNumber[number][columns[t.output]] = pathCell(folder, files.RealPath(t.path))
	}
	rows := [][]string{header}
	// The puzzles of issues before the build's dates have the last numbers.
	slices.SortFunc(listed, func(a, b item) int { return cmp.Or(a.date.Compare(b.date), a.number-b.number) })
	for _, each := range listed {
		rows = append(rows, byNumber[each.number])
	}
	return withoutEmptyColumns(rows)
}

// columnName starts with @, by which InDesign knows a column of pictures.
func columnName(o *output, taken []string) string {
	name := "@" + string(o.Only[0])
	for n := 2; slices.Contains(taken, name); n++ {
		name = fmt.Sprint("@", o.Only[0], n)
	}
	return name
}

// labelsOf gives the first cells of a puzzle's row.
func labelsOf(t *target) []string {
	each := t.items[0]
	issue := ""
	if each.issue > 0 {
		issue = strconv.Itoa(each.issue)
	}
	level, kind := t.pages.Names(each.section.Levels[each.number-each.section.First], each.section.Kind)
	return []string{strconv.Itoa(each.number), textCell(each.label()), issue, textCell(level), textCell(kind)}
}

func startsLikeAFormula(cell string) bool { return strings.IndexAny(cell, "=+-@\t\r") == 0 }

// textCell keeps a spreadsheet from running a user's text.
func textCell(text string) string {
	if startsLikeAFormula(text) {
		return "'" + text
	}
	return text
}

// pathCell gives a path from the list's folder, in a form that is no formula and still leads to the file.
func pathCell(folder, path string) string {
	relative, err := filepath.Rel(folder, path)
	if err != nil {
		return path // It is on another drive.
	}
	if startsLikeAFormula(relative) {
		return "." + string(filepath.Separator) + relative
	}
	return relative
}

// withoutEmptyColumns drops the edition of a plain book, the issue where there are no running numbers, and
// the kind where all are classic.
func withoutEmptyColumns(rows [][]string) [][]string {
	for column := len(rows[0]) - 1; column >= 0; column-- {
		if slices.ContainsFunc(rows[1:], func(row []string) bool { return row[column] != "" }) {
			continue
		}
		for i := range rows {
			rows[i] = slices.Delete(rows[i], column, column+1)
		}
	}
	return rows
}

// writeGridList starts with a byte order mark only where Excel needs one, since other programs may take it for a
// part of the first column's name.
func writeGridList(_ context.Context, w io.Writer, t *target, _ renderInput) error {
	var table strings.Builder
	writer := csv.NewWriter(&table)
	writer.UseCRLF = true
	if err := writer.WriteAll(t.rows); err != nil {
		return err
	}
	text := table.String()
	if strings.ContainsFunc(text, func(char rune) bool { return char > unicode.MaxASCII }) {
		text = "\ufeff" + text
	}
	_, err := io.WriteString(w, text)
	return err
}

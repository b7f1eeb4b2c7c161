package roster

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
)

// mostWarnings keeps a long list from burying the build's other messages.
const mostWarnings = 50

// reader turns the rows of one file or sheet into a list.
type reader struct {
	Options
	choice
	findings
}

// findings is what has been read of a file so far, and what there is to say about it.
type findings struct {
	file string
	list List
	log  report.Log
}

func newReader(file string, options Options) *reader {
	r := &reader{Options: options, findings: findings{file: file}}
	for _, text := range options.NameColumn {
		r.chosenKeys = append(r.chosenKeys, keyOf(text))
	}
	return r
}

func (f *findings) place(line int) report.Place { return report.Place{File: f.file, Line: line} }

func (f *findings) warn(line int, format string, values ...any) {
	if len(f.log.Remarks) < mostWarnings {
		f.log.WarnAt(Key, f.place(line), format, values...)
	}
}

func (f *findings) skip(skipped row, reason string) {
	f.list.Skipped = append(f.list.Skipped, SkippedRow{f.place(skipped.line), skipped.text(), reason})
}

// useLetters takes name_column for letters or numbers, if it has that form and no header of the rows is so called.
func (r *reader) useLetters(rows []row) {
	if at, _ := r.firstHeader(rows); at >= 0 {
		return
	}
	var columns []int
	for _, text := range r.NameColumn {
		column := none
		for i := range mostColumns {
			if strings.EqualFold(text, letterOf(i)) || text == strconv.Itoa(i+1) {
				column = i
			}
		}
		if column == none {
			return
		}
		columns = append(columns, column)
	}
	r.chosenKeys = nil
	r.chosenColumns = columns
}

func (r *reader) read(rows []row) {
	if len(rows) == mostRows {
		r.log.RefuseAt(Key, r.place(rows[len(rows)-1].line), "the roster is too long; split it into classes")
	}
	if len(rows) == 0 || r.log.Failed() || !r.checkNameColumn(rows) {
		return
	}
	for _, whole := range r.findTables(rows) {
		for _, t := range r.sideBySide(whole) {
			t.rows = r.dropFooters(t.ownRows())
			r.readTable(t)
		}
	}
	numberNamesakes(r.list.Pupils)
	slices.SortStableFunc(r.list.Skipped, func(a, b SkippedRow) int { return a.Place.Line - b.Place.Line })
}

// checkNameColumn reports whether the rows have the columns that name_column asks for.
func (r *reader) checkNameColumn(rows []row) bool {
	at, _ := r.firstHeader(rows)
	isEmpty := func(column int) bool { return table{rows: rows}.values(column) == nil }
	if (r.chosenKeys == nil || at >= 0) && !slices.ContainsFunc(r.chosenColumns, isEmpty) {
		return true
	}
	at, _ = newReader(r.file, Options{}).firstHeader(rows)
	head := rows[max(at, 0)]
	r.log.RefuseAt(nameColumnKey, r.place(head.line), "name_column asks for %s, which the roster does not have; "+
		"choose from %s, or give a column's letter", quoted(r.NameColumn), quoted(head.filled()))
	return false
}

func (r *reader) readTable(t table) {
	if len(t.rows) == 0 {
		return
	}
	if len(t.header) <= 1 && r.chosenColumns == nil && !r.moveToFirstColumn(t) {
		return
	}
	names := r.findNames(t)
	t.rows = r.dropTitles(t.rows, names)
	columns := r.findPuzzleColumns(t, names)
	r.doubtRows(t, names)
	r.listColumns(t, names, columns)
	mayBeGroups := r.GroupNames == nil && t.lacksLevels(columns.level)
	var pupils []Pupil
	for _, each := range t.rows {
		if r.log.Overflowing() {
			break
		}
		p := Pupil{Name: names.printed(each), ID: names.onRecord(each), Place: r.place(each.line)}
		err := columns.read(each, &p)
		isNumberAlone := len(each.filled()) == 1 && isCode(each.text())
		switch {
		case spec.Visible(p.Name) == "" && isNumberAlone && t.from > 0:
			// The shorter of two numbered tables may run on with numbers alone.
		case spec.Visible(p.Name) == "":
			r.log.RefuseAt(Key, p.Place, "this row has no name; add one, or remove the row")
		case err != nil && p.Level == 0 && mayBeGroups:
			r.log.RefuseAt(Key, p.Place, "%v (or, if it is a group, say what it means in editions.groups)", err)
		case err != nil:
			r.log.RefuseAt(Key, p.Place, "%v", err)
		default:
			pupils = append(pupils, p)
		}
	}
	dropListMarks(pupils)
	pupils = r.dropRepeats(t, pupils)
	r.turnNames(pupils, t.head.cell(firstOf(names.used())))
	r.list.Pupils = append(r.list.Pupils, pupils...)
}

// lacksLevels is true of a column of several rows, none of whose first ones names a level.
func (t table) lacksLevels(column int) bool {
	t.rows = t.rows[:min(len(t.rows), headerRows)]
	values := t.values(column)
	return len(values) > 1 && !slices.ContainsFunc(values, isLevel)
}

// moveToFirstColumn readies a list of one column, and refuses it if a row has several after all.
func (f *findings) moveToFirstColumn(t table) bool {
	for i, each := range t.rows {
		t.rows[i].cells = each.filled()
		if len(t.rows[i].cells) > 1 {
			f.log.RefuseAt(Key, f.place(each.line), "this row has several columns, and no header says which has "+
				`the names; put a row above that calls one column "name", `+
				"or give that column's header or letter as name_column in editions")
			f.offerColumns(each)
			return false
		}
	}
	return true
}

// offerColumns lists the columns that a row fills, so that the app can ask which of them has the names.
func (f *findings) offerColumns(of row) {
	for i := range min(len(of.cells), mostColumns) {
		column := Column{Letter: letterOf(i)}
		if of.cell(i) != "" && !slices.Contains(f.list.Columns, column) {
			f.list.Columns = append(f.list.Columns, column)
		}
	}
}

func (f *findings) listColumns(t table, names nameColumns, c puzzleColumns) {
	uses := map[int]Use{c.group: ForGroup, c.size: ForSize}
	if slices.ContainsFunc(t.values(c.level), isLevel) {
		uses[c.level] = ForLevel
	}
	for _, i := range names.used() {
		uses[i] = ForName
	}
	for _, i := range t.columns() {
		column := Column{letterOf(i), t.head.cell(i), uses[i]}
		if !t.isGap(i) && len(f.list.Columns) < mostColumns && !slices.Contains(f.list.Columns, column) {
			f.list.Columns = append(f.list.Columns, column)
		}
	}
}

func (t table) label(column int) string {
	return Column{Letter: letterOf(column), Header: t.head.cell(column)}.label()
}

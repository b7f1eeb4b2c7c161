package roster

import (
	"slices"

	"github.com/xuri/excelize/v2"
)

// header is a row read as the names of its columns.
type header []heading

// choice is the spec's name_column. It gives headers, or columns, or neither.
type choice struct {
	chosenKeys    []string
	chosenColumns []int
}

// headerOf reads a row as a header. It gives nil for one that has no column of names, or lacks one of name_column's.
func (ch choice) headerOf(candidate row) header {
	h := headingsOf(candidate)
	for _, key := range ch.chosenKeys {
		if !h.hasKey(key) {
			return nil
		}
		for i := range h {
			if h[i].key == key {
				h[i].role = chosenName
			}
		}
	}
	if !slices.ContainsFunc(h, func(c heading) bool { return c.role.isName() }) {
		return nil
	}
	return h
}

func headingsOf(r row) header {
	h := make(header, len(r.cells))
	for i, cell := range r.cells {
		if cell != "" {
			h[i] = headingOf(cell)
		}
	}
	return h
}

// firstHeader finds the header among the first rows, or gives -1. A title above it may itself be "Students", so a
// header that says little yields to a later one.
func (ch choice) firstHeader(rows []row) (at int, best header) {
	at = -1
	for i, candidate := range rows[:min(len(rows), headerRows)] {
		h := ch.headerOf(candidate)
		switch {
		case h == nil, best.sharesNameWith(h), best.score() > 1, at >= 0 && startsTable(rows[at:i]):
			continue
		case best == nil, h.score() > 1, len(rows[at].filled()) == 1 && !h[h.firstName()].mayBeSurname():
			at = i
			best = h
		}
	}
	return at, best
}

// startsTable tells a header with a pupil below it from titles such as "Students:, 30".
func startsTable(rows []row) bool {
	isWide := func(r row) bool { return len(r.filled()) > 1 && !isTitle(r.filled()[0]) }
	return len(rows) > 1 && isWide(rows[0]) && isWide(rows[1])
}

// nextHeader reads a row below a header as that of another table, or gives nil. One known word is not enough where
// it may be a surname, or a value such as "Student" in a column of roles.
func (ch choice) nextHeader(candidate row, above header) header {
	h := ch.headerOf(candidate)
	saysEnough := h.score() > 2 || h.score() > 1 && candidate.afterGap
	if h == nil || saysEnough || h.sharesNameWith(above) {
		return h
	}
	at := h.firstName()
	isAmongNames := at < len(above) && above[at].role.isName()
	startsAnew := candidate.afterGap && at == 0
	if h[at].mayBeSurname() || !isAmongNames && !startsAnew {
		return nil
	}
	return h
}

// score counts the kinds of column that the header names.
func (h header) score() int {
	found := map[role]bool{unknown: true}
	for _, c := range h {
		found[c.role] = true
	}
	return len(found) - 1
}

func (h header) betterThan(other header) bool {
	if h.score() != other.score() {
		return h.score() > other.score()
	}
	return len(h) > len(other)
}

func (h header) firstName() int {
	return slices.IndexFunc(h, func(c heading) bool { return c.role.isName() })
}

func (h header) sharesNameWith(other header) bool {
	return slices.ContainsFunc(h, func(c heading) bool { return c.role.isName() && other.hasKey(c.key) })
}

func (h header) hasKey(key string) bool {
	return slices.ContainsFunc(h, func(c heading) bool { return c.key == key })
}

// letterOf names a column as a spreadsheet does.
func letterOf(column int) string {
	letter, _ := excelize.ColumnNumberToName(column + 1) // It fails only far beyond mostColumns.
	return letter
}

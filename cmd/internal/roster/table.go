package roster

import (
	"slices"
	"strings"
)

// none stands for a column that a table lacks.
const none = -1

// table is some columns of the rows below a header. A file may hold several, below or beside each other.
type table struct {
	above    row // the row above the header, which may say whose columns these are
	head     row // without cells if there is no header
	header   header
	rows     []row
	from, to int // the columns
}

// findTables cuts the rows at each header, and passes over the titles.
func (r *reader) findTables(rows []row) (tables []table) {
	at, h := r.firstHeader(rows)
	if at < 0 && r.chosenColumns != nil && headingsOf(rows[0]).score() > 0 {
		at = 0
		h = headingsOf(rows[0])
	}
	var t table
	if at >= 0 {
		r.skipTitles(rows[:at], h)
		t = table{head: rows[at], header: h}
	}
	if at > 0 {
		t.above = rows[at-1]
	}
	ofAdults := false
	for _, next := range rows[at+1:] {
		h := r.nextHeader(next, t.header)
		switch {
		case next.hidden:
			r.skip(next, "hidden")
		case next.afterGap && len(t.rows) > 0 && adults.MatchString(next.filled()[0]):
			ofAdults = true
			r.skip(next, "about adults")
			r.warn(next.line, "the rows from %q on seem to list adults, and get no sheets; "+
				"if they are pupils, remove this row", next.text())
		case ofAdults && (h == nil || !next.afterGap):
			r.skip(next, "about adults")
		case h != nil:
			ofAdults = false
			r.skipTitleAtEnd(&t)
			r.skip(next, "another header")
			tables = append(tables, t)
			t = table{above: t.head, head: next, header: h}
		default:
			t.rows = append(t.rows, next)
		}
	}
	return slices.DeleteFunc(append(tables, t), func(t table) bool { return t.rows == nil })
}

func (r *reader) skipTitles(titles []row, h header) {
	for _, title := range titles {
		r.skip(title, "above the header")
	}
	mayBePupils := count(titles, func(title row) bool { return !isTitle(title.text()) && !isFooter(title.text()) })
	hasHeader := slices.ContainsFunc(titles, func(title row) bool { return r.headerOf(title) != nil })
	mostTitles := 5
	switch {
	case hasHeader:
		mostTitles = 1
	case len(h) == 1:
		mostTitles = 2
	}
	if mayBePupils > mostTitles {
		r.warn(titles[0].line, "the %d rows from here to the header get no sheets; "+
			"if they are pupils, list all pupils under one header, and else remove these rows", len(titles))
	}
}

// skipTitleAtEnd takes away a lone cell between a blank row and the next header, which is that table's title.
func (f *findings) skipTitleAtEnd(t *table) {
	if len(t.rows) == 0 {
		return
	}
	last := t.rows[len(t.rows)-1]
	if !last.afterGap || len(last.filled()) > 1 {
		return
	}
	t.rows = t.rows[:len(t.rows)-1]
	f.skip(last, "a title")
	if !isTitle(last.text()) && !isFooter(last.text()) {
		f.warn(last.line, "%q is taken for the title of the next table, and gets no sheet; "+
			"if it is a pupil, remove the empty row above it", last.text())
	}
}

// sideBySide cuts a table where its column of names comes again. Columns that belong to an adult are left out.
func (r *reader) sideBySide(whole table) (tables []table) {
	whole.to = len(whole.header)
	for _, each := range whole.rows {
		whole.to = max(whole.to, len(each.cells))
	}
	if r.chosenColumns != nil {
		return []table{whole}
	}
	for t := whole; t.from < whole.to; t.from = t.to {
		t.to = whole.to
		t.to = t.nextStart()
		switch {
		case len(tables) == 0 && t.to < whole.to && adults.MatchString(t.above.cell(t.from)):
			continue
		case len(tables) == 0:
		case t.isOfAdults(tables[0]):
			// A level or a group may stand to the right of a parent's name, and the first name counts anyway.
			tables[len(tables)-1].to = t.to
			continue
		case !whole.isGap(t.from - 1):
			at := t.from + t.header[t.from:].firstName()
			r.warn(t.head.line, "the header %q comes again in column %s, which is read as more pupils; "+
				"if they are not, give the letters of the right columns as name_column, "+
				"or if they are, put an empty column between the tables", t.head.cell(at), letterOf(at))
		}
		tables = append(tables, t)
	}
	return tables
}

// nextStart gives the column at which another table starts, or else this one's end.
func (t table) nextStart() int {
	first := none
	afterGap := none
	for i := t.from; i < len(t.header); i++ {
		c := t.header[i]
		switch {
		case first != none && t.isGap(i):
			afterGap = i + 1
		case !c.role.isName():
		case first == none:
			first = i
		case afterGap != none && c.role == t.header[first].role:
			return afterGap
		case c.key == t.header[first].key:
			// The columns before the names, such as a number, come again too.
			for first > t.from && i-1 > first && t.header[i-1].key == t.header[first-1].key {
				first--
				i--
			}
			return i
		}
	}
	return t.to
}

func (t table) isGap(column int) bool { return t.head.cell(column) == "" && t.values(column) == nil }

func (t table) isOfAdults(first table) bool {
	hasOwnContact := t.hasContact() && !first.hasContact() && !t.isGap(t.from-1)
	return hasOwnContact || t.find(relationship) != none || adults.MatchString(t.above.cell(t.from))
}

func (t table) hasContact() bool {
	return slices.ContainsFunc(t.columns(), func(i int) bool { return contactDetails.MatchString(t.heading(i).key) })
}

func (t table) columns() (columns []int) {
	for i := t.from; i < t.to; i++ {
		columns = append(columns, i)
	}
	return columns
}

func (t table) heading(column int) heading {
	if column < 0 || column >= len(t.header) {
		return heading{}
	}
	return t.header[column]
}

// all lists the columns of a role, those with a plain header first.
func (t table) all(wanted role) []int {
	var plain, qualified []int
	for _, i := range t.columns() {
		switch c := t.heading(i); {
		case c.role != wanted:
		case c.qualified:
			qualified = append(qualified, i)
		default:
			plain = append(plain, i)
		}
	}
	return append(plain, qualified...)
}

func (t table) find(wanted role) int { return firstOf(t.all(wanted)) }

func firstOf(columns []int) int {
	if len(columns) == 0 {
		return none
	}
	return columns[0]
}

// values lists a column's cells that are not empty.
func (t table) values(column int) (values []string) {
	for _, r := range t.rows {
		if cell := r.cell(column); cell != "" {
			values = append(values, cell)
		}
	}
	return values
}

// ownRows gives the rows that have text in the table's columns, with the other columns emptied.
func (t table) ownRows() (rows []row) {
	for _, r := range t.rows {
		if t.from >= len(r.cells) {
			continue
		}
		own := r.cells[t.from:min(t.to, len(r.cells))]
		if strings.Join(own, "") != "" {
			r.cells = append(make([]string, t.from), own...)
			rows = append(rows, r)
		}
	}
	return rows
}

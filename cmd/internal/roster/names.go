package roster

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// nameColumns says which columns make a pupil's name. Each is none where the table lacks it.
type nameColumns struct {
	chosen                   []int // by name_column, or the one column of a plain list; then no other counts
	whole                    int
	first, last, second      int
	preferred, preferredLast int
	wholeIsComplete          bool // else, beside one half of a name, "Nom" or "Nombre" is the other half
	printsHalves             bool // the whole name serves only as the ID
}

// findNames chooses the columns of names by their headers and by what they hold, and warns where it is not sure.
func (r *reader) findNames(t table) nameColumns {
	n := nameColumns{
		chosen: r.chosenIn(t), whole: none,
		first: t.find(firstName), last: t.find(lastName), second: t.find(secondLastName),
		preferred: t.find(preferredName), preferredLast: t.find(preferredLastName),
	}
	if n.chosen != nil {
		return n
	}
	if t.values(n.first) == nil && t.values(n.preferred) == nil && t.find(anyName) == none {
		n.first = none
		n.preferred = none
	}
	hasFirst := n.first != none || n.preferred != none
	hasLast := n.last != none || n.preferredLast != none
	n.whole = r.findWholeName(t, hasFirst || hasLast)
	// Beside "Name", a preferred name alone does not show whether that is a whole name or a surname.
	canCompare := n.first != none || t.holdsIn(n.whole, n.last)
	switch {
	case n.whole == none:
		if hasFirst != hasLast {
			r.doubtOtherHalf(t, n)
		}
	case hasFirst && hasLast && canCompare:
		r.weighWholeName(t, &n)
	case t.holdsIn(n.whole, n.first), t.holdsIn(n.whole, n.last), n.first == none && n.last == none:
		n.wholeIsComplete = true
	case t.mayBeParents(n.whole):
		r.doubtColumn(t, n.whole, "is passed over, as it seems to hold a parent's name")
		n.whole = none
	}
	return n
}

func (ch choice) chosenIn(t table) (columns []int) {
	for _, key := range ch.chosenKeys {
		at := slices.IndexFunc(t.columns(), func(i int) bool { return t.heading(i).key == key })
		columns = append(columns, t.from+at)
	}
	if t.header == nil && ch.chosenColumns == nil {
		return []int{0}
	}
	return append(columns, ch.chosenColumns...)
}

// findWholeName chooses among columns such as "Student" and "Name".
func (f *findings) findWholeName(t table, hasHalves bool) int {
	all := slices.Concat(t.all(pupilName), t.all(anyName))
	names := slices.DeleteFunc(slices.Clone(all), func(i int) bool {
		return t.values(i) == nil || mostly(t.values(i), isCode)
	})
	if len(names) == 0 {
		if hasHalves || len(all) == 0 {
			return none
		}
		if slices.ContainsFunc(t.all(unknown), func(i int) bool { return t.values(i) != nil }) {
			f.doubtColumn(t, all[0], "gives the names, though it seems to hold numbers or codes")
		}
		return all[0]
	}
	best := names[0]
	hasRelationship := t.find(relationship) != none
	for _, other := range names[1:] {
		switch {
		case t.holdsIn(other, best) || t.holdsIn(best, other):
			if !t.heading(other).qualified && (other < best || t.heading(best).qualified) {
				best = other
			}
		case !hasRelationship && !t.hasContact():
			f.doubtColumn(t, other, "is passed over, as the names are taken from "+t.label(best))
		}
	}
	if len(names) == 1 && !hasHalves && t.mayBeParents(best) {
		f.doubtColumn(t, best, "gives the names, though they may be the parents'")
	}
	return best
}

// weighWholeName decides whether a whole name beside both halves is the pupil's. A parent shares only the surname.
func (f *findings) weighWholeName(t table, n *nameColumns) {
	n.wholeIsComplete = true
	startsAlike := func(each row) bool {
		preferred := keyOf(each.cell(n.preferred))
		return preferred != "" && strings.Contains(keyOf(each.cell(n.whole)), preferred)
	}
	hasNoHalves := t.values(n.first) == nil && t.values(n.preferred) == nil
	holdsPreferred := n.first == none && mostly(t.rows, startsAlike)
	if hasNoHalves || t.holdsIn(n.whole, n.first) || holdsPreferred {
		return
	}
	hasRelationship := t.find(relationship) != none
	if !hasRelationship {
		f.doubtColumn(t, n.whole, "is passed over, as it does not match the first names beside it")
	}
	n.printsHalves = true
	if t.heading(n.whole).role == anyName && (hasRelationship || n.first != none) {
		n.whole = none
	}
}

// doubtOtherHalf warns of a column that may hold the missing half of the names.
func (f *findings) doubtOtherHalf(t table, n nameColumns) {
	for _, i := range t.all(unknown) {
		key := t.heading(i).key
		if nameWord.MatchString(key) && !adults.MatchString(t.head.cell(i)) && !mostly(t.values(i), isCode) {
			f.doubtColumn(t, i, "is passed over, though it may hold a part of the names")
			return
		}
	}
	if n.first == none && n.preferred == none && len(t.head.filled()) > 1 {
		f.doubtColumn(t, max(n.last, n.preferredLast), "gives the names, and no column of first names was found")
	}
}

func (f *findings) doubtColumn(t table, column int, doubt string) {
	f.warn(t.head.line, "the column %s %s; to settle it, name the right header or headers in editions.name_column",
		t.label(column), doubt)
}

func (t table) mayBeParents(column int) bool {
	return t.heading(column).role == anyName && t.heading(column+1).role == relationship
}

// holdsIn reports whether one column mostly holds the first word of another, as "Jo Smith" does "Jo".
func (t table) holdsIn(whole, part int) bool {
	rows := slices.DeleteFunc(slices.Clone(t.rows), func(r row) bool {
		return keyOf(r.cell(part)) == "" || r.cell(whole) == ""
	})
	return mostly(rows, func(r row) bool {
		word := wordsOf(r.cell(part))[0]
		name := r.cell(whole)
		return slices.Contains(wordsOf(name), word) || isChinese(word) && strings.Contains(name, word)
	})
}

// used lists the columns that the names come from.
func (n nameColumns) used() []int {
	if n.chosen != nil {
		return n.chosen
	}
	columns := []int{n.whole, n.first, n.last, n.second, n.preferred, n.preferredLast}
	switch {
	case n.printsHalves:
		columns = columns[1:]
	case n.wholeIsComplete && n.preferred == none && n.preferredLast == none:
		columns = columns[:1]
	}
	return slices.DeleteFunc(columns, func(i int) bool { return i == none })
}

// onRecord gives the name as the school has it. Locks know a pupil by it, so a preferred name changes no puzzle.
func (n nameColumns) onRecord(r row) string {
	if n.chosen != nil {
		var parts []string
		for _, column := range n.chosen {
			parts = append(parts, r.cell(column))
		}
		if isChinese(strings.Join(parts, "")) {
			return strings.Join(parts, "")
		}
		return row{cells: parts}.text()
	}
	whole := r.cell(n.whole)
	first := r.cell(n.first)
	last := n.surname(r)
	switch {
	case whole == "":
		return joinName(cmp.Or(first, r.cell(n.preferred)), cmp.Or(last, r.cell(n.preferredLast)))
	case n.wholeIsComplete,
		first != "" && strings.HasPrefix(whole, first+" "),
		last != "" && strings.HasSuffix(whole, " "+last):
		return whole
	case n.last == none:
		return joinName(first, whole)
	default:
		return joinName(whole, last)
	}
}

// printed gives the name that the pupil goes by.
func (n nameColumns) printed(r row) string {
	preferred := r.cell(n.preferred)
	hasPreferred := preferred != "" || r.cell(n.preferredLast) != ""
	if n.chosen != nil || !n.printsHalves && !hasPreferred {
		return n.onRecord(r)
	}
	first, last := n.halvesOfWhole(r)
	first = cmp.Or(preferred, r.cell(n.first), first)
	last = cmp.Or(r.cell(n.preferredLast), n.surname(r), last)
	isComplete := strings.HasSuffix(preferred, " "+last) || isChinese(preferred) && strings.HasPrefix(preferred, last)
	switch {
	case preferred != "" && isComplete:
		return preferred
	case first == "", last == "" && strings.Contains(r.cell(n.whole), first):
		return n.onRecord(r)
	}
	return joinName(first, last)
}

// halvesOfWhole parts the whole name, where it is clear how.
func (n nameColumns) halvesOfWhole(r row) (first, last string) {
	whole := r.cell(n.whole)
	if !n.wholeIsComplete {
		return whole, whole // It is whichever half has no column.
	}
	if last, first, found := strings.Cut(whole, ", "); found {
		return first, last
	}
	if words := strings.Fields(whole); len(words) == 2 {
		return words[0], words[1]
	}
	return "", ""
}

func (n nameColumns) surname(r row) string {
	return strings.TrimSpace(r.cell(n.last) + " " + r.cell(n.second))
}

func joinName(first, last string) string {
	if isChinese(first + last) {
		return last + first
	}
	return strings.TrimSpace(first + " " + last)
}

func isChinese(name string) bool {
	return !strings.ContainsFunc(name, func(char rune) bool { return !unicode.Is(unicode.Han, char) })
}

// isCode is true of a pupil's number, user name or address, such as 1042, S1042 or jo@school.example.
func isCode(text string) bool {
	hasDigit := strings.ContainsFunc(text, unicode.IsDigit)
	hasWords := strings.Contains(text, " ") && strings.ContainsFunc(text, unicode.IsLetter)
	return hasDigit && !hasWords || strings.Contains(text, "@")
}

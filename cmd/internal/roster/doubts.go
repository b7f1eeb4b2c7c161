package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// This file tells pupils from the other rows of a list. What is surely no name is passed over. What may be one
// gets a sheet and a warning, since a spare sheet does less harm than a child without one.

var (
	footer = regexp.MustCompile(`(?i)^((grand |sub)?totals?|totale|totaal|gesamt|summe|anzahl|effectif|printed|` +
		`generated|exported|created|last updated|end of|number of|no\. of|imprimé|édité|impreso|impresso|gedruckt|` +
		`erstellt|stampato|afgedrukt|confidential)([ :=]|$)|^(合计|总计|合計|共\s*\d|打印|印刷|المجموع)|` +
		`^(count|page|página|seite|date|fecha|datum|stand|boys|girls|males?|females?|pupils|students) ?[:=] ?\S|` +
		`^(page|página|seite) \d+ ?(of|de|sur|von|/) ?\d+$|` +
		`^\d+ (pupils|students|children|records|rows|élèves|alumnos|schüler|alunni|alunos|leerlingen)( in .*)?$`)
	title = regexp.MustCompile(`(?i)^(class|year|grade|form|room|group|set|table|term|week|classe|clase|` +
		`curso|grupo|groupe|klasse|gruppe|groep|klas|turma|teacher|school)( ?:| \d| \pL$)|` +
		`^(page|count) \d|(^|class |name |pupil |student )list( \d.*)?$|` +
		`(^| )(class|classlist|register|roster|names|group|school|term|liste|lista|klassenliste|namensliste)` +
		`( \d.*)?$|^(liste|lista|list) (of|des?) |^(boys|girls)$|(名单|名簿|\d班|年级.*班|:)$|` +
		`^\d{1,4}[./-]\d\d?[./-]\d{2,4}\b`)
	oddName  = regexp.MustCompile(`(?i)\d\d|\d\pL|\pL\d|[:@=#]|^\PL*$|^(mrs?|ms|miss|dr|mme|frau|herr|sra?)\.? `)
	nameWord = regexp.MustCompile(`^(sur|fore|first|last|family|given|second|other|usual|f|l|s).*name|^nom|apellido`)
	// afterName matches what follows a comma and is no first name.
	afterName = regexp.MustCompile(`(?i)^(jr|sr|ii|iii|iv|red|blue|green|yellow|orange|purple|[lmh]a)\.?$|\d|,`)
)

func isFooter(text string) bool { return footer.MatchString(text) }

func isTitle(text string) bool { return title.MatchString(text) }

// dropFooters passes over totals and dates of printing. They go first, so that they sway no choice of a column.
func (f *findings) dropFooters(rows []row) []row {
	return slices.DeleteFunc(rows, func(each row) bool {
		if !isFooter(each.text()) {
			return false
		}
		f.skip(each, "a total or a footer")
		return true
	})
}

// dropTitles passes over rows such as "Class 4B", unless most are like that, as with a sheet for each table.
func (f *findings) dropTitles(rows []row, names nameColumns) []row {
	isNoPupil := func(each row) bool {
		name := names.onRecord(each)
		if name == "" && len(each.filled()) == 1 {
			name = each.text()
		}
		// A title stands alone in its row, so a pupil whose name reads like one is kept by the other cells.
		return isTitle(name) && len(each.filled()) == 1 || isFooter(name)
	}
	if mostly(rows, isNoPupil) {
		return rows
	}
	return slices.DeleteFunc(rows, func(each row) bool {
		if !isNoPupil(each) {
			return false
		}
		f.skip(each, "a title")
		return true
	})
}

// doubtRows warns of the rows that are unlike the others.
func (r *reader) doubtRows(t table, names nameColumns) {
	isOdd := func(each row) bool {
		return oddName.MatchString(listMark.ReplaceAllString(names.onRecord(each), "$2"))
	}
	oddIsUsual := mostly(t.rows, isOdd)
	// Where every other row is blank, a blank row marks nothing.
	gapsAreRare := 3*count(t.rows, func(each row) bool { return each.afterGap }) <= len(t.rows)
	isPlainList := t.header == nil && r.NameColumn == nil
	usualCells := 1
	if mostly(t.rows, func(each row) bool { return len(each.filled()) > 1 }) {
		usualCells = 2
	}
	for i, each := range t.rows {
		name := names.onRecord(each)
		followsGap := i > 0 && each.afterGap && gapsAreRare
		standsApart := followsGap && len(each.filled()) < usualCells
		switch {
		case name == "":
		case i == 0 && isPlainList && looksLikeHeader(t.rows):
			r.warn(each.line, "%q gets a sheet, but looks like a header; if it is one, write name_column: %[1]q "+
				`in editions, or else put a row "name" above it`, name)
		case isOdd(each) && !oddIsUsual, standsApart:
			r.warn(each.line, "%q gets a sheet, but does not look like the other pupils; "+
				"if it is none, remove the row", name)
		}
	}
}

// looksLikeHeader reports whether the first line of a plain list differs from all the others.
func looksLikeHeader(rows []row) bool {
	if len(rows) < 3 {
		return false
	}
	signs := []func(string) bool{
		func(text string) bool { return !strings.Contains(text, " ") },
		func(text string) bool { return !strings.ContainsFunc(text, unicode.IsLower) },
		func(text string) bool { return !strings.ContainsFunc(text, unicode.IsUpper) },
		func(text string) bool { return !strings.Contains(text, ",") },
		func(text string) bool { return strings.Contains(strings.ToLower(text), "name") },
	}
	for _, sign := range signs {
		if sign(rows[0].text()) && !slices.ContainsFunc(rows[1:], func(r row) bool { return sign(r.text()) }) {
			return true
		}
	}
	return len(rows) > 3 && rows[1].afterGap &&
		!slices.ContainsFunc(rows[2:], func(r row) bool { return r.afterGap })
}

// turnNames prints "Smith, Jo" as "Jo Smith" where the list is written that way, and else warns of the comma.
func (r *reader) turnNames(pupils []Pupil, heading string) {
	forenames := map[string]bool{}
	turnable := 0
	for _, p := range pupils {
		_, after, _ := strings.Cut(p.Name, ",")
		if r.mayBeForename(after) {
			turnable++
			forenames[after] = true
		}
	}
	// Few different words after the commas are groups rather than names.
	isSure := 2*turnable > len(pupils) && 2*len(forenames) >= turnable
	beforeComma, _, headingHasComma := strings.Cut(heading, ",")
	isInOrder := headingHasComma && headingOf(beforeComma).role == firstName
	for i, p := range pupils {
		before, after, found := strings.Cut(p.Name, ",")
		before = strings.TrimSpace(before)
		after = strings.TrimSpace(after)
		switch {
		case !found, suffix.MatchString(after):
		case isInOrder:
			pupils[i].Name = joinName(before, after)
		case (isSure || headingHasComma) && r.mayBeForename(after):
			pupils[i].Name = joinName(after, before)
		default:
			r.warn(p.Place.Line, `%q is printed as it stands, since it may not be "Surname, Forename"; `+
				`write the name without a comma, or give the list a header such as name,group`, p.Name)
		}
	}
}

// listMark matches the number or the bullet in front of a name that was copied from a document.
var listMark = regexp.MustCompile(`^(\d{1,3}[.)] ?|\d{1,3} |[-–•*·] ?)(\pL)`)

// dropListMarks prints "1. Amy Ross" as "Amy Ross", where most of the list is written that way.
func dropListMarks(pupils []Pupil) {
	if !mostly(pupils, func(p Pupil) bool { return listMark.MatchString(p.Name) }) {
		return
	}
	for i, p := range pupils {
		pupils[i].Name = listMark.ReplaceAllString(p.Name, "$2")
		pupils[i].ID = listMark.ReplaceAllString(p.ID, "$2")
	}
}

// suffix matches the end of a name such as "Sam Lee, Jr."
var suffix = regexp.MustCompile(`(?i)^(jr|sr|ii|iii|iv)\.?$`)

func (o Options) mayBeForename(text string) bool {
	text = strings.TrimSpace(text)
	return text != "" && !afterName.MatchString(text) && !isLevel(text) && !o.isGroup(text)
}

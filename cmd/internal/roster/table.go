package roster

import (
	"encoding/csv"
	"slices"
	"strings"
	"unicode"

	"github.com/sudokubook/sudokubook/cmd/internal/spec"
)

// column is what a column of a roster holds.
type column int

const (
	nameColumn column = iota
	firstNameColumn
	lastNameColumn
	secondLastNameColumn
	levelColumn
	sizeColumn
	groupColumn
)

// headings lists what each column is called, in lower-case letters, their marks and digits alone.
var headings = map[column]string{
	nameColumn: "name names fullname pupil pupils student students pupilname pupilsname studentname studentsname " +
		"child learner nombre nombrecompleto alumno alumna estudiante nom nomcomplet élève eleve schüler schülerin " +
		"姓名 名字 学生 学生姓名 nome nomecompleto aluno alunno naam leerling 名前 氏名 الاسم اسم שם नाम ชื่อ",
	firstNameColumn: "first firstname firstnames givenname forename studentfirstname prénom prenom vorname " +
		"voornaam 名 الاسمالأول שםפרטי",
	lastNameColumn: "last lastname surname familyname studentlastname apellido apellidos apellido1 primerapellido " +
		"nomdefamille nachname familienname 姓 " +
		"cognome sobrenome apelido achternaam اسمالعائلة اللقب שםמשפחה उपनाम นามสกุล",
	secondLastNameColumn: "apellido2 segundoapellido",
	levelColumn: "difficulty level difficultylevel puzzlelevel sudokulevel dificultad nivel difficulté difficulte " +
		"niveau schwierigkeit stufe 难度",
	groupColumn: "group ability set table",
	sizeColumn:  "size gridsize puzzlesize tamaño taille größe grösse 大小",
}

const (
	headerRows  = 10     // within which a header is looked for
	mostColumns = 16_384 // as in a spreadsheet
	// mostRows leaves one pupil more than a build holds, so that a longer roster is refused and not cut short.
	mostRows = headerRows + spec.MostPuzzles + 1
)

// row is a row of the file that is not blank.
type row struct {
	fields []string
	line   int
}

// table is the rows below a header.
type table struct {
	header  []string       // nil if there is none
	columns map[column]int // the index of each column that the header names
	rows    []row
}

// findTable cuts the text at the separator that makes the most of its header, or else reads it as one column of
// names. Where a row of that has several columns after all, it returns that row as unclear.
func findTable(text string) (best table, unclear *row) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	for _, separator := range ",;\t" {
		if t := newTable(splitRows(text, separator)); t.betterThan(best) {
			best = t
		}
	}
	if len(best.header) > 1 {
		return best, nil
	}
	// In a single column, a comma is part of a name.
	list := newTable(splitRows(text, '\t'))
	if list.header == nil {
		list.columns = map[column]int{nameColumn: 0}
	}
	for _, r := range list.rows {
		r.fields[0] = strings.Trim(strings.Join(r.fields, "\t"), ",;\t ")
		if list.hasSeveralColumns(r.fields[0]) {
			return table{}, &r
		}
	}
	return list, nil
}

func splitRows(text string, separator rune) (rows []row) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true
	reader.ReuseRecord = true
	for len(rows) < mostRows {
		fields, err := reader.Read()
		if err != nil {
			break
		}
		fields = slices.Clone(fields[:min(len(fields), mostColumns)])
		for i, field := range fields {
			fields[i] = spec.Tidy(strings.ReplaceAll(field, "\u00a0", " "))
		}
		if strings.Trim(strings.Join(fields, ""), ",; ") != "" {
			line, _ := reader.FieldPos(0)
			rows = append(rows, row{fields, line})
		}
	}
	return rows
}

// newTable looks for a header among the first rows. A title above it may itself be "Students", so the row that
// names the most columns wins.
func newTable(rows []row) table {
	t := table{rows: rows}
	for i, r := range rows[:min(len(rows), headerRows)] {
		candidate := table{header: r.fields, columns: columnsOf(r.fields), rows: rows[i+1:]}
		hasNames := candidate.has(nameColumn) || candidate.has(firstNameColumn) || candidate.has(lastNameColumn)
		if hasNames && len(candidate.columns) >= len(t.columns) {
			t = candidate
		}
	}
	return t
}

// columnsOf reads a row as a header. Of two columns with one meaning, the first counts.
func columnsOf(fields []string) map[column]int {
	isPunctuation := func(char rune) bool { return !unicode.In(char, unicode.L, unicode.M, unicode.N) }
	columns := map[column]int{}
	for i, field := range slices.Backward(fields) {
		heading := strings.Join(strings.FieldsFunc(strings.ToLower(field), isPunctuation), "")
		for c, names := range headings {
			if slices.Contains(strings.Fields(names), heading) {
				columns[c] = i
			}
		}
	}
	return columns
}

func (t table) betterThan(other table) bool {
	if len(t.columns) != len(other.columns) {
		return len(t.columns) > len(other.columns)
	}
	return len(t.header) > len(other.header)
}

// hasSeveralColumns tells a row from a name such as "Ash, Zoë". Without a header, a second comma makes it a row.
func (t table) hasSeveralColumns(line string) bool {
	commas := strings.Count(line, ",")
	hasSeparator := strings.ContainsAny(line, ";\t") || commas > strings.Count(line, ", ")
	return hasSeparator || commas > 1 && t.header == nil
}

func (t table) has(c column) bool {
	_, found := t.columns[c]
	return found
}

func (t table) field(r row, c column) string {
	if at, found := t.columns[c]; found && at < len(r.fields) {
		return r.fields[at]
	}
	return ""
}

// name puts a pupil's name together from the columns that hold it.
func (t table) name(r row) string {
	name := t.field(r, nameColumn)
	first := t.field(r, firstNameColumn)
	last := strings.TrimSpace(t.field(r, lastNameColumn) + " " + t.field(r, secondLastNameColumn))
	// Beside one half of a name, a column such as "Nom" or "Nombre" is the other half, unless it holds both.
	switch {
	case name != "" && t.has(firstNameColumn) == t.has(lastNameColumn),
		first != "" && strings.HasPrefix(name, first+" "),
		last != "" && strings.HasSuffix(name, " "+last):
		return name
	case !t.has(lastNameColumn):
		last = name
	case !t.has(firstNameColumn):
		first = name
	}
	if isChinese(first + last) {
		return last + first
	}
	return strings.TrimSpace(first + " " + last)
}

func isChinese(name string) bool {
	return !strings.ContainsFunc(name, func(char rune) bool { return !unicode.Is(unicode.Han, char) })
}

package spec

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/encoding/htmlindex"
	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/layout"
	"github.com/sudokubook/sudokubook/solver/sudoku"
	"github.com/sudokubook/sudokubook/templates"
)

// Pupil is a row of a roster.
type Pupil struct {
	Name  string // a second pupil of one name has " (2)" added
	Level sudoku.Level
	Size  int
	Place report.Place
}

// rosterColumns lists what each column is called, in letters and digits alone.
var rosterColumns = map[string]string{
	"name": "name names fullname pupil pupils student students pupilname pupilsname studentname studentsname child learner " +
		"nombre nombrecompleto alumno alumna estudiante nom nomcomplet élève eleve schüler schülerin 姓名 名字 学生 学生姓名",
	"first":      "first firstname firstnames givenname forename studentfirstname prénom prenom vorname 名",
	"last":       "last lastname surname familyname studentlastname apellido apellidos apellido1 primerapellido nomdefamille nachname familienname 姓",
	"second":     "apellido2 segundoapellido",
	"difficulty": "difficulty level difficultylevel puzzlelevel sudokulevel dificultad nivel difficulté difficulte niveau schwierigkeit stufe 难度",
	"size":       "size gridsize puzzlesize tamaño taille größe grösse 大小",
}

// roster is a file cut into rows of tidy fields.
type roster struct {
	rows    [][]string
	lines   []int
	header  int            // its row, or -1
	columns map[string]int // from 1
}

func splitRoster(text string, separator rune) *roster {
	table := csv.NewReader(strings.NewReader(text))
	table.Comma, table.FieldsPerRecord, table.LazyQuotes = separator, -1, true
	r := &roster{header: -1}
	for row, err := table.Read(); err == nil; row, err = table.Read() {
		for i := range row {
			row[i] = Tidy(strings.ReplaceAll(row[i], "\u00a0", " "))
		}
		if line, _ := table.FieldPos(0); strings.Trim(strings.Join(row, ""), ",; ") != "" {
			r.rows, r.lines = append(r.rows, row), append(r.lines, line)
		}
	}
	// A title above the header may itself be "Students", so the fullest of the first rows wins.
	for i, row := range r.rows[:min(len(r.rows), 10)] {
		if columns := columnsOf(row); columns["name"]+columns["first"]+columns["last"] > 0 && len(columns) >= len(r.columns) {
			r.header, r.columns = i, columns
		}
	}
	return r
}

func columnsOf(row []string) map[string]int {
	columns := map[string]int{}
	for i, field := range slices.Backward(row) {
		heading := strings.Join(strings.FieldsFunc(strings.ToLower(field), func(char rune) bool { return !unicode.In(char, unicode.L, unicode.N) }), "")
		for column, headings := range rosterColumns {
			if slices.Contains(strings.Fields(headings), heading) {
				columns[column] = i + 1
			}
		}
	}
	return columns
}

func (r *roster) field(row []string, column string) string {
	if at := r.columns[column]; at > 0 && at <= len(row) {
		return row[at-1]
	}
	return ""
}

func (r *roster) name(row []string) string {
	name, first, last := r.field(row, "name"), r.field(row, "first"), strings.TrimSpace(r.field(row, "last")+" "+r.field(row, "second"))
	// Beside one half of a name, "Nom" or "Nombre" is the other half.
	switch hasFirst, hasLast := r.columns["first"] > 0, r.columns["last"] > 0; {
	case hasFirst == hasLast && name != "", first != "" && strings.HasPrefix(name, first+" "), last != "" && strings.HasSuffix(name, " "+last):
		return name
	case !hasLast:
		last = name
	case !hasFirst:
		first = name
	}
	if strings.IndexFunc(first+last, func(char rune) bool { return !unicode.Is(unicode.Han, char) }) < 0 {
		return last + first
	}
	return strings.TrimSpace(first + " " + last)
}

// hasColumns tells a row from a name such as "Ash, Zoë". Without a header, a second comma makes it a row.
func (r *roster) hasColumns(line string) bool {
	commas := strings.Count(line, ",")
	return strings.ContainsAny(line, ";\t") || commas > strings.Count(line, ", ") || commas > 1 && r.header < 0
}

// ReadRoster lists the pupils, if the spec has a roster, and records its faults.
func (s *Spec) ReadRoster() []Pupil {
	path := s.Editions.Roster
	if path.Name == "" {
		return nil
	}
	data, err := ReadPlain(path.Name)
	if err != nil {
		s.Refuse(path.Key, "the roster %s cannot be read: %v", path.Name, err)
		return nil
	}
	if name := s.Editions.Encoding; name != "" {
		encoding, err := htmlindex.Get(name)
		if err == nil {
			data, err = encoding.NewDecoder().Bytes(data)
		}
		if err != nil {
			s.Refuse("editions.encoding", "unknown encoding %q; the usual ones are windows-1252, macintosh and gbk", name)
			return nil
		}
	}
	pupils, faults := ParseRoster(path.Name, data)
	if s.Faults = append(s.Faults, faults...); len(pupils) == 0 && faults == nil {
		s.Refuse(path.Key, "the roster %s is empty: it has no names; write one on each line", path.Name)
	}
	return pupils
}

// ParseRoster reads a table with a header, or a plain list of names.
func ParseRoster(file string, data []byte) (pupils []Pupil, faults report.Messages) {
	text, bad := Decode(file, data)
	if bad != nil {
		faults.Add(*bad, `the roster is not Unicode text; save it as "CSV UTF-8", or name its encoding, as in editions: {roster: …, encoding: windows-1252}`)
		return nil, faults
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	var r *roster
	width := func(r *roster) int { return len(r.rows[r.header]) }
	for _, separator := range ",;\t" {
		split := splitRoster(text, separator)
		if split.header >= 0 && (r == nil || len(split.columns) > len(r.columns) || len(split.columns) == len(r.columns) && width(split) > width(r)) {
			r = split
		}
	}
	if r == nil || width(r) == 1 {
		// In a single column, a comma is part of a name.
		if r = splitRoster(text, '\t'); r.header < 0 {
			r.columns = map[string]int{"name": 1}
		}
		for i, row := range r.rows[r.header+1:] {
			name := strings.Trim(strings.Join(row, "\t"), ",;\t ")
			if row[0] = name; r.hasColumns(name) {
				faults.Add(report.Place{File: file, Line: r.lines[r.header+1+i]},
					`this row has several columns, and no header says which has the names; put each name on a line of its own, or a row above that calls one column "name"`)
				return nil, faults
			}
		}
	}
	taken := map[string]int{}
	for i := r.header + 1; i < len(r.rows) && len(pupils) <= MostPuzzles; i++ {
		pupil, err := r.pupil(r.rows[i])
		if pupil.Place = (report.Place{File: file, Line: r.lines[i]}); err != nil {
			faults.Add(pupil.Place, "%v", err)
			continue
		}
		for name := pupil.Name; taken[pupil.Name] > 0; {
			taken[name]++
			pupil.Name = fmt.Sprintf("%s (%d)", name, taken[name])
		}
		taken[pupil.Name], pupils = 1, append(pupils, pupil)
	}
	return pupils, faults
}

// printedLevels knows each level by the names that the sheets give it, in every language.
var printedLevels = sync.OnceValue(func() map[string]sudoku.Level {
	levels := map[string]sudoku.Level{}
	for _, code := range layout.Languages() {
		var phrases map[string]string
		data, _ := templates.FS.ReadFile("languages/" + code + ".yaml")
		_ = yaml.Unmarshal(data, &phrases) // embedded, and read by the tests
		for level := sudoku.Beginner; level <= sudoku.Extreme; level++ {
			levels[strings.ToLower(phrases["level."+level.String()])] = level
		}
	}
	return levels
})

func (r *roster) pupil(row []string) (p Pupil, err error) {
	if p.Name = r.name(row); p.Name == "" {
		return p, fmt.Errorf("this row has no name; add one, or remove the row")
	}
	if level := r.field(row, "difficulty"); level != "" {
		if p.Level = printedLevels()[strings.ToLower(level)]; p.Level == 0 {
			if p.Level, err = ParseLevel(level); err != nil {
				return p, err
			}
		}
	}
	if size := r.field(row, "size"); size != "" {
		p.Size, err = ParseGridSize(size)
	}
	return p, err
}

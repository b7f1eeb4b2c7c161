// Package roster reads a class list into pupils.
//
// A list is a plain list of names, or a table as a spreadsheet saves it, whose header says which columns hold the
// name, the level and the size. [Read] reads the one that a spec names, and [Parse] one that is at hand as bytes.
package roster

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"golang.org/x/text/encoding/htmlindex"
	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
	"github.com/sudokubook/sudokubook/layout"
	"github.com/sudokubook/sudokubook/solver/sudoku"
	"github.com/sudokubook/sudokubook/templates"
)

// Key is the spec's key that names a roster. A diagnostic about one of its rows has this key, and the row's place.
const Key = "editions.roster"

// Read lists the pupils, if the spec has a roster, and its errors.
func Read(files store.Files, s *spec.Spec, groupNames []string) (List, report.Diagnostics) {
	path := s.Editions.Roster.Name
	if path == "" {
		return List{}, nil
	}
	log := report.Log{Locate: s.Place}
	data, err := spec.RosterLimit.ReadPlain(files, path)
	if err != nil {
		log.Refuse(Key, "the roster %s cannot be read: %v", path, err)
		return List{}, log.Errors
	}
	data, err = toUnicode(data, s.Editions.Encoding)
	if err != nil {
		log.Refuse("editions.encoding", "unknown encoding %q; the usual ones are windows-1252, macintosh and gbk",
			s.Editions.Encoding)
		return List{}, log.Errors
	}
	list, diagnostics := Parse(path, data, Options{NameColumn: s.Editions.NameColumn, GroupNames: groupNames})
	if len(list.Pupils) == 0 && len(diagnostics) == 0 {
		log.Refuse(Key, "the roster %s is empty: it has no names; write one on each line", path)
		return List{}, log.Errors
	}
	return list, diagnostics
}

func toUnicode(data []byte, encodingName string) ([]byte, error) {
	if encodingName == "" {
		return data, nil
	}
	encoding, err := htmlindex.Get(encodingName)
	if err != nil {
		return nil, err
	}
	return encoding.NewDecoder().Bytes(data)
}

// Parse reads a table with a header, or a plain list of names. The file's name serves only for places.
func Parse(file string, data []byte, _ Options) (List, report.Diagnostics) {
	var log report.Log
	text, bad := spec.Decode(file, data)
	if bad != nil {
		log.RefuseAt(Key, *bad, `the roster is not Unicode text; save it as "CSV UTF-8", `+
			"or name its encoding, as in editions: {roster: …, encoding: windows-1252}")
		return List{}, log.Errors
	}
	t, unclear := findTable(text)
	if unclear != nil {
		log.RefuseAt(Key, report.Place{File: file, Line: unclear.line},
			"this row has several columns, and no header says which has the names; "+
				`put each name on a line of its own, or a row above that calls one column "name"`)
		return List{}, log.Errors
	}
	var pupils []Pupil
	names := nameCounts{}
	for _, r := range t.rows {
		if len(pupils) > spec.MostPuzzles || log.Overflowing() {
			break // The build is refused anyway.
		}
		place := report.Place{File: file, Line: r.line}
		pupil, err := readPupil(t, r)
		if err != nil {
			log.RefuseAt(Key, place, "%v", err)
			continue
		}
		visible := spec.Visible(pupil.Name)
		pupil.ID = names.unique(visible)
		pupil.Name += strings.TrimPrefix(pupil.ID, visible)
		pupil.Place = place
		pupils = append(pupils, pupil)
	}
	return List{Pupils: pupils}, log.Errors
}

// nameCounts says how many pupils have each name so far.
type nameCounts map[string]int

// unique numbers a name that an earlier pupil has.
func (counts nameCounts) unique(name string) string {
	numbered := name
	for counts[numbered] > 0 {
		counts[name]++
		numbered = fmt.Sprintf("%s (%d)", name, counts[name])
	}
	counts[numbered] = 1
	return numbered
}

func readPupil(t table, r row) (p Pupil, err error) {
	p.Name = t.name(r)
	if spec.Visible(p.Name) == "" {
		return p, errors.New("this row has no name; add one, or remove the row")
	}
	p.Group = t.field(r, groupColumn)
	if level := t.field(r, levelColumn); level != "" {
		p.Level, err = parseLevel(level)
		if err != nil {
			return p, err
		}
	}
	if size := t.field(r, sizeColumn); size != "" {
		p.Size, err = spec.ParseGridSize(size)
	}
	return p, err
}

func parseLevel(text string) (sudoku.Level, error) {
	if level, known := printedLevels()[strings.ToLower(text)]; known {
		return level, nil
	}
	return spec.ParseLevel(text)
}

// printedLevels knows each level by the names that the sheets give it, in every language.
var printedLevels = sync.OnceValue(func() map[string]sudoku.Level {
	levels := map[string]sudoku.Level{}
	for _, code := range layout.Languages() {
		var phrases map[string]string
		data, _ := templates.FS.ReadFile("languages/" + code + ".yaml")
		_ = yaml.Unmarshal(data, &phrases) // The file is embedded, and the tests read it.
		for level := sudoku.Beginner; level <= sudoku.Extreme; level++ {
			levels[strings.ToLower(phrases["level."+level.String()])] = level
		}
	}
	return levels
})

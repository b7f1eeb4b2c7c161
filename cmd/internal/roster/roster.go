// Package roster reads a class list into pupils.
//
// A list is a plain list of names, or a table as a spreadsheet or a school's system saves it, as text or .xlsx.
// [Read] reads the one that a spec names, and [Parse] one that is at hand as bytes. Both give a [List], which also
// says which columns were used and which rows were passed over. Where a reading is not sure, they warn.
package roster

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
	"github.com/sudokubook/sudokubook/solver/puzzlefile/xlsx"
)

// Key is the spec's key that names a roster. A diagnostic about one of its rows has this key, and the row's place.
const Key = "editions.roster"

const nameColumnKey = "editions.name_column"

// Read reads the spec's roster, if it has one. Beside errors and warnings, it gives notes on how it was read.
func Read(files store.Files, s *spec.Spec, groupNames []string) (List, report.Diagnostics) {
	path := s.Editions.Roster.Name
	if path == "" {
		return List{}, nil
	}
	log := report.Log{Locate: s.Place}
	read := spec.RosterLimit.ReadPlain
	if strings.EqualFold(filepath.Ext(path), ".xlsx") {
		read = spec.RosterLimit.Read
	}
	data, err := read(files, path)
	if err != nil {
		log.Refuse(Key, "the roster %s cannot be read: %v", path, err)
		return List{}, log.Errors
	}
	if !xlsx.Is(data) {
		data, err = toUnicode(data, s.Editions.Encoding)
	}
	if err != nil {
		log.Refuse("editions.encoding", "unknown encoding %q; the usual ones are windows-1252, macintosh and gbk",
			s.Editions.Encoding)
		return List{}, log.Errors
	}
	list, diagnostics := Parse(path, data, Options{NameColumn: s.Editions.NameColumn, GroupNames: groupNames})
	log.Add(diagnostics...)
	if len(list.Pupils) == 0 && !log.Failed() {
		log.Refuse(Key, "the roster %s is empty: it has no names; write one on each line", path)
	}
	if !log.Failed() && len(list.Pupils) <= spec.MostPuzzles { // The build refuses a longer list.
		list.describe(&log, path)
		list.warnOfGaps(&log, s, groupNames != nil)
	}
	return list, slices.Concat(log.Errors, log.Remarks)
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

// oldOffice starts an .xls file, and any workbook that has a password.
var oldOffice = []byte{0xd0, 0xcf, 0x11, 0xe0}

// Parse reads a workbook, a table as text, or a plain list of names. The file's name serves only for places.
func Parse(file string, data []byte, options Options) (List, report.Diagnostics) {
	if len(options.NameColumn) == 0 {
		options.NameColumn = nil
	}
	if len(options.GroupNames) == 0 {
		options.GroupNames = nil
	}
	r := newReader(file, options)
	switch {
	case xlsx.Is(data):
		r = r.readWorkbook(data)
	case bytes.HasPrefix(data, oldOffice):
		r.log.RefuseAt(Key, r.place(0), "this workbook has a password, or is of the older .xls kind; "+
			"save it as .xlsx without a password")
	default:
		r.readText(data)
	}
	if options.NameColumn != nil && !r.log.Failed() {
		byHeader, _ := Parse(file, data, Options{GroupNames: options.GroupNames})
		keepRecordedNames(r.list.Pupils, byHeader.Pupils)
	}
	return r.list, slices.Concat(r.log.Errors, r.log.Remarks)
}

func (r *reader) readText(data []byte) {
	text, bad := spec.Decode(r.file, data)
	if bad != nil {
		r.log.RefuseAt(Key, *bad, `the roster is not Unicode text; save it as "CSV UTF-8", `+
			"or name its encoding, as in editions: {roster: …, encoding: windows-1252}")
		return
	}
	rows := r.textRows(text)
	r.useLetters(rows)
	if r.chosenColumns != nil {
		rows = r.textRows(text) // The usual headers can now tell the separator.
	}
	r.read(rows)
}

// readWorkbook reads the first visible sheet that has a header, or else the first that has text. It returns the
// reader of that sheet.
func (r *reader) readWorkbook(data []byte) *reader {
	sheets, err := xlsx.Read(data)
	if err != nil {
		r.log.RefuseAt(Key, r.place(0), "%v", err)
		return r
	}
	sheets = slices.DeleteFunc(sheets, func(s xlsx.Sheet) bool { return s.Hidden || len(sheetRows(s)) == 0 })
	if len(sheets) == 0 {
		return r
	}
	hasHeader := func(s xlsx.Sheet) bool {
		at, _ := r.firstHeader(sheetRows(s))
		return at >= 0
	}
	at := max(slices.IndexFunc(sheets, hasHeader), 0)
	chosen := newReader(r.file, r.Options)
	if len(sheets) > 1 {
		chosen.file += "[" + sheets[at].Name + "]"
	}
	rows := sheetRows(sheets[at])
	chosen.useLetters(rows)
	chosen.read(rows)
	for i, other := range sheets {
		switch {
		case i == at:
		case hasHeader(other) || !hasHeader(sheets[at]):
			chosen.warn(0, "only the sheet %q is read, though %q may list pupils too; "+
				"put the right one first, and hide the other", sheets[at].Name, other.Name)
		default:
			chosen.log.Note("%s: passed over the sheet %q, which has no header of names", r.file, other.Name)
		}
	}
	return chosen
}

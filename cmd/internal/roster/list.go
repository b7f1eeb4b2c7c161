package roster

import (
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Options is what a spec says about its roster.
type Options struct {
	NameColumn []string // the headers, letters or numbers of the columns to join into a name; empty to go by the header
	GroupNames []string // the spec's groups, which tell the column that holds them
}

// List is a roster as it was read.
type List struct {
	Pupils  []Pupil
	Columns []Column
	Skipped []SkippedRow
}

// Pupil is a row of a roster.
type Pupil struct {
	Name string // as printed; a second pupil of one name has " (2)" added
	// ID is the name as locks and puzzle files have it: without invisible characters, and as the school records it.
	// So Jo Smith may be "Smith, Jo", or "Josephine Smith" where a preferred name is printed.
	ID string
	// FormerID is the ID that the row has without name_column, and so in earlier locks. It is empty if that is ID.
	FormerID string
	Level    sudoku.Level // 0 if the row gives none
	Size     int          // 0 if the row gives none
	Group    string       // as written; empty if the row gives none
	Place    report.Place
}

// Column is a column of a roster that is not empty.
type Column struct {
	Letter string // as in a spreadsheet
	Header string // as written; empty if there is none
	Use    Use
}

// Use says what a column gave the pupils.
type Use string

// The uses of a column. One that gives both a level and a group counts as the level's.
const (
	Unused   Use = ""
	ForName  Use = "name"
	ForLevel Use = "level"
	ForSize  Use = "size"
	ForGroup Use = "group"
)

// SkippedRow is a row that has text and no pupil.
type SkippedRow struct {
	Place  report.Place
	Text   string
	Reason string // such as "a title"
}

// Package spec reads a YAML spec and its template into a checked Spec that knows where each of its values was
// written.
//
// [Load] reads through the file system that it is handed, and returns the spec with its diagnostics. Nothing
// changes a Spec after that. Later checks ask it with [Spec.Place] where to point, and with [Spec.Gives] whether
// the user wrote a key.
//
// To add a key, give it a field and a row in the table in keys.go, which both reads specs and gives their [Schema].
package spec

import (
	"errors"
	"strings"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// MostPuzzles is the most that one build may hold.
const MostPuzzles = 50_000

// Spec is what the user asked for. Its paths are ready to open.
type Spec struct {
	Path     string
	Book     book.Book // without its parts and editions, which a build adds for each output
	Parts    []Part
	Seed     *uint64
	Sets     []Set
	Exclude  []Exclusion
	Editions Editions
	Outputs  []Output

	PageCount int // unless it is 0, the sets' counts are shares

	Inputs []string // the spec, its templates and every file that they name

	places     map[string]origin
	themeStyle book.Style // from a user's theme, for where the spec is silent
}

// Path is a file that a spec names.
type Path struct {
	Name string
	Key  string
}

// Part is one entry of parts.
type Part struct {
	Name     book.PartName
	Markdown string // of a text part
	File     string // that holds the Markdown, and to which its pictures are relative
	Picture  Path   // of a picture part
	Pages    int    // of notes
}

// Set is one entry of puzzles.
type Set struct {
	Key       string // such as "puzzles.2"
	Count     int    // 0 where it was left out
	Request   generator.Request
	ClimbsTo  sudoku.Level         // from the request's level; 0 for a set of one level
	AnyEffort bool                 // The level's band is lifted.
	Weekdays  map[Day]sudoku.Level // the levels of weekdays, and of single dates
	Symbols   string
	Title     string
	PerPage   int
	File      Path

	SymbolList []book.Symbol // in place of Symbols
	Words      []string      // likewise; the puzzles hide them in turn

	Days          []Day // on which it appears; none stands for all
	Prize         int   // cells to send in
	SolutionAfter int   // issues; 0 where it was left out, which means the next

	StageCounts []int // of a climb's levels, where a page count has settled them
}

// KeyAtFault names the key that is to blame for the generator's refusal to make the set.
func (s *Set) KeyAtFault(err error) string {
	if refusal, known := errors.AsType[*generator.RequestError](err); known {
		return s.Key + "." + refusal.Field
	}
	return s.Key
}

// Editions says for whom, or for when, copies are made. Only a roster and dates go together.
type Editions struct {
	Copies int

	Roster     Path
	Encoding   string
	NameColumn []string
	Groups     []Group

	From, To time.Time
	Skip     []Day
	Every    book.Period // empty where it was left out, which means daily, or with a roster weekly

	FirstNumber int // 0 if the issues have no numbers
}

// Output is a file to write, or a pattern for several.
type Output struct {
	Key     string // empty for one that the spec does not name
	Folder  string // that File is relative to, for [store.Join]; its braces are no placeholders
	File    string
	Only    []book.PartName
	Printer string
	Fold    book.Size
	DPI     int

	Width      book.Length // of bare grids
	Background string      // white, [NoBackground], or empty where it was left out
}

// NoBackground is the background of a transparent picture.
const NoBackground = "none"

type origin struct {
	report.Place
	builtin bool // from one of the product's own templates
}

// Place says where a key, such as "page.margin", was written; or else the nearest key around it.
func (s *Spec) Place(key string) report.Place {
	for ; key != ""; key = parentKey(key) {
		if s.Gives(key) {
			return s.places[key].Place
		}
	}
	return report.Place{File: s.Path, Line: 1, Column: 1}
}

func parentKey(key string) string { return key[:max(strings.LastIndexByte(key, '.'), 0)] }

// Gives reports whether the user wrote the key, in the spec or in a template of their own.
func (s *Spec) Gives(key string) bool {
	from, known := s.places[key]
	return known && !from.builtin
}

// Package report holds what the program tells its user as data, so that a terminal and a form can both show it.
//
// A [Diagnostic] is one error, warning or note. Code that checks input collects them in a [Log], which looks up
// the place of each key, and returns the errors as [Diagnostics], which is an error itself. [Unknown], [Cause]
// and [Count] give the wording that many messages share.
package report

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Place is a spot in a file. Line and Column count from 1, and are 0 where unknown.
type Place struct {
	File         string
	Line, Column int
}

func (p Place) String() string {
	text := p.File
	for _, number := range []int{p.Line, p.Column} {
		if number > 0 {
			text += fmt.Sprint(":", number)
		}
	}
	return text
}

// Severity says what a diagnostic means for the work.
type Severity int

// The severities. The first two stop the work.
const (
	Error   Severity = iota // the input or the command is written wrongly
	Failure                 // all is written rightly, but cannot be done, as with a damaged lock or a full disk
	Warning                 // the result may not be what the user meant
	Note                    // something worth knowing about the result
)

// Diagnostic is one thing to tell the user.
type Diagnostic struct {
	Severity Severity
	Key      string // of the spec, such as "puzzles.2.count", with lists counted from 0; empty if none is concerned
	Place    Place  // zero if no file is concerned
	Message  string // what is wrong
	Remedy   string // what to do about it; may be empty
}

// New makes a diagnostic from a text of the form "what is wrong; what to do", which the errors of the public
// packages have too.
func New(severity Severity, key string, place Place, format string, values ...any) Diagnostic {
	message, remedy := splitRemedy(fmt.Sprintf(format, values...))
	return Diagnostic{Severity: severity, Key: key, Place: place, Message: message, Remedy: remedy}
}

// Fail returns an error that holds a single Failure without a place.
func Fail(format string, values ...any) error {
	return Diagnostics{New(Failure, "", Place{}, format, values...)}
}

const remedySeparator = "; "

// quoteOrSeparator matches quoted text whole, because a semicolon in the user's own words starts no remedy.
var quoteOrSeparator = regexp.MustCompile(`\B"(?:[^"\\]|\\.)*"|` + remedySeparator)

func splitRemedy(text string) (message, remedy string) {
	for _, match := range quoteOrSeparator.FindAllStringIndex(text, -1) {
		start, end := match[0], match[1]
		if text[start:end] == remedySeparator && end < len(text) {
			return text[:start], text[end:]
		}
	}
	return text, ""
}

// Text joins the message and its remedy.
func (d Diagnostic) Text() string {
	if d.Remedy == "" {
		return d.Message
	}
	return d.Message + remedySeparator + d.Remedy
}

// String gives the line that a terminal shows.
func (d Diagnostic) String() string {
	place := "sudokubook"
	if d.Place.File != "" {
		place = d.Place.String()
	}
	switch d.Severity {
	case Note:
		return d.Text()
	case Warning:
		return place + ": warning: " + d.Text()
	default:
		return place + ": " + d.Text()
	}
}

// Diagnostics is a list of them. As an error, it holds all that stopped the work.
type Diagnostics []Diagnostic

// Only lists those of one severity.
func (all Diagnostics) Only(severity Severity) (some Diagnostics) {
	for _, d := range all {
		if d.Severity == severity {
			some = append(some, d)
		}
	}
	return some
}

// Sorted orders the diagnostics by place. Of several that say the same at one place, it keeps the first.
func (all Diagnostics) Sorted() Diagnostics {
	sorted := slices.SortedStableFunc(slices.Values(all), compare)
	return slices.CompactFunc(sorted, func(a, b Diagnostic) bool { return compare(a, b) == 0 })
}

func compare(a, b Diagnostic) int {
	return cmp.Or(
		cmp.Compare(a.Place.File, b.Place.File),
		cmp.Compare(a.Place.Line, b.Place.Line),
		cmp.Compare(a.Place.Column, b.Place.Column),
		cmp.Compare(a.Text(), b.Text()),
	)
}

// Error gives a line for each diagnostic, in order of place, up to a hundred.
func (all Diagnostics) Error() string {
	const most = 100
	sorted := all.Sorted()
	var lines []string
	for _, d := range sorted[:min(len(sorted), most)] {
		lines = append(lines, d.String())
	}
	if len(sorted) > most {
		lines = append(lines, fmt.Sprintf("and %d more", len(sorted)-most))
	}
	return strings.Join(lines, "\n")
}

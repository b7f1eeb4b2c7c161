package app

import (
	"errors"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
)

// problem is a diagnostic as a form shows it.
type problem struct {
	Severity string `json:"severity"` // error, warning or note
	Key      string `json:"key"`
	File     path   `json:"file"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
	Message  string `json:"message"`
	Remedy   string `json:"remedy"`
	Fixes    []fix  `json:"fixes"`
}

var severities = map[report.Severity]string{
	report.Error:   "error",
	report.Failure: "error",
	report.Warning: "warning",
	report.Note:    "note",
}

// problemsOf lists the errors in err, which may be nil, and then some remarks.
func problemsOf(err error, remarks report.Diagnostics) []problem {
	diagnostics, areKnown := errors.AsType[report.Diagnostics](err)
	if err != nil && !areKnown {
		diagnostics = report.Diagnostics{report.New(report.Failure, "", report.Place{}, "%v", err)}
	}
	problems := []problem{}
	for _, d := range append(diagnostics.Sorted(), remarks...) {
		problems = append(problems, problem{
			Severity: severities[d.Severity],
			Key:      d.Key,
			File:     path(d.Place.File),
			Line:     d.Place.Line,
			Column:   d.Place.Column,
			Message:  d.Message,
			Remedy:   d.Remedy,
			Fixes:    fixesOf(d),
		})
	}
	return problems
}

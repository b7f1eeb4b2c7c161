package build

import (
	"slices"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
)

// forHome gives the spec with the printer home, where nothing but a built-in template's own choice of printer has
// refused it, as KDP does a child's book of a few puzzles. It is nil otherwise.
func forHome(s *spec.Spec, errors report.Diagnostics) *spec.Spec {
	hasOtherCause := slices.ContainsFunc(errors, func(d report.Diagnostic) bool { return d.Key != "printer" })
	if len(errors) == 0 || hasOtherCause {
		return nil
	}
	if s.Gives("printer") || s.Book.Printer != "kdp" {
		return nil
	}
	home := *s
	home.Book.Printer = "home"
	return &home
}

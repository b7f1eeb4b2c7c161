// Package findings collects what planning a book brings to light: problems, warnings and facts.
//
// Planning goes on past a problem, so that the user hears of all of them at once. Each check is handed
// the List and adds to it, and whoever started the work looks at Problems in the end.
package findings

import (
	"fmt"
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
)

// List holds each finding once, in the order in which they were first made. Its zero value is empty and ready.
type List struct {
	Problems book.Problems // why the book cannot be printed
	Warnings book.Problems // what can be printed, but may disappoint
	Facts    []string      // sizes that are worth knowing before the puzzles are made
}

// Refuse records a problem at a key of the spec. Its message says what is wrong and, after a semicolon, what to do.
func (l *List) Refuse(key, format string, values ...any) {
	l.Problems = appendNew(l.Problems, book.Problem{Key: key, Message: fmt.Sprintf(format, values...)})
}

// Warn records a warning at a key of the spec.
func (l *List) Warn(key, format string, values ...any) {
	l.Warnings = appendNew(l.Warnings, book.Problem{Key: key, Message: fmt.Sprintf(format, values...)})
}

// Fact records a fact.
func (l *List) Fact(format string, values ...any) {
	l.Facts = appendNew(l.Facts, fmt.Sprintf(format, values...))
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

package puzzlefile

import (
	"iter"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// The header of a JSON file. Every earlier version stays readable.
const (
	FormatName    = "sudokubook"
	Version       = 1 // of a file that every release can read
	NewestVersion = 2 // It adds marks, and the variants that version 1 lacks.
)

const rulesOfVersion1 = sudoku.Killer | sudoku.Jigsaw | sudoku.Samurai | sudoku.Hyper | sudoku.X

// VersionFor gives the lowest version of a file that can hold puzzles with any of these rules.
func VersionFor(rules sudoku.Variant) int {
	if rules.Has(^rulesOfVersion1) {
		return NewestVersion
	}
	return Version
}

// mostHeld bounds the records that Write holds back while it looks for one that needs the newest version.
const mostHeld = 50_000

// holdBack reads records until it knows the version of their file. It gives the rules that it has met, and all the
// records again.
func holdBack(next func() (Record, bool)) (rules sudoku.Variant, records iter.Seq[Record]) {
	var held []Record
	for len(held) < mostHeld && VersionFor(rules) < NewestVersion {
		r, isThere := next()
		if !isThere {
			break
		}
		held = append(held, r)
		variant, _ := parseVariant(r.Variant) // An unknown one is refused when its turn comes.
		rules |= variant
	}
	return rules, func(yield func(Record) bool) {
		for _, r := range held {
			if !yield(r) {
				return
			}
		}
		for {
			r, isThere := next()
			if !isThere || !yield(r) {
				return
			}
		}
	}
}

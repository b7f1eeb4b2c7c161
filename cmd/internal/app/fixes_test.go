package app

import (
	"fmt"
	"testing"
)

func TestARemedyComesWithItsFixes(t *testing.T) {
	const paperback = "template: book\nprinter: kdp\npuzzles: [{count: 60}]\n"
	const twoDays = "editions: {from: 2027-01-04, to: 2027-01-05}"
	for text, want := range map[string]string{
		"puzzles: [{size: 4, difficulty: hard}]":       "[{puzzles.0.difficulty easy }]",
		"puzzles: [{variant: killer, size: 4}]":        "[{puzzles.0.size 6 } {puzzles.0.size 9 }]",
		"puzzles: [{difficulty: hard to easy}]":        "[{puzzles.0.difficulty easy to hard }]",
		"puzzles: [{count: 99999}]":                    "[{puzzles.0.count 50000 }]",
		"puzzles: [{symbols: animals, size: 16}]":      "[{puzzles.0.symbols letters }]",
		"puzzles: [{variant: samurai}]\npage: a6":      "[{page.size 5x8in }]",
		"puzzles: [{}, {cuont: 2}]":                    "[{puzzles.1.count  puzzles.1.cuont}]",
		"puzzles: [{}]\ntheme: elegnt":                 "[{theme elegant }]",
		"puzzles: [{}]\npage: {margin: 12}":            "[{page.margin 12mm }]",
		"puzzles: [{}]\nstyle: {show_level: true}":     "[{style.show_level  }]",
		"puzzles: [{}]\npage_count: 30\neditions: 2":   "[{page_count  } {editions  }]",
		"puzzles: [{}]\nstyle: {accent: sparkling}":    "[]",
		paperback + "page: a3":                         "[{page.size 6x9in }]",
		paperback + "page: {size: 6x9in, margin: 2mm}": "[{page.margin 0.25in }]",
		paperback + "page_count: 31":                   "[{page_count 30 } {page_count 32 }]",

		"puzzles: [{}]\npage: {width: 6, height: 9in}":     "[{page.width 6in }]",
		"puzzles: [{}]\neditions: {roster: old.csv}":       "[{editions.encoding windows-1252 }]",
		"puzzles: [{difficulty: {mon: easy}}]\n" + twoDays: "[{puzzles.0.difficulty.tue easy }]",

		// The width in this remedy is an example, and would be wrong.
		"template: book\nprinter: ingram\npuzzles: [{count: 60}]\noutput: {file: c.pdf, only: cover}": "[]",
	} {
		a := newApp(t, map[string]string{"b/book.yaml": text, "b/old.csv": "Zo\xeb"})
		plan := ask[struct{ Problems []struct{ Fixes []fix } }](a, "plan", theBook)
		if len(plan.Problems) == 0 || fmt.Sprint(plan.Problems[0].Fixes) != want {
			t.Errorf("%s\nwant %s, got %s", text, want, a.bytes("plan", theBook, nil))
		}
	}
}

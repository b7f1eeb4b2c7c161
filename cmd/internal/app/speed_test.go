package app

import (
	"fmt"
	"testing"
)

const thousand = `template: book
title: Book %d
puzzles: [{count: 500, difficulty: easy}, {count: 300, difficulty: medium}, {count: 200, difficulty: hard}]
per_page: {puzzles: 4}
printer: kdp
`

// spread is a pair of pages of puzzles in the first set.
var spread = []int{21, 22}

// BenchmarkFirstPages opens a book of 1,000 that has no lock, and draws a spread with its real puzzles.
func BenchmarkFirstPages(b *testing.B) {
	for b.Loop() {
		a := newApp(b, map[string]string{"b/book.yaml": fmt.Sprintf(thousand, 0)})
		plan := ask[shown](a, "plan", theBook)
		for _, page := range spread {
			a.pageOf(plan, page, true)
		}
		a.Close()
	}
}

// BenchmarkChange saves a new title, plans the book of 1,000 again, and draws a spread.
func BenchmarkChange(b *testing.B) {
	for _, state := range []string{"new", "built"} {
		b.Run(state, func(b *testing.B) {
			a := newApp(b, map[string]string{"b/book.yaml": fmt.Sprintf(thousand, 0)})
			a.bytes("climb", args{"book": theBook["book"], "id": ask[shown](a, "plan", theBook).Outline.ID}, nil)
			if state == "built" {
				a.mustBuild(args{})
			}
			for edit := 1; b.Loop(); edit++ {
				a.write(fmt.Sprintf(thousand, edit))
				plan := ask[shown](a, "plan", theBook)
				for _, page := range spread {
					if len(a.pageOf(plan, page, false).Grids) == 0 {
						b.Fatal("the page has no puzzles")
					}
				}
			}
		})
	}
}

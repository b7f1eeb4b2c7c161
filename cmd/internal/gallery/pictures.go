package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/layout"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

const usualHeight = 640 // of a page, in pixels

// pictures go by their names in docs/pictures.
var pictures = withKinds(map[string]func() sheet{
	"themes":  themes,
	"covers":  covers,
	"symbols": symbols,
	"climb":   climb,
	"series":  series,
	"booklet": oneRow(example("booklet", "", 1, 2, 4, 19)),
	"variety": oneRow(example("variety", "puzzles", 3, 5, 7, 9)),
	"paperback": oneRow(
		example("paperback", "cover", 1),
		example("paperback", "", 3, 13, 14),
	),
	"children": children,
	"worksheet": oneRow(
		example("term", "puzzles", 1, 2),
		example("term", "answers", 1),
	),
	"uses": oneRow(
		example("paperback", "cover", 1),
		source{spec: "template: newspaper\ntitle: Daily Sudoku\n" + twoDays, pages: []int{2}, dpi: 200},
		example("worksheet", "puzzles", 1),
	),
})

// withKinds adds a puzzle beside its answer for each rule that docs/kinds.md shows.
func withKinds(pictures map[string]func() sheet) map[string]func() sheet {
	const earlier = sudoku.Killer | sudoku.Jigsaw | sudoku.Samurai | sudoku.Hyper | sudoku.X
	for _, rule := range (sudoku.AllRules() &^ earlier).Rules() {
		size := 9
		if !(sudoku.Kind{Variant: rule}).HasBoxes() {
			size = 6
		}
		spec := fmt.Sprintf("puzzles: [{count: 1, variant: %s, size: %d, difficulty: medium}]", rule, size)
		row := []source{
			{spec: spec, only: "grid", pages: []int{1}, dpi: 300},
			{spec: spec, only: "solution", pages: []int{1}, dpi: 300},
		}
		pair := sheet{rows: [][]source{row}, height: 360, onWhite: true}
		pictures["kinds/"+rule.String()] = func() sheet { return pair }
	}
	return pictures
}

const twoDays = "editions: {from: 2027-01-04, to: 2027-01-05}\npuzzles: [{}]"

func oneRow(sources ...source) func() sheet {
	return func() sheet { return sheet{rows: [][]source{sources}, height: usualHeight} }
}

func example(name, only string, pages ...int) source {
	return source{spec: "template: " + name + ".yaml", only: only, pages: pages, dpi: 110}
}

const themedBook = `
template: book
theme: %s
title: Winter Sudoku
subtitle: A long climb for the short days
author: The Puzzle Desk
printer: kdp
parts: [title, puzzles, answers]
puzzles: [{count: 40, difficulty: easy}, {count: 40, difficulty: medium}, {count: 20, difficulty: hard}]
`

// themes has a row for each theme: its cover, and in black ink its title page, an opener, puzzles and answers.
func themes() sheet {
	s := sheet{height: 400}
	for _, name := range layout.Themes() {
		spec := fmt.Sprintf(themedBook, name)
		s.rows = append(s.rows, []source{
			{spec: spec, only: "cover", pages: []int{1}, dpi: 96, front: 6},
			{spec: spec, pages: []int{1, 25, 27, 63}, dpi: 96},
		})
	}
	return s
}

// covers has a row for each theme, as a shop shows them: four volumes of a series, a book in large print,
// and one of four lines.
func covers() sheet {
	s := sheet{width: 160}
	for _, name := range layout.Themes() {
		front := func(spec string, inches float64) source {
			return source{spec: spec + "\ntheme: " + name, only: "cover", pages: []int{1}, dpi: 96, front: inches}
		}
		var row []source
		for _, season := range seasons {
			row = append(row, front("template: series/"+season+".yaml", 6))
		}
		s.rows = append(s.rows, append(row,
			front("template: large-print.yaml", 8.5),
			front("template: book\nprinter: kdp\npuzzles: [{count: 200, difficulty: hard}]", 6)))
	}
	return s
}

// children has the front of an activity book, and a page of each kind.
func children() sheet {
	front := example("kids", "cover", 1)
	front.front = 8.5
	return sheet{height: 480, rows: [][]source{
		{front, example("kids", "", 4, 5, 7)},
		{example("kids", "", 8, 19, 28, 57)},
	}}
}

// climb has the chart of 200 puzzles whose levels are left to overlap, and then as one climb.
func climb() sheet {
	chart := func(title, sets string) []source {
		spec := "title: " + title + "\npuzzles: [" + sets + "]"
		return []source{{spec: spec, only: "climb", pages: []int{1}, dpi: 110}}
	}
	var apart []string
	for _, level := range []string{"easy", "medium", "hard", "expert"} {
		apart = append(apart, "{count: 50, effort: any, difficulty: "+level+"}")
	}
	return sheet{height: 420, rows: [][]source{slices.Concat(
		chart("Four sets of any effort", strings.Join(apart, ", ")),
		chart("Easy to expert", "{count: 200, difficulty: easy to expert}"),
	)}}
}

// inOrder is a 9x9 whose first row has the digits in order.
const inOrder = "123456789" + "456789123" + "789123456" + "234567891" + "567891234" + "891234567" +
	"345678912" + "678912345" + "91234567."

// symbols has a row for each set of pictures, as a poor photocopy of a worksheet has them: in cells of 14 mm, which
// are those of two 6x6 grids side by side, at 100 dpi and without greys.
func symbols() sheet {
	s := sheet{onWhite: true, photocopied: true}
	for _, set := range layout.PictureSets() {
		s.rows = append(s.rows, []source{{
			spec:    "puzzles: [{file: puzzles.txt, symbols: " + set + "}]",
			puzzles: inOrder,
			only:    "grid",
			width:   "126mm",
			pages:   []int{1},
			dpi:     100,
			topRow:  true,
		}})
	}
	return s
}

var seasons = []string{"spring", "summer", "autumn", "winter"}

// series has the whole covers of the example.
func series() sheet {
	s := sheet{height: 480, rows: make([][]source, 2)}
	for i, season := range seasons {
		s.rows[i/2] = append(s.rows[i/2], example("series/"+season, "cover", 1))
	}
	return s
}

package layout_test

import (
	"bytes"
	"fmt"
	"log"
	"time"

	"github.com/sudokubook/sudokubook/layout"
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func ExampleNewPlan() {
	puzzle, _ := sudoku.Parse("12.43.12.1434.2.")
	graded, _ := solver.Grade(puzzle)

	section := book.Section{Kind: puzzle.Shape.Kind(), Levels: []sudoku.Level{graded.Level}, First: 1}
	onePuzzle := book.Book{Title: "One Puzzle", Editions: []book.Edition{{Sections: []book.Section{section}}}}
	plan, err := layout.NewPlan(onePuzzle, solver.Steps)
	if err != nil {
		log.Fatal(err)
	}
	var pdf bytes.Buffer
	if err := plan.WritePDF(&pdf, []sudoku.Graded{graded}, time.Time{}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(plan.Pages(), "pages of", plan.Size(), "in", string(pdf.Bytes()[1:8]))
	// Output: 4 pages of 210x297mm in PDF-1.3
}

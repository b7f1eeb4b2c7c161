package solver_test

import (
	"fmt"
	"log"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func ExampleGrade() {
	puzzle, err := sudoku.Parse(".5..7.1.92..5..8.7....86.2556.7...................1.9394.21....6.2..8..41.5.6..7.")
	if err != nil {
		log.Fatal(err)
	}
	graded, err := solver.Grade(puzzle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(graded.Level, graded.Rating, graded.Techniques)
	// Output: medium 2.0 [last-cell hidden-single direct-hidden-pair]
}

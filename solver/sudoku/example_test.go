package sudoku_test

import (
	"fmt"
	"log"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func ExampleNewShape() {
	shape, err := sudoku.NewShape(sudoku.Kind{Size: 4, Variant: sudoku.X}, nil)
	if err != nil {
		log.Fatal(err)
	}
	last := shape.Houses()[len(shape.Houses())-1]
	fmt.Println(shape.Kind(), last.Kind, last.Cells)
	// Output: 4x4 x diagonal [3 6 9 12]
}

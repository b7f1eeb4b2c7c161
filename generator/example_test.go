package generator_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func ExampleGenerate() {
	request := generator.Request{Kind: sudoku.Kind{Size: 9, Variant: sudoku.X}, Level: sudoku.Hard}
	for puzzle, err := range generator.Generate(context.Background(), request, 2, generator.Options{Seed: 1}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(puzzle.Shape.Kind(), puzzle.Level)
	}
	// Output:
	// 9x9 x hard
	// 9x9 x hard
}

package puzzlefile_test

import (
	"fmt"

	"github.com/sudokubook/sudokubook/solver/puzzlefile"
)

func ExampleRead() {
	for entry, err := range puzzlefile.Read([]byte("# two small ones\n1204301201434020\n12043012014340201\n")) {
		if err != nil {
			fmt.Printf("line %d: %v\n", entry.Line, err)
			continue
		}
		fmt.Printf("line %d: %s\n", entry.Line, entry.Shape.Format(entry.Givens))
	}
	// Output:
	// line 2: 12.43.12.1434.2.
	// line 3: this puzzle has 17 cells, not 81
}

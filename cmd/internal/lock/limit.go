package lock

import (
	"fmt"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// A lock within these limits can be opened in a gigabyte of memory. They hold only for a lock
// that grows: one that an earlier release wrote is opened whatever its size.
const (
	mostMegabytes = 100
	mostJigsaws   = 100_000 // Each holds its houses, and takes ten times the memory of another puzzle.
)

// CheckGrowth refuses a lock that has grown from one size in bytes to another, and is beyond its limits.
func (l *Lock) CheckGrowth(from, to int) error {
	const remedy = "go on in a new spec, and name this lock in its exclude"
	switch {
	case to <= from:
		return nil
	case to > mostMegabytes<<20:
		return fmt.Errorf("it would be larger than the limit of %d MB; %s", mostMegabytes, remedy)
	case jigsawsIn(l.Sets) > mostJigsaws:
		return fmt.Errorf("it would have more than the limit of %d jigsaws; %s", mostJigsaws, remedy)
	}
	return nil
}

func jigsawsIn(sets []*Set) (count int) {
	for _, set := range sets {
		for _, entry := range set.Entries {
			if entry.Shape.Kind().Variant.Has(sudoku.Jigsaw) {
				count++
			}
		}
	}
	return count
}

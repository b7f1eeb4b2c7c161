package build

import (
	"context"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// barredPuzzles are those that a build must not make: the excluded ones, and those that it has already.
// The zero value is empty and ready.
type barredPuzzles struct {
	puzzles      []sudoku.Puzzle
	fingerprints map[uint64]bool
}

// add bars a puzzle, and reports whether it was new, even in disguise.
func (b *barredPuzzles) add(p sudoku.Puzzle) bool {
	fingerprint := p.Fingerprint()
	if b.fingerprints[fingerprint] {
		return false
	}
	if b.fingerprints == nil {
		b.fingerprints = map[uint64]bool{}
	}
	b.fingerprints[fingerprint] = true
	b.puzzles = append(b.puzzles, p)
	return true
}

// history returns a new history for the generator, which changes the one that it is given. The lock's other
// puzzles are in it too, as a last resort.
func (b *barredPuzzles) history(ctx context.Context, l *lock.Lock) (*generator.History, error) {
	history := &generator.History{}
	for _, p := range b.puzzles {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		history.Add(p)
	}
	for _, set := range l.Sets {
		for _, entry := range set.Entries {
			history.Retire(entry.Puzzle)
		}
	}
	return history, nil
}

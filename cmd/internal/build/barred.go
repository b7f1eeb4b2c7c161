package build

import (
	"context"
	"hash/crc32"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// barredPuzzles are those that a build must not make: the excluded ones, and those that it has already.
// The zero value is empty and ready.
type barredPuzzles struct {
	known generator.History // which keeps only a fingerprint of each
	count int
	sum   uint64 // of their givens, which tells a preview whether the same ones are barred as before
}

// mostExcluded is the number of different puzzles that exclude may name.
const mostExcluded = 5_000_000

// add bars a puzzle, and reports whether it was new, even in disguise.
func (b *barredPuzzles) add(p sudoku.Puzzle) bool {
	isNew := b.known.Add(p)
	if isNew {
		b.count++
		b.sum += uint64(crc32.ChecksumIEEE(p.Givens))
	}
	return isNew
}

// keep is add for a puzzle from the lock, and reports whether it may stay. A small one may, even as a disguise.
func (b *barredPuzzles) keep(p sudoku.Puzzle) bool {
	isTolerated := b.known.Tolerates(p)
	return b.add(p) || isTolerated
}

// history returns a new history for the generator, which changes the one that it is given. The lock's other
// puzzles are in it too, as a last resort.
func (b *barredPuzzles) history(ctx context.Context, l *lock.Lock) (*generator.History, error) {
	history := b.known.Clone()
	for _, set := range l.Sets {
		for _, entry := range set.Entries {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			history.Retire(entry.Puzzle)
		}
	}
	return history, nil
}

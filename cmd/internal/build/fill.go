package build

import (
	"context"
	"slices"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Filled is a plan with all its puzzles, each of them checked, and the lock that holds them. Nothing changes it.
type Filled struct {
	plan    *Plan
	lock    *lock.Lock
	puzzles []sudoku.Graded // by number
}

// Fill makes the puzzles that the plan lacks, puts each set in its printed order, and checks every puzzle. It
// works on a copy of the plan's lock, so the result is the same however often it is called or cancelled.
func (p *Plan) Fill(ctx context.Context, workers Workers) (*Filled, error) {
	made, err := p.makePuzzles(ctx, workers, p.missing)
	if err != nil {
		return nil, err
	}
	next := p.lock.Clone()
	all := printInto(next, p.list, made)
	if !p.in.isReprint() && p.list.total > 0 {
		// Those of earlier issues come last. They are no part of this build, so the lock gives them no number.
		renumber(next, all[:p.list.total])
	}
	if recordsFiles(p.in, next) {
		p.recordDeliveries(next, all)
	}
	if len(p.lost) > 0 {
		next.KeepUndo(p.found, p.lost)
	}
	puzzles, err := p.checked(ctx, workers, all)
	if err != nil {
		return nil, err
	}
	return &Filled{plan: p, lock: next, puzzles: puzzles}, nil
}

// printInto records in a lock what a build prints, and returns those puzzles. made has an entry for each empty
// slot, in order.
func printInto(l *lock.Lock, c puzzleList, made []*lock.Entry) (all []numbered) {
	for _, set := range c.sets() {
		stored := l.Set(set.stored.Key)
		slots := slices.Clone(set.slots)
		for i, at := range slots {
			if at == empty {
				slots[i] = stored.Add(made[0])
				made = made[1:]
			}
		}
		stored.Order = nil
		for i, index := range set.printOrder(slots, stored.Entries) {
			at := slots[index]
			stored.Order = append(stored.Order, at)
			all = append(all, numbered{
				entry:  stored.Entries[at],
				ref:    stored.Ref(at),
				number: set.first + i,
				isNew:  set.slots[index] == empty,
			})
		}
	}
	return all
}

// renumber gives the printed puzzles their numbers, and retires all others.
func renumber(l *lock.Lock, printed []numbered) {
	for _, stored := range l.Sets {
		for _, entry := range stored.Entries {
			entry.Number = 0
		}
	}
	for _, puzzle := range printed {
		puzzle.entry.Number = puzzle.number
	}
}

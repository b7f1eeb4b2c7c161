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
	var made []sudoku.Graded
	for puzzle, err := range p.generate(ctx, workers, nil) {
		if err != nil {
			return nil, err
		}
		made = append(made, puzzle)
	}
	return p.fillWith(ctx, workers, made)
}

// fillWith takes a puzzle for each empty slot, in order.
func (p *Plan) fillWith(ctx context.Context, workers Workers, made []sudoku.Graded) (*Filled, error) {
	entries, err := p.entriesOf(ctx, made)
	if err != nil {
		return nil, err
	}
	next := p.lock.Clone()
	var all []numbered
	for _, set := range p.list.sets() {
		all = append(all, set.printInto(next.Set(set.stored.Key), entries[set])...)
	}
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

// printInto records what a set prints in a copy of its stored self, and returns those puzzles. made has an entry
// for each empty slot, in order.
func (s *editionSet) printInto(stored *lock.Set, made []*lock.Entry) (printed []numbered) {
	slots := slices.Clone(s.slots)
	for i, at := range slots {
		if at == empty {
			slots[i] = stored.Add(made[0])
			made = made[1:]
		}
	}
	stored.Order = nil
	for i, index := range s.printOrder(slots, stored.Entries) {
		at := slots[index]
		stored.Order = append(stored.Order, at)
		printed = append(printed, numbered{
			entry:  stored.Entries[at],
			ref:    stored.Ref(at),
			number: s.first + i,
			isNew:  s.slots[index] == empty,
		})
	}
	return printed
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

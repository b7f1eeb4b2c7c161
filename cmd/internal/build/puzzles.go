package build

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func (b *build) runs() iter.Seq[*run] {
	return func(yield func(*run) bool) {
		for _, e := range b.editions {
			for _, r := range e.runs {
				if !yield(r) {
					return
				}
			}
		}
	}
}

// reuse fills what slots it can from the lock, and bars the lock's other puzzles from being made again.
func (b *build) reuse() error {
	if b.markReplaced(); b.Faults != nil {
		return nil
	}
	excluded := 0
	for r := range b.runs() {
		if r.settled {
			continue
		}
		if b.Fresh {
			r.stored.Order = nil
		}
		for _, entry := range r.stored.Entries {
			entry.Replaced = entry.Replaced || b.Fresh
			switch {
			case entry.Replaced || entry.Slot >= len(r.entries) || r.entries[entry.Slot] != nil:
			case !b.history.Bars(entry.Puzzle):
				b.history.Add(entry.Puzzle)
				r.entries[entry.Slot] = entry
			case entry.Number > 0:
				excluded++
			}
		}
	}
	for _, set := range b.lock.Sets {
		for _, entry := range set.Entries {
			b.history.Retire(entry.Puzzle)
		}
	}
	missing := len(b.vacancies())
	switch {
	case missing > 0 && b.Locked && b.lockBytes == nil:
		return fmt.Errorf("--locked needs the lock %s, and there is none; build once without --locked", b.lockPath)
	case missing > 0 && b.Locked:
		return fmt.Errorf("the spec asks for %s that %s lacks, and --locked makes none; undo the change, or build without --locked",
			report.Count(missing, "puzzle"), b.lockPath)
	case excluded > 0:
		b.console.Note(fmt.Sprintf("exclude now names %s of this book, so others take their place", report.Count(excluded, "puzzle")))
	}
	return nil
}

func (b *build) markReplaced() {
	wanted := map[int]bool{}
	for _, number := range b.Replace {
		wanted[number] = true
	}
	printed := 0
	for _, set := range b.lock.Sets {
		for _, entry := range set.Entries {
			if printed = max(printed, entry.Number); entry.Number == 0 || !wanted[entry.Number] {
				continue
			}
			switch delete(wanted, entry.Number); {
			case set.File:
				b.Faults.Add(report.Place{}, "--replace %d: that puzzle is from your own file; change it there", entry.Number)
			case set.Published:
				b.Faults.Add(report.Place{}, "--replace %d: that puzzle was published on %s, and stays", entry.Number, set.Edition)
			}
			entry.Replaced = true
		}
	}
	for number := range wanted {
		if printed == 0 {
			b.Faults.Add(report.Place{}, "--replace needs the lock of an earlier build; build once without it")
		} else {
			b.Faults.Add(report.Place{}, "--replace %d: the last build has the puzzles 1 to %d", number, printed)
		}
	}
}

type vacancy struct {
	*run
	slot int
}

func (b *build) vacancies() (all []vacancy) {
	for r := range b.runs() {
		for slot, entry := range r.entries {
			if entry == nil {
				all = append(all, vacancy{r, slot})
			}
		}
	}
	return all
}

// makeMissing fills the empty slots, and returns the new entries.
func (b *build) makeMissing(ctx context.Context) (map[*lock.Entry]bool, error) {
	vacancies, made := b.vacancies(), map[*lock.Entry]bool{}
	orders := func(yield func(generator.Order) bool) {
		for _, v := range vacancies {
			if !yield(generator.Order{
				Request: v.request, Series: fmt.Sprint(v.stored.Twin, " ", v.stored.Edition), Index: v.slot,
				Typical: b.Book.Design == book.Sheet && v.stored.Edition != "",
			}) {
				return
			}
		}
	}
	step, done := b.console.Progress("making puzzles", len(vacancies))
	defer done()
	for puzzle, err := range generator.Fill(ctx, orders, generator.Options{Seed: b.lock.Seed, Jobs: b.Jobs, History: &b.history}) {
		v := vacancies[len(made)]
		if _, refused := errors.AsType[*generator.RequestError](err); refused {
			b.RefuseRequest(v.set, err)
			return nil, b.Faults
		} else if err != nil {
			return nil, err
		}
		entry := &lock.Entry{Graded: puzzle, Slot: v.slot}
		v.entries[v.slot], v.stored.Entries, made[entry] = entry, append(v.stored.Entries, entry), true
		step()
	}
	return made, nil
}

// arrange puts each run in its printed order, and numbers the puzzles. Only a
// change of count sorts a set again, so a replacement moves no other puzzle.
func (b *build) arrange() {
	for _, set := range b.lock.Sets {
		for _, entry := range set.Entries {
			entry.Number = 0
		}
	}
	for r := range b.runs() {
		switch last := r.stored.Printed(); {
		case r.settled:
		case len(last) == len(r.entries):
			for i, entry := range last {
				last[i] = r.entries[entry.Slot]
			}
			r.entries = last
		default:
			slices.SortStableFunc(r.entries, func(a, b *lock.Entry) int { return a.Effort - b.Effort })
		}
		r.stored.Print(r.entries)
		for _, entry := range r.entries {
			b.puzzles = append(b.puzzles, entry.Graded)
			entry.Number = len(b.puzzles)
		}
	}
}

// verify has the plain counter check every puzzle before it is drawn, and grades again those from the lock.
func (b *build) verify(ctx context.Context, made map[*lock.Entry]bool) error {
	var entries []*lock.Entry
	for r := range b.runs() {
		entries = append(entries, r.entries...)
	}
	for i := 0; b.earlier != nil && i < len(b.earlier.runs); i++ {
		for _, entry := range b.earlier.runs[i].entries {
			entries, b.puzzles = append(entries, entry), append(b.puzzles, entry.Graded)
		}
	}
	return b.inParallel(ctx, "checking", len(entries), func(i int) error {
		entry := entries[i]
		count, err := solver.Count(entry.Puzzle)
		if made[entry] {
			if count != 1 {
				return fmt.Errorf("new puzzle %d failed its final check, which is a fault of sudokubook (seed %d); --fresh makes others", i+1, b.lock.Seed)
			}
			return nil
		}
		var graded sudoku.Graded
		if count == 1 {
			graded, err = solver.Grade(entry.Puzzle)
		}
		switch {
		case err != nil || !slices.Equal(graded.Solution, entry.Solution):
			return b.damagedLock(fmt.Errorf("puzzle %d does not have just the solution that it states", i+1))
		case graded.Level != entry.Level:
			return fmt.Errorf("puzzle %d in the lock %s is %s, not %s as it states; --replace %[1]d makes a new one", i+1, b.lockPath, graded.Level, entry.Level)
		}
		return nil
	})
}

// inParallel does a task's steps on all cores.
func (b *build) inParallel(ctx context.Context, task string, steps int, do func(int) error) error {
	step, done := b.console.Progress(task, steps)
	defer done()
	return interruptible(ctx, func() error {
		group, ctx := errgroup.WithContext(ctx)
		for worker := range min(b.Jobs, steps) {
			group.Go(func() (err error) {
				for i := worker; i < steps && err == nil && ctx.Err() == nil; i += b.Jobs {
					err = do(i)
					step()
				}
				return err
			})
		}
		return group.Wait()
	})
}

// interruptible returns at once when interrupted, and leaves the work running behind.
func interruptible(ctx context.Context, work func() error) error {
	finished := make(chan error, 1)
	go func() { finished <- work() }()
	select {
	case err := <-finished:
		return errors.Join(err, ctx.Err())
	case <-ctx.Done():
		return ctx.Err()
	}
}

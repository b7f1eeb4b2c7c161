package build

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// generate streams a puzzle for each of the plan's empty slots, but for the first ones, which are made already.
func (p *Plan) generate(ctx context.Context, workers Workers, first []sudoku.Graded) iter.Seq2[sudoku.Graded, error] {
	return func(yield func(sudoku.Graded, error) bool) {
		slots := p.missing[len(first):]
		if len(slots) == 0 {
			return
		}
		history, err := p.historyWith(ctx, first)
		if err != nil {
			yield(sudoku.Graded{}, err)
			return
		}
		orders := func(yield func(generator.Order) bool) {
			for _, s := range slots {
				if !yield(s.order(p.spec)) {
					return
				}
			}
		}
		step, done := workers.start("making puzzles", len(slots))
		defer done()
		at := 0
		options := generator.Options{Seed: p.lock.Seed, Jobs: workers.jobs(), History: history}
		for puzzle, err := range generator.Fill(ctx, orders, options) {
			if _, refused := errors.AsType[*generator.RequestError](err); refused {
				key := slots[at].set.listed.KeyAtFault(err)
				err = report.Diagnostics{report.New(report.Error, key, p.spec.Place(key), "%v", err)}
			}
			step()
			if !yield(puzzle, err) || err != nil {
				return
			}
			at++
		}
	}
}

// newEntries has the puzzles that fill each set's empty slots, in order, as the lock will hold them.
type newEntries map[*editionSet][]*lock.Entry

// entriesOf takes the puzzles of the first empty slots. Where words are to be hidden, it needs those of all.
func (p *Plan) entriesOf(ctx context.Context, made []sudoku.Graded) (newEntries, error) {
	all := make([]*lock.Entry, len(made))
	bySet := newEntries{}
	for i, s := range p.missing[:len(made)] {
		all[i] = &lock.Entry{Graded: made[i], Slot: s.index}
		bySet[s.set] = append(bySet[s.set], all[i])
	}
	if len(made) < len(p.missing) || !slices.ContainsFunc(p.missing, slot.hidesWord) {
		return bySet, nil
	}
	history, err := p.historyWith(ctx, made)
	if err != nil {
		return nil, err
	}
	return bySet, hideWords(ctx, p.lock, p.missing, all, history)
}

// historyWith is the generator's history once it has made some puzzles.
func (p *Plan) historyWith(ctx context.Context, made []sudoku.Graded) (*generator.History, error) {
	history, err := p.barred.history(ctx, p.lock)
	for _, puzzle := range made {
		history.Add(puzzle.Puzzle)
	}
	return history, err
}

func (s slot) order(of *spec.Spec) generator.Order {
	key := s.set.stored.Key
	series := fmt.Sprint(key.Twin, " ", key.Edition)
	if key.Date != "" {
		series += " on " + key.Date
	}
	if key.Shared {
		series = "group " + series
	}
	if key.Volume > 0 {
		series = fmt.Sprint("volume ", key.Volume, " ", series)
	}
	listed := s.set.listed
	order := generator.Order{
		Request:     s.set.request,
		Series:      series,
		Index:       s.index,
		Typical:     of.Book.Design == book.Sheet && key.Edition != "",
		InBand:      !listed.AnyEffort,
		Aim:         s.aim.effort,
		AnySymmetry: !of.Gives(listed.Key + ".symmetry"),
	}
	if !order.Typical {
		order.Turn = s.aim.turn // A class's sheets are to be alike, and not varied.
	}
	return order
}

// numbered is a puzzle at its place in the build.
type numbered struct {
	entry  *lock.Entry
	ref    lock.Ref
	number int
	isNew  bool // this build made it
}

// checked verifies some puzzles, and returns them in a list by number in which the others are zero.
func (p *Plan) checked(ctx context.Context, workers Workers, puzzles []numbered) ([]sudoku.Graded, error) {
	verify := func(i int) error { return puzzles[i].verify(p.lockFile, p.lock.Seed) }
	err := workers.each(ctx, "checking", len(puzzles), verify)
	if err != nil {
		return nil, err
	}
	byNumber := make([]sudoku.Graded, p.list.numbered)
	for _, puzzle := range puzzles {
		byNumber[puzzle.number-1] = puzzle.entry.Graded
	}
	return byNumber, nil
}

// verify checks a puzzle before it is drawn. That it has just the solution that it states rests on the plain rules
// and the exact counter, and not on the grader, which made it. One from the lock is also graded again.
func (puzzle numbered) verify(from lockFile, seed uint64) error {
	entry := puzzle.entry
	count, err := solver.Count(entry.Puzzle)
	isSound := err == nil && count == 1 && entry.Holds(entry.Solution)
	if puzzle.isNew {
		if !isSound {
			return report.Fail("new puzzle %d failed its final check, which is a fault of sudokubook (seed %d); "+
				"--fresh makes others", puzzle.number, seed)
		}
		return nil
	}
	var graded sudoku.Graded
	if isSound {
		graded, err = solver.Grade(entry.Puzzle)
	}
	if err != nil || !isSound {
		cause := fmt.Sprintf("puzzle %d does not have just the solution that it states", puzzle.number)
		return from.damaged(cause)
	}
	if graded.Level != entry.Level {
		return report.Fail("puzzle %d in the lock %s is %s, not %s as it states; --replace %[1]d makes a new one",
			puzzle.number, from.path, graded.Level, entry.Level)
	}
	return nil
}

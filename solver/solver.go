// Package solver counts, solves and grades sudoku puzzles of every kind, and
// lists the steps by which a person would solve them.
//
// Get a sudoku.Puzzle from sudoku.Parse or package puzzlefile, and hand it to
// Count, Solve, Grade or Steps. These check the puzzle first, and are safe for
// concurrent use. A program that makes puzzles asks about thousands that differ
// by a clue or two; a Workspace answers those questions faster.
package solver

import (
	"errors"

	"github.com/sudokubook/sudokubook/solver/internal/exact"
	"github.com/sudokubook/sudokubook/solver/internal/logic"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Why a puzzle has no single solution to give.
var (
	ErrNoSolution    = errors.New("the puzzle has no solution")
	ErrManySolutions = errors.New("the puzzle has more than one solution")
	// ErrUndecided ends a search that would take minutes. Only large grids, or those with constraints, can need one.
	ErrUndecided = errors.New("the search for the puzzle's solutions is too long to finish")
)

// Count returns the number of solutions: 0, 1, or 2 for more. Givens that clash
// have none. It always uses the general counter, so it can check the tuned one
// that Solve and the generator use for classic 9x9.
func Count(p sudoku.Puzzle) (int, error) {
	if err := p.Check(); err != nil {
		return 0, err
	}
	w := borrow(p.Shape)
	defer w.release()
	return w.count(p, w.spare)
}

// Solve returns the only solution. Its error is ErrNoSolution, ErrManySolutions
// or ErrUndecided, or says how the puzzle is malformed.
func Solve(p sudoku.Puzzle) (sudoku.Grid, error) {
	if err := p.Check(); err != nil {
		return nil, err
	}
	solution := p.Shape.NewGrid()
	count, err := countQuickly(p, solution)
	switch {
	case err != nil:
		return nil, err
	case count == 0:
		return nil, ErrNoSolution
	case count > 1:
		return nil, ErrManySolutions
	}
	return solution, nil
}

// countQuickly uses the fastest counter for the puzzle's kind, and writes the first solution.
func countQuickly(p sudoku.Puzzle, solution sudoku.Grid) (int, error) {
	if p.Shape.Kind() == classicNine {
		return new(exact.Classic).Count(p.Givens, solution), nil
	}
	w := borrow(p.Shape)
	defer w.release()
	return w.count(p, solution)
}

// Grade solves the puzzle as a person would, and says how hard that was.
// It fails as Solve does.
func Grade(p sudoku.Puzzle) (sudoku.Graded, error) {
	solution, err := Solve(p)
	if err != nil {
		return sudoku.Graded{}, err
	}
	w := borrow(p.Shape)
	defer w.release()
	return sudoku.Graded{Puzzle: p, Solution: solution, Grade: w.Grade(p, solution)}, nil
}

// Steps lists the deductions that solve the puzzle, each the easiest on offer.
// For a puzzle above 9 they end before the grid is full. It fails as Solve does.
func Steps(p sudoku.Puzzle) ([]sudoku.Step, error) {
	if _, err := Solve(p); err != nil {
		return nil, err
	}
	w := borrow(p.Shape)
	defer w.release()
	var steps []sudoku.Step
	w.board.Load(p)
	w.board.Run(logic.Options{Limit: sudoku.AboveNine, Unique: true, Record: &steps})
	return steps, nil
}

// Rung is a technique's place on the ladder, which is the order in which Grade and Steps try them.
type Rung struct {
	Technique  sudoku.Technique
	Rating     sudoku.Rating // the lowest that a step of it gets
	KillerOnly bool
	Rules      sudoku.Variant // A puzzle needs one of these for the technique to apply. Classic stands for any.
}

// Ladder lists the techniques, easiest first.
func Ladder() (rungs []Rung) {
	logic.Each(func(name sudoku.Technique, rating sudoku.Rating, killerOnly bool, rules sudoku.Variant) {
		rungs = append(rungs, Rung{name, rating, killerOnly, rules})
	})
	return rungs
}

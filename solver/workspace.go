package solver

import (
	"math/rand/v2"
	"sync"

	"github.com/sudokubook/sudokubook/solver/internal/exact"
	"github.com/sudokubook/sudokubook/solver/internal/logic"
	"github.com/sudokubook/sudokubook/solver/internal/topology"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

var classic = sudoku.Kind{Size: 9}

// Workspace answers the questions of a generator that digs clues out of a full
// grid, without allocating. It serves one shape and one goroutine, and trusts
// its input: every puzzle must have that shape and at least one solution.
type Workspace struct {
	shape   *sudoku.Shape
	tuned   exact.Classic
	general *exact.General
	board   *logic.Board
	spare   sudoku.Grid
}

// NewWorkspace returns a workspace for puzzles of the shape.
func NewWorkspace(shape *sudoku.Shape) *Workspace {
	m := topology.Of(shape)
	return &Workspace{shape: shape, general: exact.NewGeneral(m), board: logic.NewBoard(m), spare: shape.NewGrid()}
}

var idle sync.Pool

func borrow(shape *sudoku.Shape) *Workspace {
	if w, ok := idle.Get().(*Workspace); ok && w.shape == shape {
		return w
	}
	return NewWorkspace(shape)
}

func (w *Workspace) release() { idle.Put(w) }

// searchBudget, shared among a grid's cells, bounds a count to some seconds.
const searchBudget = 200_000_000

func (w *Workspace) count(p sudoku.Puzzle, solution sudoku.Grid) (int, error) {
	count, settled := w.general.Count(p, solution, searchBudget/len(solution))
	if !settled {
		return 0, ErrUndecided
	}
	return count, nil
}

// Fill writes a random full grid. It gives up early on an unlucky start, and
// then reports false; so it does for jigsaw regions that no grid fits.
func (w *Workspace) Fill(random *rand.Rand, grid sudoku.Grid) bool {
	if w.shape.Kind() == classic {
		w.tuned.Fill(random, grid)
		return true
	}
	return w.general.Fill(random, grid, 3*len(grid))
}

// Rival looks for a second solution of a puzzle that had only the given one
// before the emptied cells were taken from it. It returns nil if there is
// none, and else a grid that is valid until the next call. Where the search
// grows too long, it returns the solution itself.
func (w *Workspace) Rival(p sudoku.Puzzle, solution sudoku.Grid, emptied []int) sudoku.Grid {
	if w.shape.Kind() == classic {
		if w.tuned.Rival(p.Givens, solution, emptied, w.spare) {
			return w.spare
		}
		return nil
	}
	if count, settled := w.general.Count(p, w.spare, 2000); count == 1 && settled {
		return nil
	}
	return solution
}

// Trial says how far a Probe may go.
type Trial struct {
	Limit  sudoku.Rating // no step above this is taken
	Unique bool          // one solution is already proved, so unique rectangles and the like may be used
	// Resists, if set, lets the probe pass over a puzzle that it can quickly see to be
	// easier than wanted: one in which the basic techniques leave fewer cells than this.
	// The Progress is then zero.
	Resists int
	Until   []int // if set, filling these cells counts as solving
}

// Progress is how far a Probe got. Where Left is 0, and the trial had neither
// Unique nor Until, that proves that the puzzle has one solution.
type Progress struct {
	Rating  sudoku.Rating // of the hardest step taken; 1.2 may stand for less
	Left    int           // cells that are still empty
	Grid    sudoku.Grid   // as far as it is filled; valid until the next call
	outcome logic.Outcome
}

// Uses reports whether a technique above 1.5 was on the path.
func (p Progress) Uses(technique sudoku.Technique) bool { return p.outcome.Uses(technique) }

// Probe solves as a person would, within the trial's bounds.
func (w *Workspace) Probe(p sudoku.Puzzle, trial Trial) Progress {
	if trial.Resists > 0 && w.shape.Kind() == classic && exact.Unsolved(p.Givens) < trial.Resists {
		return Progress{}
	}
	w.board.Load(p)
	outcome := w.board.Run(logic.Options{Limit: trial.Limit, Unique: trial.Unique, Until: trial.Until, Hasty: true})
	return Progress{outcome.Rating, outcome.Left, w.board.Values(), outcome}
}

// Grade grades a puzzle that has only this solution.
func (w *Workspace) Grade(p sudoku.Puzzle, solution sudoku.Grid) sudoku.Grade {
	w.board.Load(p)
	outcome := w.board.Run(logic.Options{Limit: sudoku.AboveNine, Unique: true})
	if outcome.Left > 0 {
		outcome.Rating = sudoku.AboveNine
	}
	return sudoku.Grade{
		Level:      sudoku.LevelOf(p, outcome.Rating),
		Rating:     outcome.Rating,
		Effort:     w.board.Effort(p, solution, outcome),
		Techniques: outcome.Techniques(),
	}
}

package solver

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/sudokubook/sudokubook/solver/internal/exact"
	"github.com/sudokubook/sudokubook/solver/internal/logic"
	"github.com/sudokubook/sudokubook/solver/internal/topology"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

var classicNine = sudoku.Kind{Size: 9}

// Workspace answers the questions of a generator that digs clues out of a full
// grid, without allocating. It serves one shape and one goroutine.
//
// Its methods turn away a puzzle of another shape and a grid of the wrong
// length, each as its doc says. A nil or zero Workspace turns away everything.
// For the sake of speed they trust the rest, and may panic or never return on
// anything else: digits, cages and marks must pass Puzzle.Check, lists of cells
// must lie on the grid, and a solution must solve its puzzle.
type Workspace struct {
	shape     *sudoku.Shape
	isClassic bool // the shape is the classic 9x9, which has a counter of its own
	classic   exact.Classic
	general   *exact.General
	board     *logic.Board
	spare     sudoku.Grid

	// A generator grades the puzzle that it has just probed, and perhaps twice. These keep what is known of that
	// puzzle, if it has no constraints.
	solved        sudoku.Grid // its givens
	solvedOutcome logic.Outcome
	solvedEffort  int // 0 until it is graded
}

// NewWorkspace returns a workspace for puzzles of the shape. For a nil or zero shape it is the zero Workspace.
func NewWorkspace(shape *sudoku.Shape) *Workspace {
	if len(shape.Cells()) == 0 {
		return &Workspace{}
	}
	m := topology.Of(shape)
	return &Workspace{
		shape:     shape,
		isClassic: shape.Kind() == classicNine,
		general:   exact.NewGeneral(m),
		board:     logic.NewBoard(m),
		spare:     shape.NewGrid(),
	}
}

// idle holds workspaces for Count, Solve, Grade and Steps to use again.
var idle sync.Pool

func borrow(shape *sudoku.Shape) *Workspace {
	if w, ok := idle.Get().(*Workspace); ok && w.shape == shape {
		return w
	}
	return NewWorkspace(shape)
}

func (w *Workspace) release() { idle.Put(w) }

// fits reports whether the grid has the workspace's length.
func (w *Workspace) fits(grid sudoku.Grid) bool {
	return w != nil && w.shape != nil && len(grid) == len(w.spare)
}

// serves reports whether the puzzle has the workspace's shape and length.
func (w *Workspace) serves(p sudoku.Puzzle) bool {
	return w.fits(p.Givens) && (p.Shape == w.shape || sameShape(p.Shape, w.shape))
}

// sameShape is needed for jigsaws, which get a new Shape each time that they are read.
func sameShape(a, b *sudoku.Shape) bool {
	return a.Kind() == b.Kind() && slices.Equal(a.Regions(), b.Regions())
}

const (
	// countBudget, divided by a grid's cells, is the number of guesses that a count may take: some seconds' worth.
	countBudget = 200_000_000
	// rivalGuesses is far fewer, because a generator can keep the clue and try another.
	rivalGuesses = 2000
)

func (w *Workspace) count(p sudoku.Puzzle, solution sudoku.Grid) (int, error) {
	count, settled := w.general.Count(p, solution, countBudget/len(solution))
	if !settled {
		return 0, ErrUndecided
	}
	return count, nil
}

// Fill writes a random full grid, and reports whether it did. It gives up early
// on an unlucky start, so call it again. It never succeeds for jigsaw regions
// that no grid fits, a grid of the wrong length, or a nil source of randomness.
func (w *Workspace) Fill(random *rand.Rand, grid sudoku.Grid) bool {
	if !w.fits(grid) || random == nil {
		return false
	}
	if w.isClassic {
		w.classic.Fill(random, grid)
		return true
	}
	if w.shape.Kind() == (sudoku.Kind{Size: 9, Variant: sudoku.X}) {
		return w.classic.FillX(random, grid)
	}
	return w.general.Fill(random, grid, 3*len(grid))
}

// Rival looks for a second solution of a puzzle that had only the given one
// before the emptied cells were taken from it. It returns nil if there is none,
// and else that second solution, which is valid until the next call. For any
// other puzzle nil proves nothing: use Count.
//
// Where it cannot tell, the result is not nil either. It is the solution itself
// if the search grows too long, and an empty grid if the input is turned away.
func (w *Workspace) Rival(p sudoku.Puzzle, solution sudoku.Grid, emptied []int) sudoku.Grid {
	if !w.serves(p) || !w.fits(solution) {
		return sudoku.Grid{}
	}
	if w.isClassic {
		if w.classic.Rival(p.Givens, solution, emptied, w.spare) {
			return w.spare
		}
		return nil
	}
	found, settled := w.general.Rival(p, solution, w.spare, rivalGuesses)
	switch {
	case found:
		return w.spare
	case !settled:
		return solution
	}
	return nil
}

// Trial says how far a Probe may go.
type Trial struct {
	Limit  sudoku.Rating // no step above this is taken
	Unique bool          // one solution is already proved, so unique rectangles and the like may be used
	// Resists, if set, lets the probe skip a puzzle that it can quickly see to be easier
	// than wanted: one in which the basic techniques leave fewer cells than this. Where the probe then
	// gets stuck, its Progress may leave those techniques out of account.
	Resists int
	Until   []int // if set, filling these cells counts as solving
}

// Progress is how far a Probe got. Where Left is 0, and the trial had neither
// Unique nor Until, that proves that the puzzle has exactly one solution.
type Progress struct {
	Rating sudoku.Rating // of the hardest step taken; 1.2, or with marks 1.5, may stand for less
	// Left counts the cells that are still empty, but is 0 once Trial.Until is
	// reached. It is never 0 for a skipped or rejected puzzle.
	Left int
	Grid sudoku.Grid // as far as it is filled; valid until the next call
	// Skipped says that Trial.Resists passed over the puzzle. No step was
	// taken, so Rating is 0, Grid holds the givens, and Left counts their blanks.
	Skipped bool
	outcome logic.Outcome
}

// Uses reports whether a technique above 1.5 was on the path.
func (p Progress) Uses(technique sudoku.Technique) bool { return p.outcome.Uses(technique) }

// Probe solves as a person would, within the trial's bounds. The puzzle may have
// any number of solutions.
//
// Probe rejects a puzzle that the workspace turns away. In a trial with neither
// Unique nor Until, it also rejects one whose grid fills up but breaks a rule.
// Rating is then 0, Grid is nil, and Left counts all the cells, or is 1 if there are none.
func (w *Workspace) Probe(p sudoku.Puzzle, trial Trial) Progress {
	if !w.serves(p) {
		return rejected(p)
	}
	if trial.Resists > 0 && w.isClassic {
		if progress, isKnown := w.probeQuickly(p, trial); isKnown {
			return progress
		}
	}
	w.board.Load(p)
	isLikeGrade := trial.Unique && len(trial.Until) == 0 && !w.board.HasConstraints()
	options := logic.Options{Limit: trial.Limit, Unique: trial.Unique, Until: trial.Until, Fast: !isLikeGrade}
	outcome := w.board.Run(options)
	if isLikeGrade && outcome.Left == 0 {
		w.keep(p, outcome)
	}
	// Sound steps that fill the grid show that there is at most one solution.
	// Only a look at the rules shows that there is one at all.
	claimsProof := outcome.Left == 0 && !trial.Unique && len(trial.Until) == 0
	if claimsProof && !w.board.IsSolution() {
		return rejected(p)
	}
	return w.progress(outcome)
}

// probeQuickly tells a classic puzzle that is clearly too easy, or too hard, without taking its steps in order.
func (w *Workspace) probeQuickly(p sudoku.Puzzle, trial Trial) (progress Progress, isKnown bool) {
	var candidates [81]uint16
	unsolved := exact.Unsolved(p.Givens, &candidates)
	if unsolved < trial.Resists {
		// A full grid is not skipped, because Left would have to be 0.
		blanks := bytes.Count(p.Givens, []byte{0})
		copy(w.spare, p.Givens)
		return Progress{Left: blanks, Grid: w.spare, Skipped: true}, blanks > 0
	}
	// Of the puzzles that get here, five in six are more than hard. At higher limits too few are, for this to pay.
	if trial.Limit != sudoku.Hard.Ceiling() || !trial.Unique || len(trial.Until) > 0 {
		return Progress{}, false
	}
	w.board.LoadCandidates(&candidates)
	outcome := w.board.Run(logic.Options{Limit: trial.Limit, Fast: true, SkipsDirect: true})
	return w.progress(outcome), outcome.Left > 0
}

func (w *Workspace) progress(outcome logic.Outcome) Progress {
	return Progress{Rating: outcome.Rating, Left: outcome.Left, Grid: w.board.Values(), outcome: outcome}
}

func rejected(p sudoku.Puzzle) Progress { return Progress{Left: max(len(p.Shape.Cells()), 1)} }

// Grade grades a puzzle that has only this solution. It does not check that, so
// a grade is no proof of it. Input that is turned away gets the zero Grade.
func (w *Workspace) Grade(p sudoku.Puzzle, solution sudoku.Grid) sudoku.Grade {
	if !w.serves(p) || !w.fits(solution) {
		return sudoku.Grade{}
	}
	if len(p.Cages)+len(p.Marks) > 0 || !slices.Equal(w.solved, p.Givens) {
		w.board.Load(p)
		w.keep(p, w.board.Run(logic.Options{Limit: sudoku.AboveNine, Unique: true}))
	}
	outcome := w.solvedOutcome
	if outcome.Left > 0 {
		outcome.Rating = sudoku.AboveNine
	}
	if w.solvedEffort == 0 {
		w.solvedEffort = w.board.Effort(p, solution, outcome)
	}
	return sudoku.Grade{
		Level:      sudoku.LevelOf(p, outcome.Rating),
		Rating:     outcome.Rating,
		Effort:     w.solvedEffort,
		Techniques: outcome.Techniques(),
	}
}

// keep takes the outcome of the puzzle that is loaded. One with constraints is not known by its givens alone.
func (w *Workspace) keep(p sudoku.Puzzle, outcome logic.Outcome) {
	w.solved = w.solved[:0]
	if !w.board.HasConstraints() {
		w.solved = append(w.solved, p.Givens...)
	}
	w.solvedOutcome = outcome
	w.solvedEffort = 0
}

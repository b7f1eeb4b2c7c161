package generator

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// worker fills orders for one goroutine, and keeps a maker for each request.
type worker struct {
	seed   uint64
	makers map[Request]*maker
}

type result struct {
	puzzle   sudoku.Graded
	identity identity
	attempts int // that its search took
	err      error
}

func newWorker(seed uint64) *worker {
	return &worker{seed: seed, makers: map[Request]*maker{}}
}

func (w *worker) makerFor(request Request) (*maker, error) {
	if m := w.makers[request]; m != nil {
		return m, nil
	}
	resolved, err := request.resolve()
	if err != nil {
		return nil, err
	}
	w.makers[request] = newMaker(resolved)
	return w.makers[request], nil
}

// fill makes the order's puzzle. retry counts from 0, and each gives another puzzle.
func (w *worker) fill(ctx context.Context, order Order, retry int) result {
	if err := ctx.Err(); err != nil {
		return result{err: err}
	}
	m, err := w.makerFor(order.Request)
	if err != nil {
		return result{err: err}
	}
	// An order that has an effort of its own is not held to the usual one.
	order.Typical = order.Typical && order.Aim == (EffortRange{})
	if order.Typical && m.typicalEffort == nil {
		m.wishes = m.wishesFor(Order{})
		m.typicalEffort, err = m.measureTypicalEffort(ctx)
		if err != nil {
			return result{err: err}
		}
	}
	m.source.Seed(w.seedFor(m.Request, order, retry))
	for {
		m.wishes = m.wishesFor(order)
		puzzle, err := m.next(ctx, order.knownFeasible)
		if err != nil {
			return result{err: err}
		}
		if !order.Typical || m.typicalEffort.contains(puzzle.Effort) {
			return result{puzzle: puzzle, identity: identify(puzzle.Puzzle), attempts: m.attempts}
		}
	}
}

// seedFor gives each order random numbers of its own, so that its puzzle does
// not depend on which worker makes it, or on what that worker made before.
func (w *worker) seedFor(resolved Request, order Order, retry int) (uint64, uint64) {
	key := fmt.Appendf(nil, "%d %d %d %d %d %d %d %s %d %d %s",
		w.seed, resolved.Kind.Size, resolved.Kind.Variant, resolved.Level, resolved.Symmetry,
		resolved.MinClues, resolved.MaxClues, resolved.Requires, order.Index, retry, order.Series)
	hash := sha256.Sum256(key)
	return binary.LittleEndian.Uint64(hash[:]), binary.LittleEndian.Uint64(hash[8:])
}

// next searches one new grid after another, until it has a puzzle or reaches the limit of attempts.
func (m *maker) next(ctx context.Context, knownFeasible bool) (sudoku.Graded, error) {
	m.attempts = 0
	for {
		if m.search() {
			puzzle := m.puzzle
			puzzle.Givens = slices.Clone(puzzle.Givens)
			// With cages or marks, the search takes steps in a quicker order than the grader, which may rarely differ.
			if grade := m.workspace.Grade(puzzle, m.solution); grade.Level == m.Level {
				return sudoku.Graded{Puzzle: puzzle, Solution: slices.Clone(m.solution), Grade: grade}, nil
			}
		}
		if err := ctx.Err(); err != nil {
			return sudoku.Graded{}, err
		}
		if m.attempts > m.attemptLimit(knownFeasible) || m.hasTurnedDownTooMany(knownFeasible) {
			return sudoku.Graded{}, m.tooRare()
		}
	}
}

// attemptLimit is the number of attempts after which the search for a puzzle gives up.
// A user's own range of clues may be out of reach, so its first puzzle gets some
// seconds' worth. What is known to work gets far more.
func (m *maker) attemptLimit(knownFeasible bool) int {
	cells := len(m.puzzle.Givens)
	limit := 120_000
	if !m.digsByCounting() {
		limit = 40_000_000 / (cells * cells * int(m.Level))
	}
	if m.row.most > 0 && m.hasStrictSymmetry() && !knownFeasible {
		// Some kinds with marks have hardly any puzzles in such a pattern.
		return 4 * limit
	}
	if m.Level >= master && m.row.most == 0 {
		limit /= 8
	}
	if knownFeasible || !m.hasClueRange() {
		limit *= 200
	}
	return limit
}

// hasTurnedDownTooMany gives the first puzzle of a range of effort some seconds' worth. The range may be out of
// reach with the request's clues or symmetry.
func (m *maker) hasTurnedDownTooMany(knownFeasible bool) bool {
	const least, perRate = 12, 2
	limit := least + perRate*m.profile.rate
	if knownFeasible {
		limit *= 200
	}
	return m.wishes.needed != anyEffort && m.wishes.turnedDown > limit+bandPatiences*m.wishes.patience
}

// measureTypicalEffort gives the efforts near the median of a sample that is the same for every seed.
func (m *maker) measureTypicalEffort(ctx context.Context) (*interval, error) {
	efforts := make([]int, 21)
	m.source.Seed(0, 0)
	for i := range efforts {
		knownFeasible := i > 0
		puzzle, err := m.next(ctx, knownFeasible)
		if err != nil {
			return nil, err
		}
		efforts[i] = puzzle.Effort
	}
	slices.Sort(efforts)
	median := efforts[len(efforts)/2]
	margin := median/10 + 1
	return &interval{median - margin, median + margin}, nil
}

// reachFound is the efforts that can be had. With clues or a technique of its own, a request has only what was seen.
func (m *maker) reachFound() EffortRange {
	reach := m.profile.reach
	if m.hasClueRange() || m.Requires != "" || m.hasStrictSymmetry() {
		reach = m.wishes.found
	}
	return EffortRange{reach.least, reach.most}
}

func (m *maker) tooRare() error {
	if m.wishes.needed != anyEffort && m.wishes.turnedDown > 0 {
		return refuse("effort", "%s %s puzzles like this are too rare with an effort of %s; "+
			"write a range within %s", m.Level, m.Kind, m.wishes.needed, m.reachFound())
	}
	if m.hasClueRange() {
		return refuse("clues",
			"%s %s puzzles with %s clues and symmetry %s are too rare to find; widen the range, or leave clues out",
			m.Level, m.Kind, m.clues, m.Symmetry)
	}
	return refuse("difficulty",
		"%s %s puzzles like this are too rare to find; try another symmetry or level", m.Level, m.Kind)
}

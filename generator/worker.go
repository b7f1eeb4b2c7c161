package generator

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// workshop fills orders for one goroutine, and keeps a maker for each request.
type workshop struct {
	seed   uint64
	makers map[Request]*maker
}

type result struct {
	puzzle      sudoku.Graded
	fingerprint uint64
	err         error
}

func (w *workshop) makerFor(request Request) (*maker, error) {
	if m := w.makers[request]; m != nil {
		return m, nil
	}
	recipe, err := request.recipe()
	if err != nil {
		return nil, err
	}
	if w.makers == nil {
		w.makers = map[Request]*maker{}
	}
	w.makers[request] = newMaker(recipe)
	return w.makers[request], nil
}

func (w *workshop) make(ctx context.Context, order Order, attempt int) result {
	if err := ctx.Err(); err != nil {
		return result{err: err}
	}
	m, err := w.makerFor(order.Request)
	if err != nil {
		return result{err: err}
	}
	if order.Typical && m.typical == nil {
		m.proven = false
		if m.typical, err = m.typicalEfforts(ctx); err != nil {
			return result{err: err}
		}
	}
	m.proven = order.proven
	hash := sha256.Sum256(fmt.Appendf(nil, "%d %d %d %d %d %d %d %s %d %d %s", w.seed, m.Kind.Size, m.Kind.Variant,
		m.Level, m.Symmetry, m.MinClues, m.MaxClues, m.Requires, order.Index, attempt, order.Series))
	m.source.Seed(binary.LittleEndian.Uint64(hash[:]), binary.LittleEndian.Uint64(hash[8:]))
	for {
		puzzle, err := m.next(ctx)
		if err != nil {
			return result{err: err}
		}
		if !order.Typical || puzzle.Effort >= m.typical.least && puzzle.Effort <= m.typical.most {
			return result{puzzle: puzzle, fingerprint: puzzle.Fingerprint()}
		}
	}
}

func (m *maker) next(ctx context.Context) (sudoku.Graded, error) {
	for spent := 0; !m.walk(&spent); {
		if err := ctx.Err(); err != nil {
			return sudoku.Graded{}, err
		}
		if spent > m.patience() {
			return sudoku.Graded{}, m.giveUp()
		}
	}
	puzzle := sudoku.Graded{Puzzle: m.puzzle, Solution: slices.Clone(m.solution), Grade: m.work.Grade(m.puzzle, m.solution)}
	puzzle.Givens = slices.Clone(puzzle.Givens)
	return puzzle, nil
}

// typicalEfforts measures a sample that is the same for every seed.
func (m *maker) typicalEfforts(ctx context.Context) (*span, error) {
	efforts := make([]int, 21)
	m.source.Seed(0, 0)
	for i := range efforts {
		puzzle, err := m.next(ctx)
		if err != nil {
			return nil, err
		}
		efforts[i], m.proven = puzzle.Effort, true
	}
	slices.Sort(efforts)
	median := efforts[len(efforts)/2]
	return &span{median - median/10 - 1, median + median/10 + 1}, nil
}

func (m *maker) giveUp() error {
	if m.ownClues() {
		return refuse("clues", "%s %s puzzles with %s clues and symmetry %s are too rare to find; widen the range, or leave clues out",
			m.Level, m.Kind, m.clues, m.Symmetry)
	}
	return refuse("difficulty", "%s %s puzzles like this are too rare to find; try another symmetry or level", m.Level, m.Kind)
}

package build

import (
	"context"
	"crypto/sha256"
	"slices"
	"sync"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file makes a plan's puzzles in the background, and hands them on to the next plan that needs the same ones.

// recipe is all that decides a plan's new puzzles.
type recipe struct {
	origin origin
	orders []generator.Order
}

// origin is the seed, and what tells the puzzles that must not be made.
type origin struct {
	seed   uint64
	lock   [sha256.Size]byte
	barred uint64
}

func recipeOf(p *Plan) recipe {
	r := recipe{origin: origin{p.lock.Seed, sha256.Sum256(p.lockFile.found), p.barred.sum}}
	for _, s := range p.missing {
		r.orders = append(r.orders, s.order(p.spec))
	}
	return r
}

// sharedStart counts the first puzzles that a recipe can take over from another, which has made so many.
// The generator keeps count of each request's repeats, so a request is taken over whole or not at all.
func (r recipe) sharedStart(other recipe, made int) int {
	if r.origin != other.origin {
		return 0
	}
	lastOf := map[generator.Request]int{}
	for i, order := range r.orders {
		lastOf[order.Request] = i
	}
	shared, mustReach := 0, 0
	for i := 0; i < min(len(r.orders), made) && r.orders[i] == other.orders[i]; i++ {
		mustReach = max(mustReach, lastOf[r.orders[i].Request])
		if i == mustReach {
			shared = i + 1
		}
	}
	return shared
}

// making is one run of the generator. Any goroutine may look at it.
type making struct {
	recipe recipe
	cancel context.CancelFunc

	mutex   sync.Mutex
	users   int             // the previews that have not been stopped
	made    []sudoku.Graded // It only grows.
	err     error
	changed chan struct{} // It is closed and replaced whenever those two change.
}

// startMaking joins an earlier run that has the same recipe. Else it starts a new one with what it can take over.
// earlier may be nil.
func (p *Plan) startMaking(workers Workers, earlier *making) *making {
	m := &making{recipe: recipeOf(p), users: 1, changed: make(chan struct{})}
	if earlier != nil {
		isSame := m.recipe.origin == earlier.recipe.origin && slices.Equal(m.recipe.orders, earlier.recipe.orders)
		if isSame && earlier.join() {
			return earlier
		}
		made, _, _ := earlier.state()
		m.made = slices.Clone(made[:m.recipe.sharedStart(earlier.recipe, len(made))])
	}
	ctx, cancel := context.WithCancel(context.Background())
	m.cancel = cancel
	go func(first []sudoku.Graded) {
		defer cancel()
		for puzzle, err := range p.generate(ctx, workers, first) {
			m.add(puzzle, err)
		}
	}(m.made)
	return m
}

// join reports whether the run still has a user, and then counts one more.
func (m *making) join() bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.users == 0 {
		return false
	}
	m.users++
	return true
}

// leave stops the run with its last user.
func (m *making) leave() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.users--
	if m.users == 0 {
		m.cancel()
	}
}

func (m *making) add(puzzle sudoku.Graded, err error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if err == nil {
		m.made = append(m.made, puzzle)
	}
	m.err = err
	close(m.changed)
	m.changed = make(chan struct{})
}

func (m *making) state() (made []sudoku.Graded, changed <-chan struct{}, err error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.made, m.changed, m.err
}

// await returns once so many puzzles are made, or with the error that stopped the run short of that.
func (m *making) await(ctx context.Context, count int) ([]sudoku.Graded, error) {
	for {
		made, changed, err := m.state()
		if len(made) >= count {
			return made, nil
		}
		if err != nil {
			return nil, err
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

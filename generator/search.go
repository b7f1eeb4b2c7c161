package generator

import (
	"errors"
	"slices"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// standing is how near a puzzle is to the recipe.
type standing int

const (
	tooEasy   standing = iota
	lacking            // of the level, but without the technique
	tooHard            // and not yet seen to use the technique
	promising          // too hard, but a clue or two more may leave just what is wanted
	right
)

func (m *maker) assess() (standing, solver.Progress) {
	progress := m.work.Probe(m.puzzle, solver.Trial{Limit: m.ceiling(), Unique: true, Resists: m.resists()})
	usesIt := m.Requires == "" || progress.Uses(m.Requires) ||
		m.Requires == anyChain && slices.ContainsFunc(chains, progress.Uses)
	switch {
	case progress.Left > 0 && usesIt:
		return promising, progress
	case progress.Left > 0:
		return tooHard, progress
	case sudoku.LevelOf(m.puzzle, progress.Rating) != m.Level:
		return tooEasy, progress
	case usesIt:
		return right, progress
	}
	return lacking, progress
}

// resists is how many cells the basic techniques must leave for a puzzle to be worth grading.
func (m *maker) resists() int {
	switch {
	case m.Level < hard || m.Requires == "claiming":
		return 0
	case m.Level == extreme && !m.ownClues():
		return 42 // below that, nearly all are a master's, and those are slow to tell apart
	}
	return 1
}

// walk digs a new grid, then swaps clues and keeps what comes no farther from
// the recipe. It reports whether it got there, and counts its digs in spent.
// One walk gives one puzzle at most, so that no two resemble each other.
func (m *maker) walk(spent *int) bool {
	m.start()
	if m.Kind.Variant.Has(killer) {
		if m.Level > easy {
			return m.walkCages(spent)
		}
		m.puzzle.Cages = newCaging(m).cages()
	}
	stop := m.stops[m.random.IntN(len(m.stops))]
	m.shuffle()
	m.dig(stop, len(m.orbits)/3)
	best := -1 << 30
	for step := 0; step < m.walkLength(); step++ {
		*spent++
		score := -10 * max(m.given-m.clues.most, 0)
		if score == 0 {
			copy(m.bare, m.puzzle.Givens)
			standing, progress := m.assess()
			if standing == right || standing == promising && m.ease(progress) {
				if m.pad() && m.rulesMatter() {
					return true
				}
				m.restore(m.bare)
				standing = tooEasy
			}
			if score = 1000 * int(standing); standing == tooEasy {
				score = int(progress.Rating)
			}
		}
		if score >= best {
			best = score
			copy(m.kept, m.puzzle.Givens)
		}
		for tries := 0; tries < 8; tries++ {
			if m.restore(m.kept); m.swapClues(stop) {
				break
			}
		}
	}
	return false
}

// walkLength is short for what a fresh grid often gives at once.
func (m *maker) walkLength() int {
	switch {
	case m.ownClues() || m.Requires != "":
		return 200
	case m.Level <= easy:
		return 1
	}
	return 20
}

// swapClues gives a few more clues, digs again with those last, and reports whether anything changed.
func (m *maker) swapClues(stop int) bool {
	m.shuffle()
	last := len(m.order)
	for i, wanted := 0, 2+m.random.IntN(2); i < last && len(m.order)-last < wanted; i++ {
		if orbit := m.orbits[m.order[i]]; !m.isGiven(orbit) {
			m.give(orbit)
			last--
			m.order[i], m.order[last] = m.order[last], m.order[i]
		}
	}
	m.dig(stop, 1)
	return !slices.Equal(m.kept, m.puzzle.Givens)
}

// ease adds clues where a solver of the level is stuck, until the puzzle is
// right. If none makes it so, it leaves the puzzle as it was.
func (m *maker) ease(stuck solver.Progress) bool {
	var helpful, added [][]int
	for _, i := range m.order {
		if orbit := m.orbits[i]; slices.ContainsFunc(orbit, func(cell int) bool { return stuck.Grid[cell] == 0 }) {
			helpful = append(helpful, orbit)
		}
	}
	for _, orbit := range helpful {
		if m.given+len(orbit) > m.clues.most || len(added) > 1 {
			continue
		}
		m.give(orbit)
		switch standing, _ := m.assess(); standing {
		case right:
			return true
		case promising:
			added = append(added, orbit)
		default:
			m.blank(orbit)
		}
	}
	for _, orbit := range added {
		m.blank(orbit)
	}
	return false
}

// pad adds clues that keep the puzzle right, and reports whether it now has enough.
func (m *maker) pad() bool {
	for _, i := range m.order {
		if orbit := m.orbits[i]; m.given < m.clues.least && m.given+len(orbit) <= m.clues.most && !m.isGiven(orbit) {
			m.give(orbit)
			if standing, _ := m.assess(); standing != right {
				m.blank(orbit)
			}
		}
	}
	return m.given >= m.clues.least
}

// rulesMatter reports whether the puzzle has several solutions without any one of its extra rules.
func (m *maker) rulesMatter() bool {
	for _, rule := range []sudoku.Variant{x, hyper, killer} {
		if !m.Kind.Variant.Has(rule) || m.Level == beginner {
			continue
		}
		plain := m.puzzle
		plain.Shape, _ = sudoku.NewShape(sudoku.Kind{Size: m.Kind.Size, Variant: m.Kind.Variant &^ rule}, plain.Shape.Regions())
		if rule == killer {
			plain.Cages = nil
		}
		if _, err := solver.Solve(plain); !errors.Is(err, solver.ErrManySolutions) {
			return false
		}
	}
	return true
}

// patience is the number of digs after which a search gives up: some seconds'
// worth for the first puzzle with the user's own range of clues, and far more for what is known to work.
func (m *maker) patience() int {
	cells := len(m.puzzle.Givens)
	digs := 120_000
	if !m.exactDigging() {
		digs = 40_000_000 / (cells * cells * int(m.Level))
	}
	if m.Level >= master {
		digs /= 8
	}
	if m.proven || !m.ownClues() {
		digs *= 200
	}
	return digs
}

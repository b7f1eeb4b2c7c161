package generator

import (
	"math"
	"slices"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// closeness is how near a puzzle is to the request. A higher value is nearer.
type closeness int

const (
	tooEasy        closeness = iota
	lacksTechnique           // of the level, but without the required technique
	tooHard                  // and not yet seen to use the technique
	needsClues               // too hard, but a clue or two more may leave just what is wanted
	matches
)

// assess solves the puzzle with the level's techniques, and compares it with the request.
func (m *maker) assess() (closeness, solver.Progress) {
	progress := m.workspace.Probe(m.puzzle, solver.Trial{Limit: m.ceiling(), Unique: true, Resists: m.skipBelow()})
	if progress.Skipped {
		return tooEasy, progress
	}
	usesTechnique := m.Requires == "" || progress.Uses(m.Requires) ||
		m.Requires == anyChain && slices.ContainsFunc(chains, progress.Uses)
	switch {
	case progress.Left > 0 && usesTechnique:
		return needsClues, progress
	case progress.Left > 0:
		return tooHard, progress
	case !m.solvedAtLevel(progress):
		return tooEasy, progress
	case usesTechnique:
		return matches, progress
	}
	return lacksTechnique, progress
}

// solvedAtLevel reports whether a probe filled the grid, and needed just the level that was asked for.
func (m *maker) solvedAtLevel(progress solver.Progress) bool {
	return progress.Left == 0 && sudoku.LevelOf(m.puzzle, progress.Rating) == m.Level
}

// skipBelow is how many cells the basic techniques must leave for a puzzle to be worth grading.
func (m *maker) skipBelow() int {
	switch {
	case m.Level < hard || m.Requires == "claiming":
		return 0
	case m.Level == extreme && !m.hasClueRange():
		// With fewer cells left nearly every puzzle is only a master's, and it takes long to find that out.
		return 42
	}
	return 1
}

// search digs a new grid, and then climbs towards the request: it swaps a few
// clues, and keeps the change unless the score falls. It reports whether the
// puzzle now meets the request, and adds the puzzles that it tried to m.attempts.
// One search gives one puzzle at most, so that no two resemble each other.
func (m *maker) search() bool {
	m.startFromFullGrid()
	switch {
	case m.hasNoGivens():
		return m.searchCages()
	case m.cageStyle != nil:
		newCageLayout(m).write()
	default:
		m.placeMarks()
	}
	// Marks may keep some cells from being given, and the rest must then be enough.
	if len(m.order) < len(m.orbits) && m.workspace.Probe(m.puzzle, solver.Trial{Limit: m.ceiling()}).Left > 0 {
		m.attempts++
		return false
	}
	fewest := m.digTargets[m.random.IntN(len(m.digTargets))]
	if m.wantsMoreEffort() && !m.hasClueRange() {
		fewest = m.possibleClues(len(m.puzzle.Shape.Cells())).least
		if m.Level > easy {
			fewest = 0
		}
	}
	m.shuffleOrbits()
	m.dig(fewest, len(m.orbits)/3)
	bestScore := math.MinInt
	for range m.attemptsPerGrid() {
		m.attempts++
		score, finished := m.finishOrScore()
		if finished {
			return true
		}
		if score >= bestScore {
			bestScore = score
			copy(m.best, m.puzzle.Givens)
		}
		// A swap often ends at the clues that it began with, so it gets several tries.
		for range 8 {
			m.setGivens(m.best)
			m.swapClues(fewest)
			if !slices.Equal(m.best, m.puzzle.Givens) {
				break
			}
		}
	}
	return false
}

// finishOrScore tries to make the puzzle meet the request by adding clues. If
// that fails it leaves the puzzle as it was, and scores it. Too many clues score
// lowest, then puzzles that are too easy, by their rating, then the rest by their closeness, and highest
// those that lack only effort.
func (m *maker) finishOrScore() (score int, finished bool) {
	if surplus := m.clueCount - m.clues.most; surplus > 0 {
		return -10 * surplus, false
	}
	copy(m.saved, m.puzzle.Givens)
	near, progress := m.assess()
	if near == needsClues && m.addCluesWhereStuck(progress) {
		near = matches
	}
	if near == matches {
		effort, met := 0, false
		if m.wantsMoreEffort() && !m.hasClueRange() || m.addCluesToMinimum() {
			effort, met = m.meetWishes()
		}
		if met {
			return 0, true
		}
		m.setGivens(m.saved)
		if effort > 0 && effort < m.wishes.effort.least {
			return 1000*int(matches) + effort, false
		}
		near = tooEasy
	}
	if near == tooEasy {
		return int(progress.Rating), false
	}
	return 1000 * int(near), false
}

// attemptsPerGrid is low for a request that a new grid often meets at once.
func (m *maker) attemptsPerGrid() int {
	switch {
	case m.hasClueRange() || m.Requires != "":
		return 200
	case m.Level <= easy && !m.wantsMoreEffort():
		return 1
	}
	return 20
}

// swapClues adds two or three orbits of clues, and digs again. The new ones are dug last, so that others go instead.
func (m *maker) swapClues(fewest int) {
	m.shuffleOrbits()
	wanted := 2 + m.random.IntN(2)
	last := len(m.order) // the added orbits are moved to this index and beyond
	for i := 0; i < last && len(m.order)-last < wanted; i++ {
		if orbit := m.orbits[m.order[i]]; !m.isGiven(orbit) {
			m.addClues(orbit)
			last--
			m.order[i], m.order[last] = m.order[last], m.order[i]
		}
	}
	m.dig(fewest, 1)
}

// addCluesWhereStuck adds up to two orbits among the cells that a solver of the level
// cannot fill, and reports whether the puzzle then matches. If not, it takes them out again.
func (m *maker) addCluesWhereStuck(stuck solver.Progress) bool {
	var helpful, added [][]int
	for _, i := range m.order {
		if slices.ContainsFunc(m.orbits[i], func(cell int) bool { return stuck.Grid[cell] == 0 }) {
			helpful = append(helpful, m.orbits[i])
		}
	}
	for _, orbit := range helpful {
		if !m.hasRoomFor(orbit) || len(added) > 1 {
			continue
		}
		m.addClues(orbit)
		switch near, _ := m.assess(); near {
		case matches:
			return true
		case needsClues:
			added = append(added, orbit)
		default:
			m.removeClues(orbit)
		}
	}
	for _, orbit := range added {
		m.removeClues(orbit)
	}
	return false
}

// addCluesToMinimum adds clues with which the puzzle still matches, and reports whether it then has enough.
func (m *maker) addCluesToMinimum() bool {
	for _, i := range m.order {
		if m.clueCount >= m.clues.least {
			break
		}
		if orbit := m.orbits[i]; m.hasRoomFor(orbit) && !m.isGiven(orbit) {
			m.addClues(orbit)
			if near, _ := m.assess(); near != matches {
				m.removeClues(orbit)
			}
		}
	}
	return m.clueCount >= m.clues.least
}

func (m *maker) hasRoomFor(orbit []int) bool { return m.clueCount+len(orbit) <= m.clues.most }

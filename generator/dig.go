package generator

import "github.com/sudokubook/sudokubook/solver"

// dig removes what clues it can while one solution remains, in the order of the
// orbits, and leaves at least fewest. A nearly full grid can spare many at once,
// so it starts with batchSize orbits at a time, and halves that at each try.
func (m *maker) dig(fewest, batchSize int) {
	for next := 0; next < len(m.order) && m.clueCount > fewest; {
		cells := m.batch[:0]
		end := next
		for taken := 0; taken < batchSize && end < len(m.order); end++ {
			orbit := m.orbits[m.order[end]]
			if m.isGiven(orbit) && m.clueCount-len(cells)-len(orbit) >= fewest {
				cells = append(cells, orbit...)
				taken++
			}
		}
		m.batch = cells
		if len(cells) == 0 {
			return
		}
		m.removeClues(cells)
		needed := !m.staysUnique(cells)
		if needed {
			m.addClues(cells)
		}
		// The orbits of a batch that failed are tried again in smaller ones.
		if !needed || batchSize == 1 {
			next = end
		}
		batchSize = max(batchSize/2, 1)
	}
}

// digsByCounting reports whether a clue may go whenever one solution remains,
// whatever the level. Only for a classic 9x9 is that quicker than solving by steps.
func (m *maker) digsByCounting() bool { return m.Kind == classicNine }

// staysUnique reports whether the puzzle is sure to have one solution without the cells that were just emptied.
func (m *maker) staysUnique(emptied []int) bool {
	if !m.digsByCounting() {
		// Sound steps that bring the cells back prove that the solution is still unique.
		return m.workspace.Probe(m.puzzle, solver.Trial{Limit: m.ceiling(), Until: emptied}).Left == 0
	}
	for i := range m.unavoidable {
		if m.unavoidable[i].disjoint(&m.clueCells) {
			return false
		}
	}
	other := m.workspace.Rival(m.puzzle, m.solution, emptied)
	if other == nil {
		return true
	}
	m.unavoidable = append(m.unavoidable, differences((*[81]uint8)(other), (*[81]uint8)(m.solution)))
	return false
}

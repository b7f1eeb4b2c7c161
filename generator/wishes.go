package generator

import (
	"cmp"
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// wishes is what an order asks of its puzzle beyond its level. Only the request's own range of effort is a must.
// The rest give way one by one, once enough puzzles have been turned down for them.
type wishes struct {
	effort interval // as it is wanted now
	band   interval // to which that widens
	needed interval // and beyond which it never goes

	only    sudoku.Rating   // or 0
	avoided []sudoku.Rating // of the profile's commonest

	patience, turnedDown int
	found                interval // the efforts of those that were turned down
}

// A wish gives way after a puzzle for each so many that can be made in a second, within these bounds.
const (
	ratePerPatience = 8
	leastPatience   = 2
	mostPatience    = 120
	bandPatiences   = 8 // The band is given up last, and after so many times as long.
)

func (r *resolvedRequest) wishesFor(order Order) wishes {
	w := wishes{
		needed:   r.Effort.interval(),
		patience: min(max(r.profile.rate/ratePerPatience, leastPatience), mostPatience),
	}
	w.band = w.needed
	isOwnChoice := r.hasClueRange() || r.Requires != ""
	if order.InBand && w.needed == anyEffort && !isOwnChoice {
		w.band = r.profile.defaultBand()
	}
	w.effort = w.band
	if aim := order.Aim.interval().and(w.needed); order.Aim != (EffortRange{}) && aim.least <= aim.most {
		w.effort = aim
		w.band = interval{min(w.band.least, aim.least), max(w.band.most, aim.most)}
		if order.Turn == 0 {
			w.patience *= bandPatiences // The aim is all that is asked, so it is held for longer.
		}
	}
	isVaried := r.Level >= medium && r.Level <= expert
	if isVaried && order.Turn > 0 && r.Requires == "" {
		w.takeTurn(r.profile, order)
	}
	return w
}

// takeTurn gives the commonest rating two turns in five, and the next commonest at most two.
func (w *wishes) takeTurn(p profile, order Order) {
	const (
		variedShare = 36 // percent; a level whose commonest rating has less is varied by itself
		leastShare  = 6  // percent; what is rarer is not waited for
	)
	if p.shares[0] < variedShare && order.Aim == (EffortRange{}) || 100-p.shares[0] < leastShare {
		return
	}
	switch order.Turn % 5 {
	case 1, 4:
		w.only = p.ratings[0]
	case 3:
		if 100-p.shares[0]-p.shares[1] >= leastShare {
			w.avoided = p.ratings[:]
			break
		}
		fallthrough
	default:
		w.avoided = p.ratings[:1]
	}
}

// areNone reports whether any puzzle of the level will do.
func (w *wishes) areNone() bool { return w.effort == anyEffort && w.only == 0 && w.avoided == nil }

func (w *wishes) allowRating(rating sudoku.Rating) bool {
	return (w.only == 0 || w.only == rating) && !slices.Contains(w.avoided, rating)
}

// turnDown counts a puzzle that had the level, and lets a wish give way if its time has come.
func (w *wishes) turnDown(effort int) {
	w.found = interval{min(cmp.Or(w.found.least, effort), effort), max(w.found.most, effort)}
	w.turnedDown++
	if w.turnedDown%w.patience != 0 {
		return
	}
	hasRating := w.only != 0 || w.avoided != nil
	switch rounds := w.turnedDown / w.patience; {
	case hasRating && (rounds > 1 || w.effort == w.band):
		w.only, w.avoided = 0, nil
	case w.effort != w.band:
		more := (w.effort.most-w.effort.least)/2 + 1
		w.effort = interval{w.effort.least - more, w.effort.most + min(more, noMost-w.effort.most)}.and(w.band)
	case rounds >= bandPatiences:
		w.effort, w.band = w.needed, w.needed
	}
}

// meetWishes takes a puzzle that has the level. It reports whether the puzzle is as wished, if need be after it has
// added clues. If not, the puzzle may have more clues than before, and effort is the one that it came with.
func (m *maker) meetWishes() (effort int, met bool) {
	if !m.isFit() {
		return 0, false
	}
	w := &m.wishes
	if w.areNone() {
		return 0, true
	}
	grade := m.workspace.Grade(m.puzzle, m.solution)
	if w.effort.contains(grade.Effort) && w.allowRating(grade.Rating) {
		return grade.Effort, true
	}
	if grade.Effort > w.effort.most && m.ease() {
		return grade.Effort, true
	}
	w.turnDown(grade.Effort)
	return grade.Effort, false
}

// ease adds clues to a puzzle that takes too long, and reports whether it is then as wished.
// A puzzle has many such neighbours, and they are far quicker to try than a new one is to find.
func (m *maker) ease() bool {
	w := &m.wishes
	for _, i := range m.order {
		orbit := m.orbits[i]
		if m.isGiven(orbit) || m.clueCount+len(orbit) > m.mostEased {
			continue
		}
		m.addClues(orbit)
		if near, _ := m.assess(); near == matches {
			grade := m.workspace.Grade(m.puzzle, m.solution)
			if w.effort.contains(grade.Effort) && w.allowRating(grade.Rating) && m.isFit() {
				return true
			}
			if grade.Effort > w.effort.most {
				continue
			}
		}
		m.removeClues(orbit)
	}
	return false
}

// wantsMoreEffort reports whether most puzzles of the level would be too quick.
func (m *maker) wantsMoreEffort() bool { return m.wishes.effort.least > m.profile.median }

// isFit holds a puzzle to what is asked of all: each rule is needed, and a beginner is shown every symbol.
func (m *maker) isFit() bool {
	if m.Level == beginner {
		return givenDigits(m.puzzle) == m.Kind.Size
	}
	return m.needsEveryRule()
}

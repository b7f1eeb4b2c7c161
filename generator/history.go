package generator

import (
	"fmt"
	"hash/fnv"
	"maps"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// largestSmall is the largest size that has so few puzzles that they may have to come again in disguise.
const largestSmall = 6

// History holds puzzles that must not be made again. Nor are their disguises, except at 6x6 and under once those
// are hard to avoid. Its zero value is empty and ready. A nil History stays empty, and every
// History ignores a puzzle that fails sudoku.Puzzle.Check.
type History struct {
	// Each of these is true where the puzzle is retired, so that it may come back as a last resort.
	disguises map[uint64]bool // by fingerprint
	copies    map[uint64]bool // of small puzzles, by copyKey
}

// identity is how a history knows a puzzle.
type identity struct {
	fingerprint uint64
	copyKey     uint64 // 0 unless the puzzle is small
}

func identify(p sudoku.Puzzle) identity {
	id := identity{fingerprint: p.Fingerprint()}
	if kind := p.Shape.Kind(); kind.Size <= largestSmall {
		hash := fnv.New64a()
		_, _ = hash.Write(p.Givens) // A hash takes all that it is given.
		_, _ = hash.Write(p.Shape.Regions())
		if p.Cages != nil || p.Marks != nil {
			_, _ = fmt.Fprint(hash, p.Cages, p.Marks)
		}
		id.copyKey = hash.Sum64() + uint64(kind.Variant) | 1
	}
	return id
}

// Add bars the puzzle for good, and reports whether it was new, even in disguise.
// It reports false for one that it ignores.
func (h *History) Add(p sudoku.Puzzle) bool {
	if !h.accepts(p) {
		return false
	}
	id := identify(p)
	_, known := h.disguises[id.fingerprint]
	h.note(id, false)
	return !known
}

// Retire bars the puzzle for as long as others are left, which only a 4x4 runs out of.
func (h *History) Retire(p sudoku.Puzzle) {
	if h.accepts(p) {
		h.note(identify(p), true)
	}
}

// Bars reports whether the puzzle, or a disguise of it, was given to Add.
func (h *History) Bars(p sudoku.Puzzle) bool {
	if !h.accepts(p) {
		return false
	}
	retired, known := h.disguises[p.Fingerprint()]
	return known && !retired
}

// Tolerates reports whether the puzzle is of 6x6 or under, and no exact copy of one that was given to Add.
// Such a puzzle may be made even though Bars is true of it.
func (h *History) Tolerates(p sudoku.Puzzle) bool {
	if !h.accepts(p) || p.Shape.Kind().Size > largestSmall {
		return false
	}
	retired, known := h.copies[identify(p).copyKey]
	return !known || retired
}

// Clone returns a history that can be changed without changing this one.
func (h *History) Clone() *History {
	if h == nil {
		return nil
	}
	return &History{disguises: maps.Clone(h.disguises), copies: maps.Clone(h.copies)}
}

func (h *History) accepts(p sudoku.Puzzle) bool { return h != nil && p.Check() == nil }

// hasCopy is true of a puzzle that cannot be made even when disguises are let in.
func (h *History) hasCopy(id identity) (known bool) {
	if id.copyKey == 0 {
		_, known = h.disguises[id.fingerprint]
	} else {
		_, known = h.copies[id.copyKey]
	}
	return known
}

// note never retires what is barred for good.
func (h *History) note(id identity, retired bool) {
	if h.disguises == nil {
		h.disguises = map[uint64]bool{}
		h.copies = map[uint64]bool{}
	}
	set := func(in map[uint64]bool, key uint64) {
		if _, known := in[key]; !known || !retired {
			in[key] = retired
		}
	}
	set(h.disguises, id.fingerprint)
	if id.copyKey != 0 {
		set(h.copies, id.copyKey)
	}
}

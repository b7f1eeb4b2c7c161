package generator

import (
	"maps"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// History holds puzzles that must not be made again, not even in disguise.
// Its zero value is empty and ready. A nil History stays empty, and every
// History ignores a puzzle that fails sudoku.Puzzle.Check.
type History struct {
	retired map[uint64]bool // by fingerprint: true where the puzzle may come back as a last resort
}

// Add bars the puzzle for good, and reports whether it was new. It reports false for one that it ignores.
func (h *History) Add(p sudoku.Puzzle) bool {
	return h.accepts(p) && h.note(p.Fingerprint(), false)
}

// Retire bars the puzzle for as long as others are left, which only a 4x4 runs out of.
func (h *History) Retire(p sudoku.Puzzle) {
	if !h.accepts(p) {
		return
	}
	if key := p.Fingerprint(); !h.knows(key) {
		h.note(key, true)
	}
}

// Bars reports whether the puzzle, or a disguise of it, was given to Add.
func (h *History) Bars(p sudoku.Puzzle) bool {
	if !h.accepts(p) {
		return false
	}
	retired, known := h.retired[p.Fingerprint()]
	return known && !retired
}

// Clone returns a history that can be changed without changing this one.
func (h *History) Clone() *History {
	if h == nil {
		return nil
	}
	return &History{retired: maps.Clone(h.retired)}
}

func (h *History) accepts(p sudoku.Puzzle) bool { return h != nil && p.Check() == nil }

func (h *History) knows(key uint64) bool {
	_, known := h.retired[key]
	return known
}

func (h *History) note(key uint64, retired bool) (isNew bool) {
	if h.retired == nil {
		h.retired = map[uint64]bool{}
	}
	isNew = !h.knows(key)
	h.retired[key] = retired
	return isNew
}

// Package lock keeps a book's puzzles, so that every later build prints the same ones. It forgets nothing.
package lock

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Lock is all that earlier builds of a spec made.
type Lock struct {
	Seed  uint64
	Seeds map[string]uint64 // the spec's own seed, or "none" -> the seed in use for it
	Date  time.Time         // of the first build; PDFs carry it
	Sets  []*Set

	byKey map[Key]*Set
}

// Key is what a set is known by. Its names are those of a spec, which do not change between releases.
type Key struct {
	Size       int    `json:"size,omitempty"`
	Variant    string `json:"variant,omitempty"`
	Difficulty string `json:"difficulty,omitempty"`
	Symmetry   string `json:"symmetry,omitempty"`
	Clues      string `json:"clues,omitempty"`
	Requires   string `json:"requires,omitempty"`
	File       bool   `json:"file,omitempty"` // the user's own puzzles
	Twin       int    `json:"twin,omitempty"` // sets like it that come before it
	Edition    string `json:"edition,omitempty"`
	Seed       uint64 `json:"seed"`
}

// KeyOf describes a resolved request.
func KeyOf(r generator.Request) Key {
	key := Key{
		Size: r.Kind.Size, Variant: r.Kind.Variant.String(), Difficulty: r.Level.String(),
		Symmetry: r.Symmetry.String(), Requires: string(r.Requires),
	}
	if r.MaxClues != 0 {
		key.Clues = fmt.Sprint(r.MinClues, "-", r.MaxClues)
	}
	return key
}

// Set is every puzzle that was ever made for one key.
type Set struct {
	Key
	Order     []int `json:"order"`               // the entries as they were last printed
	Position  int   `json:"position,omitempty"`  // in the issue of its date, from 1, if that has it
	Published bool  `json:"published,omitempty"` // its date has passed, so it never changes

	Entries []*Entry `json:"-"` // oldest first
}

// Entry is one puzzle of a set.
type Entry struct {
	sudoku.Graded
	Number   int  // as printed; 0 once it is retired
	Slot     int  // which of the set's puzzles it is, in the order of their making
	Replaced bool // the user turned it down
}

// New returns an empty lock.
func New() *Lock { return &Lock{Seeds: map[string]uint64{}, byKey: map[Key]*Set{}} }

// Set finds a set, or starts it.
func (l *Lock) Set(key Key) *Set {
	if l.byKey[key] == nil {
		l.byKey[key] = &Set{Key: key}
		l.Sets = append(l.Sets, l.byKey[key])
	}
	return l.byKey[key]
}

// Printed lists the set's entries as they were last printed.
func (s *Set) Printed() []*Entry {
	entries := make([]*Entry, len(s.Order))
	for i, at := range s.Order {
		entries[i] = s.Entries[at]
	}
	return entries
}

// Print records the entries, which are the set's own, as the printed ones.
func (s *Set) Print(entries []*Entry) {
	at := make(map[*Entry]int, len(s.Entries))
	for i, entry := range s.Entries {
		at[entry] = i
	}
	s.Order = s.Order[:0]
	for _, entry := range entries {
		s.Order = append(s.Order, at[entry])
	}
}

// DrawSeed gives a seed that is short enough to type.
func DrawSeed() uint64 { return 1 + rand.Uint64N(999_999_999) }

// ChooseSeed settles the seed of this build. own is the spec's and forced the command line's; either may be nil.
func (l *Lock) ChooseSeed(own, forced *uint64, fresh bool) {
	name := "none"
	if own != nil {
		name = strconv.FormatUint(*own, 10)
	}
	standing, known := l.Seeds[name]
	switch {
	case forced != nil:
		l.Seed = *forced
	case fresh || own == nil && len(l.Seeds) == 0:
		for l.Seed = DrawSeed(); slices.ContainsFunc(l.Sets, func(s *Set) bool { return s.Seed == l.Seed }); {
			l.Seed = DrawSeed()
		}
	case known:
		l.Seed = standing
	case own != nil:
		l.Seed = *own
	} // Else the spec has lost its seed line, which is no reason for new puzzles.
	l.Seeds[name] = l.Seed
}

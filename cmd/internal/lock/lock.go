// Package lock keeps a book's puzzles, so that every later build prints the same ones. It forgets nothing.
//
// A build starts from [Parse], or from [New] where there is no lock yet. It settles its seed with
// [Lock.ChooseSeed], finds the puzzles of each set with [Lock.Set], adds the new ones to a [Lock.Clone], and
// writes that with [Lock.Bytes]. The package itself reads and writes no file.
package lock

import (
	"fmt"
	"maps"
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

	Volume int // of its series, as last built; 0 if the book has never had one

	FirstNumber int              // as a paper's spec last stated it
	Issues      map[string]Issue // by date
	Files       map[string]File  // by path
	Undo        *Undo            // nil if there is nothing to take back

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
	Effort     string `json:"effort,omitempty"`
	Climb      string `json:"climb,omitempty"` // of which this is the stage of one level
	File       bool   `json:"file,omitempty"`  // the user's own puzzles
	Twin       int    `json:"twin,omitempty"`  // sets like it that come before it
	Owner
	Volume int    `json:"volume,omitempty"`
	Seed   uint64 `json:"seed"`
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
	Order     []int `json:"order"`               // indexes of the entries as they were last printed
	Position  int   `json:"position,omitempty"`  // in the issue or sheet of its date, from 1, if that has it
	Published bool  `json:"published,omitempty"` // its date has passed, so it never changes

	SolutionAfter int `json:"solution_after,omitempty"` // issues; 0 stands for one
	Prize         int `json:"prize,omitempty"`          // cells to send in

	Words []string `json:"words,omitempty"` // that its puzzles were made to hide, in turn

	Group  string   `json:"group,omitempty"`  // of a term's pupil, on that date
	Pupils []string `json:"pupils,omitempty"` // who share it

	Symbols string `json:"symbols,omitempty"` // of a term's sheet: their name or word, or OwnSymbols

	Entries []*Entry `json:"-"` // oldest first

	index int // among the lock's sets
}

// Delay counts the issues from the set's own to the one that carries its solutions.
func (s *Set) Delay() int { return max(s.SolutionAfter, 1) }

// Entry is one puzzle of a set.
type Entry struct {
	sudoku.Graded
	Number   int  // as printed; 0 once it is retired
	Slot     int  // which of the set's puzzles it is, in the order of their making
	Replaced bool // the user turned it down
}

// New returns an empty lock.
func New() *Lock {
	return &Lock{
		Seeds:  map[string]uint64{},
		Issues: map[string]Issue{},
		Files:  map[string]File{},
		byKey:  map[Key]*Set{},
	}
}

// Clone returns a lock that can be changed without changing this one. Only what never changes, such as the
// puzzles' grids, is shared.
func (l *Lock) Clone() *Lock {
	clone := New()
	clone.Seed = l.Seed
	clone.Seeds = maps.Clone(l.Seeds)
	clone.Date = l.Date
	clone.Volume = l.Volume
	clone.FirstNumber = l.FirstNumber
	clone.Issues = maps.Clone(l.Issues)
	clone.Files = maps.Clone(l.Files)
	clone.Undo = l.Undo
	for _, set := range l.Sets {
		copied := clone.Set(set.Key)
		*copied = *set
		copied.Order = slices.Clone(set.Order)
		copied.Pupils = slices.Clone(set.Pupils)
		copied.Entries = make([]*Entry, len(set.Entries))
		for i, entry := range set.Entries {
			copied.Entries[i] = new(*entry)
		}
	}
	return clone
}

// Set finds a set, or starts it.
func (l *Lock) Set(key Key) *Set {
	if l.byKey[key] == nil {
		l.byKey[key] = &Set{Key: key, index: len(l.Sets)}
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

// Add appends an entry, and returns its index.
func (s *Set) Add(entry *Entry) int {
	s.Entries = append(s.Entries, entry)
	return len(s.Entries) - 1
}

// SeedChoice is what decides a build's seed, beside the lock.
type SeedChoice struct {
	Spec   *uint64       // the spec's seed, if it has one
	Forced *uint64       // the command line's, if it has one
	Fresh  bool          // a new seed is asked for
	Draw   func() uint64 // gives a seed at random
}

// ChooseSeed settles the seed of this build, and remembers it for the next one with the same seed in its spec.
func (l *Lock) ChooseSeed(choice SeedChoice) {
	name := "none"
	if choice.Spec != nil {
		name = strconv.FormatUint(*choice.Spec, 10)
	}
	remembered, known := l.Seeds[name]
	firstWithoutSeed := choice.Spec == nil && len(l.Seeds) == 0
	switch {
	case choice.Forced != nil:
		l.Seed = *choice.Forced
	case choice.Fresh || firstWithoutSeed:
		l.Seed = l.unusedSeed(choice.Draw)
	case known:
		l.Seed = remembered
	case choice.Spec != nil:
		l.Seed = *choice.Spec
	default:
		// The spec has lost its seed line, which is no reason for new puzzles.
	}
	l.Seeds[name] = l.Seed
}

// ChooseVolume settles the volume of this build. Each volume has sets of its own. But a book that gets its first
// volume number may be in print, so it keeps its puzzles, and so does one whose spec has lost the number.
func (l *Lock) ChooseVolume(volume int) {
	if volume == 0 {
		return
	}
	if l.Volume == 0 {
		clear(l.byKey)
		for _, set := range l.Sets {
			set.Volume = volume
			l.byKey[set.Key] = set
		}
	}
	l.Volume = volume
}

func (l *Lock) unusedSeed(draw func() uint64) uint64 {
	for {
		seed := draw()
		if !slices.ContainsFunc(l.Sets, func(s *Set) bool { return s.Seed == seed }) {
			return seed
		}
	}
}

package build

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// entriesOf streams the well-formed puzzles of a file that the spec names, and records the others as faults.
func (b *build) entriesOf(path spec.Path) iter.Seq2[report.Place, puzzlefile.Entry] {
	return func(yield func(report.Place, puzzlefile.Entry) bool) {
		data, err := spec.ReadPlain(path.Name)
		if err != nil {
			b.Refuse(path.Key, "%s cannot be read: %v", path.Name, err)
			return
		}
		for entry, err := range puzzlefile.Read(data) {
			place := report.Place{File: path.Name, Line: entry.Line}
			if err != nil {
				b.Faults.Add(place, "%v", err)
			} else if !yield(place, entry) {
				return
			}
		}
	}
}

func (b *build) readExcluded() {
	for _, path := range b.Exclude {
		if path.Name == "" {
			continue // refused already
		}
		if identityOf(path.Name) == identityOf(b.lockPath) {
			b.Refuse(path.Key, "%s is this spec's own lock, whose puzzles never repeat anyway; remove it from exclude", path.Name)
			continue
		}
		if slices.Contains([]string{".yaml", ".yml", ".pdf", ".html"}, strings.ToLower(filepath.Ext(path.Name))) {
			b.Refuse(path.Key, "puzzles cannot be read from %s; name the lock beside that book's spec, such as %s.lock.json", path.Name, stem(path.Name))
			continue
		}
		for _, entry := range b.entriesOf(path) {
			b.history.Add(entry.Puzzle)
		}
	}
}

// Unsound is the error for a user's own puzzles that lack a single solution.
type Unsound struct{ report.Messages }

// Explain words why a puzzle has no single solution.
func Explain(p sudoku.Puzzle, err error) string {
	if clash := p.Clash(); clash != nil {
		return fmt.Sprintf("%v: %v", err, clash)
	}
	if errors.Is(err, solver.ErrManySolutions) {
		return err.Error() + "; a clue may have been lost"
	}
	return err.Error()
}

// readOwnPuzzles reads, checks and grades as many of each set's file as the build can print.
func (b *build) readOwnPuzzles(ctx context.Context) (map[*spec.Set][]sudoku.Graded, error) {
	own, seen := map[*spec.Set][]sudoku.Graded{}, map[uint64]report.Place{}
	var unsound report.Messages
	for i := range b.Sets {
		set := &b.Sets[i]
		if set.File.Name == "" {
			continue
		}
		var places []report.Place
		var puzzles []sudoku.Graded
		for place, entry := range b.entriesOf(set.File) {
			if !entry.Retired && (set.Count == 0 || len(places) < set.Count || b.Gives("editions")) {
				places, puzzles = append(places, place), append(puzzles, sudoku.Graded{Puzzle: entry.Puzzle})
			}
			if len(places) > spec.MostPuzzles {
				b.Refuse(set.File.Key, "%s has more than the %d puzzles that a build holds; split the file", set.File.Name, spec.MostPuzzles)
				return nil, nil
			}
		}
		failures := make([]error, len(puzzles))
		if err := b.inParallel(ctx, "grading", len(puzzles), func(i int) error {
			if graded, err := solver.Grade(puzzles[i].Puzzle); err == nil {
				puzzles[i] = graded
			} else {
				failures[i] = err
			}
			return nil
		}); err != nil {
			return nil, err
		}
		for i, p := range puzzles {
			if first, repeated := seen[p.Fingerprint()]; failures[i] != nil {
				unsound.Add(places[i], "%s", Explain(p.Puzzle, failures[i]))
			} else if repeated {
				b.Warnings.Add(places[i], "this puzzle repeats the one at %s, perhaps in disguise", first)
			} else if seen[p.Fingerprint()] = places[i]; !b.history.Add(p.Puzzle) {
				b.Warnings.Add(places[i], "this puzzle is among those that exclude names, and is printed all the same")
			}
		}
		own[set] = puzzles
	}
	if unsound != nil {
		if b.Faults != nil {
			b.Faults = append(b.Faults, unsound...)
		}
		return nil, Unsound{unsound}
	}
	return own, nil
}

// dealer hands out the user's own puzzles in the order of their files.
type dealer struct {
	*spec.Spec
	own, left map[*spec.Set][]sudoku.Graded
	published map[*spec.Set]int
}

func (b *build) newDealer(own map[*spec.Set][]sudoku.Graded, issues map[string][]*lock.Set) *dealer {
	published := map[uint64]bool{}
	for _, sets := range issues {
		for _, set := range sets {
			for _, entry := range set.Printed() {
				published[entry.Fingerprint()] = true
			}
		}
	}
	d := &dealer{b.Spec, own, map[*spec.Set][]sudoku.Graded{}, map[*spec.Set]int{}}
	for set, puzzles := range own {
		d.left[set] = slices.DeleteFunc(slices.Clone(puzzles), func(p sudoku.Graded) bool { return published[p.Fingerprint()] })
		d.published[set] = len(puzzles) - len(d.left[set])
	}
	return d
}

// deal gives a set's next puzzles as entries of the lock, which gains those that it lacks.
func (d *dealer) deal(set *spec.Set, stored *lock.Set, count int) (entries []*lock.Entry) {
	if len(d.left[set]) < count {
		if len(d.own[set]) > 0 {
			has := report.Count(len(d.own[set]), "puzzle")
			if d.published[set] > 0 {
				has += fmt.Sprintf(", %d of them published already", d.published[set])
			}
			d.Refuse(set.File.Key, "%s has only %s, which is too few; add more, or ask for fewer", set.File.Name, has)
		}
		return nil
	}
	name := func(p sudoku.Graded) string {
		return fmt.Sprintf("%v %v %v %v", p.Shape.Kind(), p.Shape.Regions(), p.Cages, p.Givens)
	}
	known := map[string][]*lock.Entry{}
	for _, entry := range stored.Entries {
		known[name(entry.Graded)] = append(known[name(entry.Graded)], entry)
	}
	for slot, p := range d.left[set][:count] {
		entry := &lock.Entry{}
		if same := known[name(p)]; len(same) > 0 {
			entry, known[name(p)] = same[0], same[1:]
		} else {
			stored.Entries = append(stored.Entries, entry)
		}
		entry.Graded, entry.Slot, entries = p, slot, append(entries, entry)
	}
	d.left[set] = d.left[set][count:]
	return entries
}

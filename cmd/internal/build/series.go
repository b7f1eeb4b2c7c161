package build

import (
	"context"
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file keeps books from sharing puzzles: by their volume numbers, and by the files that exclude names.

// chooseVolume gives the lock the spec's volume, and says what a change of it means.
func chooseVolume(in input, l *lock.Lock) {
	volume := in.spec.Book.Series.Volume
	startsAnew := len(l.Sets) == 0 || in.options.Fresh
	switch {
	case volume == 0 || volume == l.Volume || startsAnew:
	case l.Volume > 0:
		in.log.Note("the lock was last built as volume %d, and volume %d has puzzles of its own; "+
			"volume: %[1]d brings the others back", l.Volume, volume)
	case volume > 1:
		in.log.Warn("series.volume", "volume %d keeps the puzzles that its lock had before the book had a number; "+
			"if that lock was copied from another volume, build with --fresh", volume)
	}
	l.ChooseVolume(volume)
}

// excludedFile is a file that exclude names, or that one of its patterns finds.
type excludedFile struct {
	spec.Path
	byPattern bool
}

// listExcluded lists the files whose puzzles must not come again.
func listExcluded(in input) (files []excludedFile) {
	ownLock := identityOf(in.files, LockPathOf(in.spec.Path))
	isOwnLock := func(path string) bool { return identityOf(in.files, path) == ownLock }
	for _, entry := range in.spec.Exclude {
		others := slices.DeleteFunc(slices.Clone(entry.Files), isOwnLock)
		switch {
		case len(others) > 0:
		case entry.Pattern != "":
			in.log.Warn(entry.Key, "%s matches no other book's file, so it excludes nothing; "+
				"that is right for the first volume to be built, and otherwise check the pattern", entry.Pattern)
		case len(entry.Files) > 0:
			in.log.Refuse(entry.Key, "%s is this spec's own lock, whose puzzles never repeat anyway; "+
				"remove it from exclude", entry.Files[0])
		}
		for _, name := range others {
			extension := strings.ToLower(filepath.Ext(name))
			if slices.Contains([]string{".yaml", ".yml", ".pdf", ".html"}, extension) {
				in.log.Refuse(entry.Key, "puzzles cannot be read from %s; "+
					"name the lock beside that book's spec, such as %s", name, LockPathOf(name))
				continue
			}
			files = append(files, excludedFile{spec.Path{Name: name, Key: entry.Key}, entry.Pattern != ""})
		}
	}
	return files
}

// barNamed bars the puzzles that this book must give up even if it has printed them: those of the files that
// exclude names outright. In a series, a lock's retired puzzles are left to barSiblings, since a volume that began
// as a copy of this one has this one's puzzles among them.
func barNamed(ctx context.Context, in input, files []excludedFile, barred *barredPuzzles) {
	for _, file := range files {
		if file.byPattern {
			continue
		}
		for entry := range excludedIn(ctx, in, file, barred) {
			if !entry.Retired || !isInSeries(in) {
				barred.add(entry.Puzzle)
			}
		}
	}
}

func isInSeries(in input) bool { return in.spec.Book.Series.Volume > 0 }

// barSiblings bars the rest of the excluded puzzles, once the book has taken its own from its lock. So a new file
// that a pattern finds never changes a book that is in print. Where both books print a puzzle, it warns.
func barSiblings(ctx context.Context, in input, files []excludedFile, editions []*edition, barred *barredPuzzles) {
	var kept map[string]bool
	for _, file := range files {
		if !file.byPattern && !isInSeries(in) {
			continue
		}
		if kept == nil {
			kept = keptPuzzles(editions)
		}
		shared := 0
		for entry := range excludedIn(ctx, in, file, barred) {
			isNew := barred.add(entry.Puzzle)
			mayBeShared := !isNew && !entry.Retired && file.byPattern
			if mayBeShared && kept[exactly(entry.Puzzle)] {
				shared++
			}
		}
		if shared > 0 {
			in.log.Warn(file.Key, "this book keeps %s that %s has too; in the one that is not yet in print, "+
				"give series a volume of its own, or build with --fresh", report.Count(shared, "puzzle"), file.Name)
		}
	}
}

// keptPuzzles has the puzzles that the editions hold already.
func keptPuzzles(editions []*edition) map[string]bool {
	kept := map[string]bool{}
	for _, set := range setsOf(editions...) {
		for _, at := range set.slots {
			if at != empty {
				kept[exactly(set.stored.Entries[at].Puzzle)] = true
			}
		}
	}
	return kept
}

// exactly is equal for two copies of a puzzle.
func exactly(p sudoku.Puzzle) string {
	return fmt.Sprint(p.Shape.Kind(), string(p.Givens), string(p.Shape.Regions()), p.Cages, p.Marks)
}

// excludedIn streams a file's puzzles, and refuses the file once too many are barred.
func excludedIn(ctx context.Context, in input, file excludedFile, barred *barredPuzzles) iter.Seq[puzzlefile.Entry] {
	return func(yield func(puzzlefile.Entry) bool) {
		if barred.count > mostExcluded {
			return // An earlier file has been refused for that.
		}
		for _, entry := range puzzlesIn(ctx, in, file.Path) {
			if !yield(entry) {
				return
			}
			if barred.count > mostExcluded {
				in.log.Refuse(file.Key, "with %s, exclude names more than %d puzzles; "+
					"name only those that have been printed", file.Name, mostExcluded)
				return
			}
		}
	}
}

package build

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"path/filepath"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/narrate"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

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

// ShowSolutions shows two solutions of a puzzle that has several, and where they differ. For any other it is empty.
func ShowSolutions(p sudoku.Puzzle) string {
	solutions, _ := solver.Solutions(p)
	if len(solutions) < 2 {
		return ""
	}
	return narrate.TwoSolutions(p.Shape, solutions[0], solutions[1])
}

// mostShown is the count of puzzles whose solutions a build's error shows. Those of the rest would bury them.
const mostShown = 10

// ReadPuzzleFile gives the bytes of a file of puzzles, which is plain text or an .xlsx workbook.
func ReadPuzzleFile(files store.Files, path string) ([]byte, error) {
	if strings.EqualFold(filepath.Ext(path), ".xlsx") {
		return spec.PuzzlesLimit.Read(files, path)
	}
	return spec.PuzzlesLimit.ReadPlain(files, path)
}

// PlaceOf says where a puzzle stands in its file. A workbook's sheet follows the name, as in mine.xlsx[Easy]:3.
func PlaceOf(file string, entry puzzlefile.Entry) report.Place {
	if entry.Sheet != "" {
		file += "[" + entry.Sheet + "]"
	}
	return report.Place{File: file, Line: entry.Line, Column: entry.Column}
}

// puzzlesIn streams the well-formed puzzles of a file that the spec names, and logs the others as errors.
// It ends early if the context does.
func puzzlesIn(ctx context.Context, in input, path spec.Path) iter.Seq2[report.Place, puzzlefile.Entry] {
	return func(yield func(report.Place, puzzlefile.Entry) bool) {
		data, err := ReadPuzzleFile(in.files, path.Name)
		if err != nil {
			in.log.Refuse(path.Key, "%s cannot be read: %v", path.Name, err)
			return
		}
		for entry, err := range puzzlefile.Read(data) {
			place := PlaceOf(path.Name, entry)
			if entry.Warning != "" {
				in.log.WarnAt(path.Key, place, "%s", entry.Warning)
			}
			switch {
			case ctx.Err() != nil, in.log.Overflowing():
				return
			case err != nil:
				in.log.RefuseAt(path.Key, place, "%v", err)
			case !yield(place, entry):
				return
			}
		}
	}
}

// ownPuzzles are the user's own, graded, for each set that names a file.
type ownPuzzles map[*spec.Set][]sudoku.Graded

// ownPuzzle is one of them while it is checked.
type ownPuzzle struct {
	sudoku.Graded
	place report.Place
	err   error // why it has no grade
}

// readOwnPuzzles reads, grades and bars as many puzzles of each set's file as the build can print.
// If any of them lacks a single solution, it logs which, and fails.
func readOwnPuzzles(
	ctx context.Context, in input, workers Workers, need stockNeed, barred *barredPuzzles,
) (ownPuzzles, error) {
	room := spec.MostPuzzles
	own := ownPuzzles{}
	seen := map[uint64]report.Place{}
	var unsound report.Diagnostics
	for i := range in.spec.Sets {
		set := &in.spec.Sets[i]
		if set.File.Name == "" {
			continue
		}
		puzzles := readSetFile(ctx, in, set, need)
		room -= len(puzzles)
		if room < 0 {
			in.log.Refuse(set.File.Key, "with %s, there are more than the %d puzzles that a build holds; "+
				"take the first so many with count, or split the file", set.File.Name, spec.MostPuzzles)
			return nil, nil
		}
		if err := gradeAll(ctx, workers, puzzles); err != nil {
			return nil, err
		}
		for _, p := range puzzles {
			if p.err != nil {
				reason := Explain(p.Puzzle, p.err)
				if errors.Is(p.err, solver.ErrManySolutions) && len(unsound) < mostShown {
					reason = strings.TrimSpace(reason + "\n" + ShowSolutions(p.Puzzle))
				}
				unsound = append(unsound, report.New(report.Failure, set.File.Key, p.place, "%s", reason))
				continue
			}
			own[set] = append(own[set], p.Graded)
			fingerprint := p.Fingerprint()
			if first, repeated := seen[fingerprint]; repeated {
				in.log.WarnAt(set.File.Key, p.place, "this puzzle repeats the one at %s, perhaps in disguise", first)
				continue
			}
			seen[fingerprint] = p.place
			if isNew := barred.add(p.Puzzle); !isNew {
				in.log.WarnAt(set.File.Key, p.place,
					"this puzzle is among those that exclude names, and is printed all the same")
			}
		}
	}
	if unsound != nil {
		in.log.Add(unsound...)
		return nil, unsound
	}
	return own, nil
}

// readSetFile stops when the set has enough puzzles that are not yet published, or at one more than a build holds.
func readSetFile(ctx context.Context, in input, set *spec.Set, need stockNeed) (puzzles []ownPuzzle) {
	missing := need.of(set)
	for place, entry := range puzzlesIn(ctx, in, set.File) {
		if entry.Retired {
			continue
		}
		puzzles = append(puzzles, ownPuzzle{Graded: sudoku.Graded{Puzzle: entry.Puzzle}, place: place})
		if !need.published.has(entry.Puzzle) {
			missing--
		}
		if missing <= 0 || len(puzzles) > spec.MostPuzzles {
			break
		}
	}
	return puzzles
}

func gradeAll(ctx context.Context, workers Workers, puzzles []ownPuzzle) error {
	return workers.each(ctx, "grading", len(puzzles), func(i int) error {
		graded, err := solver.Grade(puzzles[i].Puzzle)
		puzzles[i].err = err
		if err == nil {
			puzzles[i].Graded = graded
		}
		return nil
	})
}

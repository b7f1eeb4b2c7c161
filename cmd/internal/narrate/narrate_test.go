package narrate

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// ratedPuzzles are classic puzzles of every rating.
func ratedPuzzles(t *testing.T) []sudoku.Puzzle {
	corpus, err := os.ReadFile("../../../solver/testdata/se-rated.txt")
	if err != nil {
		t.Fatal(err)
	}
	var puzzles []sudoku.Puzzle
	for entry, err := range puzzlefile.Read(corpus) {
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, entry.Puzzle)
	}
	return puzzles
}

// variantPuzzles have cages, marks, other kinds of house, and other widths than 9.
func variantPuzzles(t *testing.T) []sudoku.Puzzle {
	const perKind = 5
	requests := []generator.Request{
		{Kind: sudoku.Kind{Variant: sudoku.Killer}, Level: sudoku.Expert},
		{Kind: sudoku.Kind{Variant: sudoku.Jigsaw | sudoku.X}, Level: sudoku.Expert},
		{Kind: sudoku.Kind{Variant: sudoku.Samurai}, Level: sudoku.Easy},
		{Kind: sudoku.Kind{Size: 6}, Level: sudoku.Easy},
	}
	for _, offer := range generator.Offers() {
		// Each rule that has marks or unmarked pairs comes at one size.
		kind := offer.Kind
		isAlike := func(r generator.Request) bool { return r.Kind.Variant == kind.Variant }
		hasConstraints := len(kind.Variant.Rules()) == 1 && kind.Variant.MarkTypes() != nil
		if !slices.ContainsFunc(requests, isAlike) && kind.Size >= 6 && hasConstraints {
			requests = append(requests, generator.Request{Kind: kind, Level: min(offer.Hardest, sudoku.Hard)})
		}
	}
	var puzzles []sudoku.Puzzle
	for _, request := range requests {
		for made, err := range generator.Generate(t.Context(), request, perKind, generator.Options{}) {
			if err != nil {
				t.Fatal(err)
			}
			puzzles = append(puzzles, made.Puzzle)
		}
	}
	if len(puzzles) != perKind*len(requests) {
		t.Fatalf("%d puzzles were made", len(puzzles))
	}
	return puzzles
}

// slip matches what a missing or spare value leaves in a sentence.
var slip = regexp.MustCompile(`%!|  | [.,]`)

func TestEveryStepCanBeTold(t *testing.T) {
	for _, rung := range solver.Ladder() {
		if reasons[rung.Technique] == nil {
			t.Fatalf("%s has no wording", rung.Technique)
		}
	}
	told := map[sudoku.Technique]bool{}
	for _, puzzle := range append(ratedPuzzles(t), variantPuzzles(t)...) {
		steps, err := solver.Steps(puzzle)
		if err != nil {
			t.Fatal(err)
		}
		for i, text := range Steps(puzzle, steps) {
			s := steps[i]
			told[s.Technique] = true
			if slip.MatchString(text) {
				t.Fatalf("a value is missing or spare in: %s", text)
			}
			got := readConclusion(t, text, puzzle.Shape.Width())
			if want := outcomeOf(s); !maps.Equal(got, want) {
				t.Fatalf("%s\nsays %v, want %v", text, got, want)
			}
		}
	}
	for _, rung := range solver.Ladder() {
		if !told[rung.Technique] {
			t.Errorf("no puzzle here has a step of %s, so its wording is untried", rung.Technique)
		}
	}
}

// outcome says of each candidate that a step decides whether it is true.
type outcome map[sudoku.Candidate]bool

func outcomeOf(s sudoku.Step) outcome {
	if len(s.Place) > 0 {
		return outcome{s.Place[0]: true}
	}
	removed := outcome{}
	for _, candidate := range s.Remove {
		removed[candidate] = false
	}
	return removed
}

var (
	clausePattern = regexp.MustCompile(`^(.+) (is|cannot be) (.+)$`)
	separator     = regexp.MustCompile(`, | and | or `)
)

// readConclusion reads the last sentence back, such as "So r1c2 and r1c3 cannot be 4 or 5; r2c2 cannot be 4."
func readConclusion(t *testing.T, text string, width int) outcome {
	_, conclusion, _ := strings.Cut(strings.TrimSuffix(text, "."), ". So ")
	said := outcome{}
	for clause := range strings.SplitSeq(conclusion, "; ") {
		parts := clausePattern.FindStringSubmatch(clause)
		if parts == nil {
			t.Fatalf("there is no conclusion in: %s", text)
		}
		for _, cell := range separator.Split(parts[1], -1) {
			var row, column int
			if _, err := fmt.Sscanf(cell, "r%dc%d", &row, &column); err != nil || column > width {
				t.Fatalf("%s is no cell in: %s", cell, text)
			}
			for _, name := range separator.Split(parts[3], -1) {
				value, err := strconv.Atoi(name)
				if err != nil {
					t.Fatalf("%s is no digit in: %s", name, text)
				}
				said[sudoku.Candidate{Cell: (row-1)*width + column - 1, Digit: value}] = parts[2] == "is"
			}
		}
	}
	return said
}

func TestAStepSaysWhereWhyAndWhatFollows(t *testing.T) {
	puzzle, err := sudoku.Parse("5...612...14.7.8.6.6.8...71...9...15.51...3..43...5....2...7.848...4.1...456....2")
	if err != nil {
		t.Fatal(err)
	}
	steps, err := solver.Steps(puzzle)
	if err != nil {
		t.Fatal(err)
	}
	const want = "X-wing (3.2). Look for the 4 in column 4 and column 8. " +
		"All its places there lie in row 1 and row 5, " +
		"which therefore get their 4 from those lines and from no other. So r5c6 cannot be 4."
	if got := Steps(puzzle, steps)[0]; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

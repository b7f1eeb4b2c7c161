package main

import (
	"fmt"
	"testing"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Two outside programs confirm that new puzzles have exactly one solution. Simon Tatham's Solo takes the kinds that it
// knows (solo_test.go), and the SAT solver CaDiCaL takes the rest (sat_test.go).

// soloKnows leaves out the 9x9 killers without givens. Solo must guess at those, and its guessing
// calls some ambiguous that a SAT solver proves not to be, or stops at an assertion.
func soloKnows(request generator.Request) bool {
	variant := request.Kind.Variant
	if variant.Has(^(sudoku.X | sudoku.Jigsaw | sudoku.Killer)) {
		return false
	}
	return !variant.Has(sudoku.Killer) || request.Kind.Size < 9 || request.Level == sudoku.Easy
}

// confirmOffers has an outside program confirm two puzzles of each kind and level on offer that it is asked about.
// The kinds of puzzle JSON 2 are so many that each has just one puzzle, and they take the levels in turn.
func confirmOffers(t *testing.T, asked func(generator.Request) bool, confirms func(sudoku.Graded) bool) {
	var requests []generator.Request
	for i, offer := range generator.Offers() {
		if isOfVersion2(offer.Kind) {
			levels := int(min(offer.Hardest, sudoku.Hard)-sudoku.Easy) + 1
			offer.Easiest = sudoku.Easy + sudoku.Level(i%levels)
			offer.Hardest = offer.Easiest
		}
		for level := offer.Easiest; level <= offer.Hardest; level++ {
			request := generator.Request{Kind: offer.Kind, Level: level}
			if asked(request) {
				requests = append(requests, request)
			}
		}
	}
	if len(requests) == 0 {
		t.Fatal("there is nothing to confirm")
	}
	for _, request := range requests {
		t.Run(fmt.Sprint(request.Kind, " ", request.Level), func(t *testing.T) {
			t.Parallel()
			count := 2
			if isOfVersion2(request.Kind) {
				count = 1
			}
			for _, puzzle := range newPuzzles(t, request, count) {
				if !confirms(puzzle) {
					t.Fatalf("not confirmed: %+v", puzzlefile.NewRecord(1, puzzle))
				}
			}
		})
	}
}

func isOfVersion2(kind sudoku.Kind) bool { return puzzlefile.VersionFor(kind.Variant) == 2 }

func newPuzzles(t *testing.T, request generator.Request, count int) []sudoku.Graded {
	t.Helper()
	var puzzles []sudoku.Graded
	for puzzle, err := range generator.Generate(t.Context(), request, count, generator.Options{Seed: 1}) {
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, puzzle)
	}
	if len(puzzles) != count {
		t.Fatalf("%d puzzles were made, want %d", len(puzzles), count)
	}
	return puzzles
}

// checkRejectsAmbiguous makes sure that a program can say no, with a puzzle whose top three rows are empty.
// Two of those rows can be swapped for a second solution.
func checkRejectsAmbiguous(t *testing.T, confirms func(sudoku.Graded) bool) {
	t.Helper()
	puzzle := newPuzzles(t, generator.Request{Level: sudoku.Easy}, 1)[0]
	clear(puzzle.Givens[:27])
	if confirms(puzzle) {
		t.Fatal("the program confirms a puzzle that has several solutions")
	}
}

package generator_test

import (
	"context"
	"errors"
	"iter"
	"math"
	"testing"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func TestRefusals(t *testing.T) {
	for request, want := range map[generator.Request]string{
		{MinClues: 17, MaxClues: 18}:                                      "clues",
		{Level: sudoku.Beginner, MinClues: 30, MaxClues: 35}:              "clues",
		{Symmetry: generator.Fourfold, MinClues: 30, MaxClues: 31}:        "clues",
		{Kind: sudoku.Kind{Variant: sudoku.Killer}, MaxClues: 20}:         "clues",
		{Kind: sudoku.Kind{Size: 4}, Level: sudoku.Hard}:                  "difficulty",
		{Kind: sudoku.Kind{Size: 7}}:                                      "size",
		{Kind: sudoku.Kind{Variant: sudoku.Killer | sudoku.Samurai}}:      "variant",
		{Requires: "jellyfish"}:                                           "requires",
		{Requires: "x-wing", Level: sudoku.Easy}:                          "requires",
		{Requires: "swordfish", Kind: sudoku.Kind{Variant: sudoku.X}}:     "requires",
		{Kind: sudoku.Kind{Size: 25}, Level: sudoku.Level(40)}:            "difficulty",
		{Kind: sudoku.Kind{Size: 6}, Symmetry: generator.Symmetry(9)}:     "symmetry",
		{Kind: sudoku.Kind{Size: 16, Variant: sudoku.Hyper}, MinClues: 1}: "size",
		{Kind: sudoku.Kind{Size: -1}}:                                     "size",
		{Kind: sudoku.Kind{Size: math.MaxInt}}:                            "size",
		{Kind: sudoku.Kind{Variant: 255}}:                                 "variant",
		{Level: -1}:                                                       "difficulty",
		{Level: 8, Requires: "x-wing"}:                                    "difficulty",
		{Symmetry: -1}:                                                    "symmetry",
		{Requires: "guessing"}:                                            "requires",
		{MaxClues: -1}:                                                    "clues",
		{MinClues: math.MaxInt}:                                           "clues",
		{MinClues: 30, MaxClues: 25}:                                      "clues",
	} {
		_, resolveErr := request.Resolve()
		var errs []error
		for _, err := range generator.Generate(t.Context(), request, 3, generator.Options{}) {
			errs = append(errs, err)
		}
		if len(errs) != 1 {
			t.Fatalf("%+v: the stream must end after one error, but gave %v", request, errs)
		}
		for _, err := range []error{resolveErr, errs[0]} {
			if refusal, _ := errors.AsType[*generator.RequestError](err); refusal == nil || refusal.Field != want {
				t.Errorf("%+v: got %v, want a fault in %s", request, err, want)
			}
		}
	}
}

// drain counts a stream's puzzles, and returns its last error.
func drain(stream iter.Seq2[sudoku.Graded, error]) (count int, last error) {
	for _, err := range stream {
		last = err
		if err == nil {
			count++
		}
	}
	return count, last
}

func TestOddArgumentsAreHarmless(t *testing.T) {
	ctx := t.Context()
	var noContext context.Context
	var request generator.Request
	var options generator.Options
	anyClues := generator.Request{MinClues: math.MinInt, MaxClues: math.MaxInt}
	for name, c := range map[string]struct {
		stream iter.Seq2[sudoku.Graded, error]
		want   int
	}{
		"nil context":    {generator.Generate(noContext, request, 2, options), 2},
		"nil orders":     {generator.Fill(ctx, nil, options), 0},
		"negative count": {generator.Generate(ctx, request, -1, options), 0},
		"negative jobs":  {generator.Generate(ctx, request, 2, generator.Options{Jobs: -1}), 2},
		"endless jobs":   {generator.Generate(ctx, request, 2, generator.Options{Jobs: math.MaxInt}), 2},
		"endless clues":  {generator.Generate(ctx, anyClues, 2, options), 2},
	} {
		if count, err := drain(c.stream); count != c.want || err != nil {
			t.Errorf("%s: %d puzzles and %v, want %d", name, count, err, c.want)
		}
	}
	for call, text := range map[string]string{
		"Symmetry(-1)":      generator.Symmetry(-1).String(),
		"Symmetry(5)":       generator.Symmetry(5).String(),
		"nil RequestError":  (*generator.RequestError)(nil).Error(),
		"zero RequestError": new(generator.RequestError).Error(),
	} {
		if text != "" {
			t.Errorf("%s reads %q", call, text)
		}
	}
	if _, err := generator.ParseSymmetry(""); err == nil {
		t.Error("a symmetry without a name was read")
	}
}

func TestAClonedHistoryIsItsOwn(t *testing.T) {
	puzzles := generate(t, generator.Request{}, 2, generator.Options{})
	var history generator.History
	history.Add(puzzles[0].Puzzle)
	clone := history.Clone()
	clone.Add(puzzles[1].Puzzle)
	if !clone.Bars(puzzles[0].Puzzle) || history.Bars(puzzles[1].Puzzle) {
		t.Error("a clone must start with what the history has, and add nothing to that")
	}
	if (*generator.History)(nil).Clone() != nil {
		t.Error("the clone of no history is one")
	}
}

func TestHistoryIgnoresMisuse(t *testing.T) {
	good := generate(t, generator.Request{}, 1, generator.Options{})[0].Puzzle
	highDigit := append(make(sudoku.Grid, 80), 200)
	for name, c := range map[string]struct {
		history *generator.History
		puzzle  sudoku.Puzzle
	}{
		"nil history": {nil, good},
		"zero puzzle": {&generator.History{}, sudoku.Puzzle{}},
		"short":       {&generator.History{}, sudoku.Puzzle{Shape: good.Shape, Givens: good.Givens[:80]}},
		"digit 200":   {&generator.History{}, sudoku.Puzzle{Shape: good.Shape, Givens: highDigit}},
	} {
		added := c.history.Add(c.puzzle)
		c.history.Retire(c.puzzle)
		if added || c.history.Bars(c.puzzle) {
			t.Errorf("%s: the puzzle was noted", name)
		}
	}
}

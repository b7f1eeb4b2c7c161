package main

// This file checks the hints for puzzles with marks. A step on a mark is proved by trying its fillings with Mark.Holds.

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// hintConstraint is the Constraint of templates/player/constraints.js.
type hintConstraint struct {
	Type  string
	Cells []int
	Value int
}

// markedHintKinds has every rule, at a size that is quick to make and to prove.
var markedHintKinds = []struct {
	variant string
	size    int
	level   sudoku.Level
}{
	{"odd-even", 6, sudoku.Medium},
	{"odd-even", 9, sudoku.Medium},
	{"anti-knight+anti-king", 9, sudoku.Hard},
	{"non-consecutive", 6, sudoku.Hard},
	{"consecutive", 6, sudoku.Medium},
	{"kropki", 6, sudoku.Hard},
	{"xv", 9, sudoku.Hard},
	{"greater-than", 6, sudoku.Medium},
	{"anti-knight+thermo", 9, sudoku.Expert},
	{"killer+arrow", 9, sudoku.Hard},
	{"sandwich", 6, sudoku.Hard},
	{"whisper", 9, sudoku.Hard},
	{"renban", 9, sudoku.Hard},
	{"twin", 9, sudoku.Medium},
	{"butterfly", 9, sudoku.Expert},
	{"flower", 9, sudoku.Hard},
	{"calcudoku", 3, sudoku.Easy},
	{"calcudoku", 6, sudoku.Hard},
	{"futoshiki", 5, sudoku.Expert},
	{"skyscrapers", 6, sudoku.Hard},
}

func markedPuzzles(t *testing.T) (puzzles []sudoku.Graded) {
	for _, kind := range markedHintKinds {
		variant, err := sudoku.ParseVariant(kind.variant)
		if err != nil {
			t.Fatal(err)
		}
		request := generator.Request{Kind: sudoku.Kind{Size: kind.size, Variant: variant}, Level: kind.level}
		for graded, err := range generator.Generate(t.Context(), request, 1, generator.Options{Seed: 17}) {
			if err != nil {
				t.Fatal(err)
			}
			puzzles = append(puzzles, graded)
		}
	}
	return puzzles
}

func TestHintsOnMarksAreTrueAndSimplest(t *testing.T) {
	t.Parallel()
	need(t, "node")
	random := rand.New(rand.NewPCG(17, 1))
	var games []hintGame
	for _, graded := range markedPuzzles(t) {
		games = append(games, newHintGame(t, graded.Puzzle, random, 1))
	}
	tally := hintTally{steps: map[sudoku.Technique]int{}}
	for i, hints := range playHintGames(t, games) {
		for _, hint := range hints {
			tally.add(t, games[i], hint)
		}
	}
	t.Logf("%d hints; the longest has %d steps, the slowest took %.0f ms", tally.hints, tally.longest, tally.slowest)
	for _, rung := range solver.Ladder() {
		if rung.Rules&^sudoku.Killer != 0 && tally.steps[rung.Technique] == 0 {
			t.Errorf("no hint used %s", rung.Technique)
		}
	}
}

// hasMarkTechniques is true where the player may take equally easy steps in another order than the grader.
func hasMarkTechniques(shape *sudoku.Shape) bool {
	return (shape.Kind().Variant &^ sudoku.Killer).MarkTypes() != nil
}

// isDirect reports whether the last steps of a hint are a technique that has a direct form, and the single it leaves.
func isDirect(last []hintStep) bool {
	hasDirectForm := func(rung solver.Rung) bool { return rung.Technique == "direct-"+last[0].Technique }
	return len(last) == 2 && last[1].Technique == "hidden-single" && slices.ContainsFunc(solver.Ladder(), hasDirectForm)
}

func (p hintPosition) checkMarkStep(step hintStep) error {
	all := p.Constraints()
	cited := slices.IndexFunc(all, func(m sudoku.Mark) bool {
		c := step.Constraint
		return m.Type.String() == c.Type && m.Value == c.Value && slices.Equal(m.Cells, c.Cells)
	})
	if cited < 0 {
		return errors.New("the puzzle has no such constraint")
	}
	mark := all[cited]
	if !techniqueServes(step.Technique, mark.Type) {
		return fmt.Errorf("%s is no technique for %s", step.Technique, mark.Type)
	}
	if place := step.Place; place != nil {
		if !slices.Contains(mark.Cells, place.Cell) || !slices.Equal(p.marks[place.Cell], []int{place.Digit}) {
			return errors.New("there is no single on the mark")
		}
	}
	alike := slices.DeleteFunc(all, func(m sudoku.Mark) bool { return m.Type != mark.Type })
	for _, gone := range step.Remove {
		if !p.has(gone.Cell, gone.Digit) || int(p.solution[gone.Cell]) == gone.Digit {
			return fmt.Errorf("%v is true, or no candidate", gone)
		}
		if !p.markRulesOut(step, mark, alike, gone) {
			return fmt.Errorf("the removal of %v does not follow", gone)
		}
	}
	return nil
}

func techniqueServes(technique sudoku.Technique, markType sudoku.MarkType) bool {
	return slices.ContainsFunc(solver.Ladder(), func(rung solver.Rung) bool {
		return rung.Technique == technique && slices.Contains(rung.Rules.MarkTypes(), markType)
	})
}

func (p hintPosition) markRulesOut(step hintStep, mark sudoku.Mark, alike []sudoku.Mark, gone sudoku.Candidate) bool {
	grid := slices.Clone(p.Givens)
	grid[gone.Cell] = uint8(gone.Digit)
	switch {
	case step.Technique == "parity-count":
		return p.isCountedOut(step, alike, gone)
	case step.Technique == "mark-pointing":
		return !slices.ContainsFunc(p.holders(p.house(step.Houses[0]), step.Digits...), func(place int) bool {
			return p.canStandBeside(gone, sudoku.Candidate{Cell: place, Digit: step.Digits[0]})
		})
	case !mark.Type.IsDrawn():
		other := numbersExcept(slices.Concat(step.Cells, step.Blockers), []int{gone.Cell})[0]
		mark.Cells = []int{min(gone.Cell, other), max(gone.Cell, other)}
		isPair := slices.ContainsFunc(alike, func(m sudoku.Mark) bool { return slices.Equal(m.Cells, mark.Cells) })
		return isPair && !p.canFill(mark, grid, gone)
	case mark.Type == sudoku.Odd || mark.Type == sudoku.Even:
		isMarked := slices.Contains(mark.Cells, gone.Cell)
		mark.Cells = []int{gone.Cell}
		return isMarked && !p.canFill(mark, grid, gone)
	}
	return !p.canFill(mark, grid, gone)
}

// canFill reports whether candidates can complete a mark in a grid that has the supposed digit.
func (p hintPosition) canFill(mark sudoku.Mark, grid sudoku.Grid, supposed sudoku.Candidate) bool {
	blank := slices.IndexFunc(mark.Cells, func(cell int) bool { return grid[cell] == 0 })
	if blank < 0 {
		return mark.Holds(grid, p.Shape.Kind().Size)
	}
	cell := mark.Cells[blank]
	defer func() { grid[cell] = 0 }()
	return slices.ContainsFunc(p.marks[cell], func(digit int) bool {
		repeats := func(other int) bool { return int(grid[other]) == digit && p.mustDiffer(cell, other) }
		grid[cell] = uint8(digit)
		return !repeats(supposed.Cell) && !slices.ContainsFunc(mark.Cells, repeats) && p.canFill(mark, grid, supposed)
	})
}

// canStandBeside reports whether two candidates can both be true, going by houses and unmarked pairs.
func (p hintPosition) canStandBeside(a, b sudoku.Candidate) bool {
	if a.Cell == b.Cell {
		return a == b
	}
	if a.Digit == b.Digit && p.mustDiffer(a.Cell, b.Cell) {
		return false
	}
	grid := p.Shape.NewGrid()
	grid[a.Cell], grid[b.Cell] = uint8(a.Digit), uint8(b.Digit)
	return !slices.ContainsFunc(p.Constraints(), func(m sudoku.Mark) bool {
		return !m.Type.IsDrawn() && sameNumbers(m.Cells, []int{a.Cell, b.Cell}) && !m.Holds(grid, p.Shape.Kind().Size)
	})
}

// isCountedOut wants a house to have as many marked cells as there are digits of the parity.
func (p hintPosition) isCountedOut(step hintStep, parities []sudoku.Mark, gone sudoku.Candidate) bool {
	remainder := map[sudoku.MarkType]int{sudoku.Odd: 1}[parities[0].Type]
	house := p.house(step.Houses[0])
	taken := numbersWhere(house, func(cell int) bool {
		if digit := int(p.Givens[cell]); digit != 0 {
			return digit%2 == remainder
		}
		return slices.ContainsFunc(parities, func(m sudoku.Mark) bool { return slices.Contains(m.Cells, cell) })
	})
	isElsewhere := slices.Contains(house, gone.Cell) && !slices.Contains(taken, gone.Cell)
	return len(taken) == (len(house)+remainder)/2 && gone.Digit%2 == remainder && isElsewhere
}

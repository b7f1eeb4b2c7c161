package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// hintStep is the Step of templates/player/hints/hint.js.
type hintStep struct {
	Technique                       sudoku.Technique
	Houses, Cells, Digits, Blockers []int
	Constraint                      *hintConstraint
	Sum                             int
	Remove                          []sudoku.Candidate
	Place                           *sudoku.Candidate
	Candidates                      []struct {
		Cell   int
		Digits []int
	}
}

// askedHint is a hint, with the grid on which it was asked for.
type askedHint struct {
	Steps        []hintStep
	Digits       []int
	Milliseconds float64
}

// hintGame is a puzzle and the moves to make in it. A move is a cell to fill in, or followHint.
type hintGame struct {
	puzzle   sudoku.Puzzle
	solution sudoku.Grid
	moves    []int
}

const (
	followHint = -1
	// exactHintsUpTo is the rating up to which hints take the very steps that the grader does.
	exactHintsUpTo sudoku.Rating = 44
)

func TestHintsAreTrueAndSimplest(t *testing.T) {
	need(t, "node")
	random := rand.New(rand.NewPCG(14, 1))
	var games []hintGame
	for _, puzzle := range puzzlesForHints(t) {
		games = append(games, newHintGame(t, puzzle, random, 1))
		games = append(games, newHintGame(t, puzzle, random, []float64{0, 0.7}[random.IntN(2)]))
	}
	tally := hintTally{steps: map[sudoku.Technique]int{}}
	for i, hints := range playHintGames(t, games) {
		for _, hint := range hints {
			tally.add(t, games[i], hint)
		}
	}
	t.Logf("%d hints for %d games; steps by technique: %v", tally.hints, len(games), tally.steps)
	t.Logf("%d are above %v, and %d of those harder than the grader", tally.advanced, exactHintsUpTo, tally.harder)
	t.Logf("the longest has %d steps, and the slowest took %.0f ms", tally.longest, tally.slowest)
	if tally.harder*10 > tally.advanced {
		t.Errorf("%d of %d advanced hints are harder than the grader", tally.harder, tally.advanced)
	}
	for technique := range hintPatterns {
		if tally.steps[technique] == 0 {
			t.Errorf("no hint used %s", technique)
		}
	}
}

// In this position a 1 fits three cells of the middle box, so scanning that box does not place it.
func TestHintIsOpenOnTheGridAsItStands(t *testing.T) {
	puzzle, err := sudoku.Parse("29..75381..8.297..57..38269765.94....2.8.7.9.......47..4..1......2.8.91.1.79.....")
	if err != nil {
		t.Fatal(err)
	}
	game := newHintGame(t, puzzle, rand.New(rand.NewPCG(1, 1)), 1)
	hints := playHintGames(t, []hintGame{game})[0]
	tally := hintTally{steps: map[sudoku.Technique]int{}}
	for _, hint := range hints {
		tally.add(t, game, hint)
	}
	first := hints[0].Steps
	if len(first) != 1 || *first[0].Place != (sudoku.Candidate{Cell: 76, Digit: 4}) {
		t.Errorf("the first hint is %+v, want the 4 of column 5 in row 9", first)
	}
}

// puzzlesForHints has every kind, and enough hard puzzles that each technique is needed.
func puzzlesForHints(t *testing.T) (puzzles []sudoku.Puzzle) {
	for entry, err := range puzzlefile.Read([]byte(readFile(t, "../../layout/internal/layouttest/puzzles.json"))) {
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, entry.Puzzle)
	}
	lines := []string{
		".516........8.3.6..8.7.....82..7............9.6....5784.5...28..7...53......9.6..", // a jellyfish
		"17.25.........9...9.8.........8...3.8....39.77.6...12...4.1.25..6..92.7..........", // a hidden quad
		"8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..", // above 9, by Arto Inkala
	}
	seen := map[string]bool{}
	for line := range strings.Lines(readFile(t, "../../solver/testdata/se-rated.txt")) {
		givens, rating, _ := strings.Cut(strings.TrimSpace(line), " ")
		if !seen[rating] {
			lines = append(lines, givens)
		}
		seen[rating] = true
	}
	for _, line := range lines {
		puzzle, err := sudoku.Parse(line)
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, puzzle)
	}
	for _, request := range []generator.Request{
		{Kind: sudoku.Kind{Size: 6, Variant: sudoku.Killer}, Level: sudoku.Medium},
		{Kind: sudoku.Kind{Size: 7, Variant: sudoku.Jigsaw}, Level: sudoku.Hard},
		{Kind: sudoku.Kind{Size: 8, Variant: sudoku.X}, Level: sudoku.Expert},
		{Kind: sudoku.Kind{Size: 9, Variant: sudoku.Killer}, Level: sudoku.Hard},
		{Kind: sudoku.Kind{Size: 9, Variant: sudoku.Killer}, Level: sudoku.Expert},
		{Kind: sudoku.Kind{Size: 9, Variant: sudoku.Killer | sudoku.X}, Level: sudoku.Expert},
		{Kind: sudoku.Kind{Size: 9, Variant: sudoku.Jigsaw}, Level: sudoku.Master},
		{Kind: sudoku.Kind{Size: 9, Variant: sudoku.Jigsaw | sudoku.X}, Level: sudoku.Master},
		{Kind: sudoku.Kind{Size: 9, Variant: sudoku.Hyper}, Level: sudoku.Master},
		{Kind: sudoku.Kind{Size: 9, Variant: sudoku.Hyper | sudoku.X}, Level: sudoku.Expert},
		{Kind: sudoku.Kind{Size: 9, Variant: sudoku.Samurai}, Level: sudoku.Expert},
		{Kind: sudoku.Kind{Size: 12}, Level: sudoku.Expert},
		{Kind: sudoku.Kind{Size: 16}, Level: sudoku.Hard},
		{Kind: sudoku.Kind{Size: 25}, Level: sudoku.Medium},
	} {
		for graded, err := range generator.Generate(t.Context(), request, 1, generator.Options{Seed: 14}) {
			if err != nil {
				t.Fatal(err)
			}
			puzzles = append(puzzles, graded.Puzzle)
		}
	}
	return puzzles
}

// newHintGame follows the hint in about this share of its moves, and otherwise fills in a random cell.
func newHintGame(t *testing.T, puzzle sudoku.Puzzle, random *rand.Rand, followed float64) hintGame {
	solution, err := solver.Solve(puzzle)
	if err != nil {
		t.Fatal(err)
	}
	game := hintGame{puzzle: puzzle, solution: solution}
	cells := puzzle.Shape.Cells()
	for _, index := range random.Perm(len(cells)) {
		move := cells[index]
		if random.Float64() < followed {
			move = followHint
		}
		game.moves = append(game.moves, move)
	}
	return game
}

// playHintGames runs the player's modules under Node, and returns the hints of each game.
func playHintGames(t *testing.T, games []hintGame) (hints [][]askedHint) {
	var input []any
	for _, game := range games {
		grid := playerBoard(game.puzzle)
		grid["digits"] = playerDigits(game.puzzle.Shape, game.puzzle.Givens)
		grid["solution"] = playerDigits(game.puzzle.Shape, game.solution)
		input = append(input, map[string]any{"moves": game.moves, "grid": grid})
	}
	runWithPlayer(t, "hints.mjs", "games.json", input, &hints)
	return hints
}

// playerBoard is a puzzle's houses and constraints, as the player's modules take them.
func playerBoard(puzzle sudoku.Puzzle) map[string]any {
	shape := puzzle.Shape
	var houses []any
	for _, house := range shape.Houses() {
		houses = append(houses, map[string]any{"kind": house.Kind.String(), "cells": house.Cells})
	}
	return map[string]any{
		"size":        shape.Kind().Size,
		"width":       shape.Width(),
		"corners":     shape.Kind().Corners(),
		"houses":      houses,
		"constraints": puzzle.AppendConstraints([]sudoku.Mark{}),
	}
}

// playerDigits has -1 where there is no cell.
func playerDigits(shape *sudoku.Shape, grid sudoku.Grid) []int {
	digits := slices.Repeat([]int{-1}, len(grid))
	for _, cell := range shape.Cells() {
		digits[cell] = int(grid[cell])
	}
	return digits
}

// runWithPlayer runs a script of testdata beside the player's modules. It reads a file of JSON, and prints JSON.
func runWithPlayer(t *testing.T, script, inputName string, input, output any) {
	data, err := json.Marshal(input)
	if err != nil {
		t.Fatal(err)
	}
	p := copyProject(t, "../../templates/player")
	p.write("package.json", `{"type": "module"}`)
	p.write(inputName, string(data))
	p.write(script, readFile(t, "testdata/"+script))
	if err := json.Unmarshal([]byte(p.tool("node", script)), output); err != nil {
		t.Fatal(err)
	}
}

// hintTally counts the hints that have been checked.
type hintTally struct {
	hints, advanced, harder, longest int
	slowest                          float64
	steps                            map[sudoku.Technique]int
}

// add checks that the hint is true, and compares it with the grader's way to its first placement.
func (tally *hintTally) add(t *testing.T, game hintGame, hint askedHint) {
	t.Helper()
	puzzle := game.puzzle
	puzzle.Givens = puzzle.Shape.NewGrid()
	for cell, digit := range hint.Digits {
		puzzle.Givens[cell] = uint8(max(digit, 0))
	}
	fail := func(fault string) {
		t.Helper()
		t.Fatalf("%s %s: %s\nhint: %+v", puzzle.Shape.Kind(), puzzle.Shape.Format(puzzle.Givens), fault, hint.Steps)
	}
	if err := newHintPosition(puzzle, game.solution).checkHint(hint.Steps); err != nil {
		fail(err.Error())
	}
	graded, err := solver.Steps(puzzle)
	if err != nil {
		t.Fatal(err)
	}
	first := slices.IndexFunc(graded, func(step sudoku.Step) bool { return len(step.Place) > 0 })
	needed := sudoku.AboveNine
	if first >= 0 {
		needed = 0
		for _, step := range graded[:first+1] {
			needed = max(needed, ratingInHint(puzzle.Shape, step.Technique, step.Houses))
		}
	}
	var hardest sudoku.Rating
	for i, step := range hint.Steps {
		technique := step.Technique
		tally.steps[technique]++
		// A direct technique is two steps of a hint.
		if first >= 0 && i == len(hint.Steps)-2 && graded[first].Technique == "direct-"+technique {
			technique = graded[first].Technique
		} else if hasMarkTechniques(puzzle.Shape) && isDirect(hint.Steps[i:]) {
			technique = "direct-" + technique
		}
		hardest = max(hardest, ratingInHint(puzzle.Shape, technique, step.Houses))
	}
	if hardest == sudoku.AboveNine && needed != sudoku.AboveNine {
		fail("the hint gives a digit away, but the grader deduces one")
	}
	placed := *hint.Steps[len(hint.Steps)-1].Place
	if needed > exactHintsUpTo {
		tally.advanced++
		if hardest > needed {
			tally.harder++
		}
	} else if hardest > needed || placed != graded[first].Place[0] && !hasMarkTechniques(puzzle.Shape) {
		fail(fmt.Sprintf("the hint is rated %v, but the grader places %v at %v", hardest, graded[first].Place, needed))
	}
	tally.hints++
	tally.longest = max(tally.longest, len(hint.Steps))
	tally.slowest = max(tally.slowest, hint.Milliseconds)
}

// ratingInHint is the lowest rating of the technique. A hidden single in a line is harder than one in a box.
func ratingInHint(shape *sudoku.Shape, technique sudoku.Technique, houses []int) sudoku.Rating {
	if technique == "hidden-single" && shape.Houses()[houses[0]].Kind.IsLine() {
		return sudoku.Easy.Ceiling()
	}
	for _, rung := range solver.Ladder() {
		if rung.Technique == technique {
			return rung.Rating
		}
	}
	return sudoku.AboveNine
}

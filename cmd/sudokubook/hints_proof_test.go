package main

// This file proves a hint from the rules of sudoku. It shares no code with the player or the grader.

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// hintPosition is a grid, with the candidates of each cell.
type hintPosition struct {
	sudoku.Puzzle
	solution sudoku.Grid
	marks    [][]int
	groups   [][]int // for each cell, the indexes of its houses, and then higher numbers for its cage and pairs
}

func newHintPosition(puzzle sudoku.Puzzle, solution sudoku.Grid) hintPosition {
	p := hintPosition{puzzle, solution, make([][]int, len(solution)), make([][]int, len(solution))}
	var groups [][]int
	for _, house := range p.Shape.Houses() {
		groups = append(groups, house.Cells)
	}
	for _, cage := range p.Cages {
		groups = append(groups, cage.Cells)
	}
	taken := make([][26]bool, len(groups))
	for group, cells := range groups {
		for _, cell := range cells {
			p.groups[cell] = append(p.groups[cell], group)
			taken[group][p.Givens[cell]] = true
		}
	}
	for _, cell := range p.blanksOf(p.Shape.Cells()) {
		for digit := 1; digit <= p.Shape.Kind().Size; digit++ {
			if !slices.ContainsFunc(p.groups[cell], func(group int) bool { return taken[group][digit] }) {
				p.marks[cell] = append(p.marks[cell], digit)
			}
		}
	}
	// Cells a forbidden move apart differ too, but a hint must say so before a candidate goes.
	for i, pair := range p.Shape.Constraints() {
		if pair.Type == sudoku.KnightApart || pair.Type == sudoku.KingApart {
			for _, cell := range pair.Cells {
				p.groups[cell] = append(p.groups[cell], len(groups)+i)
			}
		}
	}
	return p
}

func (p hintPosition) house(index int) []int { return p.Shape.Houses()[index].Cells }

func (p hintPosition) has(cell, digit int) bool { return slices.Contains(p.marks[cell], digit) }

func (p hintPosition) blanksOf(cells []int) []int {
	return numbersWhere(cells, func(cell int) bool { return p.Givens[cell] == 0 })
}

// holders lists those of the cells that have any of the digits.
func (p hintPosition) holders(cells []int, digits ...int) []int {
	return numbersWhere(cells, func(cell int) bool { return numbersMeet(p.marks[cell], digits) })
}

func (p hintPosition) mustDiffer(a, b int) bool {
	return a != b && numbersMeet(p.groups[a], p.groups[b])
}

func (p hintPosition) without(removed []sudoku.Candidate) hintPosition {
	p.marks = slices.Clone(p.marks)
	for _, gone := range removed {
		p.marks[gone.Cell] = numbersWhere(p.marks[gone.Cell], func(digit int) bool { return digit != gone.Digit })
	}
	return p
}

func (p hintPosition) checkHint(steps []hintStep) error {
	if len(steps) == 0 {
		return errors.New("the hint is empty")
	}
	now := p
	for i, step := range steps {
		last := i == len(steps)-1
		if (step.Place != nil) != last || (len(step.Remove) == 0) != last {
			return fmt.Errorf("step %d: the last step must place, and the others remove", i)
		}
		if err := now.checkStep(step); err != nil {
			return fmt.Errorf("step %d: %w", i, err)
		}
		if !now.showsEnough(step) {
			return fmt.Errorf("step %d shows the wrong candidates", i)
		}
		now = now.without(step.Remove)
		if err := now.checkNeeded(step.Remove, steps[i+1:]); err != nil {
			return fmt.Errorf("step %d: %w", i, err)
		}
	}
	return p.checkBlockers(steps[len(steps)-1])
}

func (p hintPosition) checkStep(step hintStep) error {
	if step.Place != nil && (p.Givens[step.Place.Cell] != 0 || int(p.solution[step.Place.Cell]) != step.Place.Digit) {
		return errors.New("the placement is wrong")
	}
	if step.Technique == "trial" {
		return nil
	}
	if step.Constraint != nil {
		return p.checkMarkStep(step)
	}
	pattern, known := hintPatterns[step.Technique]
	if !known || !pattern(p, step) {
		return fmt.Errorf("there is no %s", step.Technique)
	}
	choices := p.choicesOf(step)
	for _, gone := range step.Remove {
		if !p.has(gone.Cell, gone.Digit) || int(p.solution[gone.Cell]) == gone.Digit {
			return fmt.Errorf("%v is true, or no candidate", gone)
		}
		if p.canChoose(step, choices, []sudoku.Candidate{gone}) {
			return fmt.Errorf("the removal of %v does not follow", gone)
		}
	}
	if step.Place != nil {
		for _, digit := range p.marks[step.Place.Cell] {
			rival := sudoku.Candidate{Cell: step.Place.Cell, Digit: digit}
			if rival != *step.Place && p.canChoose(step, choices, []sudoku.Candidate{rival}) {
				return fmt.Errorf("%v is not ruled out", rival)
			}
		}
	}
	return nil
}

// checkNeeded puts each removal back, and expects a later step to fail. It leaves out hints with advanced steps
// or steps on marks, whose cells may allow another proof than the one that they were cited for.
func (p hintPosition) checkNeeded(removed []sudoku.Candidate, later []hintStep) error {
	for _, step := range later {
		if step.Constraint != nil || ratingInHint(p.Shape, step.Technique, step.Houses) > exactHintsUpTo {
			return nil
		}
	}
	for _, gone := range removed {
		now := p.without(nil)
		now.marks[gone.Cell] = append(slices.Clone(p.marks[gone.Cell]), gone.Digit)
		needed := false
		for _, step := range later {
			needed = needed || now.checkStep(step) != nil
			now = now.without(step.Remove)
		}
		if !needed {
			return fmt.Errorf("nothing needs the removal of %v", gone)
		}
	}
	return nil
}

// showsEnough wants true candidates only: those that go, and of each cited cell either all or the pattern's digits.
func (p hintPosition) showsEnough(step hintStep) bool {
	shown := map[int][]int{}
	for _, candidates := range step.Candidates {
		shown[candidates.Cell] = candidates.Digits
		if !numbersWithin(candidates.Digits, p.marks[candidates.Cell]) {
			return false
		}
	}
	for _, cell := range step.Cells {
		cited := numbersWhere(p.marks[cell], func(digit int) bool { return slices.Contains(step.Digits, digit) })
		if len(shown[cell]) == 0 || !numbersWithin(cited, shown[cell]) {
			return false
		}
		if len(step.Houses) == 0 && len(shown[cell]) != len(p.marks[cell]) {
			return false
		}
	}
	hidden := func(gone sudoku.Candidate) bool { return !slices.Contains(shown[gone.Cell], gone.Digit) }
	return !slices.ContainsFunc(step.Remove, hidden)
}

// checkBlockers wants a blocker for each rival of a single that the grid alone rules out, and no idle blocker.
func (p hintPosition) checkBlockers(step hintStep) error {
	if step.Constraint != nil {
		return nil
	}
	var rivals []sudoku.Candidate
	switch step.Technique {
	case "hidden-single":
		for _, cell := range p.blanksOf(p.house(step.Houses[0])) {
			rivals = append(rivals, sudoku.Candidate{Cell: cell, Digit: step.Place.Digit})
		}
	case "naked-single":
		for digit := 1; digit <= p.Shape.Kind().Size; digit++ {
			rivals = append(rivals, sudoku.Candidate{Cell: step.Place.Cell, Digit: digit})
		}
	}
	for _, blocker := range step.Blockers {
		before := len(rivals)
		rivals = slices.DeleteFunc(rivals, func(rival sudoku.Candidate) bool {
			return int(p.Givens[blocker]) == rival.Digit && p.mustDiffer(blocker, rival.Cell)
		})
		if len(rivals) == before {
			return fmt.Errorf("cell %d blocks nothing", blocker)
		}
	}
	for _, rival := range rivals {
		if !p.has(rival.Cell, rival.Digit) {
			return fmt.Errorf("nothing blocks %v", rival)
		}
	}
	return nil
}

// choicesOf lists sets of candidates of which one must be true, as far as the cited cells and houses show it.
func (p hintPosition) choicesOf(step hintStep) (choices [][]sudoku.Candidate) {
	for _, cell := range step.Cells {
		choices = append(choices, candidatesOf([]int{cell}, p.marks[cell]))
	}
	if strings.HasPrefix(string(step.Technique), "unique-") {
		choices = append(choices, p.extrasOfLoop(step))
	}
	if step.Technique == "bug" {
		choices = append(choices, p.extrasOfBUG())
	}
	// The houses of a killer technique give its sum, and nothing else.
	if step.Sum != 0 {
		return choices
	}
	for _, house := range step.Houses {
		for _, digit := range step.Digits {
			if places := p.holders(p.house(house), digit); len(places) > 0 && numbersWithin(places, step.Cells) {
				choices = append(choices, candidatesOf(places, []int{digit}))
			}
		}
	}
	return choices
}

// canChoose reports whether one candidate of each choice can be true, beside those chosen and with the step's sum.
func (p hintPosition) canChoose(step hintStep, choices [][]sudoku.Candidate, chosen []sudoku.Candidate) bool {
	latest := chosen[len(chosen)-1]
	var open [][]sudoku.Candidate
	for _, choice := range choices {
		if !slices.Contains(choice, latest) {
			open = append(open, slices.DeleteFunc(slices.Clone(choice), func(c sudoku.Candidate) bool {
				return c.Cell == latest.Cell || c.Digit == latest.Digit && p.mustDiffer(c.Cell, latest.Cell)
			}))
		}
	}
	if len(open) == 0 {
		sum := 0
		for _, c := range chosen {
			if slices.Contains(step.Cells, c.Cell) {
				sum += c.Digit
			}
		}
		return step.Sum == 0 || sum == step.Sum
	}
	smallest := slices.MinFunc(open, func(a, b []sudoku.Candidate) int { return len(a) - len(b) })
	return slices.ContainsFunc(smallest, func(c sudoku.Candidate) bool {
		return p.canChoose(step, open, append(chosen, c))
	})
}

func candidatesOf(cells, digits []int) (candidates []sudoku.Candidate) {
	for _, cell := range cells {
		for _, digit := range digits {
			candidates = append(candidates, sudoku.Candidate{Cell: cell, Digit: digit})
		}
	}
	return candidates
}

func numbersWhere(numbers []int, wanted func(int) bool) []int {
	return slices.DeleteFunc(slices.Clone(numbers), func(n int) bool { return !wanted(n) })
}

func numbersExcept(numbers, unwanted []int) []int {
	return numbersWhere(numbers, func(n int) bool { return !slices.Contains(unwanted, n) })
}

func numbersMeet(a, b []int) bool {
	return slices.ContainsFunc(a, func(n int) bool { return slices.Contains(b, n) })
}

func numbersWithin(part, whole []int) bool {
	return !slices.ContainsFunc(part, func(n int) bool { return !slices.Contains(whole, n) })
}

func sameNumbers(a, b []int) bool {
	return len(a) == len(b) && numbersWithin(a, b) && numbersWithin(b, a)
}

package page

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Puzzles hands a page the puzzles of its slots. Where one is at fault, it hands out a placeholder
// and keeps the error, which Painter.Draw then returns. So a Paint function has no errors to pass on.
type Puzzles struct {
	all          []sudoku.Graded
	placeholders bool
	areEmpty     bool  // The placeholders have no digits or marks.
	asked        []int // the numbers for which a placeholder was handed out
	hints        map[int]teach.Hint
	err          error
}

// NewPuzzles hands out a book's puzzles, of which number 1 comes first.
func NewPuzzles(all []sudoku.Graded) *Puzzles {
	return &Puzzles{all: all, hints: map[int]teach.Hint{}}
}

// Placeholders hands out a placeholder for every slot, for pages that are drawn before the puzzles are made.
func Placeholders() *Puzzles { return &Puzzles{placeholders: true} }

// EmptyGrids is like Placeholders for pages that a user sees, who must not take a placeholder for a puzzle.
func EmptyGrids() *Puzzles { return &Puzzles{placeholders: true, areEmpty: true} }

// ArePlaceholders reports whether the real puzzles are still to be made.
func (p *Puzzles) ArePlaceholders() bool { return p.placeholders }

// Asked lists, in order, the numbers of the puzzles that placeholders have stood in for.
func (p *Puzzles) Asked() []int { return slices.Compact(slices.Sorted(slices.Values(p.asked))) }

// Puzzle gives a slot's puzzle.
func (p *Puzzles) Puzzle(slot content.Slot) sudoku.Puzzle { return p.find(slot, slot.Puzzle).Puzzle }

// Solved gives a slot's puzzle with its solution.
func (p *Puzzles) Solved(slot content.Slot) sudoku.Graded { return p.find(slot, slot.Solved) }

func (p *Puzzles) find(slot content.Slot, among func([]sudoku.Graded) (sudoku.Graded, error)) sudoku.Graded {
	if !p.placeholders {
		puzzle, err := among(p.all)
		if err == nil {
			return puzzle
		}
		p.fail(err)
	}
	p.asked = append(p.asked, slot.Number())
	placeholder := slot.Placeholder()
	if p.areEmpty {
		clear(placeholder.Givens)
		clear(placeholder.Solution)
		placeholder.Cages = nil
		placeholder.Marks = nil
	}
	return placeholder
}

// Hint gives the hint for the point where a solver of the slot's puzzle gets stuck.
func (p *Puzzles) Hint(job *Job, slot content.Slot) teach.Hint {
	if hint, known := p.hints[slot.Number()]; known {
		return hint
	}
	placeholder := teach.Hint{Digit: sudoku.Candidate{Digit: 1}}
	puzzle := p.Solved(slot)
	if p.placeholders || p.err != nil {
		return placeholder
	}
	steps, err := job.Steps(puzzle.Puzzle)
	if err != nil {
		p.fail(err)
		return placeholder
	}
	hint := teach.Stuck(job.Words, puzzle, steps)
	p.hints[slot.Number()] = hint
	return hint
}

// Solving gives the steps that solve the slot's puzzle. A placeholder has none.
func (p *Puzzles) Solving(job *Job, slot content.Slot) teach.Solving {
	puzzle := p.Puzzle(slot)
	if p.placeholders || p.err != nil {
		return teach.Solving{}
	}
	steps, err := job.Steps(puzzle)
	if err != nil {
		p.fail(err)
	}
	return teach.Solving{Shape: puzzle.Shape, Steps: steps}
}

// fail keeps the first error.
func (p *Puzzles) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

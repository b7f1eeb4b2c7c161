package logic

import (
	"math/rand/v2"
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// A solver's time goes into looking: the more empty cells there are, and the
// fewer singles among them, the longer the next move takes to find.
const (
	effortRuns = 3
	effortUnit = 1 << 10 // fixed point, so that every machine gets the same figure
)

// Effort estimates the time that people need for a puzzle that was graded with
// this outcome. It depends on the puzzle alone.
func (b *Board) Effort(p sudoku.Puzzle, solution sudoku.Grid, graded Outcome) int {
	p.Cages = nil // a cage's help shows in the outcome
	b.Load(p)
	b.saved = append(b.saved[:0], b.state...)
	random, left, looking := rand.NewPCG(1, 1), b.left, 0
	for range effortRuns {
		for b.left > 0 {
			inBoxes, inLines := countAll(b.lone[:b.Blocks]), countAll(b.lone[b.Blocks:])
			looking += effortUnit * b.left / (inBoxes + inLines + 2)
			cell := b.nextCell(random, inBoxes, inLines)
			b.fill(cell, int(solution[cell])-1)
		}
		copy(b.state, b.saved)
		b.left = left
	}
	rating := int(min(graded.Rating, 100))
	return 1 + (looking*(rating+20)/(effortRuns*effortUnit*32)+graded.Work)/2
}

func countAll(sets []mask) (count int) {
	for _, set := range sets {
		count += set.Count()
	}
	return count
}

// nextCell picks as people do: a single in a box, else one in a line, else the
// cell that is nearest to being settled.
func (b *Board) nextCell(random *rand.PCG, inBoxes, inLines int) int {
	offered := inBoxes
	if offered == 0 {
		offered = inLines
	}
	if offered == 0 {
		for count := 1; ; count++ {
			if cell := slices.IndexFunc(b.marks, func(marks mask) bool { return marks.Count() == count }); cell >= 0 {
				return cell
			}
		}
	}
	skip := int(random.Uint64() >> 32 * uint64(offered) >> 32)
	for h := 0; ; h++ {
		lone := b.lone[h]
		if count := lone.Count(); skip >= count {
			skip -= count
			continue
		}
		for range skip {
			lone = lone.Rest()
		}
		return b.cellAt(h, b.places[h*b.Size+lone.First()])
	}
}

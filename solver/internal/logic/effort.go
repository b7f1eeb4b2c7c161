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
	// The constraints are left out, because the outcome already counts the steps that use them.
	random := rand.NewPCG(1, 1)
	looking := 0
	if b.tally.tallyMap != nil {
		b.tally.load(p.Givens)
		for range effortRuns {
			run := b.tally
			looking += run.looking(solution, random)
		}
	} else {
		b.loadGivens(p.Givens)
		b.loadCages(nil)
		b.saved = append(b.saved[:0], b.state...)
		left := b.left
		for range effortRuns {
			looking += b.looking(solution, random)
			copy(b.state, b.saved)
			b.left = left
		}
	}
	// Looking takes longer in a harder puzzle. The weight is 1 at a rating of 1.2.
	rating := int(min(graded.Rating, 100))
	weighted := looking * (rating + 20) / (effortRuns * effortUnit * 32)
	return 1 + (weighted+graded.Work)/2
}

// looking fills the grid in one of the orders that a person might, and adds up how long each move takes to find.
func (b *Board) looking(solution sudoku.Grid, random *rand.PCG) (total int) {
	for b.left > 0 {
		inBoxes := countAll(b.singles[:b.Blocks])
		inLines := countAll(b.singles[b.Blocks:])
		total += effortUnit * b.left / (inBoxes + inLines + 2)
		cell := b.nextCell(random, inBoxes, inLines)
		b.fill(cell, int(solution[cell])-1)
	}
	return total
}

// pick scales 32 random bits to a number below count.
func pick(random *rand.PCG, count int) int { return int(random.Uint64() >> 32 * uint64(count) >> 32) }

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
	skip := pick(random, offered)
	for h := 0; ; h++ {
		singles := b.singles[h]
		if count := singles.Count(); skip >= count {
			skip -= count
			continue
		}
		for range skip {
			singles = singles.Rest()
		}
		return b.cellAt(h, b.places[h*b.Size+singles.First()])
	}
}

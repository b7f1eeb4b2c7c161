package exact

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// mostDerivedCells is the most cells of a derived sum that is worth its time, unless they all lie in one house.
const mostDerivedCells = 7

// addHouseTotals adds the sums that follow from the total of a house, or of a run of rows or columns, and from the
// cages in it. A hard killer is searched far sooner with them, and an easy one does not repay their cost.
func (g *General) addHouseTotals() {
	cages := slices.DeleteFunc(slices.Clone(g.all), func(m sudoku.Mark) bool { return m.Type != sudoku.KillerCage })
	if len(cages) == 0 {
		return
	}
	for _, house := range g.Houses {
		g.addAreaTotal(cages, house.Cells)
	}
	for _, lines := range g.Lines {
		for first := range lines {
			area := slices.Clone(g.Houses[lines[first]].Cells)
			for _, next := range lines[first+1:] {
				area = append(area, g.Houses[next].Cells...)
				g.addAreaTotal(cages, area)
			}
		}
	}
}

// addAreaTotal takes an area of whole houses that do not overlap.
func (g *General) addAreaTotal(cages []sudoku.Mark, area []int) {
	total := len(area) * (g.Size + 1) / 2
	inside := slices.Clone(area) // the cells that are in no cage that lies wholly in the area
	var outside []int            // the rest of the cages that reach out of it
	reachingSum, reachingCells := 0, 0
	for _, cage := range cages {
		isInside := func(cell int) bool { return slices.Contains(area, cell) }
		beyond := slices.DeleteFunc(slices.Clone(cage.Cells), isInside)
		if len(beyond) == 0 {
			total -= cage.Value
			inside = slices.DeleteFunc(inside, func(cell int) bool { return slices.Contains(cage.Cells, cell) })
		} else if len(beyond) < len(cage.Cells) {
			outside = append(outside, beyond...)
			reachingSum += cage.Value
			reachingCells += len(cage.Cells) - len(beyond)
		}
	}
	isWorthIt := len(inside) <= mostDerivedCells || len(area) == g.Size
	if isWorthIt && len(inside) > 0 && len(inside) < len(area) {
		g.addSum(inside, total, noCell)
	}
	if reachingCells == len(inside) && len(outside) > 0 && len(outside) <= mostDerivedCells {
		g.addSum(outside, reachingSum-total, noCell)
	}
}

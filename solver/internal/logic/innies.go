package logic

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// area is one house, or several side by side. Its digits have a known total.
// Less the cages wholly inside, that leaves the sum of the innies: its cells
// whose cages reach out. The outies are the rest of those cages.
type area struct {
	houses []int
	cells  []int
	holds  []bool
}

const (
	oneHouse = iota
	severalHouses
	widestArea = 4
)

func (b *Board) findAreas() {
	add := func(group int, houses ...int) {
		a := area{houses: houses, holds: make([]bool, len(b.marks))}
		for _, h := range houses {
			for _, cell := range b.Houses[h].Cells {
				a.cells = append(a.cells, cell)
				a.holds[cell] = true
			}
		}
		b.killer.areas[group] = append(b.killer.areas[group], a)
	}
	boxWidth, _ := b.Shape.Kind().Box()
	across := b.Size / boxWidth
	for h, house := range b.Houses {
		add(oneHouse, h)
		if len(b.Lines) > 2 {
			continue // In a figure of several grids, houses that follow each other need not lie side by side.
		}
		switch house.Kind {
		case sudoku.Row, sudoku.Column:
			run := []int{h}
			for len(run) < widestArea && house.Index+len(run) < b.Size {
				run = append(run, h+len(run))
				add(severalHouses, slices.Clone(run)...)
			}
		case sudoku.Box:
			if (house.Index+1)%across != 0 {
				add(severalHouses, h, h+1)
			}
			if house.Index+across < b.Size {
				add(severalHouses, h, h+across)
			}
		}
	}
	slices.SortStableFunc(b.killer.areas[severalHouses], func(x, y area) int { return len(x.houses) - len(y.houses) })
}

// innies finds up to most innies or outies of an area, whose sum places a digit or removes a candidate.
func innies(group, most int) finder {
	return func(b *Board) bool {
		if b.killer.areas[oneHouse] == nil {
			b.findAreas()
		}
		for i := range b.killer.areas[group] {
			if a := &b.killer.areas[group][i]; b.sumArea(a, most) {
				b.step.Houses = append(b.step.Houses, a.houses...)
				return true
			}
		}
		return false
	}
}

// sumArea works out the area's innies and outies with their sums, and tries each for a step.
func (b *Board) sumArea(a *area, most int) bool {
	k := &b.killer
	k.inside = append(k.inside[:0], make([]int, len(k.cages))...)
	var inBuffer, outBuffer [81]int
	in := inBuffer[:0]
	out := outBuffer[:0]
	inSum := len(a.houses) * b.Size * (b.Size + 1) / 2
	reachingSum := 0
	for _, cell := range a.cells {
		if b.values[cell] != 0 {
			inSum -= int(b.values[cell])
		} else if k.cageOf[cell] >= 0 {
			k.inside[k.cageOf[cell]]++
		} else {
			in = append(in, cell)
		}
	}
	allCaged := len(in) == 0
	for i, inside := range k.inside {
		c := &k.cages[i]
		if inside == len(c.cells) {
			inSum -= c.sum
		} else if inside > 0 {
			reachingSum += c.sum
			for _, cell := range c.cells {
				if a.holds[cell] {
					in = append(in, cell)
				} else {
					out = append(out, cell)
				}
			}
		}
	}
	return b.useSum(in, inSum, most) || allCaged && b.useSum(out, reachingSum-inSum, most)
}

// useSum writes what follows from the sum of the cells, and reports whether anything does.
func (b *Board) useSum(cells []int, sum, most int) bool {
	if len(cells) == 0 || len(cells) > most {
		return false
	}
	if len(cells) == 1 {
		b.place(cells[0], sum-1)
	} else {
		var chosen, possible [widestArea]mask
		b.addUp(cells, 0, sum, &chosen, &possible)
		for i, cell := range cells {
			b.remove(cell, ^possible[i])
		}
		if !b.removes() {
			return false
		}
	}
	b.citeCells(0, cells...)
	b.step.Sum = sum
	return true
}

// addUp tries every filling of the cells from the i-th on, and notes those with the sum.
func (b *Board) addUp(cells []int, i, sum int, chosen, possible *[widestArea]mask) (fits bool) {
	options := b.marks[cells[i]]
	for j, other := range cells[:i] {
		if b.Sees(cells[i], other) || b.shareCage(cells[i], other) {
			options &^= chosen[j]
		}
	}
	if i == len(cells)-1 {
		fits = sum >= 1 && sum <= b.Size && options.Has(sum-1)
		if fits {
			possible[i] |= bit(sum - 1)
		}
		return fits
	}
	for ; options != 0; options = options.Rest() {
		chosen[i] = options.Lowest()
		if b.addUp(cells, i+1, sum-options.First()-1, chosen, possible) {
			possible[i] |= chosen[i]
			fits = true
		}
	}
	return fits
}

func (b *Board) shareCage(first, second int) bool {
	cage := b.killer.cageOf[first]
	return cage >= 0 && cage == b.killer.cageOf[second]
}

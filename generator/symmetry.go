package generator

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Symmetry is the pattern that the givens form.
type Symmetry int

// The symmetries. The zero value is Rotational.
const (
	Rotational Symmetry = iota // a half turn
	None
	Mirror   // left to right
	Diagonal // across the falling diagonal
	Fourfold // a quarter turn
)

var symmetries = [...]struct {
	name  string
	image func(row, column, last int) (int, int)
}{
	Rotational: {"rotational", func(r, c, last int) (int, int) { return last - r, last - c }},
	None:       {"none", func(r, c, _ int) (int, int) { return r, c }},
	Mirror:     {"mirror", func(r, c, last int) (int, int) { return r, last - c }},
	Diagonal:   {"diagonal", func(r, c, _ int) (int, int) { return c, r }},
	Fourfold:   {"fourfold", func(r, c, last int) (int, int) { return c, last - r }},
}

// String gives the name that specs use. It is empty for what is no symmetry.
func (s Symmetry) String() string {
	if s < 0 || int(s) >= len(symmetries) {
		return ""
	}
	return symmetries[s].name
}

// ParseSymmetry reads a symmetry's name in any letter case.
func ParseSymmetry(name string) (Symmetry, error) {
	for s, known := range symmetries {
		if strings.EqualFold(name, known.name) {
			return Symmetry(s), nil
		}
	}
	return 0, fmt.Errorf("unknown symmetry %q", name)
}

// orbits groups the cells that must be given or blank together. It gives nil if the figure itself lacks the symmetry.
func (s Symmetry) orbits(kind sudoku.Kind) (orbits [][]int) {
	width := kind.Width()
	isGap := func(int) bool { return false }
	if width > kind.Size {
		figure, _ := sudoku.NewShape(kind, nil)
		isGap = func(cell int) bool { return !figure.Has(cell) }
	}
	for first := range width * width {
		var orbit []int
		for cell := first; !slices.Contains(orbit, cell); {
			orbit = append(orbit, cell)
			row, column := symmetries[s].image(cell/width, cell%width, width-1)
			cell = row*width + column
		}
		if !isGap(first) && slices.ContainsFunc(orbit, isGap) {
			return nil
		}
		if slices.Min(orbit) == first && !isGap(first) {
			orbits = append(orbits, orbit)
		}
	}
	return orbits
}

// clueCounts lists the numbers of clues from least to most that the orbits can add up to.
func clueCounts(orbits [][]int, least, most int) (counts []int) {
	possible := make([]bool, most+1)
	possible[0] = true
	for _, orbit := range orbits {
		for count := most; count >= len(orbit); count-- {
			possible[count] = possible[count] || possible[count-len(orbit)]
		}
	}
	for count := least; count <= most; count++ {
		if possible[count] {
			counts = append(counts, count)
		}
	}
	return counts
}

package generator

import (
	"math/rand/v2"
	"slices"
)

// squareGrid is the width of a square grid, and knows which of its cells touch.
type squareGrid int

// neighbours lists the cells that share an edge with this one. The list lives in the buffer.
func (g squareGrid) neighbours(cell int, buffer *[4]int) []int {
	width := int(g)
	found := buffer[:0]
	if cell >= width {
		found = append(found, cell-width)
	}
	if cell%width > 0 {
		found = append(found, cell-1)
	}
	if cell%width < width-1 {
		found = append(found, cell+1)
	}
	if cell < width*(width-1) {
		found = append(found, cell+width)
	}
	return found
}

func (g squareGrid) randomNeighbour(random *rand.Rand, cell int) int {
	var buffer [4]int
	near := g.neighbours(cell, &buffer)
	return near[random.IntN(len(near))]
}

// measureArea gives the size and the perimeter of the connected cells that share the cell's label.
func (g squareGrid) measureArea(labels []uint8, cell int) (size, perimeter int) {
	var buffer [4]int
	reached := append(make([]int, 0, 32), cell)
	for i := 0; i < len(reached); i++ {
		perimeter += 4
		for _, next := range g.neighbours(reached[i], &buffer) {
			if labels[next] == labels[cell] {
				perimeter--
				if !slices.Contains(reached, next) {
					reached = append(reached, next)
				}
			}
		}
	}
	return len(reached), perimeter
}

// touches reports whether a neighbour of the cell has the label.
func (g squareGrid) touches(labels []uint8, cell int, label uint8) bool {
	var buffer [4]int
	return slices.ContainsFunc(g.neighbours(cell, &buffer), func(next int) bool { return labels[next] == label })
}

// pairs lists the cells that share an edge, each pair once and with its lower cell first.
func (g squareGrid) pairs() [][2]int {
	width := int(g)
	pairs := make([][2]int, 0, 2*width*width)
	for cell := range width * width {
		if cell%width < width-1 {
			pairs = append(pairs, [2]int{cell, cell + 1})
		}
		if cell < width*(width-1) {
			pairs = append(pairs, [2]int{cell, cell + width})
		}
	}
	return pairs
}

package generator

import (
	"math/rand/v2"
	"slices"
)

// plane is the width of a square grid, and knows which of its cells touch.
type plane int

func (p plane) neighbours(cell int, buffer *[4]int) []int {
	width, found := int(p), buffer[:0]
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

func (p plane) randomNeighbour(random *rand.Rand, cell int) int {
	var buffer [4]int
	near := p.neighbours(cell, &buffer)
	return near[random.IntN(len(near))]
}

// patch gives the size and the perimeter of the connected cells that share the cell's label.
func (p plane) patch(labels []uint8, cell int) (size, perimeter int) {
	var buffer [4]int
	reached := append(make([]int, 0, 32), cell)
	for i := 0; i < len(reached); i++ {
		perimeter += 4
		for _, next := range p.neighbours(reached[i], &buffer) {
			if labels[next] == labels[cell] {
				if perimeter--; !slices.Contains(reached, next) {
					reached = append(reached, next)
				}
			}
		}
	}
	return len(reached), perimeter
}

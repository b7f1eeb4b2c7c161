package generator

import (
	"math/rand/v2"
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// randomRegions starts from the boxes, and has neighbours trade cells until no
// region is a rectangle. Regions stay connected, and stout rather than snaky.
func randomRegions(random *rand.Rand, kind sudoku.Kind) []uint8 {
	size, grid := kind.Size, plane(kind.Size)
	boxWidth, boxHeight := kind.Box()
	regions := make([]uint8, size*size)
	for cell := range regions {
		regions[cell] = uint8(cell/size/boxHeight*boxHeight + cell%size/boxWidth)
	}
	longestEdge := 2 * size
	if size < 8 {
		longestEdge += 2
	}
	fits := func(cell int) bool {
		cells, perimeter := grid.patch(regions, cell)
		return cells == size && perimeter <= longestEdge
	}
	var border []int
	for trades := 0; trades < 4*size || hasRectangle(regions, size); {
		given := random.IntN(len(regions))
		giver, taker := regions[given], regions[grid.randomNeighbour(random, given)]
		if giver == taker {
			continue
		}
		border = border[:0]
		for cell, region := range regions {
			var buffer [4]int
			if region == taker && slices.ContainsFunc(grid.neighbours(cell, &buffer), func(next int) bool { return regions[next] == giver }) {
				border = append(border, cell)
			}
		}
		returned := border[random.IntN(len(border))]
		if regions[given], regions[returned] = taker, giver; fits(given) && fits(returned) {
			trades++
		} else {
			regions[given], regions[returned] = giver, taker
		}
	}
	return regions
}

func hasRectangle(regions []uint8, size int) bool {
	for region := range uint8(size) {
		top, left, bottom, right := size, size, 0, 0
		for cell, own := range regions {
			if own == region {
				top, left = min(top, cell/size), min(left, cell%size)
				bottom, right = max(bottom, cell/size), max(right, cell%size)
			}
		}
		if (bottom-top+1)*(right-left+1) == size {
			return true
		}
	}
	return false
}

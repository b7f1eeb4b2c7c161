package generator

import (
	"math/rand/v2"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// randomRegions starts from the boxes, and has neighbours trade cells until no
// region is a rectangle. Regions stay connected, and a limit on their perimeter keeps them compact.
func randomRegions(random *rand.Rand, kind sudoku.Kind) []uint8 {
	size := kind.Size
	grid := squareGrid(kind.Size)
	boxWidth, boxHeight := kind.Box()
	regions := make([]uint8, size*size)
	for cell := range regions {
		regions[cell] = uint8(cell/size/boxHeight*boxHeight + cell%size/boxWidth)
	}
	longestPerimeter := 2 * size
	if size < 8 {
		longestPerimeter += 2
	}
	fits := func(cell int) bool {
		cells, perimeter := grid.measureArea(regions, cell)
		return cells == size && perimeter <= longestPerimeter
	}
	var border []int
	for trades := 0; trades < 4*size || hasRectangle(regions, size); {
		given := random.IntN(len(regions))
		giver := regions[given]
		taker := regions[grid.randomNeighbour(random, given)]
		if giver == taker {
			continue
		}
		border = border[:0]
		for cell, region := range regions {
			if region == taker && grid.touches(regions, cell, giver) {
				border = append(border, cell)
			}
		}
		returned := border[random.IntN(len(border))]
		regions[given] = taker
		regions[returned] = giver
		if fits(given) && fits(returned) {
			trades++
		} else {
			regions[given] = giver
			regions[returned] = taker
		}
	}
	return regions
}

func hasRectangle(regions []uint8, size int) bool {
	for region := range uint8(size) {
		top := size
		left := size
		bottom := 0
		right := 0
		for cell, own := range regions {
			if own == region {
				top = min(top, cell/size)
				left = min(left, cell%size)
				bottom = max(bottom, cell/size)
				right = max(right, cell%size)
			}
		}
		if (bottom-top+1)*(right-left+1) == size {
			return true
		}
	}
	return false
}

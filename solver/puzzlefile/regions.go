package puzzlefile

import (
	"cmp"
	"slices"
)

// isRegionMap reports whether the cells of a square name a jigsaw's regions.
// There most cells are like the next in their row or column, which digits never are.
func isRegionMap(cells []string, size int) bool {
	alike := 0
	for i, cell := range cells {
		likeRight := (i+1)%size != 0 && cells[i+1] == cell
		likeBelow := i+size < len(cells) && cells[i+size] == cell
		if (likeRight || likeBelow) && !isBlank(cell) {
			alike++
		}
	}
	return 2*alike > len(cells) && len(distinct(cells)) >= size-1
}

func distinct[Name cmp.Ordered](names []Name) []Name {
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// numberRegions turns the names of each cell's region into numbers from 0, in sorted order.
func numberRegions[Name cmp.Ordered](names []Name) (regions []uint8) {
	sorted := distinct(names)
	for _, name := range names {
		number, _ := slices.BinarySearch(sorted, name)
		regions = append(regions, uint8(min(number, 255)))
	}
	return regions
}

// inReadingOrder numbers the regions by their first cells, so that two maps can be compared.
func inReadingOrder(regions []uint8) []uint8 {
	firstCells := make([]int, len(regions))
	for cell, region := range regions {
		firstCells[cell] = slices.Index(regions, region)
	}
	return numberRegions(firstCells)
}

// boxRegions maps a grid with boxes of these sides. Boxes that are higher than wide make a jigsaw.
func boxRegions(width, height int) []uint8 {
	size := width * height
	regions := make([]uint8, size*size)
	for cell := range regions {
		row, column := cell/size, cell%size
		regions[cell] = uint8(row/height*height + column/width)
	}
	return regions
}

// areas names each cell's area by its first cell. Neighbours share an area where joined says so.
func areas(size int, joined func(cell, next int) bool) []int {
	area := make([]int, size*size)
	for cell := range area {
		area[cell] = cell
	}
	for cell := range area {
		if (cell+1)%size != 0 && joined(cell, cell+1) {
			mergeAreas(area, area[cell], area[cell+1])
		}
		if cell+size < len(area) && joined(cell, cell+size) {
			mergeAreas(area, area[cell], area[cell+size])
		}
	}
	return area
}

func mergeAreas(area []int, a, b int) {
	for cell := range area {
		if area[cell] == max(a, b) {
			area[cell] = min(a, b)
		}
	}
}

package board

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// These are in weights of the thick line.
const (
	heavyExtra = 1.0
	doubleGap  = 0.9
)

const (
	roundRadius     = 0.15 // of a box's corners, as a share of the cell
	cagedRadius     = 0.02 // A cage's number stands in a corner, where a wider curve would touch it.
	leastDoubleCell = 17   // In points. A smaller grid has no room for a second line.
)

// borderFor is the theme's border, if a grid with this cell has room for it.
func (l Look) borderFor(cell Length) theme.Border {
	if l.Grid.Border == theme.DoubleBorder && cell < leastDoubleCell {
		return theme.PlainBorder
	}
	return l.Grid.Border
}

func radiusFor(kind sudoku.Kind) Length {
	if mayHave(kind, sudoku.KillerCage) || mayHave(kind, sudoku.Add) {
		return cagedRadius
	}
	return roundRadius
}

// reach is the distance from the middle of the outer line to the outside of the border.
func (g Grid) reach() Length {
	switch g.border {
	case theme.HeavyBorder:
		return g.Thick/2 + heavyExtra*g.Thick
	case theme.DoubleBorder:
		return g.Thick/2 + doubleGap*g.Thick + g.Thin
	}
	return g.Thick / 2
}

// drawBorder adds what a heavy or a double border has outside the boxes' own lines.
func (g Grid) drawBorder(page *draw.Page, shape *sudoku.Shape, color draw.Color) {
	weight := map[theme.Border]Length{theme.HeavyBorder: g.reach(), theme.DoubleBorder: g.Thin}[g.border]
	if weight == 0 {
		return
	}
	var outline draw.Outline
	for _, loop := range g.aroundAll(shape, weight/2-g.reach()) {
		outline.Polygon(loop...)
	}
	page.Stroke(&outline, color, weight)
}

// aroundAll is Around for all the cells of a shape.
func (g Grid) aroundAll(shape *sudoku.Shape, inset Length) [][]draw.Point {
	if shape.Width() == shape.Kind().Size {
		whole := g.CellRect(0).Union(g.CellRect(g.Width*g.Width - 1))
		return [][]draw.Point{whole.Inset(inset).Corners()}
	}
	var cells []int
	for _, house := range shape.Houses() {
		cells = append(cells, house.Cells...)
	}
	return g.Around(slices.Compact(slices.Sorted(slices.Values(cells))), inset)
}

// drawRoundBoxes draws the thick lines as one plate, with a round-cornered hole for each box or region.
func (g Grid) drawRoundBoxes(page *draw.Page, shape *sudoku.Shape, color draw.Color) {
	inner := g.radius
	outer := inner + g.Thick
	var plate draw.Outline
	for _, loop := range g.aroundAll(shape, -g.Thick/2) {
		plate.RoundPolygon(loop, outer, inner)
	}
	var holes [][]int
	for _, house := range shape.Houses() {
		if house.Kind == sudoku.Box || house.Kind == sudoku.Region {
			holes = append(holes, house.Cells)
		}
	}
	if hasOnlyLines(shape) {
		holes = append(holes, shape.Cells())
	}
	for _, cells := range holes {
		for _, loop := range g.Around(cells, g.Thick/2) {
			slices.Reverse(loop) // A hole runs the other way round.
			plate.RoundPolygon(loop, outer, inner)
		}
	}
	page.Fill(&plate, color)
}

// paintRadius rounds a painted cell, so that it stays inside a round border.
func (g Grid) paintRadius() Length {
	if g.border != theme.RoundBorder {
		return 0
	}
	return g.radius + g.Thick/2
}

// everyOtherBox lists the cells of the boxes that would be dark on a chessboard.
func everyOtherBox(shape *sudoku.Shape) (cells []int) {
	width := shape.Width()
	for _, house := range shape.Houses() {
		if house.Kind != sudoku.Box {
			continue
		}
		first, last := house.Cells[0], house.Cells[len(house.Cells)-1]
		across := first % width / (last%width - first%width + 1)
		down := first / width / (last/width - first/width + 1)
		if (across+down)%2 == 1 {
			cells = append(cells, house.Cells...)
		}
	}
	return cells
}

package board

import (
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Grid is a grid's place on the page.
type Grid struct {
	Origin      draw.Point // the middle of the outer line at the top left corner
	Cell        Length
	Width       int
	Thin, Thick Length

	border theme.Border
	radius Length // of the inner corners of round boxes
}

const (
	thickLinesInACell = 9 // In a small cell, heavier lines would crowd the digits.
	thinLinesInACell  = 12
	ownLinesInACell   = 5
	leastThick        = 1.25 // in thin lines
	borderWeight      = 1.3  // A winding border needs more weight than a straight thick line to be followed.
	borderOverhang    = 0.15 // So much of that weight would stand outside the grid.
)

// Fit sizes a grid so that it fills a square of this side, with its border and all that stands outside that.
func (l Look) Fit(at draw.Point, side Length, kind sudoku.Kind) Grid {
	span := Span(kind)
	roughCell := side / span
	g := Grid{Width: kind.Width(), border: l.borderFor(roughCell)}
	g.Thin = max(l.MinLine, min(l.Weights.Thin.Of(roughCell), roughCell/thinLinesInACell))
	g.Thick = max(2*g.Thin, min(l.Weights.Thick.Of(g.Thin), roughCell/thickLinesInACell))
	if l.Weights.Thick.IsFixed() {
		// The user's own weight gives way only where boxes could not be told apart, or digits not read.
		g.Thick = max(leastThick*g.Thin, min(l.Weights.Thick.Min, roughCell/ownLinesInACell))
	}
	g.Cell = (side - 2*g.reach()) / span
	g.radius = radiusFor(kind) * g.Cell
	indent := g.reach() + marginsOf(kind).before*g.Cell
	g.Origin = at.Plus(indent, indent)
	return g
}

// CellRect is the square of a cell, between the middles of its lines.
func (g Grid) CellRect(cell int) draw.Rect {
	row, column := cell/g.Width, cell%g.Width
	return draw.Box(g.Origin.X+Length(column)*g.Cell, g.Origin.Y+Length(row)*g.Cell, g.Cell, g.Cell)
}

// apart counts the rows and the columns from one cell to another.
func (g Grid) apart(a, b int) (down, across int) {
	down, across = a/g.Width-b/g.Width, a%g.Width-b%g.Width
	return max(down, -down), max(across, -across)
}

// Paint fills cells.
func (g Grid) Paint(page *draw.Page, cells []int, color draw.Color) {
	var area draw.Outline
	for _, cell := range cells {
		area.RoundRect(g.CellRect(cell), g.paintRadius())
	}
	page.Fill(&area, color)
}

// Lines draws the lines of the cells, and the heavy ones around boxes and regions, or else around the whole grid.
func (g Grid) Lines(page *draw.Page, shape *sudoku.Shape, color draw.Color) {
	var thin, thick, borders draw.Outline
	for _, house := range shape.Houses() {
		first := g.CellRect(house.Cells[0])
		last := g.CellRect(house.Cells[len(house.Cells)-1])
		switch {
		case house.Kind == sudoku.Box:
			thick.Rect(first.Union(last))
		case house.Kind == sudoku.Region:
			for _, loop := range g.Around(house.Cells, 0) {
				borders.Polygon(g.within(loop, borderOverhang*g.Thick)...)
			}
		case house.Kind == sudoku.Row && house.Index > 0:
			thin.Polyline(first.Corner(), last.Corner().Plus(g.Cell, 0))
		case house.Kind == sudoku.Column && house.Index > 0:
			thin.Polyline(first.Corner(), last.Corner().Plus(0, g.Cell))
		}
	}
	if hasOnlyLines(shape) {
		thick.Polygon(g.aroundAll(shape, 0)[0]...)
	}
	page.Stroke(&thin, color, g.Thin)
	if g.border == theme.RoundBorder {
		g.drawRoundBoxes(page, shape, color)
		return
	}
	g.drawBorder(page, shape, color)
	page.Stroke(&thick, color, g.Thick)
	page.Stroke(&borders, color, borderWeight*g.Thick)
}

func hasOnlyLines(shape *sudoku.Shape) bool {
	return !shape.Kind().HasBoxes() && shape.Regions() == nil
}

// within moves the points that lie on the grid's edge inward.
func (g Grid) within(points []draw.Point, by Length) []draw.Point {
	far := Length(g.Width)*g.Cell - by
	for i, p := range points {
		x := min(max(p.X-g.Origin.X, by), far)
		y := min(max(p.Y-g.Origin.Y, by), far)
		points[i] = g.Origin.Plus(x, y)
	}
	return points
}

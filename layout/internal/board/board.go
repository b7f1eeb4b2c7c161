// Package board draws one grid. It reads houses and cages, and never asks which variant it has.
package board

import (
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Length is a distance in points.
type Length = draw.Length

// Look is how a book's grids are drawn.
type Look struct {
	Regular, Medium, Bold *draw.Face
	MinLine, MinType      Length
	ShadeGivens           bool
	Shade, Ink            draw.Color // of tints, and of lines and digits
	Symbols               Symbols
}

// Grid is a grid's place on the page.
type Grid struct {
	Origin      draw.Point // the middle of the outer line at the top left corner
	Cell        Length
	Width       int
	Thin, Thick Length
}

// Fit sizes a grid so that the outside of its border is a square of this side.
func (l Look) Fit(at draw.Point, side Length, width int) Grid {
	rough := side / Length(width)
	thin := max(l.MinLine, min(0.12+rough/68, 1))
	// In a small cell, lines three times a printer's thinnest would crowd the digits.
	thick := max(2*thin, min(max(3*thin, 1.5), rough/9))
	return Grid{at.Plus(thick/2, thick/2), (side - thick) / Length(width), width, thin, thick}
}

// CellRect is the square of a cell, between the middles of its lines.
func (g Grid) CellRect(cell int) draw.Rect {
	return draw.Box(g.Origin.X+Length(cell%g.Width)*g.Cell, g.Origin.Y+Length(cell/g.Width)*g.Cell, g.Cell, g.Cell)
}

// Paint fills cells.
func (g Grid) Paint(page *draw.Page, cells []int, color draw.Color) {
	var area draw.Outline
	for _, cell := range cells {
		area.Rect(g.CellRect(cell))
	}
	page.Fill(&area, color)
}

// Type sizes, as shares of the cell: what is aimed at, and the most that still fits.
type share struct{ usual, most Length }

var (
	digitShare = share{0.66, 0.76}
	pairShare  = share{0.54, 0.66} // two figures in a cell
	cagedShare = share{0.54, 0.56}
	sumShare   = share{0.25, 0.3}
)

func (s share) of(cell, minType Length) Length { return min(max(s.usual*cell, minType), s.most*cell) }

func (l Look) digitShare(kind sudoku.Kind, answer bool) share {
	switch {
	case kind.Variant.Has(sudoku.Killer) && !answer:
		return cagedShare
	case l.Symbols.wide():
		return pairShare
	}
	return digitShare
}

// SmallestType is the smallest size that a grid with this cell is set in.
func (l Look) SmallestType(kind sudoku.Kind, cell Length, answer bool) Length {
	if kind.Variant.Has(sudoku.Killer) && !answer {
		return sumShare.of(cell, l.MinType)
	}
	return l.digitShare(kind, answer).of(cell, l.MinType)
}

// Draw draws a puzzle, or its answer if solution is set.
func (l Look) Draw(page *draw.Page, g Grid, p sudoku.Puzzle, solution sudoku.Grid) {
	var tinted []int
	for _, house := range p.Shape.Houses() {
		if house.Kind == sudoku.Diagonal || house.Kind == sudoku.Window {
			tinted = append(tinted, house.Cells...)
		}
	}
	// One tint must mean one thing. Shapes and a user's font have no bold, so their answers are always shaded.
	if tinted == nil && (l.ShadeGivens || solution != nil && (l.Symbols.Shapes || l.Bold.Fonts[0] == l.Regular.Fonts[0])) {
		for cell, digit := range p.Givens {
			if digit != 0 {
				tinted = append(tinted, cell)
			}
		}
	}
	g.Paint(page, tinted, l.Shade)
	g.Lines(page, p.Shape, l.Ink)
	l.drawCages(page, g, p.Cages, solution == nil)
	l.Digits(page, g, p, solution)
}

// Lines draws the lines of the cells, and the heavy ones around boxes and regions.
func (g Grid) Lines(page *draw.Page, shape *sudoku.Shape, color draw.Color) {
	var thin, thick, borders draw.Outline
	for _, house := range shape.Houses() {
		first, last := g.CellRect(house.Cells[0]), g.CellRect(house.Cells[len(house.Cells)-1])
		switch {
		case house.Kind == sudoku.Box:
			thick.Rect(first.Union(last))
		case house.Kind == sudoku.Region:
			for _, loop := range g.Around(house.Cells, 0) {
				borders.Polygon(g.within(loop, 0.15*g.Thick)...)
			}
		case house.Kind == sudoku.Row && house.Index > 0:
			thin.Polyline(first.Corner(), last.Corner().Plus(g.Cell, 0))
		case house.Kind == sudoku.Column && house.Index > 0:
			thin.Polyline(first.Corner(), last.Corner().Plus(0, g.Cell))
		}
	}
	page.Stroke(&thin, color, g.Thin)
	page.Stroke(&thick, color, g.Thick)
	// A winding border needs more weight than a straight one to be followed.
	page.Stroke(&borders, color, 1.3*g.Thick)
}

// within moves the points that lie on the grid's edge inward.
func (g Grid) within(points []draw.Point, by Length) []draw.Point {
	side := Length(g.Width)*g.Cell - by
	for i, p := range points {
		points[i] = g.Origin.Plus(min(max(p.X-g.Origin.X, by), side), min(max(p.Y-g.Origin.Y, by), side))
	}
	return points
}

// Digits sets the givens, and the rest of the solution if there is one.
func (l Look) Digits(page *draw.Page, g Grid, p sudoku.Puzzle, solution sudoku.Grid) {
	given := draw.Type{Face: l.Medium, Color: l.Ink, Size: l.digitShare(p.Shape.Kind(), solution != nil).of(g.Cell, l.MinType)}
	found := given
	if solution != nil {
		given.Face, found.Face = l.Bold, l.Regular
	}
	for cell, digit := range p.Givens {
		if digit != 0 {
			l.Symbol(page, given, g.CellRect(cell), int(digit))
		}
	}
	for cell, digit := range solution {
		if digit != 0 && p.Givens[cell] == 0 {
			l.Symbol(page, found, g.CellRect(cell), int(digit))
		}
	}
}

// Symbol draws what stands for a digit in the middle of a cell.
func (l Look) Symbol(page *draw.Page, t draw.Type, cell draw.Rect, digit int) {
	if l.Symbols.Shapes {
		drawShape(page, digit, cell.Centre(), 0.31*cell.W, max(l.MinLine, cell.W/24))
		return
	}
	page.WriteCentred(t, cell.Centre(), l.Symbols.Labels[digit-1])
}

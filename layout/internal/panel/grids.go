package panel

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// caption has room for any of the panel's puzzles.
func (p panel) caption(side Length) page.Caption {
	caption := page.SharedCaption(p.Setup, p.edition.Sections, side)
	if p.hasOneCode() {
		caption.Code = 0
	}
	return caption
}

// placeGrids fills an area with the grids. A single grid has no caption, since the head names its level.
func placeGrids(p panel, area draw.Rect) arrangement {
	if !p.hasSeveral() {
		side := min(area.W, area.H)
		return arrangement{side: side, paint: func(c *page.Canvas, at draw.Point) {
			corner := at.Plus(area.X, area.Y+(area.H-side)/2)
			page.DrawPuzzle(c, p.slots[0], draw.Box(corner.X, corner.Y, side, side))
		}}
	}
	if p.shares != nil {
		return placeUneven(p, area)
	}
	tiling := page.Tile(area, len(p.slots), p.caption)
	return arrangement{side: max(tiling.Side, 0), paint: func(c *page.Canvas, at draw.Point) {
		drawGrids(c, p, &tiling, at.Plus(area.X, area.Y))
	}}
}

// drawGrids numbers each issue's puzzles from 1.
func drawGrids(c *page.Canvas, p panel, tiling *page.Tiling, corner draw.Point) {
	for i, slot := range p.slots {
		puzzle := page.CaptionedPuzzle{Slot: slot, Edition: p.edition, Shown: i + 1}
		puzzle.Draw(c, tiling, tiling.Square(corner, i))
	}
}

// gridsHeight is what several grids need in a column, with as many across as stay large enough.
func gridsHeight(p panel, width Length) Length {
	const (
		usualSide = 65 * mm
		reserve   = 0.97 // The final tiling may come out a little smaller than this row.
	)
	if p.shares != nil {
		return unevenHeight(p, width)
	}
	var row page.Tiling
	for across := min(max(int(width/usualSide), 1), len(p.slots)); across >= 1; across-- {
		row = page.TileRow(draw.Rect{W: width, H: 2 * width}, across, p.caption)
		isTooSmall := func(slot content.Slot) bool {
			return page.Grids{Section: slot.Section}.Fault(p.Setup, reserve*row.Side) != ""
		}
		if !slices.ContainsFunc(p.slots, isTooSmall) {
			break
		}
	}
	rows := Length(page.RowsFor(len(p.slots), row.Columns))
	return rows*(row.Caption.Above+row.Side+row.Caption.RoomBelow()) + (rows-1)*page.GapBetween(row.Side)
}

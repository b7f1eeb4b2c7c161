package panel

import (
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// cornerTypeWidth sets a corner in the type of a column that is so many times wider.
const cornerTypeWidth = 1.4

// cornerShares lists the sizes that are tried for a solution, as shares of the corner.
var cornerShares = []Length{0.46, 0.4, 0.34, 0.29, 0}

// bestCorner gives the foot the place of one more grid, where that completes the last of several rows.
func bestCorner(p panel, frame draw.Rect) arrangement {
	if !p.hasSeveral() || p.shares != nil {
		return arrangement{}
	}
	wide := p.sizedFor(frame.W)
	top := head(wide, frame.W)
	area := draw.Rect{W: frame.W, H: frame.H}.Below(top.Height + wide.gap()/2)
	tiling := page.Tile(area, len(p.slots)+1, p.caption)
	isOneLine := tiling.Columns == 1 || tiling.Columns == tiling.Count
	if isOneLine || tiling.Count%tiling.Columns != 0 {
		return arrangement{}
	}

	side, above := tiling.Side, tiling.Caption.Above
	narrow := p.sizedFor(cornerTypeWidth * side)
	rules, credit := notes(narrow, side)
	for _, share := range cornerShares {
		solved := solutionsWithCode(narrow, side, share*side)
		if solved.width > side || page.Stack(rules, solved.Block, credit).Height > side+above {
			continue
		}
		lower := page.Stack(solved.Block, credit)
		return arrangement{side: side, paint: func(c *page.Canvas, at draw.Point) {
			top.Draw(c, at)
			gridsAt := at.Plus(0, area.Y)
			drawGrids(c, p, &tiling, gridsAt)
			corner := tiling.Square(gridsAt, len(p.slots)).Corner()
			rules.Draw(c, corner.Plus(0, -above))
			lower.Draw(c, corner.Plus(0, side-lower.Height))
		}}
	}
	return arrangement{}
}

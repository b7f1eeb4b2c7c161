package panel

import (
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// stripTypeWidth keeps a strip's type to that of a column as wide as so many times its height.
const stripTypeWidth = 1.3

// stripShares lists the sizes that are tried for a solution, as shares of the strip's height.
var stripShares = []Length{0.82, 0.7, 0.6, 0.5, 0.42, 0}

// bestStrip sets the grids at the left, and all else beside them.
// The grids are as large as they can be, in no more width than they need.
func bestStrip(p panel, frame draw.Rect) (best arrangement) {
	gap := page.Clamp(frame.H/14, 2.5*mm, 8*mm)
	widest := min(frame.W-page.LeastWidth, Length(len(p.slots))*frame.H)
	for gridsWidth := widest; gridsWidth > narrowest; gridsWidth *= narrowingStep {
		textWidth := frame.W - gridsWidth - gap
		sized := p.sizedFor(min(textWidth, stripTypeWidth*frame.H))
		top, bottom, fits := stripText(sized, textWidth, frame.H)
		if !fits {
			continue
		}
		grids := placeGrids(sized, draw.Box(0, 0, gridsWidth, frame.H))
		if grids.side < best.side-page.Tolerance {
			break
		}
		left := gridsWidth + gap
		best = arrangement{side: grids.side, paint: func(c *page.Canvas, at draw.Point) {
			grids.paint(c, at)
			top.Draw(c, at.Plus(left, 0))
			bottom.Draw(c, at.Plus(left, frame.H-bottom.Height))
		}}
	}
	return best
}

// stripText is what stands beside the grids, with the largest solutions that fit.
// The head stands beside the solutions where there is room for that, and else above them.
func stripText(p panel, width, height Length) (top, bottom page.Block, fits bool) {
	for _, share := range stripShares {
		solution := min(share*height, width)
		if solutionsWithCode(p, width, solution).width > width {
			continue
		}
		if all, hasRoom := headAndFootBeside(p, width, height, solution); hasRoom {
			if all.Height <= height {
				return page.Block{}, all, true
			}
			continue
		}
		top = head(p, width)
		bottom = foot(p, width, solution)
		if top.Height+bottom.Height+p.text.Size <= height {
			return top, bottom, true
		}
	}
	return page.Block{}, page.Block{}, false
}

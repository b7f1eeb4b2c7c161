package panel

import (
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// stripTypeWidth keeps a strip's type to that of a column as wide as so many times its height.
const stripTypeWidth = 1.3

// stripShares lists the sizes that are tried for a solution, as shares of the strip's height.
var stripShares = []Length{0.82, 0.7, 0.6, 0.5, 0.42, 0}

// noFit stands for a share where even the smallest solutions are too large.
const noFit = -1

// bestStrip sets the grids at the left, and all else beside them.
// The grids are as large as they can be, in no more width than they need.
func bestStrip(p panel, frame draw.Rect) (best arrangement) {
	gap := page.Clamp(frame.H/14, 2.5*mm, 8*mm)
	widest := min(frame.W-page.LeastWidth, Length(len(p.slots))*frame.H)
	for gridsWidth := widest; gridsWidth > narrowest; gridsWidth *= narrowingStep {
		textWidth := frame.W - gridsWidth - gap
		sized := p.sizedFor(min(textWidth, stripTypeWidth*frame.H))
		if _, _, share := stripText(sized, textWidth, frame.H); share == noFit {
			continue
		}
		grids := placeGrids(sized, draw.Box(0, 0, gridsWidth, frame.H))
		if grids.side < best.side-page.Tolerance {
			break
		}
		left := gridsWidth + gap
		best = arrangement{side: grids.side, paint: func(c *page.Canvas, at draw.Point) {
			grids.paint(c, at)
			top, bottom := enlargedText(sized, textWidth, frame.H)
			top.Draw(c, at.Plus(left, 0))
			bottom.Draw(c, at.Plus(left, frame.H-bottom.Height))
		}}
	}
	return best
}

// enlargedText is stripText in the largest type that leaves the solutions their size, so that it fills a wide strip.
func enlargedText(p panel, width, height Length) (top, bottom page.Block) {
	top, bottom, share := stripText(p, width, height)
	for _, scale := range []Length{1.9, 1.7, 1.5, 1.3, 1.15} {
		larger := p
		larger.title = p.title.Sized(scale * p.title.Size)
		larger.text = p.text.Sized(scale * p.text.Size)
		all, hasRoom := headAndFootBeside(larger, width, height, min(share*height, width))
		if hasRoom && all.Height <= height {
			return page.Block{}, all
		}
	}
	return top, bottom
}

// stripText is what stands beside the grids, with the largest solutions that fit, and their share.
// The head stands beside the solutions where there is room for that, and else above them.
func stripText(p panel, width, height Length) (top, bottom page.Block, share Length) {
	for _, share := range stripShares {
		solution := min(share*height, width)
		if solutionsWithCode(p, width, solution).width > width {
			continue
		}
		if all, hasRoom := headAndFootBeside(p, width, height, solution); hasRoom {
			if all.Height <= height {
				return page.Block{}, all, share
			}
			continue
		}
		top = head(p, width)
		bottom = foot(p, width, solution)
		if top.Height+bottom.Height+p.text.Size <= height {
			return top, bottom, share
		}
	}
	return page.Block{}, page.Block{}, noFit
}

package panel

import (
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

const (
	// An arrangement that does not fit is tried again at this share of its width, down to the narrowest.
	narrowingStep = 0.985
	narrowest     = 25 * mm

	// usualSolution is a solution's share of the column, where the height follows the width.
	usualSolution = 0.42
	// severalSolutions makes that share smaller where several solutions stand in a row.
	severalSolutions = 0.31
	// loneSolution does the like for one solution under several grids.
	loneSolution = 0.5
)

// solutionShares lists the sizes that are tried for a solution, as shares of the column.
// At 0, a solution is as small as can be printed.
func solutionShares(p panel) []Length {
	switch {
	case !p.hasFixedHeight():
		return []Length{usualSolution, 0.38, 0.34, 0}
	case p.hasSeveral():
		return []Length{0.48, 0.45, usualSolution, 0.38, 0.34, 0}
	}
	return []Length{0.75, 0.48, 0.45, usualSolution, 0.38, 0.34, 0}
}

func solutionSide(p panel, share, width Length) Length {
	if p.hasSeveral() && len(p.solved) == 1 {
		return share * loneSolution * width
	}
	if p.hasSeveral() {
		return share * severalSolutions * width
	}
	// In a wider column every share would come to the largest solution, and none would fit where that does not.
	return share * min(width, largestSolution/usualSolution)
}

// gap parts the grids from the foot, and half of it parts them from the head.
func (p panel) gap() Length { return 1.1 * p.text.Size }

// heightForWidth is the height of the page that the tallest issue needs.
func heightForWidth(s *page.Setup) Length {
	const asLarge = 0.99 // A corner is taken where its grids are as large as a column's.
	width := s.FrameOf(1).W
	tallest := Length(0)
	for i := range s.Book.Editions {
		p := newPanel(s, &s.Book.Editions[i]).sizedFor(width)
		p.hasRoomToSpare = true
		solution := solutionSide(p, usualSolution, width)
		stacked, height := column(p, width, 0, solution)
		withoutFoot := height - foot(p, width, solution).Height - p.gap()
		if bestCorner(p, draw.Rect{W: width, H: withoutFoot}).side > asLarge*stacked.side {
			height = withoutFoot
		}
		tallest = max(tallest, height)
	}
	return tallest + 2*(s.Margin+page.Overhang) + page.Tolerance
}

// bestColumn shrinks the solutions, and then the column, until it fits the frame's height.
func bestColumn(p panel, frame draw.Rect) arrangement {
	for width := frame.W; width > narrowest; width *= narrowingStep {
		sized := p.sizedFor(width)
		for _, share := range solutionShares(p) {
			solution := solutionSide(p, share, width)
			if solutionsWithCode(sized, width, solution).width > width {
				continue
			}
			stacked, height := column(sized, width, frame.H, solution)
			if height > frame.H || p.hasSeveral() && stacked.side <= 0 {
				continue
			}
			centred := func(c *page.Canvas, at draw.Point) { stacked.paint(c, at.Plus((frame.W-width)/2, 0)) }
			return arrangement{side: stacked.side, paint: centred}
		}
	}
	return arrangement{}
}

// column stacks the head, the grids and the foot, and gives the height that they need.
// Several grids take all the room that is left, if the room's height is given.
func column(p panel, width, room, solution Length) (stacked arrangement, height Length) {
	const rounding = 0.001 // The sum must not come out above the room.
	top := head(p, width)
	bottom := foot(p, width, solution)
	gap := p.gap()
	area := draw.Box(0, top.Height+gap/2, width, width)
	switch {
	case p.hasSeveral() && room > 0:
		area.H = room - area.Y - bottom.Height - gap - rounding
	case p.hasSeveral():
		area.H = gridsHeight(p, width)
	}
	grids := placeGrids(p, area)
	height = area.Bottom() + gap + bottom.Height

	// Spare height is shared between the top, the gap above the foot, and the bottom.
	spare := max(room-height, 0)
	aboveFoot := min(spare, 2*gap)
	paint := func(c *page.Canvas, at draw.Point) {
		at.Y += (spare - aboveFoot) / 2
		top.Draw(c, at)
		grids.paint(c, at)
		bottom.Draw(c, at.Plus(0, area.Bottom()+gap+aboveFoot))
	}
	return arrangement{side: grids.side, paint: paint}, height
}

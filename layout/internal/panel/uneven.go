package panel

import (
	"math"
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// This file places grids that need different sizes, such as a samurai beside a classic.

// mostUneven bounds the search, which tries every way to break the grids into lines.
const mostUneven = 6

// growth turns the ratio of two grids' natural sides into that of their printed ones. It is a little less,
// since a grid of many cells is expected to have smaller ones.
func growth(ratio Length) Length { return Length(math.Pow(float64(ratio), 0.75)) }

// sharesOf gives each grid's side as a share of the largest. It is nil where one size serves all.
func sharesOf(slots []content.Slot) (shares []Length) {
	for _, slot := range slots {
		shares = append(shares, board.Span(slot.Kind)*board.CellsFor(slot.Kind).Roomy)
	}
	const nearlyAlike = 0.7
	if len(shares) < 2 || len(shares) > mostUneven || slices.Min(shares) > nearlyAlike*slices.Max(shares) {
		return nil
	}
	largest := slices.Max(shares)
	for i := range shares {
		shares[i] = growth(shares[i] / largest)
	}
	return shares
}

// sideOf is the side of one grid, where the largest has this side.
func (p panel) sideOf(index int, largest Length) Length {
	if p.shares == nil {
		return largest
	}
	return p.shares[index] * largest
}

// lines is one way to break the grids into rows, or else into columns.
type lines struct {
	indexes [][]int
	areRows bool
	caption page.Caption
	gap     Length
	shares  []Length
}

// allLines lists the ways for an area of this width.
func (p panel) allLines(width Length) (all []lines) {
	rough := min(width/2, 70*mm)
	for breaks := range 1 << (len(p.slots) - 1) {
		indexes := [][]int{{0}}
		for i := 1; i < len(p.slots); i++ {
			if breaks>>(i-1)&1 == 1 {
				indexes = append(indexes, nil)
			}
			indexes[len(indexes)-1] = append(indexes[len(indexes)-1], i)
		}
		for _, areRows := range []bool{true, false} {
			all = append(all, lines{indexes, areRows, p.caption(rough), page.GapBetween(rough), p.shares})
		}
	}
	return all
}

// place gives the squares, in the order of the grids, and the size of the whole. Each line is centred.
func (l lines) place(largest Length) (squares []draw.Rect, size draw.Point) {
	// The work is done as for rows. For columns, the two axes change places.
	turn := func(p draw.Point) draw.Point {
		if l.areRows {
			return p
		}
		return draw.Pt(p.Y, p.X)
	}
	var corners []draw.Point
	var lengths []Length
	for _, line := range l.indexes {
		at := draw.Pt(0, size.Y)
		for _, i := range line {
			side := l.shares[i] * largest
			room := turn(draw.Pt(side, l.caption.Above+side+l.caption.RoomBelow()))
			corners = append(corners, at)
			at.X += room.X + l.gap
			size.Y = max(size.Y, at.Y+room.Y+l.gap)
		}
		size.X = max(size.X, at.X)
		lengths = append(lengths, slices.Repeat([]Length{at.X}, len(line))...)
	}
	for i, corner := range corners {
		if l.areRows {
			corner.X += (size.X - lengths[i]) / 2
		}
		corner = turn(corner)
		side := l.shares[i] * largest
		squares = append(squares, draw.Box(corner.X, corner.Y+l.caption.Above, side, side))
	}
	return squares, turn(size.Plus(-l.gap, -l.gap))
}

// largestIn finds the side of the largest grid with which the lines fit an area.
func (l lines) largestIn(area draw.Rect) Length {
	fits, tooLarge := Length(0), area.W+page.Tolerance
	for tooLarge-fits > page.Tolerance/4 {
		middle := (fits + tooLarge) / 2
		if _, size := l.place(middle); size.X <= area.W && size.Y <= area.H {
			fits = middle
		} else {
			tooLarge = middle
		}
	}
	return fits
}

// placeUneven fills an area with the lines that give the largest grids.
func placeUneven(p panel, area draw.Rect) (best arrangement) {
	for _, l := range p.allLines(area.W) {
		largest := l.largestIn(area)
		if largest <= best.side+page.Tolerance {
			continue
		}
		squares, size := l.place(largest)
		corner := area.Corner().Plus((area.W-size.X)/2, (area.H-size.Y)/2)
		best = arrangement{side: largest, paint: func(c *page.Canvas, at draw.Point) {
			for i, slot := range p.slots {
				puzzle := page.CaptionedPuzzle{Slot: slot, Edition: p.edition, Shown: i + 1}
				puzzle.Draw(c, &page.Tiling{Caption: l.caption}, squares[i].Moved(corner).Moved(at))
			}
		}}
	}
	return best
}

// unevenHeight is what the grids need in a column: that of the lines which leave the least paper blank.
// Lines whose grids cannot be printed are taken only if all are so.
func unevenHeight(p panel, width Length) (height Length) {
	best := Length(math.Inf(-1))
	for _, l := range p.allLines(width) {
		largest := l.largestIn(draw.Rect{W: width, H: Length(math.Inf(1))})
		squares, size := l.place(largest)
		score := Length(0)
		for _, square := range squares {
			score += square.W * square.H / (width * size.Y)
		}
		if !p.canPrint(largest) {
			score = -1 / largest
		}
		if score > best {
			best, height = score, size.Y
		}
	}
	return height + page.Tolerance
}

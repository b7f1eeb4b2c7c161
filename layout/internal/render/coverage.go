package render

import (
	"image"
	"math"
	"math/bits"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// This file works out how much of each pixel an outline covers. It is tuned for speed.
//
// Go along a row of pixels from the left. The share that is covered changes only where an edge of the outline
// crosses the row: it rises at an edge that runs down, and falls at one that runs up. So each edge notes its changes
// in the few pixels that it touches, and the running sum of a row's changes is the coverage.
//
// golang.org/x/image/vector does the same, but then visits every pixel of the box around the outline, and the box
// around a grid's lines is nearly all paper. Here a bit marks each pixel that has a change, and the sum leaps from one
// to the next. The work thus grows with the length of the outline, and not with its area. A test holds the two against
// each other.

// wholePixel is the coverage of a pixel that lies inside the outline. Changes are whole numbers, so that those of a
// closed figure cancel exactly, and every processor gives the same sum.
const wholePixel = 1 << 16

// coverage measures one outline at a time: call trace, and then runs. It keeps its memory for the next.
type coverage struct {
	area    image.Rectangle // the pixels that are measured
	stride  int             // places for each row, in changes and in marks
	changes []int32         // from the pixel on the left; all 0 between outlines
	marks   []uint64        // a bit for each of the changes that may not be 0
}

// run is pixels side by side that are covered alike.
type run struct {
	x, y, length int
	opacity      uint8
}

const marksInAWord = 64

// trace notes the edges of an outline, as far as they matter to an area. It closes each figure.
func (c *coverage) trace(outline *draw.Outline, toPixels draw.Transform, area image.Rectangle) {
	c.area = area
	// A row has at least one spare place, which takes the changes to the right of the area.
	c.stride = (area.Dx()/marksInAWord + 1) * marksInAWord
	if places := c.stride * area.Dy(); places > len(c.changes) {
		c.changes = make([]int32, places)
		c.marks = make([]uint64, places/marksInAWord)
	}
	var start, pen draw.Point
	outline.Each(func(verb draw.Verb, points []draw.Point) {
		if verb == draw.Close {
			return
		}
		end := toPixels.Point(points[len(points)-1])
		switch verb {
		case draw.Move:
			c.addEdge(pen, start)
			start = end
		case draw.Straight:
			c.addEdge(pen, end)
		case draw.Curve:
			c.addCurve([...]draw.Point{pen, toPixels.Point(points[0]), toPixels.Point(points[1]), end})
		}
		pen = end
	})
	c.addEdge(pen, start)
}

// addCurve follows a cubic Bézier curve with straight edges. Wang's formula gives their number from how much it bends.
func (c *coverage) addCurve(controls [4]draw.Point) {
	const furthestStray = 0.05 // in pixels
	bendAt := func(i int) float64 {
		x := controls[i-1].X - 2*controls[i].X + controls[i+1].X
		y := controls[i-1].Y - 2*controls[i].Y + controls[i+1].Y
		return math.Sqrt(float64(x*x + y*y))
	}
	pieces := int(math.Ceil(math.Sqrt(0.75 * max(bendAt(1), bendAt(2)) / furthestStray)))
	from := controls[0]
	for i := 1; i < pieces; i++ {
		to := pointOnCurve(controls, draw.Length(i)/draw.Length(pieces))
		c.addEdge(from, to)
		from = to
	}
	c.addEdge(from, controls[3])
}

// addEdge cuts an edge into a piece for each row of the area.
func (c *coverage) addEdge(from, to draw.Point) {
	direction := int32(1)
	if from.Y > to.Y {
		direction = -1
		from, to = to, from
	}
	top := max(float64(from.Y), float64(c.area.Min.Y))
	bottom := min(float64(to.Y), float64(c.area.Max.Y))
	if top >= bottom {
		return
	}
	slope := float64((to.X - from.X) / (to.Y - from.Y))
	xAt := func(y float64) float64 { return float64(from.X) + (y-float64(from.Y))*slope }
	for y := int(top); top < bottom; y++ {
		next := min(float64(y+1), bottom)
		// The ends are rounded, and not their distance, so that the pieces of edges that meet add up exactly.
		height := int32(int64(next*wholePixel) - int64(top*wholePixel))
		c.addPiece(y, xAt(top), xAt(next), direction*height)
		top = next
	}
}

// addPiece shares the height of a piece of an edge among the pixels of its row that it passes through.
func (c *coverage) addPiece(y int, left, right float64, height int32) {
	if left > right {
		left, right = right, left
	}
	x := int(math.Floor(left))
	from := left
	shared := int32(0)
	for ; float64(x+1) < right; x++ {
		to := float64(x + 1)
		soFar := int32(float64(height) * (to - left) / (right - left))
		c.addInPixel(x, y, (from+to)/2, soFar-shared)
		shared = soFar
		from = to
	}
	c.addInPixel(x, y, (from+right)/2, height-shared)
}

// addInPixel notes a piece that stays in one pixel. That pixel gains the part of it that lies to the right of the
// piece's middle, and the next pixel gains the rest.
func (c *coverage) addInPixel(x, y int, middle float64, height int32) {
	rest := int32(float64(height) * (middle - float64(x)))
	c.addChange(x, y, height-rest)
	c.addChange(x+1, y, rest)
}

func (c *coverage) addChange(x, y int, change int32) {
	column := min(max(x, c.area.Min.X), c.area.Max.X) - c.area.Min.X
	place := uint((y-c.area.Min.Y)*c.stride + column)
	c.changes[place] += change
	c.marks[place/marksInAWord] |= 1 << (place % marksInAWord)
}

// runs hands all that the outline covers to paint, and clears the changes.
func (c *coverage) runs(paint func(run)) {
	wordsInARow := c.stride / marksInAWord
	for row := range c.area.Dy() {
		changes := c.changes[row*c.stride:][:c.stride]
		marks := c.marks[row*wordsInARow:][:wordsInARow]
		sum := int32(0)
		start := 0 // the column from which the sum has held
		for word, marked := range marks {
			for ; marked != 0; marked &= marked - 1 { // This drops the lowest bit.
				column := word*marksInAWord + bits.TrailingZeros64(marked)
				if sum != 0 {
					paint(run{c.area.Min.X + start, c.area.Min.Y + row, column - start, opacityOf(sum)})
				}
				sum += changes[column]
				changes[column] = 0
				start = column
			}
		}
		clear(marks)
	}
}

// opacityOf takes figures that run either way round, and those that overlap.
func opacityOf(sum int32) uint8 {
	covered := min(max(sum, -sum), wholePixel)
	return uint8((covered*math.MaxUint8 + wholePixel/2) / wholePixel)
}

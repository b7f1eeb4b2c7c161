package board

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// corner is a turn of an outline: a grid point, and the diagonal that leads into the figure.
type corner struct{ x, y, inX, inY int }

// headings run clockwise from east.
var headings = [4]struct{ x, y int }{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// trace walks around a set of cells with the inside on its right, and returns
// the turns of each loop. The first loop starts at the top left of the first cell.
func trace(cells []int, width int) (loops [][]corner) {
	type edge struct{ x, y, heading int } // of cell x, y; walked in that heading
	inside := func(x, y int) bool { return x >= 0 && x < width && slices.Contains(cells, y*width+x) }
	var walked []edge
	for _, cell := range slices.Sorted(slices.Values(cells)) {
		e := edge{cell % width, cell / width, 0}
		if inside(e.x, e.y-1) || slices.Contains(walked, e) {
			continue
		}
		var loop []corner
		for start := e; ; {
			walked = append(walked, e)
			ahead := headings[e.heading]
			right := headings[(e.heading+1)%4]
			// This is the grid point at the end of the edge.
			x := e.x + (1+ahead.x-right.x)/2
			y := e.y + (1+ahead.y-right.y)/2
			switch {
			case !inside(e.x+ahead.x, e.y+ahead.y):
				loop = append(loop, corner{x, y, right.x - ahead.x, right.y - ahead.y})
				e.heading = (e.heading + 1) % 4
			case inside(e.x+ahead.x-right.x, e.y+ahead.y-right.y):
				loop = append(loop, corner{x, y, right.x + ahead.x, right.y + ahead.y})
				e = edge{e.x + ahead.x - right.x, e.y + ahead.y - right.y, (e.heading + 3) % 4}
			default:
				e.x, e.y = e.x+ahead.x, e.y+ahead.y
			}
			if e == start {
				break
			}
		}
		last := len(loop) - 1
		loops = append(loops, append(loop[last:], loop[:last]...))
	}
	return loops
}

// Around gives the loops around the cells on the page, moved inward by inset.
func (g Grid) Around(cells []int, inset Length) (loops [][]draw.Point) {
	for _, turns := range trace(cells, g.Width) {
		loop := make([]draw.Point, len(turns))
		for i, turn := range turns {
			x := Length(turn.x)*g.Cell + Length(turn.inX)*inset
			y := Length(turn.y)*g.Cell + Length(turn.inY)*inset
			loop[i] = g.Origin.Plus(x, y)
		}
		loops = append(loops, loop)
	}
	return loops
}

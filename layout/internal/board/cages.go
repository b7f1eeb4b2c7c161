package board

import (
	"math"
	"slices"
	"strconv"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func (l Look) drawCages(page *draw.Page, g Grid, cages []sudoku.Cage, withSums bool) {
	line := max(l.MinLine, 0.85*g.Thin)
	if !withSums && g.Cell < max(30*line, 14) {
		return // in so small an answer, dashes would touch the digits
	}
	inset := max(0.095*g.Cell, g.Thick/2+1.4*line)
	sum := draw.Type{Face: l.Medium, Size: sumShare.of(g.Cell, l.MinType)}
	var dashes draw.Outline
	for _, cage := range cages {
		for i, loop := range g.Around(cage.Cells, inset) {
			loop = append(loop, loop[0])
			if i == 0 && withSums {
				// The sum takes the place of the first corner.
				gap, start := 0.05*g.Cell, loop[0].Plus(-line, sum.CapHeight()-line)
				loop[0].X = start.X + page.Write(sum, start, draw.Left, strconv.Itoa(cage.Sum)) + gap
				loop[len(loop)-1].Y = start.Y + 1.3*gap
			}
			dash(&dashes, loop, g.Cell/7)
		}
	}
	page.Stroke(&dashes, draw.Black, line)
}

// dash stretches the period a little on each side, so that a dash turns every corner.
func dash(o *draw.Outline, path []draw.Point, period Length) {
	const inked = 0.58
	run := []draw.Point{path[0]}
	for i, to := range path[1:] {
		from := path[i]
		periods := max(math.Round(math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y))/float64(period)), 1)
		along := func(at float64) draw.Point {
			return from.Plus((to.X-from.X)*Length(at/periods), (to.Y-from.Y)*Length(at/periods))
		}
		for n := 0.0; n < periods; n++ {
			o.Polyline(append(run, along(n+inked/2))...)
			run = append(run[:0], along(n+1-inked/2))
		}
		run = append(run, to)
	}
	if path[0] == path[len(path)-1] {
		// Carry on round the first corner, which is otherwise two flat ends.
		run = append(run, path[0].Plus(period*inked/4, 0))
	}
	o.Polyline(slices.Clip(run)...)
}

package board

import (
	"math"
	"slices"
	"strconv"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// A cage's measures, as shares of the cell.
const (
	cageInset = 0.095
	sumGap    = 0.05 // between a sum and the dashes
)

const (
	cageWeight     = 0.85 // as a share of the thin line
	cageClearance  = 1.4  // from a thick line to the dashes, in their weight
	dashesInACell  = 7
	leastCagedCell = 14 * book.Point // of an answer
	weightsInACell = 30              // An answer's cell is at least so many times as wide as a dash.
)

func drawCages(d *drawing, cages []sudoku.Mark) {
	g, page := d.grid, d.page
	withSums := !d.isAnswer
	line := max(d.MinLine, cageWeight*g.Thin)
	if !withSums && g.Cell < max(weightsInACell*line, leastCagedCell) {
		return // In so small an answer, dashes would touch the digits.
	}
	inset := max(cageInset*g.Cell, g.Thick/2+cageClearance*line)
	if d.mayHave(sudoku.Add) && d.puzzle.Shape.Regions() != nil {
		other, weight := d.insetCage()
		inset = other + weight/2 + 2*cageClearance*line
	}
	sum := draw.Type{Face: d.Medium, Size: sumShare.of(g.Cell, d.MinType)}
	var dashes draw.Outline
	for _, cage := range cages {
		d.joinPieces(cage.Cells)
		for i, loop := range g.Around(cage.Cells, inset) {
			loop = append(loop, loop[0])
			if i == 0 && withSums {
				// The sum takes the place of the first corner.
				gap := sumGap * g.Cell
				start := loop[0].Plus(-line, sum.CapHeight()-line)
				loop[0].X = start.X + page.Write(sum, start, draw.Left, strconv.Itoa(cage.Value)) + gap
				loop[len(loop)-1].Y = start.Y + 1.3*gap
			}
			dash(&dashes, loop, g.Cell/dashesInACell)
		}
	}
	page.Stroke(&dashes, d.Marks, line)
}

// dash stretches the period a little on each side, so that a dash turns every corner.
func dash(o *draw.Outline, path []draw.Point, period Length) {
	const inked = 0.58
	run := []draw.Point{path[0]}
	for i, to := range path[1:] {
		from := path[i]
		length := math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y))
		periods := max(math.Round(length/float64(period)), 1)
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

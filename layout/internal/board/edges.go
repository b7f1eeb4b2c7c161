package board

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file draws the marks that stand on the line between two cells.

// Their measures, as shares of the cell.
const (
	dotRadius       = 0.115
	answerDotRadius = 0.085
	dotWeight       = 0.028
	signArm         = 0.23
	signWeight      = 0.045
	edgeGap         = 0.42 // the stretch of the grid's line that gives way to a sign or a letter
	sharedPitch     = 0.32 // between marks on the same edge
	leastMarkGap    = 1.2  // in thick lines: the width of that stretch
)

const leastEdgeCell = 9 * book.Point // In a smaller answer, the marks would run into the digits.

// edgeFigures draw a mark around a point.
var edgeFigures = map[sudoku.MarkType]func(*drawing, sudoku.Mark, draw.Point){
	sudoku.WhiteDot: dot(false),
	sudoku.BlackDot: dot(true),
	sudoku.Less:     drawSign,
	sudoku.SumTen:   letter("X"),
	sudoku.SumFive:  letter("V"),
}

func drawEdgeMarks(d *drawing, marks []sudoku.Mark) {
	if d.isAnswer && d.grid.Cell < leastEdgeCell {
		return
	}
	for _, m := range marks {
		edgeFigures[m.Type](d, m, d.placeOnEdge(m))
	}
}

// placeOnEdge is the middle of a mark's edge, unless marks of other types share that.
func (d *drawing) placeOnEdge(m sudoku.Mark) draw.Point {
	var sharing []sudoku.MarkType
	for _, other := range d.marks {
		isOnEdge := edgeFigures[other.Type] != nil && !slices.Contains(sharing, other.Type)
		if isOnEdge && slices.Contains(m.Cells, other.Cells[0]) && slices.Contains(m.Cells, other.Cells[1]) {
			sharing = append(sharing, other.Type)
		}
	}
	places := Length(slices.Index(sharing, m.Type)) - Length(len(sharing)-1)/2
	first := d.centre(slices.Min(m.Cells))
	second := d.centre(slices.Max(m.Cells))
	return first.Between(second, 0.5).Towards(headingOf(first, second)+90, places*sharedPitch*d.grid.Cell)
}

func dot(isBlack bool) func(*drawing, sudoku.Mark, draw.Point) {
	return func(d *drawing, _ sudoku.Mark, at draw.Point) {
		// A dot must stand out from a thick line, and a white one must not fill in.
		weight := d.weight(dotWeight)
		radius := dotRadius * d.grid.Cell
		if d.isAnswer {
			radius = answerDotRadius * d.grid.Cell
		}
		radius = max(radius, d.grid.Thick/2+weight)
		d.page.Fill(new(draw.Outline).Circle(at, radius+weight/2), d.Ink)
		if !isBlack {
			d.page.Fill(new(draw.Outline).Circle(at, radius-weight/2), draw.White)
		}
	}
}

func drawSign(d *drawing, m sudoku.Mark, at draw.Point) {
	const tipAhead = 0.36 // of the line, in arms
	smaller, larger := d.centre(m.Cells[0]), d.centre(m.Cells[1])
	arm := signArm * d.grid.Cell
	heading := headingOf(larger, smaller)
	var sign draw.Outline
	addChevron(&sign, at.Towards(heading, tipAhead*arm), at.Towards(heading, -arm), arm, signSpread)
	d.breakLine(m, at)
	color := d.Ink
	if d.isAnswer {
		color = d.edgeColor() // Between two digits, a black sign would read as a third.
	}
	d.page.Stroke(&sign, color, d.weight(signWeight))
}

func letter(text string) func(*drawing, sudoku.Mark, draw.Point) {
	return func(d *drawing, m sudoku.Mark, at draw.Point) {
		t := d.labelType(letterShare)
		t.Face = d.Bold
		if d.isAnswer && t.Size < d.MinType {
			return
		}
		d.breakLine(m, at)
		d.page.WriteCentred(t, at, text)
	}
}

// breakLine paints out the grid's line around a point between two cells, on each side in the tint of that cell.
func (d *drawing) breakLine(m sudoku.Mark, at draw.Point) {
	reach := edgeGap * d.grid.Cell / 2
	depth := leastMarkGap * borderWeight * d.grid.Thick / 2
	for i, cell := range m.Cells {
		ground := draw.White
		if slices.Contains(d.shaded, cell) {
			ground = d.Shade
		}
		inward := headingOf(d.centre(m.Cells[1-i]), d.centre(cell))
		// The first side is painted across the whole line, so that no seam is left between the two.
		edge := at.Towards(inward, -depth*Length(1-i))
		inner := at.Towards(inward, depth)
		patch := new(draw.Outline).Polygon(edge.Towards(inward+90, reach), edge.Towards(inward-90, reach),
			inner.Towards(inward-90, reach), inner.Towards(inward+90, reach))
		d.page.Fill(patch, ground)
	}
}

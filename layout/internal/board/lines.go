package board

import (
	"math"
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file draws the marks that lie in cells. Each kind of line has a form of its own, so that
// none is told by its tone: a hollow band, a tube with a bulb, a row of beads, and a thin arrow.

// Their measures, as shares of the cell.
const (
	edgeWeight   = 0.018
	oddRadius    = 0.41
	evenSide     = 0.76
	renbanWidth  = 0.62
	thermoWidth  = 0.3
	bulbRadius   = 0.37
	whisperWidth = 0.24
	beadRadius   = 0.052
	beadPitch    = 0.2
	arrowWeight  = 0.04
	arrowRadius  = 0.38 // of its circle
	arrowReach   = 0.16 // of its tip beyond the middle of an empty cell
	barbLength   = 0.2
	digitRadius  = 0.29 // Beads and shafts keep so far from the middle of a digit.
	jumpPeriod   = 0.16
	jumpBow      = 0.12 // as a share of the jump's length
)

func drawParities(d *drawing, marks []sudoku.Mark) {
	var figures draw.Outline
	for _, m := range marks {
		for _, cell := range m.Cells {
			if m.Type == sudoku.Odd {
				figures.Circle(d.centre(cell), oddRadius*d.grid.Cell)
			} else {
				figures.Rect(draw.Square(d.centre(cell), evenSide*d.grid.Cell))
			}
		}
	}
	d.page.Fill(&figures, d.fillColor())
	d.page.Stroke(&figures, d.edgeColor(), d.weight(edgeWeight))
}

// drawRenbans finishes each line before the next, so that where two cross, one is seen to lie on top.
func drawRenbans(d *drawing, marks []sudoku.Mark) {
	width := renbanWidth * d.grid.Cell
	edge := d.weight(2 * edgeWeight)
	for _, m := range marks {
		d.page.Fill(d.band(m.Cells, width+2*edge), d.edgeColor())
		d.page.Fill(d.band(m.Cells, width), draw.White)
	}
	d.drawJumps(marks)
}

func drawThermos(d *drawing, marks []sudoku.Mark) {
	width, radius := thermoWidth*d.grid.Cell, bulbRadius*d.grid.Cell
	edge := d.weight(edgeWeight)
	var bulbs draw.Outline
	for _, m := range marks {
		bulb := d.centre(m.Cells[0])
		if !d.isAnswer {
			d.page.Fill(d.band(m.Cells, width+2*edge).Circle(bulb, radius+edge), d.edgeColor())
		}
		d.page.Fill(d.band(m.Cells, width), d.fillColor())
		bulbs.Circle(bulb, radius)
	}
	d.page.Fill(&bulbs, d.fillColor())
	d.drawJumps(marks)
}

func drawWhispers(d *drawing, marks []sudoku.Mark) {
	var beads draw.Outline
	for _, m := range marks {
		d.page.Fill(d.band(m.Cells, whisperWidth*d.grid.Cell), d.fillColor())
		for i, cell := range m.Cells {
			if !d.hasDigit(cell) {
				beads.Circle(d.centre(cell), beadRadius*d.grid.Cell)
			}
			if i > 0 && d.touch(m.Cells[i-1], cell) {
				d.addBeads(&beads, m.Cells[i-1], cell)
			}
		}
	}
	d.page.Fill(&beads, d.edgeColor())
	d.drawJumps(marks)
}

// addBeads spaces beads evenly between the middles of two cells.
func (d *drawing) addBeads(beads *draw.Outline, from, to int) {
	start, end := d.centre(from), d.centre(to)
	length := start.DistanceTo(end) / d.grid.Cell
	count := Length(math.Round(float64(length / beadPitch)))
	for n := Length(1); n < count; n++ {
		along := length * n / count
		if along > d.clearance(from) && length-along > d.clearance(to) {
			beads.Circle(start.Between(end, n/count), beadRadius*d.grid.Cell)
		}
	}
}

// clearance is the share of a cell that a dark line leaves free around its middle.
func (d *drawing) clearance(cell int) Length {
	if d.hasDigit(cell) {
		return digitRadius
	}
	return 0
}

func drawArrows(d *drawing, marks []sudoku.Mark) {
	weight := d.weight(arrowWeight)
	var lines, joints draw.Outline
	for _, m := range marks {
		lines.Circle(d.centre(m.Cells[0]), arrowRadius*d.grid.Cell)
		last := len(m.Cells) - 1
		for i := 1; i <= last; i++ {
			from, to := m.Cells[i-1], m.Cells[i]
			start := d.toward(from, to, d.clearance(from))
			if i == 1 {
				start = d.toward(from, to, arrowRadius)
			}
			end := d.toward(to, from, d.clearance(to))
			switch {
			case d.hasDigit(to):
			case i == last:
				end = d.toward(to, from, -arrowReach)
			case d.touch(from, to) && d.touch(to, m.Cells[i+1]):
				joints.Circle(end, weight/2)
			default:
				joints.Circle(end, 2*weight) // A cell that is reached or left by a jump must be seen to belong.
			}
			if d.touch(from, to) {
				lines.Polyline(start, end)
			}
			if i == last {
				addChevron(&lines, end, d.centre(from), barbLength*d.grid.Cell, arrowSpread)
			}
		}
	}
	d.page.Stroke(&lines, d.edgeColor(), weight)
	d.page.Fill(&joints, d.edgeColor())
	d.drawJumps(marks)
}

// The angles, in degrees, between the middle of a chevron and each of its arms.
const (
	arrowSpread = 38
	signSpread  = 36
)

// addChevron appends two arms that meet in a tip, and open toward a point.
func addChevron(o *draw.Outline, tip, toward draw.Point, arm Length, spread float64) {
	heading := headingOf(tip, toward)
	o.Polyline(tip.Towards(heading-spread, arm), tip, tip.Towards(heading+spread, arm))
}

// headingOf is the angle from one point to another, in degrees clockwise from straight up.
func headingOf(from, to draw.Point) float64 {
	return math.Atan2(float64(to.X-from.X), float64(from.Y-to.Y)) * 180 / math.Pi
}

// toward is the point that lies this share of a cell from the middle of one cell, on the way to another.
func (d *drawing) toward(from, to int, share Length) draw.Point {
	start, end := d.centre(from), d.centre(to)
	return start.Between(end, share*d.grid.Cell/start.DistanceTo(end))
}

// touch reports whether two cells share a side or a corner.
func (d *drawing) touch(a, b int) bool {
	down, across := d.grid.apart(a, b)
	return max(down, across) == 1
}

// band is the area of a line with round ends and bends. Its pieces all run clockwise, so they fill as one.
func (d *drawing) band(cells []int, width Length) *draw.Outline {
	area := new(draw.Outline)
	for i, cell := range cells {
		end := d.centre(cell)
		area.Circle(end, width/2)
		if i == 0 || !d.touch(cells[i-1], cell) {
			continue
		}
		start := d.centre(cells[i-1])
		left := headingOf(start, end) - 90
		area.Polygon(start.Towards(left, width/2), end.Towards(left, width/2),
			end.Towards(left, -width/2), start.Towards(left, -width/2))
	}
	return area
}

// drawJumps joins cells that follow each other on a line, but do not touch.
func (d *drawing) drawJumps(marks []sudoku.Mark) {
	for _, m := range marks {
		for i, cell := range m.Cells[1:] {
			if !d.touch(m.Cells[i], cell) {
				d.drawJump(m.Cells[i], cell)
			}
		}
	}
}

// drawJump draws a dashed bow, so that the cells which it passes over are not taken for a part of the mark.
func (d *drawing) drawJump(from, to int) {
	start := d.toward(from, to, d.clearance(from))
	end := d.toward(to, from, d.clearance(to))
	length := start.DistanceTo(end)
	handle := start.Between(end, 0.5).Towards(headingOf(start, end)-90, 2*jumpBow*length)
	count := 2*int(length/(jumpPeriod*d.grid.Cell)) + 1
	var points []draw.Point
	for n := range count + 1 {
		along := Length(n) / Length(count)
		points = append(points, start.Between(handle, along).Between(handle.Between(end, along), along))
	}
	var dashes draw.Outline
	for pair := range slices.Chunk(points, 2) {
		dashes.Polyline(pair...)
	}
	d.page.Stroke(&dashes, d.edgeColor(), d.weight(1.5*edgeWeight))
}

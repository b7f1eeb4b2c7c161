package cover

import (
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/ornament"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// The sizes that all fronts share, as heights of capitals in the cover's units. 160 pixels make 100 units.
const (
	levelSize      = 6.2
	largePrintSize = 6.2
	seriesSize     = 3.4
	plainSize      = 3.1
)

// These are heights and diameters, in the cover's units.
const (
	levelHeight    = 7.5
	smallHeight    = 9 // lets a small label take two lines
	countDiameter  = 32
	volumeDiameter = 22
	shadowOffset   = 1.1
)

// openFront draws a band across the top for large print, and gives the column that is left for text.
func openFront(canvas *page.Canvas, c cover) *column {
	const gapInBand, gapUnder = 3.6, 5
	col := &column{c.front.Inset(c.safe)}
	if c.largePrint == "" {
		return col
	}
	col.Rect = col.Below(min(0.3*in-c.safe, 0))
	set := c.display(c.largePrint, largePrintSize, c.highlight.Ink(c.dark)).fit(c, col.W, levelHeight*c.unit)
	place := col.take(set.height, (gapInBand+gapUnder)*c.unit)
	canvas.FillRect(c.strip(-bleed, place.Bottom()+gapInBand*c.unit), c.highlight)
	set.draw(canvas.Page, place)
	return col
}

// seal is a disc, or a star of many points, with a large number on it.
type seal struct {
	figure       splitText
	diameter     Length // in the cover's units
	ground, edge draw.Color
	points       int // of the star
}

func (s seal) draw(canvas *page.Canvas, c cover, centre draw.Point) {
	if s.figure.main == "" {
		return
	}
	const edgeWidth, notch = 0.9, 0.87
	radius := s.diameter * c.unit / 2
	disc := func(radius Length) *draw.Outline {
		if s.points > 0 {
			return new(draw.Outline).Star(centre, s.points, radius, notch*radius)
		}
		return new(draw.Outline).Circle(centre, radius)
	}
	canvas.Fill(disc(radius+edgeWidth*c.unit), s.edge)
	canvas.Fill(disc(radius), s.ground)
	if s.points > 0 {
		radius *= (1 + notch) / 2
	}
	place := draw.Box(centre.X-0.7*radius, centre.Y-0.56*radius, 1.4*radius, 1.12*radius)
	c.setFigure(s.figure, place, s.ground.Ink(c.dark, c.light)).drawCentred(canvas.Page, place)
}

// drawSeals puts the count at the right of a line, and the volume at its left.
func drawSeals(canvas *page.Canvas, c cover, baseline Length, count, volume seal) {
	room := c.front.Inset(c.safe - 3*c.unit)
	count.draw(canvas, c, draw.Pt(room.Right()-count.diameter*c.unit/2, baseline-count.diameter*c.unit/2))
	volume.draw(canvas, c, draw.Pt(room.X+volume.diameter*c.unit/2, baseline-volume.diameter*c.unit/2))
}

// The colours of a pencil.
var (
	wood   = draw.Color{R: 243, G: 214, B: 170}
	metal  = draw.Color{R: 200, G: 204, B: 210}
	rubber = draw.Color{R: 238, G: 122, B: 132}
)

// drawPencil lays a pencil of this length with its point on a spot. At 0 degrees it lies to the right of that.
func drawPencil(canvas *page.Canvas, c cover, point draw.Point, degrees float64, length Length, paint draw.Color) {
	width := length / 11
	cone := 1.9 * width
	end := length - 1.9*width // of the painted wood
	part := func(from, to Length) draw.Rect { return draw.Box(from, -width/2, to-from, width) }
	tip := func(share Length) *draw.Outline {
		return new(draw.Outline).Polygon(
			draw.Point{}, draw.Pt(share*cone, -share*width/2), draw.Pt(share*cone, share*width/2))
	}
	canvas.Illustrate(point, degrees, func(p *draw.Page) {
		edge := width / 14
		whole := part(cone, length)
		p.Fill(new(draw.Outline).RoundRect(whole.Inset(-edge), width/4), c.dark)
		p.Fill(new(draw.Outline).Polygon(
			draw.Pt(-3*edge, 0), draw.Pt(cone+width/4, -width/2-edge), draw.Pt(cone+width/4, width/2+edge)), c.dark)
		p.Fill(new(draw.Outline).RoundRect(part(end, length), width/5), rubber)
		p.FillRect(part(cone, end), paint)
		p.FillRect(draw.Box(cone, width/6, end-cone, width/3), paint.Mixed(draw.Black, 18))
		p.FillRect(draw.Box(cone, -width/2, end-cone, width/3), paint.Mixed(draw.White, 28))
		p.FillRect(part(end, end+0.9*width), metal)
		p.Fill(tip(1), wood)
		p.Fill(tip(0.38), c.dark)
	})
}

// drawRays fills every other wedge around a point, out to the edges of an area.
func drawRays(canvas *page.Canvas, area draw.Rect, centre draw.Point, count int, color draw.Color) {
	// edge is where the line at an angle leaves the area.
	edge := func(degrees float64) draw.Point {
		step := draw.Point{}.Towards(degrees, 1)
		across := max((area.X-centre.X)/step.X, (area.Right()-centre.X)/step.X)
		down := max((area.Y-centre.Y)/step.Y, (area.Bottom()-centre.Y)/step.Y)
		return centre.Towards(degrees, min(across, down))
	}
	var rays draw.Outline
	angle := 360 / float64(count)
	for i := range count {
		from := edge(angle * (float64(i) - 0.25))
		to := edge(angle * (float64(i) + 0.25))
		wedge := []draw.Point{centre, from}
		for _, corner := range area.Corners() {
			if isRightOf(corner, centre, from) && !isRightOf(corner, centre, to) {
				wedge = append(wedge, corner)
			}
		}
		rays.Polygon(append(wedge, to)...)
	}
	canvas.Fill(&rays, color)
}

// isRightOf reports whether a point lies to the right of the way from a start to an end.
func isRightOf(point, start, end draw.Point) bool {
	return (end.X-start.X)*(point.Y-start.Y) > (end.Y-start.Y)*(point.X-start.X)
}

// pen draws the theme's ornaments in one colour.
func (c cover) pen(color draw.Color) ornament.Pen {
	return ornament.Pen{Ink: color, Faint: color, Line: max(c.Hairline, c.unit/5)}
}

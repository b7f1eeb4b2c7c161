package board

import (
	"math"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// shape is a figure within the unit circle. Hollow and solid ones alternate,
// so that two that blur alike on a photocopy still differ.
type shape struct {
	hollow  bool
	outline func(*draw.Outline) *draw.Outline
}

// polygon has points at radii that take turns, from the top; lift centres it by eye.
func polygon(points int, lift Length, radii ...Length) func(*draw.Outline) *draw.Outline {
	return func(o *draw.Outline) *draw.Outline {
		corners := make([]draw.Point, points)
		for i := range corners {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(points))
			radius := radii[i%len(radii)]
			corners[i] = draw.Pt(radius*Length(sin), -radius*Length(cos)-lift)
		}
		return o.Polygon(corners...)
	}
}

var shapes = []shape{
	{true, func(o *draw.Outline) *draw.Outline { return o.Circle(draw.Point{}, 0.9) }},
	{false, func(o *draw.Outline) *draw.Outline { return o.Rect(draw.Box(-0.76, -0.76, 1.52, 1.52)) }},
	{true, polygon(3, -0.22, 1.04)},
	{false, polygon(10, -0.08, 1.1, 0.46)},
	{true, heart},
	{false, cross},
	{true, polygon(4, 0, 1, 0.72)},
	{false, moon},
	{true, arrow},
}

func heart(o *draw.Outline) *draw.Outline {
	o.Add(draw.Move, draw.Pt(0, 0.85))
	o.Add(draw.Curve, draw.Pt(-0.5, 0.4), draw.Pt(-0.92, 0.1), draw.Pt(-0.92, -0.32))
	o.Add(draw.Curve, draw.Pt(-0.92, -0.9), draw.Pt(-0.2, -0.98), draw.Pt(0, -0.42))
	o.Add(draw.Curve, draw.Pt(0.2, -0.98), draw.Pt(0.92, -0.9), draw.Pt(0.92, -0.32))
	return o.Add(draw.Curve, draw.Pt(0.92, 0.1), draw.Pt(0.5, 0.4), draw.Pt(0, 0.85)).Add(draw.Close)
}

func cross(o *draw.Outline) *draw.Outline {
	var corners []draw.Point
	for turns := range 4 {
		for _, p := range []draw.Point{{X: -0.3, Y: -0.92}, {X: 0.3, Y: -0.92}, {X: 0.3, Y: -0.3}} {
			corners = append(corners, draw.Transform{Turns: turns, Scale: 1}.Point(p))
		}
	}
	return o.Polygon(corners...)
}

func moon(o *draw.Outline) *draw.Outline {
	o.Add(draw.Move, draw.Pt(0.62, -0.86))
	o.Add(draw.Curve, draw.Pt(-0.1, -1.14), draw.Pt(-0.72, -0.62), draw.Pt(-0.72, 0))
	o.Add(draw.Curve, draw.Pt(-0.72, 0.62), draw.Pt(-0.1, 1.14), draw.Pt(0.62, 0.86))
	return o.Add(draw.Curve, draw.Pt(-0.3, 0.6), draw.Pt(-0.3, -0.6), draw.Pt(0.62, -0.86)).Add(draw.Close)
}

func arrow(o *draw.Outline) *draw.Outline {
	return o.Polygon(draw.Pt(0.92, 0), draw.Pt(0.1, 0.78), draw.Pt(0.1, 0.32), draw.Pt(-0.85, 0.32),
		draw.Pt(-0.85, -0.32), draw.Pt(0.1, -0.32), draw.Pt(0.1, -0.78))
}

// ShapeOutline gives the figure for a digit within the unit circle, and whether it is stroked rather than filled.
func ShapeOutline(digit int) (o *draw.Outline, hollow bool) {
	return shapes[digit-1].outline(new(draw.Outline)), shapes[digit-1].hollow
}

func drawShape(page *draw.Page, digit int, centre draw.Point, radius, line Length) {
	o, hollow := ShapeOutline(digit)
	for i, p := range o.Points {
		o.Points[i] = draw.Transform{Scale: radius, Shift: centre}.Point(p)
	}
	if !hollow {
		line = 0
	}
	page.Stroke(o, draw.Black, line)
}

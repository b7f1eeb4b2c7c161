package ornament

import (
	"math"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// border is drawn just inside a frame. It takes some steps of room at the sides, and at the top and the foot.
type border struct {
	draw         func(page *draw.Page, p Pen, frame draw.Rect, step Length)
	across, down Length
}

var borders = map[string]border{
	"none":    {draw: func(*draw.Page, Pen, draw.Rect, Length) {}},
	"corners": {cornersBorder, 4, 5},
	"dots":    {dotsBorder, 3.5, 4},
	"rules":   {rulesBorder, 0, 3},
}

// stepOf is the measure of a border around this frame.
func stepOf(frame draw.Rect) Length {
	const stepsAcross = 60
	return min(frame.W, frame.H) / stepsAcross
}

// Border draws the border with this name.
func (p Pen) Border(page *draw.Page, name string, frame draw.Rect) {
	p.BorderOfPage(page, name, frame, frame)
}

// BorderOfPage draws a border around a place, as heavy as it is around a page's frame.
func (p Pen) BorderOfPage(page *draw.Page, name string, place, frame draw.Rect) {
	borders[name].draw(page, p, place, stepOf(frame))
}

// Inside is the room that a border leaves of a frame.
func Inside(name string, frame draw.Rect) draw.Rect {
	across := borders[name].across * stepOf(frame)
	down := borders[name].down * stepOf(frame)
	return draw.Box(frame.X+across, frame.Y+down, frame.W-2*across, frame.H-2*down)
}

// cornersBorder is a heavy line around a light one, whose corners step inward around a diamond.
func cornersBorder(page *draw.Page, p Pen, frame draw.Rect, step Length) {
	heavy := p.line(0.28 * step)
	page.Stroke(new(draw.Outline).Rect(frame.Inset(heavy/2)), p.Ink, heavy)
	inner := frame.Inset(heavy + 0.7*step)
	notch := 2.2 * step
	var light []draw.Point
	var diamonds draw.Outline
	for turns, corner := range inner.Corners() {
		place := draw.Transform{Turns: turns, Scale: notch, Shift: corner}
		light = append(light, place.Point(draw.Pt(0, 1)), place.Point(draw.Pt(1, 1)), place.Point(draw.Pt(1, 0)))
		diamonds.Diamond(place.Point(draw.Pt(0.35, 0.35)), 0.4*notch, 0.4*notch)
	}
	page.Stroke(new(draw.Outline).Polygon(light...), p.Ink, p.line(0.1*step))
	page.Fill(&diamonds, p.Ink)
}

// dotsBorder is a chain of dots, with a star at each corner.
func dotsBorder(page *draw.Page, p Pen, frame draw.Rect, step Length) {
	const starRadius, notchRadius, dotRadius, pitch = 1.7, 0.85, 0.38, 2.6 // in steps
	corners := frame.Inset(starRadius * step).Corners()
	var figures draw.Outline
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		figures.Star(from, 5, starRadius*step, notchRadius*step)
		count := Length(math.Round(float64(from.DistanceTo(to) / (pitch * step))))
		for n := Length(1); n < count; n++ {
			figures.Circle(from.Between(to, n/count), dotRadius*step)
		}
	}
	page.Fill(&figures, p.Ink)
}

// rulesBorder is a double rule at the top and at the foot.
func rulesBorder(page *draw.Page, p Pen, frame draw.Rect, step Length) {
	size := 1.6 * step
	doubleRule(page, p, Rule{At: draw.Pt(frame.X, frame.Y+size/2), Length: frame.W, Size: size})
	doubleRule(page, p, Rule{At: draw.Pt(frame.X, frame.Bottom()-size/2), Length: frame.W, Size: size})
}

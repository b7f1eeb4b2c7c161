package draw

import (
	"math"

	"github.com/sudokubook/sudokubook/layout/book"
)

// Length is a distance in points.
type Length = book.Length

// Point is a position on the page.
type Point struct{ X, Y Length }

// Pt makes a point.
func Pt(x, y Length) Point { return Point{x, y} }

// Plus moves the point.
func (p Point) Plus(x, y Length) Point { return Point{p.X + x, p.Y + y} }

// Rect is a rectangle by its top left corner and its size.
type Rect struct{ X, Y, W, H Length }

// Box makes a rectangle.
func Box(x, y, w, h Length) Rect { return Rect{x, y, w, h} }

// Right is the right edge.
func (r Rect) Right() Length { return r.X + r.W }

// Bottom is the lower edge.
func (r Rect) Bottom() Length { return r.Y + r.H }

// Corner is the top left corner.
func (r Rect) Corner() Point { return Point{r.X, r.Y} }

// Centre is the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset moves every edge inward.
func (r Rect) Inset(by Length) Rect { return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by} }

// Below is what is left after a strip is taken from the top.
func (r Rect) Below(strip Length) Rect { return Rect{r.X, r.Y + strip, r.W, r.H - strip} }

// Moved shifts the rectangle by a point's coordinates.
func (r Rect) Moved(by Point) Rect { return Rect{r.X + by.X, r.Y + by.Y, r.W, r.H} }

// Contains reports whether the other rectangle lies wholly inside this one.
func (r Rect) Contains(other Rect) bool {
	across := other.X >= r.X && other.Right() <= r.Right()
	down := other.Y >= r.Y && other.Bottom() <= r.Bottom()
	return across && down
}

// Union is the smallest rectangle around both.
func (r Rect) Union(other Rect) Rect {
	x, y := min(r.X, other.X), min(r.Y, other.Y)
	return Rect{x, y, max(r.Right(), other.Right()) - x, max(r.Bottom(), other.Bottom()) - y}
}

// Verb is a step of an outline. Move and Straight take one point, Curve three.
type Verb uint8

// The verbs.
const (
	Move Verb = iota
	Straight
	Curve
	Close
)

// Outline is any number of open or closed figures.
type Outline struct {
	Verbs  []Verb
	Points []Point
}

// Add appends a step.
func (o *Outline) Add(verb Verb, points ...Point) *Outline {
	o.Verbs = append(o.Verbs, verb)
	o.Points = append(o.Points, points...)
	return o
}

// Each visits the steps with their points.
func (o *Outline) Each(visit func(Verb, []Point)) {
	points := o.Points
	for _, verb := range o.Verbs {
		count := [...]int{Move: 1, Straight: 1, Curve: 3, Close: 0}[verb]
		visit(verb, points[:count])
		points = points[count:]
	}
}

// Polyline appends an open figure.
func (o *Outline) Polyline(points ...Point) *Outline {
	o.Add(Move, points[0])
	for _, point := range points[1:] {
		o.Add(Straight, point)
	}
	return o
}

// Polygon appends a closed figure.
func (o *Outline) Polygon(points ...Point) *Outline { return o.Polyline(points...).Add(Close) }

// Rect appends a rectangle.
func (o *Outline) Rect(r Rect) *Outline {
	return o.Polygon(r.Corners()...)
}

// Circle appends a circle, as four curves.
func (o *Outline) Circle(centre Point, radius Length) *Outline {
	handle := radius * 4 * (math.Sqrt2 - 1) / 3
	o.Add(Move, centre.Plus(radius, 0))
	for _, d := range [...]Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		from := centre.Plus(d.X*radius, d.Y*radius)
		to := centre.Plus(-d.Y*radius, d.X*radius)
		o.Add(Curve, from.Plus(-d.Y*handle, d.X*handle), to.Plus(d.X*handle, d.Y*handle), to)
	}
	return o.Add(Close)
}

// Transform turns about the origin, then scales, then shifts.
type Transform struct {
	Turns int // quarter turns, clockwise
	Scale Length
	Shift Point
}

// Point maps a point.
func (t Transform) Point(p Point) Point {
	for range t.Turns {
		p = Point{-p.Y, p.X}
	}
	return t.Shift.Plus(p.X*t.Scale, p.Y*t.Scale)
}

// Rect maps a rectangle.
func (t Transform) Rect(r Rect) Rect {
	a := t.Point(r.Corner())
	b := t.Point(Pt(r.Right(), r.Bottom()))
	return Rect{X: a.X, Y: a.Y}.Union(Rect{X: b.X, Y: b.Y})
}

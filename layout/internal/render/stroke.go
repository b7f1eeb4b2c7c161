package render

import (
	"math"
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// stroked gives the area that a line of this width covers, since the rasteriser can only fill.
func stroked(o *draw.Outline, width draw.Length) *draw.Outline {
	area := new(draw.Outline)
	var path []draw.Point
	o.Each(func(verb draw.Verb, points []draw.Point) {
		switch verb {
		case draw.Move, draw.Close:
			addStroke(area, path, width, verb == draw.Close)
			path = path[:0]
		case draw.Curve:
			points = flattened(path[len(path)-1], points)
		}
		path = append(path, points...)
	})
	addStroke(area, path, width, false)
	return area
}

// addStroke adds the area between a path's two sides.
func addStroke(area *draw.Outline, path []draw.Point, width draw.Length, closed bool) {
	path = slices.Compact(path)
	if closed && len(path) > 1 && path[0] == path[len(path)-1] {
		path = path[:len(path)-1]
	}
	if len(path) < 2 {
		return
	}
	left := offset(path, width/2, closed)
	right := offset(path, -width/2, closed)
	slices.Reverse(right)
	if closed {
		// The two sides of a ring run opposite ways, which leaves its middle open.
		area.Polygon(left...).Polygon(right...)
	} else {
		area.Polygon(append(left, right...)...)
	}
}

// flattened gives points along a cubic Bézier curve, after the one that it starts from.
func flattened(from draw.Point, curve []draw.Point) (points []draw.Point) {
	const pieces = 16
	controls := [...]draw.Point{from, curve[0], curve[1], curve[2]}
	for i := 1; i < pieces; i++ {
		points = append(points, pointOnCurve(controls, draw.Length(i)/pieces))
	}
	return append(points, curve[2])
}

// pointOnCurve gives a point of a cubic Bézier curve, which starts where t is 0 and ends where it is 1.
func pointOnCurve(controls [4]draw.Point, t draw.Length) (point draw.Point) {
	rest := 1 - t
	for n, weight := range [...]draw.Length{rest * rest * rest, 3 * t * rest * rest, 3 * t * t * rest, t * t * t} {
		point = point.Plus(weight*controls[n].X, weight*controls[n].Y)
	}
	return point
}

// offset moves a path sideways, with mitred corners.
func offset(path []draw.Point, by draw.Length, closed bool) []draw.Point {
	const sharpest = 0.02 // This keeps the mitre of a hairpin within ten line widths, as in PDF.
	count := len(path)
	normal := func(segment int) draw.Point {
		if !closed {
			segment = min(max(segment, 0), count-2)
		}
		from := path[(segment+count)%count]
		to := path[(segment+1)%count]
		length := draw.Length(math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y)))
		return draw.Pt((to.Y-from.Y)/length, (from.X-to.X)/length)
	}
	moved := make([]draw.Point, count)
	for i, point := range path {
		in, out := normal(i-1), normal(i)
		reach := by / max(1+in.X*out.X+in.Y*out.Y, sharpest)
		moved[i] = point.Plus((in.X+out.X)*reach, (in.Y+out.Y)*reach)
	}
	return moved
}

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
	finish := func(closed bool) {
		if path = slices.Compact(path); closed && len(path) > 1 && path[0] == path[len(path)-1] {
			path = path[:len(path)-1]
		}
		if len(path) > 1 {
			left, right := offset(path, width/2, closed), offset(path, -width/2, closed)
			// The two sides of a ring run opposite ways, which leaves its middle open.
			if slices.Reverse(right); closed {
				area.Polygon(left...).Polygon(right...)
			} else {
				area.Polygon(append(left, right...)...)
			}
		}
		path = path[:0]
	}
	o.Each(func(verb draw.Verb, points []draw.Point) {
		if verb == draw.Move || verb == draw.Close {
			finish(verb == draw.Close)
		}
		if verb == draw.Curve {
			points = flattened(path[len(path)-1], points)
		}
		path = append(path, points...)
	})
	finish(false)
	return area
}

func flattened(from draw.Point, curve []draw.Point) (points []draw.Point) {
	const pieces = 16
	for i := 1; i < pieces; i++ {
		t := draw.Length(i) / pieces
		a, b, c, d := (1-t)*(1-t)*(1-t), 3*t*(1-t)*(1-t), 3*t*t*(1-t), t*t*t
		points = append(points, draw.Pt(a*from.X+b*curve[0].X+c*curve[1].X+d*curve[2].X, a*from.Y+b*curve[0].Y+c*curve[1].Y+d*curve[2].Y))
	}
	return append(points, curve[2])
}

// offset moves a path sideways, with mitred corners.
func offset(path []draw.Point, by draw.Length, closed bool) []draw.Point {
	count := len(path)
	normal := func(i int) draw.Point {
		if !closed {
			i = min(max(i, 0), count-2)
		}
		from, to := path[(i+count)%count], path[(i+1)%count]
		length := draw.Length(math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y)))
		return draw.Pt((to.Y-from.Y)/length, (from.X-to.X)/length)
	}
	moved := make([]draw.Point, count)
	for i, point := range path {
		in, out := normal(i-1), normal(i)
		reach := by / max(1+in.X*out.X+in.Y*out.Y, 0.02)
		moved[i] = point.Plus((in.X+out.X)*reach, (in.Y+out.Y)*reach)
	}
	return moved
}

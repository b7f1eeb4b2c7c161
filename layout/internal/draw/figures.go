package draw

import "math"

// Towards is the point at a distance from this one, at an angle in degrees clockwise from straight up.
func (p Point) Towards(degrees float64, distance Length) Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return p.Plus(distance*Length(sin), -distance*Length(cos))
}

// DistanceTo measures the way to another point.
func (p Point) DistanceTo(other Point) Length {
	return Length(math.Hypot(float64(other.X-p.X), float64(other.Y-p.Y)))
}

// Between is the point that lies this share of the way to another.
func (p Point) Between(other Point, share Length) Point {
	return p.Plus((other.X-p.X)*share, (other.Y-p.Y)*share)
}

// Square is the square of this side around a centre.
func Square(centre Point, side Length) Rect { return Box(centre.X-side/2, centre.Y-side/2, side, side) }

// Corners lists a rectangle's corners clockwise, from the top left.
func (r Rect) Corners() []Point {
	return []Point{r.Corner(), Pt(r.Right(), r.Y), Pt(r.Right(), r.Bottom()), Pt(r.X, r.Bottom())}
}

// RoundRect appends a rectangle with round corners.
func (o *Outline) RoundRect(r Rect, radius Length) *Outline {
	if radius <= 0 {
		return o.Rect(r)
	}
	return o.RoundPolygon(r.Corners(), radius, radius)
}

// RoundPolygon appends a closed figure whose corners are rounded: by one radius where it turns right,
// and by another where it turns left. No rounding takes more than half of a side.
func (o *Outline) RoundPolygon(corners []Point, rightRadius, leftRadius Length) *Outline {
	const handle = 4 * (math.Sqrt2 - 1) / 3 // makes a quarter circle at a right angle
	verb := Move
	for i, corner := range corners {
		before := corners[(i+len(corners)-1)%len(corners)]
		after := corners[(i+1)%len(corners)]
		radius := rightRadius
		if (corner.X-before.X)*(after.Y-corner.Y) < (corner.Y-before.Y)*(after.X-corner.X) {
			radius = leftRadius
		}
		radius = min(radius, corner.DistanceTo(before)/2, corner.DistanceTo(after)/2)
		start := corner.Between(before, radius/corner.DistanceTo(before))
		end := corner.Between(after, radius/corner.DistanceTo(after))
		o.Add(verb, start)
		o.Add(Curve, start.Between(corner, handle), end.Between(corner, handle), end)
		verb = Straight
	}
	return o.Add(Close)
}

// Star appends a star with a point at its top. Its notches lie at the inner radius.
func (o *Outline) Star(centre Point, points int, outer, inner Length) *Outline {
	var corners []Point
	step := 360 / float64(points)
	for i := range points {
		angle := step * float64(i)
		corners = append(corners, centre.Towards(angle, outer), centre.Towards(angle+step/2, inner))
	}
	return o.Polygon(corners...)
}

// Diamond appends a figure with a corner on each axis.
func (o *Outline) Diamond(centre Point, halfWidth, halfHeight Length) *Outline {
	return o.Polygon(
		centre.Plus(0, -halfHeight), centre.Plus(halfWidth, 0), centre.Plus(0, halfHeight), centre.Plus(-halfWidth, 0))
}

// Wave appends an open line of so many half waves, which runs level from a point and first goes up.
func (o *Outline) Wave(from Point, length, height Length, halves int) *Outline {
	half := length / Length(halves)
	reach := -height * 2 / 3 // A curve gets three quarters of the way to its handles.
	o.Add(Move, from)
	for range halves {
		o.Add(Curve, from.Plus(0.36*half, reach), from.Plus(0.64*half, reach), from.Plus(half, 0))
		from.X += half
		reach = -reach
	}
	return o
}

// Illustrate adds a drawing that is made around the origin, turned clockwise by some degrees and moved to a centre.
// Its text becomes outlines, since it is part of a picture. An Image in it is moved, but stays upright.
// It is never mirrored.
func (p *Page) Illustrate(centre Point, degrees float64, drawing func(*Page)) {
	var upright Page
	drawing(&upright)
	p.Missing = append(p.Missing, upright.Missing...)
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	place := func(at Point) Point {
		return centre.Plus(at.X*Length(cos)-at.Y*Length(sin), at.X*Length(sin)+at.Y*Length(cos))
	}
	addTurned := func(outline *Outline, color Color, stroke Length) {
		turned := Outline{Verbs: outline.Verbs}
		for _, at := range outline.Points {
			turned.Points = append(turned.Points, place(at))
		}
		p.Stroke(&turned, color, stroke)
	}
	p.Unmirrored(Square(centre, 0), func() {
		for _, item := range upright.Items {
			switch item := item.(type) {
			case *Shape:
				addTurned(&item.Outline, item.Color, item.Stroke)
			case *Text:
				addTurned(item.Outline(), item.Color, 0)
			case *Image:
				middle := item.Rect.Centre()
				shift := place(middle).Plus(-middle.X, -middle.Y)
				p.Items = append(p.Items, item.moved(Transform{Scale: 1, Shift: shift}))
			}
		}
	})
}

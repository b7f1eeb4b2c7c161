package draw

import "github.com/sudokubook/sudokubook/layout/internal/text"

// Text is a run of glyphs, from a point on its baseline.
type Text struct {
	*text.Run
	Size  Length
	At    Point
	Turns int // quarter turns, clockwise
	Color Color
}

// Place maps the run's own coordinates, in ems from its start, to the page.
func (t *Text) Place() Transform { return Transform{t.Turns, t.Size, t.At} }

// Bounds includes what glyphs hang over.
func (t *Text) Bounds() Rect {
	left, top := Length(t.Ink.Left), Length(t.Ink.Top)
	return t.Place().Rect(Rect{left, top, Length(t.Ink.Right) - left, Length(t.Ink.Bottom) - top})
}

func (t *Text) moved(by Transform) Item {
	return &Text{t.Run, t.Size * by.Scale, by.Point(t.At), (t.Turns + by.Turns) % 4, t.Color}
}

// Outline gives the run's glyphs as figures on the page, to be filled.
func (t *Text) Outline() *Outline {
	o := new(Outline)
	place := t.Place()
	for _, glyph := range t.Glyphs {
		for _, segment := range t.Font.Outline(glyph.ID) {
			points := make([]Point, len(segment.Points))
			for i, point := range segment.Points {
				points[i] = place.Point(Pt(Length(glyph.X)+Length(point.X), Length(glyph.Y)+Length(point.Y)))
			}
			o.addSegment(segment.IsMove, points)
		}
	}
	return o
}

func (o *Outline) addSegment(isMove bool, points []Point) {
	switch {
	case isMove:
		o.Add(Move, points...)
	case len(points) == 1:
		o.Add(Straight, points...)
	case len(points) == 2:
		control, end := points[0], points[1]
		toward := func(from Point) Point { return Pt((from.X+2*control.X)/3, (from.Y+2*control.Y)/3) }
		o.Add(Curve, toward(o.Points[len(o.Points)-1]), toward(end), end)
	default:
		o.Add(Curve, points...)
	}
}

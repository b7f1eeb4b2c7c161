package render

import (
	"image/color"
	"math"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
)

// colorOperators are PDF's operators that set a colour, for filling or for stroking.
type colorOperators struct{ grey, rgb, cmyk string }

var (
	fillColor   = colorOperators{"g", "rg", "k"}
	strokeColor = colorOperators{"G", "RG", "K"}
)

var pathOperators = [...]string{draw.Move: "m", draw.Straight: "l", draw.Curve: "c", draw.Close: "h"}

// operator writes one of PDF's operators, after its values.
func (p *pdfWriter) operator(name string, values ...draw.Length) {
	for _, value := range values {
		p.operators = appendNumber(p.operators, value)
	}
	p.operators = append(p.operators, name...)
	p.operators = append(p.operators, ' ')
}

func (p *pdfWriter) setColor(current *draw.Color, c draw.Color, operators colorOperators) {
	if *current == c {
		return
	}
	*current = c
	red := draw.Length(c.R) / 255
	green := draw.Length(c.G) / 255
	blue := draw.Length(c.B) / 255
	switch {
	case c.IsGrey():
		p.operator(operators.grey, red)
	case p.PDFX:
		inks := picture.Inks(color.RGBA{R: c.R, G: c.G, B: c.B}, p.InkLimit)
		share := func(ink uint8) draw.Length { return draw.Length(ink) / 255 }
		p.operator(operators.cmyk, share(inks.C), share(inks.M), share(inks.Y), share(inks.K))
	default:
		p.operator(operators.rgb, red, green, blue)
	}
}

func (p *pdfWriter) shape(s *draw.Shape) {
	p.endText()
	switch {
	case s.Stroke > 0:
		p.setColor(&p.stroke, s.Color, strokeColor)
		p.operator("w", s.Stroke)
		p.path(&s.Outline)
		p.operator("S")
	case s.Recurs:
		p.setColor(&p.fill, s.Color, fillColor)
		p.fillAsForm(s)
	default:
		p.setColor(&p.fill, s.Color, fillColor)
		p.path(&s.Outline)
		p.operator("f")
	}
}

// path writes an outline. A figure that turns out to be a rectangle is written again, in the short form.
func (p *pdfWriter) path(outline *draw.Outline) {
	figureStart := 0
	previous := draw.Move
	outline.Each(func(verb draw.Verb, points []draw.Point) {
		if verb == draw.Move {
			figureStart = len(p.operators)
			p.figure = p.figure[:0]
		}
		for _, point := range points {
			// PDF measures from the bottom of the paper.
			point = draw.Pt(hundredths(point.X+p.bleed), hundredths(p.height-p.bleed-point.Y))
			p.operators = appendPoint(p.operators, point)
			p.figure = append(p.figure, point)
		}
		if verb == draw.Close && previous == draw.Straight && isRectangle(p.figure) {
			from, to := p.figure[0], p.figure[2]
			p.operators = p.operators[:figureStart]
			p.operator("re", from.X, from.Y, to.X-from.X, to.Y-from.Y)
			return
		}
		previous = verb
		p.operator(pathOperators[verb])
	})
}

// hundredths rounds a position, which keeps a long book's pages small.
func hundredths(value draw.Length) draw.Length {
	return draw.Length(math.Round(float64(value)*100) / 100)
}

// isRectangle reports whether PDF's short operator for rectangles traces these corners in this order.
func isRectangle(corners []draw.Point) bool {
	if len(corners) != 4 {
		return false
	}
	from, to := corners[0], corners[2]
	return corners[1] == draw.Pt(to.X, from.Y) && corners[3] == draw.Pt(from.X, to.Y)
}

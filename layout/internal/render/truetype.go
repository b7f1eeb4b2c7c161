package render

import (
	"encoding/binary"
	"image"
	"math"
	"slices"

	ot "github.com/go-text/typesetting/font/opentype"

	"github.com/sudokubook/sudokubook/layout/internal/cache"
	"github.com/sudokubook/sudokubook/layout/internal/text"
)

// fontUnits to the em hold the usual 1000 exactly, and the points halfway between those.
const fontUnits = 2000

// contourPoint is a point of a TrueType outline, in font units, with y pointing up.
type contourPoint struct {
	image.Point
	isOnCurve bool
}

// trueType builds a font of just the tables that a PDF needs, whose glyphs stand in the order of their codes.
// It also gives the box around them all.
func trueType(s *subset) (file []byte, box image.Rectangle) {
	var glyf, loca, hmtx []byte
	mostPoints, mostContours := 0, 0
	for code, glyph := range s.glyphs {
		loca = binary.BigEndian.AppendUint32(loca, uint32(len(glyf)))
		own := cutGlyph(s.font, glyph.id)
		box = box.Union(own.box)
		glyf = append(glyf, own.data...)
		hmtx = appendShorts(hmtx, int(s.widths[code])*fontUnits/1000, own.box.Min.X)
		mostPoints = max(mostPoints, own.points)
		mostContours = max(mostContours, own.contours)
	}
	loca = binary.BigEndian.AppendUint32(loca, uint32(len(glyf)))

	// The fields are those of the OpenType specification, in its order.
	count := len(s.glyphs)
	head := appendShorts(nil, 1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, fontUnits, 0, 0, 0, 0, 0, 0, 0, 0)
	head = appendShorts(head, box.Min.X, box.Min.Y, box.Max.X, box.Max.Y, 0, 8, 2, 1, 0)
	widest := int(slices.Max(s.widths)) * fontUnits / 1000
	hhea := appendShorts(nil, 1, 0, box.Max.Y, box.Min.Y, 0, widest, box.Min.X, 0, box.Max.X)
	hhea = appendShorts(hhea, 1, 0, 0, 0, 0, 0, 0, 0, count)
	maxp := appendShorts(nil, 1, 0, count, mostPoints, mostContours, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0)

	table := func(tag string, content []byte) ot.Table {
		return ot.Table{Tag: ot.MustNewTag(tag), Content: padded(content)}
	}
	return ot.WriteTTF([]ot.Table{
		table("glyf", glyf), table("head", head), table("hhea", hhea),
		table("hmtx", hmtx), table("loca", loca), table("maxp", maxp),
	}), box
}

// trueTypeGlyph is a glyph as any subset of its font holds it.
type trueTypeGlyph struct {
	data             []byte
	box              image.Rectangle
	points, contours int
}

type glyphOfFont struct {
	font *text.Font
	id   text.GlyphID
}

// cutGlyphs spares a year of panels, each in a PDF of its own, from cutting the same few glyphs for every file.
// A glyph stays until the garbage collector next runs, which is many files later, so no user's font is kept for good.
var cutGlyphs cache.Weak[glyphOfFont, trueTypeGlyph]

func cutGlyph(font *text.Font, id text.GlyphID) *trueTypeGlyph {
	glyph, _ := cutGlyphs.Get(glyphOfFont{font, id}, func() (*trueTypeGlyph, error) {
		contours := contoursOf(font.Outline(id))
		points := slices.Concat(contours...)
		box := boxAround(points)
		return &trueTypeGlyph{appendGlyph(nil, contours, box), box, len(points), len(contours)}, nil
	})
	return glyph
}

func appendShorts(data []byte, values ...int) []byte {
	for _, value := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(value))
	}
	return data
}

// padded fills data up to whole words of four bytes.
func padded(data []byte) []byte { return append(data, make([]byte, -len(data)&3)...) }

func boxAround(points []contourPoint) (box image.Rectangle) {
	for i, p := range points {
		if i == 0 {
			box = image.Rectangle{p.Point, p.Point}
		}
		box.Min = image.Pt(min(box.Min.X, p.X), min(box.Min.Y, p.Y))
		box.Max = image.Pt(max(box.Max.X, p.X), max(box.Max.Y, p.Y))
	}
	return box
}

// appendGlyph writes a simple glyph without hints. Each coordinate is a step of two bytes, which packs well.
func appendGlyph(glyf []byte, contours [][]contourPoint, box image.Rectangle) []byte {
	if len(contours) == 0 {
		return glyf
	}
	glyf = appendShorts(glyf, len(contours), box.Min.X, box.Min.Y, box.Max.X, box.Max.Y)
	var flags, xs, ys []byte
	var previous image.Point
	for _, contour := range contours {
		for _, p := range contour {
			flag := byte(0)
			if p.isOnCurve {
				flag = 1
			}
			flags = append(flags, flag)
			xs = appendShorts(xs, p.X-previous.X)
			ys = appendShorts(ys, p.Y-previous.Y)
			previous = p.Point
		}
		glyf = appendShorts(glyf, len(flags)-1)
	}
	const noHints = 0
	return padded(append(appendShorts(glyf, noHints), slices.Concat(flags, xs, ys)...))
}

// contoursOf gives an outline in the quadratic curves that TrueType has.
func contoursOf(outline []text.Segment) (contours [][]contourPoint) {
	var pen text.Point
	for _, segment := range outline {
		if segment.IsMove || contours == nil {
			contours = append(contours, nil)
		}
		points := segment.Points
		if len(points) == 3 {
			points = quadratics(pen, points[0], points[1], points[2])
		}
		contour := &contours[len(contours)-1]
		for i, p := range points {
			inUnits := image.Pt(int(math.Round(p.X*fontUnits)), int(math.Round(-p.Y*fontUnits)))
			*contour = append(*contour, contourPoint{inUnits, i == len(points)-1})
		}
		pen = points[len(points)-1]
	}
	for i, contour := range contours {
		contours[i] = withoutImplied(contour)
	}
	return contours
}

// withoutImplied drops the points that TrueType supplies itself: the last, where it
// closes the contour, and each that lies halfway between two control points.
func withoutImplied(contour []contourPoint) (kept []contourPoint) {
	if last := len(contour) - 1; last > 0 && contour[last] == contour[0] {
		contour = contour[:last]
	}
	for i, p := range contour {
		if i > 0 && i < len(contour)-1 && p.isOnCurve {
			before, after := contour[i-1], contour[i+1]
			if !before.isOnCurve && !after.isOnCurve && before.Add(after.Point) == p.Mul(2) {
				continue
			}
		}
		kept = append(kept, p)
	}
	return kept
}

// quadratics gives the control points of three quadratic curves that follow a cubic, and then its end.
// For the quarter of a bowl that a font's curve spans at most, they stray by under a thousandth of an em.
func quadratics(start, first, second, end text.Point) []text.Point {
	mixed := func(a, b, c, d float64) text.Point {
		return text.Point{
			X: a*start.X + b*first.X + c*second.X + d*end.X,
			Y: a*start.Y + b*first.Y + c*second.Y + d*end.Y,
		}
	}
	return []text.Point{mixed(0.5, 0.5, 0, 0), mixed(1.0/9, 7.0/18, 7.0/18, 1.0/9), mixed(0, 0, 0.5, 0.5), end}
}

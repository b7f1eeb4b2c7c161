package render

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"golang.org/x/image/vector"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// vector is accurate only for a picture of more than 512 pixels a side, for which it uses floating point.
var testArea = image.Rect(0, 0, 520, 60)

// randomOutline has figures that cross themselves, each other and every side of the test's area.
func randomOutline(random *rand.Rand) *draw.Outline {
	between := func(low, high float64) draw.Length { return draw.Length(low + random.Float64()*(high-low)) }
	point := func() draw.Point { return draw.Pt(between(-40, 560), between(-20, 80)) }
	outline := new(draw.Outline)
	for range 1 + random.IntN(3) {
		at := point()
		switch random.IntN(5) {
		case 0:
			outline.Rect(draw.Box(at.X, at.Y, between(0, 2), between(0, 50)))
		case 1:
			outline.Rect(draw.Box(draw.Length(int(at.X)), draw.Length(int(at.Y)), 64, 9))
		case 2:
			outline.Polyline(at, point(), point(), point())
		case 3:
			outline.Circle(at, between(0, 30))
		case 4:
			outline.Add(draw.Move, at).Add(draw.Curve, point(), point(), point())
		}
	}
	return outline
}

// filledByVector cuts curves finely itself, since vector's own pieces stray by a quarter of a pixel.
func filledByVector(outline *draw.Outline) *image.Alpha {
	const pieces = 200
	filler := vector.NewRasterizer(testArea.Dx(), testArea.Dy())
	outline.Each(func(verb draw.Verb, points []draw.Point) {
		switch verb {
		case draw.Move:
			filler.ClosePath()
			filler.MoveTo(float32(points[0].X), float32(points[0].Y))
		case draw.Straight:
			filler.LineTo(float32(points[0].X), float32(points[0].Y))
		case draw.Curve:
			x, y := filler.Pen()
			controls := [...]draw.Point{draw.Pt(draw.Length(x), draw.Length(y)), points[0], points[1], points[2]}
			for i := 1; i <= pieces; i++ {
				to := pointOnCurve(controls, draw.Length(i)/pieces)
				filler.LineTo(float32(to.X), float32(to.Y))
			}
		}
	})
	filler.ClosePath()
	mask := image.NewAlpha(testArea)
	filler.Draw(mask, testArea, image.Opaque, image.Point{})
	return mask
}

func TestCoverageAgreesWithAPlainRasteriser(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	traced := new(coverage)
	for trial := range 300 {
		outline := randomOutline(random)
		got := image.NewAlpha(testArea)
		cut := image.Pt(1+random.IntN(testArea.Dx()-1), 1+random.IntN(testArea.Dy()-1))
		parts := []image.Rectangle{
			image.Rect(0, 0, cut.X, cut.Y),
			image.Rect(cut.X, 0, testArea.Dx(), cut.Y),
			image.Rect(0, cut.Y, testArea.Dx(), testArea.Dy()),
		}
		for _, part := range parts {
			traced.trace(outline, draw.Transform{Scale: 1}, part)
			traced.runs(func(r run) { repeat(got.Pix[got.PixOffset(r.x, r.y):][:r.length], []byte{r.opacity}) })
		}
		allowed := 2 // for rounding
		if slices.Contains(outline.Verbs, draw.Curve) {
			allowed = 20 // Two curves in one pixel may each stray a little.
		}
		for i, want := range filledByVector(outline).Pix {
			if difference := int(got.Pix[i]) - int(want); max(difference, -difference) > allowed {
				at := image.Pt(i%got.Stride, i/got.Stride)
				t.Fatalf("trial %d: the pixel at %v is %d, not %d", trial, at, got.Pix[i], want)
			}
		}
	}
}

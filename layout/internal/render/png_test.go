package render

import (
	"bytes"
	"image/color"
	"image/png"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

func TestSubtractTakesEveryPairOfBytes(t *testing.T) {
	var row, above []byte
	for pair := range 1<<16 + 3 { // The last three do not fill a word.
		row = append(row, byte(pair))
		above = append(above, byte(pair>>8+pair))
	}
	difference := make([]byte, len(row))
	subtract(difference, row, above)
	for i, got := range difference {
		if got != row[i]-above[i] {
			t.Fatalf("%d less %d is not %d", row[i], above[i], got)
		}
	}
}

// The box covers none of the first pixel of its row, a fifth of the second, and all of the third.
func TestGoReadsEachKindOfPNG(t *testing.T) {
	red := draw.Color{R: 200, G: 100}
	for name, test := range map[string]struct {
		ink         draw.Color
		transparent bool
		want        [3]color.Color
	}{
		"grey": {draw.Black, false, [3]color.Color{color.Gray{255}, color.Gray{204}, color.Gray{0}}},
		"colour": {red, false, [3]color.Color{
			color.RGBA{255, 255, 255, 255}, color.RGBA{244, 224, 204, 255}, color.RGBA{200, 100, 0, 255},
		}},
		"transparent": {red, true, [3]color.Color{
			color.NRGBA{}, color.NRGBA{200, 100, 0, 51}, color.NRGBA{200, 100, 0, 255},
		}},
	} {
		page := &draw.Page{Size: book.Size{Width: 11, Height: 4}}
		page.FillRect(draw.Box(1.8, 1, 20, 2), test.ink)
		var file bytes.Buffer
		if err := PNG(&file, page, Options{DPI: 72, Transparent: test.transparent}); err != nil {
			t.Fatal(err)
		}
		decoded, err := png.Decode(&file)
		if err != nil {
			t.Fatal(err)
		}
		for x, want := range test.want {
			if got := decoded.At(x, 2); got != want {
				t.Errorf("%s: pixel %d is %#v, not %#v", name, x, got, want)
			}
		}
	}
}

package clipart

import (
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// A name whose letters all differ has always meant the word of a wordoku.
func TestNoSetIsNamedLikeAWordoku(t *testing.T) {
	if len(Names()) < 6 {
		t.Fatalf("there are only %v", Names())
	}
	for _, name := range Names() {
		if !strings.ContainsFunc(name, func(letter rune) bool { return strings.Count(name, string(letter)) > 1 }) {
			t.Errorf("%s has no letter twice", name)
		}
	}
}

func TestEveryPictureFillsItsSquare(t *testing.T) {
	square := draw.Box(10, 20, 100, 100)
	for _, name := range Names() {
		if len(Find(name)) != 9 {
			t.Errorf("%s has %d pictures", name, len(Find(name)))
		}
		for _, picture := range Find(name) {
			for _, inColour := range []bool{false, true} {
				var page draw.Page
				picture.Draw(&page, square, inColour)
				ink, isBlack := inkOf(&page)
				if !square.Inset(-1).Contains(ink) || max(ink.W, ink.H) < 85 || isBlack == inColour {
					t.Errorf("%s, in colour %t: its ink is at %v, and black %t", picture.Name, inColour, ink, isBlack)
				}
			}
		}
	}
}

// inkOf gives the rectangle around the ends of all lines and curves.
func inkOf(page *draw.Page) (ink draw.Rect, isBlack bool) {
	var ends draw.Shape
	isBlack = true
	for _, item := range page.Items {
		shape := item.(*draw.Shape)
		isBlack = isBlack && shape.Color == draw.Black
		shape.Each(func(_ draw.Verb, points []draw.Point) {
			ends.Points = append(ends.Points, points[max(len(points)-1, 0):]...)
		})
	}
	return ends.Bounds(), isBlack
}

package main

import (
	"image"
	"os"
	"testing"
)

func TestASheetHasItsPagesSideBySide(t *testing.T) {
	const spec = "page: 100x200mm\nparts: [title, puzzles]\npuzzles: [{}]"
	drawn, err := sheet{rows: [][]source{{{spec: spec, pages: []int{1, 2}, dpi: 50}}}, height: 100}.draw(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	want := image.Pt(2*50+3*gap, 100+2*gap)
	if got := paletted(drawn).Rect.Size(); got != want {
		t.Errorf("the sheet is %v, want %v", got, want)
	}
}

func TestEveryPictureIsInTheManual(t *testing.T) {
	for name := range pictures {
		if _, err := os.Stat("../../../docs/pictures/" + name + ".png"); err != nil {
			t.Error(err)
		}
	}
}

package press

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/findings"
	"github.com/sudokubook/sudokubook/layout/internal/text"
)

func TestEightPagesPairFromTheOutsideIn(t *testing.T) {
	a4 := book.Size{Width: 210 * mm, Height: 297 * mm}
	a5 := book.Size{Width: 148 * mm, Height: 210 * mm}
	// A booklet of eight pages is followed by one of three.
	want := [][2]int{{7, 0}, {1, 6}, {5, 2}, {3, 4}, {noPage, 8}, {9, 10}}
	if got := Fold(a4, a5, []int{8, 3}).sides; !slices.Equal(got, want) {
		t.Errorf("the sides are %v, not %v", got, want)
	}
}

func TestEveryRowOfPrintersIsWhole(t *testing.T) {
	for i, printer := range Printers {
		if found, known := Find(printer.Key); !known || found != &Printers[i] {
			t.Errorf("%q is not the key of its own row", printer.Key)
		}
		if printer.Name == "" || printer.MinType == 0 || printer.MinLine == 0 {
			t.Errorf("%s needs a name, a smallest type and a thinnest line", printer.Key)
		}
		// Planning ends only if more pages never ask for a narrower gutter.
		for pages := 1; pages < 2000; pages++ {
			if printer.GutterFor(pages+1) < printer.GutterFor(pages) {
				t.Errorf("%s's gutter narrows after %d pages", printer.Key, pages)
			}
		}
	}
}

func TestPrintersCountPages(t *testing.T) {
	for _, limits := range []struct {
		printer     string
		size        book.Size
		paper       book.Paper
		least, most int
	}{
		{"kdp", inches(6, 9), book.WhitePaper, 24, 828},
		{"kdp", inches(6, 9), book.CreamPaper, 24, 776},
		{"kdp", inches(8.5, 11), book.WhitePaper, 24, 590},
		{"ingram", inches(6, 9), book.CreamPaper, 18, 1200},
		{"lulu", inches(6, 9), book.WhitePaper, 32, 800},
	} {
		printer, _ := Find(limits.printer)
		for _, pages := range []int{limits.least - 1, limits.least, limits.most, limits.most + 1} {
			var found findings.List
			printer.CheckPageCount(pages, limits.size, limits.paper, &found)
			if binds := pages == limits.least || pages == limits.most; (found.Problems == nil) != binds {
				t.Errorf("%+v, at %d pages: %v", limits, pages, found.Problems)
			}
		}
	}
}

func TestPreflightFindsEachFault(t *testing.T) {
	kdp, _ := Find("kdp")
	preflight := Preflight{Printer: kdp, MinType: 7, Frame: draw.Box(0, 0, 100, 100)}
	body := draw.Type{Face: new(text.Setting).NewFace(false, text.Builtin("IBMPlexSans-Regular")), Size: 7}
	square := draw.Box(10, 10, 20, 20)
	for words, paint := range map[string]func(*draw.Page){
		"set in 6 pt":        func(p *draw.Page) { p.Write(body.Sized(6), square.Corner(), draw.Left, "1") },
		"0.5 pt wide":        func(p *draw.Page) { p.Rule(10, 10, 20, draw.Black, 0.5) },
		"takes black":        func(p *draw.Page) { p.FillRect(square, draw.Color{R: 200}) },
		"from 10% only":      func(p *draw.Page) { p.FillRect(square, draw.Tint(5)) },
		"inside the margins": func(p *draw.Page) { p.FillRect(draw.Box(90, 90, 11, 5), draw.Black) },
	} {
		page := new(draw.Page)
		page.Write(body, square.Corner(), draw.Left, "good")
		if problem := preflight.Check(page); problem != nil {
			t.Fatal(problem)
		}
		paint(page)
		if problem := preflight.Check(page); problem == nil || !strings.Contains(problem.Message, words) {
			t.Errorf("the problem is %v, which lacks %q", problem, words)
		}
	}
}

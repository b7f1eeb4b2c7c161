package main

import (
	"fmt"
	"image"
	"strings"
	"testing"
)

// difference compares two pictures in squares of four by four pixels, which forgives their antialiasing.
// It gives the mean and the worst difference of a square's grey.
func difference(a, b image.Image) (mean float64, worst int) {
	const side = 4
	area := a.Bounds().Intersect(b.Bounds())
	var total, squares int
	for y := 0; y+side <= area.Dy(); y += side {
		for x := 0; x+side <= area.Dx(); x += side {
			sum := 0
			for i := range side * side {
				sum += greyAt(a, x+i%side, y+i/side) - greyAt(b, x+i%side, y+i/side)
			}
			inSquare := max(sum, -sum) / (side * side)
			total += inSquare
			worst = max(worst, inSquare)
			squares++
		}
	}
	return float64(total) / float64(squares), worst
}

func TestPDFSVGAndPNGMatch(t *testing.T) {
	for _, c := range []struct{ name, spec string }{
		{"panel", `
template: newspaper
page: {size: 4x7in}
editions: {from: 2027-01-04, to: 2027-01-05}
style: {upside_down: true}
puzzles: [{variant: killer}]
`},
		{"pages", `
page: 5x7in
parts: [title, puzzles]
title: Größe 数独
puzzles: [{size: 9, symbols: shapes, variant: jigsaw}]
`},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			p := newProject(t, c.spec)
			p.build("book.pdf", "{page}.svg", "{page}.png")
			for _, page := range []string{"1", "2"} {
				p.tool("mutool", "draw", "-q", "-r", "300", "-o", "from-pdf.png", "book.pdf", page)
				p.tool("rsvg-convert", "-d", "300", "-p", "300", "-o", page+"-from-svg.png", page+".svg")
				want := p.picture("from-pdf.png")
				if inkOf(want).Empty() {
					t.Fatalf("page %s is blank", page)
				}
				checkLooksLike(p, page+"-from-svg.png", want)
				checkLooksLike(p, page+".png", want)
			}
			const chunkOf300DPI = "pHYs\x00\x00\x2e\x23" // 11,811 pixels a metre
			if !strings.Contains(p.read("1.png"), chunkOf300DPI) {
				t.Error("the PNG does not record 300 dpi")
			}
			if strings.Contains(p.read("1.svg"), "<text") {
				t.Error("the SVG needs a font")
			}
		})
	}
}

func checkLooksLike(p project, name string, want image.Image) {
	p.Helper()
	got := p.picture(name)
	// A renderer may round each side up to the next pixel.
	extra := got.Bounds().Size().Sub(want.Bounds().Size())
	if !extra.In(image.Rect(0, 0, 2, 2)) {
		p.Errorf("%s is %v, and the PDF's page %v", name, got.Bounds(), want.Bounds())
	}
	mean, worst := difference(want, got)
	if mean > 1.5 || worst > 110 {
		p.Errorf("%s differs from the PDF by %.2f on average and %d at worst", name, mean, worst)
	}
}

func TestQRCodesScan(t *testing.T) {
	const oneIssue = `
editions: {from: 2027-01-04, to: 2027-01-04}
puzzles: [{}]
qr: 'https://example.org/{date}?p={givens}#{number}'
`
	for _, keys := range []string{"parts: [puzzles]", "template: newspaper\npage: {width: 85mm}"} {
		p := newProject(t, oneIssue+keys)
		p.build("book.pdf", "book.json")
		p.render("book.pdf", 1, 150)
		got := p.tool("zbarimg", "--nodbus", "-q", "--raw", "-Sdisable", "-Sqrcode.enable", "rendered.png")
		want := fmt.Sprintf("https://example.org/2027-01-04?p=%s#1\n", p.records("book.json", 1)[0].Givens)
		if got != want {
			t.Errorf("the code says %q, want %q", got, want)
		}
	}
}

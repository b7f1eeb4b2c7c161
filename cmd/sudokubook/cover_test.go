package main

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

func TestCover(t *testing.T) {
	t.Parallel()
	p := newProject(t, `
template: book
printer: kdp
title: Spine Test
cover: {paper: cream}
puzzles: [{count: 120, difficulty: easy}]
output: [book.pdf, {file: cover.pdf, only: [cover]}]
`)
	p.build()
	const trimWidth, trimHeight, bleed, creamPage = 6, 9, 0.125, 0.0025 // in inches
	spine := creamPage * float64(len(p.texts("book.pdf")))
	width, height := p.pageSize("cover.pdf")
	if math.Abs(width-2*(trimWidth+bleed)-spine) > 0.001 || height != trimHeight+2*bleed {
		t.Errorf("the cover is %g by %g in, for a spine of %g in", width, height, spine)
	}

	picture := p.render("cover.pdf", 1, 100)
	if greyAt(picture, 0, 0) > 200 {
		t.Error("the colour does not reach the bleed")
	}
	if greyAt(picture, 390, 770) < 250 || greyAt(picture, 585, 885) < 250 {
		t.Error("a corner of the barcode's place is not white")
	}

	for _, part := range []struct {
		name        string
		left, width float64
	}{
		{"back", bleed, trimWidth},
		{"spine", bleed + trimWidth, spine},
		{"front", bleed + trimWidth + spine, trimWidth},
	} {
		points := func(inches float64) string { return fmt.Sprintf("%.0f", 72*inches) }
		text := p.texts("cover.pdf", "-x", points(part.left), "-W", points(part.width), "-H", points(height))[0]
		if !hasWords(text, "Spine Test") {
			t.Errorf("the %s lacks the title: %q", part.name, text)
		}
	}
}

func TestCoverPicture(t *testing.T) {
	t.Parallel()
	p := newProject(t, `
template: book
printer: ingram
cover: {spine: 5mm, image: art.png}
puzzles: [{count: 20}]
output: {file: cover.pdf, only: [cover]}
`)
	p.writePicture("art.png", 900, 1400)
	p.refuses("has 146 dpi")

	// This is just the header of a PNG, which claims 65,536 by 65,536 pixels.
	p.write("art.png", "\x89PNG\r\n\x1a\n"+
		"\x00\x00\x00\rIHDR\x00\x01\x00\x00\x00\x01\x00\x00\x08\x00\x00\x00\x00\x49\xef\x6f\x3f")
	p.refuses("it is too large")

	p.writePicture("art.png", 1838, 2775)
	p.build()
	p.tool("qpdf", "--check", "cover.pdf")
	want := []pdfImage{{colours: "cmyk", dpi: "300"}}
	if got := p.images("cover.pdf"); !slices.Equal(got, want) {
		t.Errorf("the pictures are %v, want %v", got, want)
	}
}

func TestCoverShowsAPuzzleOfTheBook(t *testing.T) {
	p := newProject(t, `
template: book
puzzles: [{}, {count: 30, size: 6, variant: jigsaw}]
cover: {spine: 5mm}
output: [book.json, {file: cover.pdf, only: [cover]}]
`)
	p.build()
	firstJigsaw := p.records("book.json", 31)[1]
	if !p.pages("cover.pdf")[0].shows(firstJigsaw.Givens) {
		t.Error("the cover lacks the first puzzle of the largest section")
	}
}

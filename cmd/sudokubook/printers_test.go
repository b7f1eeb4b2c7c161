package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"
	"strings"
	"testing"
)

const ingramCover = `
template: book
seed: 1
printer: ingram
page: 5x8in
style: {accent: navy}
cover: {spine: 0.3in%s}
puzzles: [{count: 30, difficulty: easy}]
output: {file: cover.pdf, only: [cover]}
`

// mostInk has Ghostscript separate the first page, and finds the pixel whose inks add up to most, in percent.
func mostInk(p project, name string) (most float64) {
	file := p.tool("gs", "-q", "-r20", "-o", "-", "-sDEVICE=pamcmyk32", name)
	_, samples, _ := strings.Cut(file, "ENDHDR\n")
	for inks := range slices.Chunk([]byte(samples), 4) {
		most = max(most, (float64(inks[0])+float64(inks[1])+float64(inks[2])+float64(inks[3]))/2.55)
	}
	return most
}

func TestIngramsCoverKeepsToItsInkAndHasItsBoxes(t *testing.T) {
	t.Parallel()
	night := image.NewRGBA(image.Rect(0, 0, 1600, 2500))
	draw.Draw(night, night.Rect, image.NewUniform(color.RGBA{B: 4, A: 255}), image.Point{}, draw.Src)
	var picture bytes.Buffer
	if err := png.Encode(&picture, night); err != nil {
		t.Fatal(err)
	}
	for _, front := range []string{"", ", image: night.png"} {
		p := newProject(t, fmt.Sprintf(ingramCover, front))
		p.write("night.png", picture.String())
		p.build()
		p.tool("qpdf", "--check", "cover.pdf")
		if ink := mostInk(p, "cover.pdf"); ink < 230 || ink > 240 {
			t.Errorf("with %q the most ink is %.1f%%", front, ink)
		}
		const boxes = "/TrimBox [9.00 9.00 750.60 585.00]\n/BleedBox [0.00 0.00 759.60 594.00]"
		if !strings.Contains(p.read("cover.pdf"), boxes) {
			t.Errorf("the boxes are\n%s", p.tool("pdfinfo", "-box", "cover.pdf"))
		}
	}
}

func TestPagesWithBleedRepeatByteForByte(t *testing.T) {
	p := newProject(t, "printer: lulu\nper_page: 1\npuzzles: [{count: 40, difficulty: easy}]")
	p.build()
	first := p.read("book.pdf")
	p.build()
	if p.read("book.pdf") != first || strings.Count(first, "/BleedBox") != len(p.texts("book.pdf")) {
		t.Error("the second file differs, or a page lacks its BleedBox")
	}
}

func TestEachCopyUnderACoverMustBeABook(t *testing.T) {
	const copies = "printer: kdp\npage: 6x9in\neditions: 8\npuzzles: [{}]\noutput: {file: c.pdf, only: [cover]}"
	newProject(t, copies).refuses("6 pages; KDP needs 24")
}

func TestTooMuchTextForItsCopiesIsRefused(t *testing.T) {
	p := newProject(t, "editions: 60\nparts: [{text: list.md}]\npuzzles: [{}]")
	p.write("list.md", strings.Repeat("- a\n", 10_000))
	p.refuses("shorten the texts, or build fewer copies")
}

// The fonts are appended after all pages, and must serve the last as they do the first.
func TestTheEndOfALongBookIsWhole(t *testing.T) {
	t.Parallel()
	p := newProject(t, `
per_page: 1
parts: [puzzles]
puzzles: [{count: 1002, size: 6, difficulty: beginner}]
output: [book.pdf, book.json]
`)
	p.build()
	p.tool("qpdf", "book.pdf", "--pages", ".", "z", "--", "last.pdf")
	if last := p.records("book.json", 1002)[1001]; !p.pages("last.pdf")[0].shows(last.Givens) {
		t.Errorf("the last page reads %q", p.texts("last.pdf"))
	}
}

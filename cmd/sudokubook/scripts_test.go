package main

import (
	"fmt"
	"image"
	"strings"
	"testing"
)

var namesInManyScripts = []string{
	"Ọláolúwa Ṣọ́lá", "Muḥammad Ɗanjuma", "Nguyễn Thị Phương", "Αλέξανδρος", "Өлзий Ғафуров", "مُحَمَّد عبد الله",
	"שָׂרָה כהן", "क्षितिज श्रीवास्तव", "สมศักดิ์ น้ำผึ้ง", "김민준", "𠮷田 優子 ユーリー", "陳麗華", "\ufa19田",
}

func TestEveryNameCanBeReadBackAndLooksAlikeInEveryFormat(t *testing.T) {
	t.Parallel()
	p := newProject(t, `
template: worksheet
printer: press
editions: {roster: class.csv}
puzzles: [{size: 4, difficulty: beginner}]
output: [book.pdf, {file: "{page}.png", dpi: 100}]
`)
	p.write("class.csv", "name\n"+strings.Join(namesInManyScripts, "\n"))
	p.build()
	p.tool("qpdf", "--check", "book.pdf")
	if complaints := p.tool("gs", "-q", "-r20", "-o", "/dev/null", "-sDEVICE=pgmraw", "book.pdf"); complaints != "" {
		t.Error(complaints)
	}
	for i, text := range p.texts("book.pdf") {
		name := namesInManyScripts[i]
		if !strings.Contains(text, name) {
			t.Errorf("page %d lacks %s: %q", i+1, name, text)
		}
		// The PDF's glyphs come from the font that we built, and the PNG's from the font's own outlines.
		nameLine := image.Rect(120, 100, 480, 148)
		inPDF := inkOf(cropped(p.render("book.pdf", i+1, 100), nameLine))
		inPNG := inkOf(cropped(p.picture(fmt.Sprint(i+1, ".png")), nameLine))
		if inPDF.Empty() || !inPDF.In(inPNG.Inset(-2)) || !inPNG.In(inPDF.Inset(-2)) {
			t.Errorf("%s covers %v in the PDF, and %v in the PNG", name, inPDF, inPNG)
		}
	}
}

func cropped(picture image.Image, area image.Rectangle) image.Image {
	return picture.(interface {
		SubImage(image.Rectangle) image.Image
	}).SubImage(area)
}

func TestANameThatNoFontHasDoesNotStopTheClass(t *testing.T) {
	const unassigned = "\U0003FF00"
	p := newProject(t, "template: worksheet\neditions: {roster: class.csv}\npuzzles: [{size: 4, difficulty: beginner}]")
	p.write("class.csv", "name\nAmara\nZo"+unassigned+"\nBen")
	said := p.build("book.pdf")
	sheets := p.texts("book.pdf")
	if !strings.Contains(said, "row 3") || !strings.Contains(said, `"Zo`) {
		t.Errorf("the warning lacks the row or the name: %s", said)
	}
	if len(sheets) != 3 || strings.Contains(sheets[1], "Zo") || !strings.Contains(p.texts("book-key.pdf")[0], "Row 3") {
		t.Errorf("the sheets are %q, and the key %q", sheets, p.texts("book-key.pdf"))
	}
	newProject(t, "puzzles: [{}]\ntitle: Zo"+unassigned).refuses("no font has")
}

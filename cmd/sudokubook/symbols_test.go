package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/sudokubook/sudokubook/layout"
)

// writeSwatch saves a picture of one colour.
func writeSwatch(p project, name string, c color.Color) {
	var file bytes.Buffer
	if err := png.Encode(&file, imaging.New(300, 200, c)); err != nil {
		p.Fatal(err)
	}
	p.write(name, file.String())
}

func projectWithSwatches(t *testing.T, spec string) project {
	p := newProject(t, spec)
	writeSwatch(p, "red.png", color.NRGBA{R: 255, A: 255})
	writeSwatch(p, "copy.png", color.NRGBA{R: 255, A: 255})
	writeSwatch(p, "Blue.PNG", color.NRGBA{B: 255, A: 255})
	p.write("broken.jpg", "no picture")
	return p
}

// openOnWhite reads a picture that the project holds.
func openOnWhite(p project, name string) *image.NRGBA {
	picture, err := imaging.Open(p.path(name))
	if err != nil {
		p.Fatal(err)
	}
	flat := imaging.New(picture.Bounds().Dx(), picture.Bounds().Dy(), color.White)
	draw.Draw(flat, flat.Rect, picture, image.Point{}, draw.Over)
	return flat
}

func TestBadSymbolsAreRefusedAtTheirPlace(t *testing.T) {
	t.Parallel()
	for list, want := range map[string]string{
		"[]":                        ":3:14: the list is empty",
		"[a, b, c]":                 ":3:14: the list has 3, and a 4x4 needs 4",
		"[a, b, c, a]":              `:3:24: "a" is in the list twice`,
		`[a, b, c, ""]`:             ":3:24: ",
		"[a, b, c, [d]]":            ":3:24: symbols takes a single value",
		"[a, b, c, crocodiles]":     `:3:24: "crocodiles" has 10 characters`,
		"[a, b, c, cat.png]":        "cat.png cannot be read",
		"[a, b, c, cat.svg]":        ":3:24: cat.svg is not a PNG or JPEG",
		"[a, b, c, broken.jpg]":     ":3:24: the picture broken.jpg cannot be used",
		"[red.png, b, c, copy.png]": ":3:30: copy.png is the same picture as number 1",
		"animal":                    "a set of pictures: animals, food",
	} {
		projectWithSwatches(t, "puzzles:\n  - size: 4\n    symbols: "+list).refuses(want)
	}
	newProject(t, "puzzles: [{size: 16, symbols: food}]").refuses("the set food has 9 pictures")
	newProject(t, "puzzles: [{variant: killer, symbols: food}]").refuses("need digits")
	newProject(t, "puzzles: [{variant: killer, symbols: [a, b, c, d, e, f, g, h, i]}]").refuses("need digits")
}

func TestASymbolsFileIsNeverOverwritten(t *testing.T) {
	t.Parallel()
	p := projectWithSwatches(t, "parts: [puzzles]\npuzzles: [{size: 4, symbols: [red.png, b, c, d]}]")
	before := p.read("red.png")
	code, said := p.try("red.png")
	if code != exitBadInput || p.read("red.png") != before {
		t.Errorf("exit %d: %s", code, said)
	}
}

func TestOwnPicturesStandWhereTheirDigitsAre(t *testing.T) {
	t.Parallel()
	p := projectWithSwatches(t, `
puzzles: [{size: 4, difficulty: easy, symbols: [red.png, Blue.PNG, 1/2, 3×4]}]
output: [book.pdf, book.json, {file: answer.png, only: solution, dpi: 100}]`)
	p.build()
	answer := openOnWhite(p, "answer.png")
	side := answer.Rect.Dx() / 4
	for cell, digit := range p.records("book.json", 1)[0].Solution {
		c := answer.NRGBAAt(cell%4*side+side/2, cell/4*side+side/2)
		isRed, isBlue := c.R > 200 && c.B < 50, c.B > 200 && c.R < 50
		if isRed != (digit == '1') || isBlue != (digit == '2') {
			t.Errorf("cell %d holds %c, and is %v", cell, digit, c)
		}
	}
	if count := strings.Count(p.read("book.pdf"), "/XObject /Subtype /Image"); count != 2 {
		t.Errorf("the PDF holds %d pictures, want 2", count)
	}
	if text := p.tool("pdftotext", "book.pdf", "-"); !strings.Contains(text, "3×4") || strings.Contains(text, "red") {
		t.Errorf("the PDF says: %s", text)
	}
}

// Outside programs draw the vector formats, and each must agree with our own PNG.
func TestPicturesLookAlikeInEveryFormat(t *testing.T) {
	t.Parallel()
	for _, style := range []string{"{}", "{colour_pictures: true}"} {
		spec := "style: " + style + "\npuzzles: [{symbols: animals}]\noutput:\n"
		for _, file := range []string{"a.png, dpi: 144", "a.tif, dpi: 144", "a.pdf", "a.svg", "a.eps"} {
			spec += "  - {file: " + file + ", only: solution, width: 5in}\n"
		}
		p := newProject(t, spec)
		p.build()
		p.tool("pdftoppm", "-r", "144", "-png", "-singlefile", "a.pdf", "pdf")
		p.tool("rsvg-convert", "-w", "720", "-o", "svg.png", "a.svg")
		p.tool("gs", "-q", "-dEPSCrop", "-sDEVICE=png16m", "-r576", "-o", "eps.png", "a.eps")
		for _, name := range []string{"a.tif", "pdf.png", "svg.png", "eps.png"} {
			checkAlikeWhenBlurred(p, name, "a.png")
		}
	}
}

// checkAlikeWhenBlurred compares two pictures so small that the ways to smooth an edge make no difference.
func checkAlikeWhenBlurred(p project, name, other string) {
	p.Helper()
	blurred := func(name string) []uint8 { return imaging.Resize(openOnWhite(p, name), 90, 90, imaging.Box).Pix }
	want := blurred(other)
	unlike := 0
	for i, got := range blurred(name) {
		if max(got, want[i])-min(got, want[i]) > 64 {
			unlike++
		}
	}
	if unlike > 0 {
		p.Errorf("%s differs from %s in %d samples", name, other, unlike)
	}
}

func TestPicturesTurnWithAnUpsideDownSolution(t *testing.T) {
	t.Parallel()
	p := newProject(t, `
template: newspaper
style: {upside_down: true}
editions: {from: 2027-01-04, to: 2027-01-05}
puzzles: [{size: 4, difficulty: easy, symbols: vehicles}]
output: [book.pdf, {file: "{date}.png", dpi: 300}]`)
	p.build()
	p.tool("pdftoppm", "-r", "300", "-f", "2", "-png", "-singlefile", "book.pdf", "pdf")
	checkAlikeWhenBlurred(p, "pdf.png", "2027-01-05.png")
}

func TestPrintersWithoutColourGetBlackPicturesAndANote(t *testing.T) {
	t.Parallel()
	const spec = "printer: press\npuzzles: [{size: 6, symbols: food}]\n"
	plain := newProject(t, spec)
	coloured := newProject(t, spec+"style: {colour_pictures: true}")
	plain.build("{page}.svg")
	said := coloured.build("{page}.svg")
	if !strings.Contains(said, "the pictures are black too") || plain.read("1.svg") != coloured.read("1.svg") {
		t.Errorf("the pages differ, or there is no note: %s", said)
	}
}

func TestOtherSymbolsKeepThePuzzles(t *testing.T) {
	t.Parallel()
	p := newProject(t, "")
	for i, symbols := range []string{"toys", "animals", "[a, b, 1/2, 3]"} {
		p.write("book.yaml", "puzzles: [{count: 2, size: 4, symbols: "+symbols+"}]")
		code, said := call("build", p.path("book.yaml"))
		if code != exitDone || i > 0 && !strings.Contains(said, "reused 2 puzzles") {
			t.Errorf("%s: exit %d: %s", symbols, code, said)
		}
	}
}

func TestEveryLanguageNamesEveryPicture(t *testing.T) {
	t.Parallel()
	for _, language := range layout.Languages() {
		_, phrases := call("list", "words", language)
		for _, set := range layout.PictureSets() {
			_, rest, _ := strings.Cut(phrases, "\nplay.pictures."+set+": ")
			names, _, _ := strings.Cut(rest, "\n")
			inEnglish := strings.ReplaceAll(strings.Join(layout.PicturesIn(set), ", "), "-", " ")
			if strings.Count(names, ",") != 8 || language == "en" && names != inEnglish {
				t.Errorf("%s calls the %s %q", language, set, names)
			}
		}
	}
}

func TestThePlayerShowsPictures(t *testing.T) {
	t.Parallel()
	b := browser{projectWithSwatches(t, `
language: de
puzzles:
  - {size: 4, difficulty: beginner, symbols: [red.png, Blue.PNG, 1/2, <b>x</b>]}
  - {size: 4, difficulty: beginner, symbols: animals}`), startChromium(t)}
	b.build("play.html", "book.json")
	b.open("file://" + b.path("play.html"))
	each := func(selector, value string) string {
		return fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) => %s).join()`, selector, value)
	}
	b.expect(each("#pad img", "e.alt + e.naturalWidth"), "red300,Blue300")
	b.expect(each("#pad .short-text", "e.textContent"), "1/2,<b>x</b>")
	puzzles := b.records("book.json", 2)
	b.enter(strings.IndexByte(puzzles[0].Givens, '.'), "3")
	b.expectPart(focusedLabel, ", 1/2")

	b.click("#all", ".numbers .new")
	b.expect(each("#pad svg", `e.getAttribute("aria-label")`), "Katze,Fisch,Schmetterling,Pferd")
	b.solve(puzzles[1], allCells)
	b.expectPart(`document.getElementById("message").textContent`, "Gelöst")
}

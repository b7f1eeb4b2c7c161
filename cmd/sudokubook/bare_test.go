package main

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"strings"
	"testing"

	"golang.org/x/image/tiff"
)

// ghostscript draws a PDF or an EPS file, cropped to the size that it states.
func ghostscript(p project, name string, dpi int) image.Image {
	p.Helper()
	p.tool("gs", "-q", "-dSAFER", "-dEPSCrop", "-sDEVICE=png16m", "-dTextAlphaBits=4", "-dGraphicsAlphaBits=4",
		fmt.Sprint("-r", dpi), "-o", "gs.png", name)
	return p.picture("gs.png")
}

func readTIFF(p project, name string) (picture image.Image, dpi float64) {
	p.Helper()
	const xResolution, fieldSize = 282, 12
	file := []byte(p.read(name))
	picture, err := tiff.Decode(strings.NewReader(string(file)))
	if err != nil {
		p.Fatal(err)
	}
	order := binary.LittleEndian
	field := file[order.Uint32(file[4:])+2:]
	for order.Uint16(field) != xResolution {
		field = field[fieldSize:]
	}
	ratio := file[order.Uint32(field[8:]):]
	return picture, float64(order.Uint32(ratio)) / float64(order.Uint32(ratio[4:]))
}

func checkAlike(t *testing.T, name string, got, want image.Image) {
	t.Helper()
	mean, worst := difference(got, want)
	extra := got.Bounds().Size().Sub(want.Bounds().Size())
	if mean > 3 || worst > 110 || !extra.In(image.Rect(-1, -1, 2, 2)) {
		t.Errorf("%s differs from the PDF by %.2f on average, %d at worst, and %v pixels", name, mean, worst, extra)
	}
}

func TestBareGridsAreAlikeAndExactInEveryFormat(t *testing.T) {
	t.Parallel()
	spec := "template: book\nprinter: lulu\npuzzles: [{variant: killer}, {variant: jigsaw, size: 6}]\noutput:\n"
	for _, extension := range []string{"pdf", "eps", "svg", "png", "tif"} {
		spec += fmt.Sprintf("- {file: 'p{number:3}.%s', only: [grid], width: 85mm}\n", extension)
	}
	p := newProject(t, spec)
	p.build()
	whole := image.Rect(0, 0, 1004, 1004) // 85 mm at 300 dpi
	for _, name := range []string{"p001", "p002"} {
		want := ghostscript(p, name+".pdf", 300)
		fromTIFF, dpi := readTIFF(p, name+".tif")
		for format, got := range map[string]image.Image{
			"eps": ghostscript(p, name+".eps", 300), "png": p.picture(name + ".png"), "tif": fromTIFF,
		} {
			checkAlike(t, name+"."+format, got, want)
			isCropped := greyAt(got, 0, 0) < 64 && greyAt(got, 1003, 1003) < 64
			if got.Bounds() != whole || !isCropped {
				t.Errorf("%s.%s is %v, or its outer line is not at its edge", name, format, got.Bounds())
			}
		}
		width, _ := p.pageSize(name + ".pdf")
		if math.Abs(width*25.4-85) > 0.005 || dpi != 300 {
			t.Errorf("%s is %v in wide as a PDF, and has %v dpi as a TIFF", name, width, dpi)
		}
	}
	for name, want := range map[string]string{
		"p001.eps": "%%HiResBoundingBox: 0 0 240.945 240.945\n",
		"p001.svg": `width="85mm" height="85mm"`,
		"p001.png": "pHYs\x00\x00\x2e\x23",
	} {
		if !strings.Contains(p.read(name), want) {
			t.Errorf("%s lacks %q", name, want)
		}
	}
}

func TestPagesWithPicturesAreAlikeAsEPSAndTIFF(t *testing.T) {
	t.Parallel()
	p := newProject(t, `
page: 4x5in
parts: [{text: a.md}]
puzzles: {size: 4}
output: [a.pdf, a.eps, {file: a.tiff, dpi: 200}]
`)
	p.write("a.md", "# Größe\n\n![](a.png)\n\nAfter the picture.")
	art := image.NewRGBA(image.Rect(0, 0, 900, 400))
	for i := range 900 * 400 {
		art.Set(i%900, i/900, color.RGBA{R: uint8(i % 900 / 4), G: uint8(i / 900 / 2), B: 90, A: 255})
	}
	var file strings.Builder
	if err := png.Encode(&file, art); err != nil {
		t.Fatal(err)
	}
	p.write("a.png", file.String())
	p.build()
	want := ghostscript(p, "a.pdf", 200)
	fromTIFF, dpi := readTIFF(p, "a.tiff")
	checkAlike(t, "the EPS", ghostscript(p, "a.eps", 200), want)
	checkAlike(t, "the TIFF", fromTIFF, want)
	if dpi != 200 || inkOf(want).Empty() {
		t.Errorf("the TIFF has %v dpi, or the page is blank", dpi)
	}
}

func TestBareGridsShowTheirOwnPuzzlesInEveryTemplate(t *testing.T) {
	t.Parallel()
	for _, template := range []string{"booklet", "book", "large-print", "newspaper", "worksheet"} {
		p := newProject(t, "template: "+template+`
editions: 2
puzzles: {count: 2, size: 6}
output:
  - book.json
  - {file: "{copy:2}/p{number}.pdf", only: grid}
  - {file: all.pdf, only: solution, width: 3in}
`)
		p.build()
		records := p.records("book.json", 4)
		if !p.pages("02/p3.pdf")[0].shows(records[2].Givens) || !p.pages("all.pdf")[3].shows(records[3].Solution) {
			t.Errorf("with the template %s, a file shows another puzzle than its own", template)
		}
	}
}

func TestTheListOfGrids(t *testing.T) {
	t.Parallel()
	p := newProject(t, `
template: worksheet
editions: {roster: class.csv}
words: {level.easy: "=Léger"}
puzzles: {size: 4, difficulty: easy}
output:
  - sheets.pdf
  - {file: "grids/{name}.png", only: grid, width: 2cm, background: none}
  - {file: "solved/s{number:2}.svg", only: solution, background: none}
`)
	p.write("class.csv", "name\nAnn\n=Bo")
	said := p.build()
	want := "\ufeffnumber,edition,level,kind,@grid,@solution\r\n" +
		"1,Ann,'=Léger,4×4,Ann.png,../solved/s01.svg\r\n" +
		"2,'=Bo,'=Léger,4×4,./=Bo.png,../solved/s02.svg\r\n"
	if got := strings.ReplaceAll(p.read("grids/book-grids.csv"), string(os.PathSeparator), "/"); got != want {
		t.Errorf("the list is\n%s\nwant\n%s", got, want)
	}
	if !strings.Contains(said, "book-grids.csv") || !strings.Contains(said, "sheets-key.pdf") {
		t.Errorf("the summary lacks the list or the key: %s", said)
	}
	_, _, _, inCell := p.picture("grids/Ann.png").At(15, 15).RGBA()
	_, _, _, onLine := p.picture("grids/Ann.png").At(0, 0).RGBA()
	if inCell != 0 || onLine != math.MaxUint16 || strings.Contains(p.read("solved/s01.svg"), "<rect") {
		t.Errorf("there is a background: a cell's opacity is %d, and a line's %d", inCell, onLine)
	}
}

func TestBareGridsThatCannotBeMadeAreRefused(t *testing.T) {
	t.Parallel()
	for spec, want := range map[string]string{
		"output: {file: a.eps, only: grid, width: 30mm}\npuzzles: {variant: killer}": "book.yaml:1:42: at a width of",
		"output: {file: a.eps, only: grid}\npuzzles: {count: 2}":                     `write "a-{number}.eps"`,
		"output: {file: a.eps, only: grid}\npuzzles: {file: book-grids.csv}":         "is also an input",
	} {
		p := newProject(t, spec)
		p.write("book-grids.csv", "12.43.12.1434.2.")
		p.refuses(want)
	}
}

package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/sudokubook/sudokubook/layout"
)

func pictureFile(width, height int) string {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range picture.Pix {
		picture.Pix[i] = []uint8{200, 40, 40, 200}[i%4]
	}
	var file bytes.Buffer
	_ = png.Encode(&file, picture)
	return file.String()
}

func TestPrintersRules(t *testing.T) {
	for _, c := range []struct {
		printer               string
		count                 int
		gutter, margin, bleed float64 // the least, in inches
	}{
		{"kdp", 30, 0.375, 0.25, 0}, {"kdp", 240, 0.5, 0.25, 0}, {"ingram", 30, 0.5, 0.5, 0}, {"lulu", 30, 0.7, 0.5, 0.125}, {"press", 30, 0.25, 0.25, 0},
	} {
		t.Run(fmt.Sprint(c.printer, c.count), func(t *testing.T) {
			t.Parallel()
			p := newProject(t, fmt.Sprintf("template: book\ntitle: Règles 数独\nprinter: %s\nstyle: {accent: red, shade_givens: true}\n"+
				"page: {margin: %gin, gutter: %gin}\nparts: [title, copyright, contents, {text: intro.md}, rules, puzzles, hints, answers]\n"+
				"puzzles: [{count: %d, difficulty: easy}]", c.printer, c.margin, c.gutter, c.count))
			p.write("intro.md", "# Jolly *preface*\n\n- one\n- **two**\n\n![](red%20square.png)")
			p.write("red square.png", pictureFile(600, 300))
			p.build().tool("qpdf", "--check", "book.pdf")
			texts, file := p.texts("book.pdf"), p.read("book.pdf")
			if (len(texts) > 150) != (c.count > 200) || c.printer != "press" && len(texts)%2 != 0 || c.printer == "ingram" && texts[len(texts)-1] != "" {
				t.Errorf("there are %d pages", len(texts))
			}
			if strings.Contains(file, "/Outlines") || strings.Contains(file, "/Annots") || strings.Contains(file, "/SMask") || strings.Contains(file, "/Group") ||
				strings.Contains(file, "/GTS_PDFXVersion") != (c.printer == "ingram" || c.printer == "press") {
				t.Error("the file has bookmarks, links or transparency, or the wrong PDF/X keys")
			}
			for _, font := range strings.Split(strings.TrimSpace(p.tool("pdffonts", "book.pdf")), "\n")[2:] {
				if !strings.Contains(font, " yes ") {
					t.Errorf("not embedded: %s", font)
				}
			}
			for line := range strings.Lines(p.tool("gs", "-q", "-r36", "-o", "-", "-sDEVICE=inkcov", "book.pdf")) {
				if !strings.HasPrefix(strings.Join(strings.Fields(line), " "), "0.00000 0.00000 0.00000 ") {
					t.Fatalf("a page has coloured ink: %s", line)
				}
			}
			for _, entry := range []string{"Jolly preface", "How to play", "Easy", "Hints", "Answers"} {
				var page int
				_, _ = fmt.Sscan(regexp.MustCompile(entry + `(?: Puzzles 1 to \d+)? (\d+)`).FindStringSubmatch(texts[2])[1], &page)
				if page%2 == 0 || !strings.HasPrefix(texts[page-1], entry) {
					t.Errorf("the contents put %s on page %d", entry, page)
				}
			}
			for _, page := range []int{1, 2, 3, 5, 7, 10, 11, len(texts) - 3, len(texts) - 2} {
				const dpi = 100
				left, right := c.gutter, c.margin
				if page%2 == 0 {
					left, right = right, left
				}
				pixels := func(inches float64) int { return int((inches + c.bleed) * dpi) }
				if ink := inkOf(p.render("book.pdf", page, dpi)); !ink.In(image.Rect(pixels(left), pixels(c.margin), pixels(6-right)+1, pixels(9-c.margin)+1)) {
					t.Errorf("page %d has ink at %v", page, ink)
				}
			}
		})
	}
}

func TestBooksPassAtEveryTrim(t *testing.T) {
	for _, trim := range layout.Trims("kdp") {
		for template, least := range map[string]float64{"book": 7, "large-print": 16} {
			t.Run(fmt.Sprint(template, " ", trim), func(t *testing.T) {
				t.Parallel()
				p := newProject(t, fmt.Sprintf("template: %s\ntitle: A Book of Puzzles\nauthor: Anon\nisbn: 978-0-00-000000-2\nprinter: kdp\npage: {size: %s}\n"+
					"puzzles: [{count: 12, difficulty: easy}, {count: 8, difficulty: master}]\noutput: [book.pdf, {file: cover.pdf, only: [cover]}]", template, trim))
				for i, page := range p.build().pages("book.pdf") {
					if page.smallest < least {
						t.Errorf("page %d has type of %g pt", i+1, page.smallest)
					}
				}
			})
		}
	}
}

func TestPreflightRefusals(t *testing.T) {
	const kdp = "template: book\nprinter: kdp\n"
	for spec, want := range map[string]string{
		kdp + "puzzles: [{count: 2}]":                                               "pages; KDP needs 24",
		kdp + "puzzles: [{count: 2000}]":                                            "KDP binds 828 at most",
		kdp + "page: 4.5x7in\nper_page: {answers: 12}\npuzzles: [{count: 40}]":      "KDP's minimum is 7 pt; write per_page: {answers: 6}",
		kdp + "page: {gutter: 0.4in}\npuzzles: [{count: 400}]":                      "KDP needs 0.5 in",
		kdp + "page: {margin: 3mm}\npuzzles: [{count: 40}]":                         "KDP needs 0.25 in",
		kdp + "page: a3\npuzzles: [{count: 40}]":                                    "KDP prints pages from",
		kdp + "page: 5x8in\npuzzles: [{count: 40, variant: samurai}]":               "the smallest trim that holds them is 5.5x8.5in",
		"printer: lulu\npuzzles: [{}]\noutput: {file: c.pdf, only: cover}":          "write cover: {spine:",
		"puzzles: [{}]\noutput: {file: c.pdf, only: [cover, rules]}":                "a file of its own",
		"title: مرحبا\npuzzles: [{}]":                                               "cannot be set",
		"author: नमस्ते\npuzzles: [{}]":                                             "cannot be set",
		"style: {font: book.yaml}\npuzzles: [{}]":                                   "no TrueType font",
		"template: large-print\npuzzles: [{}]\noutput: {file: c.pdf, fold: a4}":     "takes its type under 16 pt",
		"page: a3\nparts: [title]\npuzzles: [{}]\noutput: {file: c.png, dpi: 2400}": "million pixels",
	} {
		newProject(t, spec).refuses(want)
	}
}

func TestCover(t *testing.T) {
	t.Parallel()
	p := newProject(t, "template: book\nprinter: kdp\ntitle: Spine Test\ncover: {paper: cream}\npuzzles: [{count: 120, difficulty: easy}]\n"+
		"output: [book.pdf, {file: cover.pdf, only: [cover]}]").build()
	spine := 0.0025 * float64(len(p.texts("book.pdf")))
	var width, height float64
	_, size, _ := strings.Cut(p.tool("pdfinfo", "cover.pdf"), "Page size:")
	if _, _ = fmt.Sscanf(size, "%f x %f", &width, &height); math.Abs(width/72-12.25-spine) > 0.001 || height != 9.25*72 {
		t.Errorf("the cover is %g by %g points, for a spine of %g in", width, height, spine)
	}
	picture := p.render("cover.pdf", 1, 100)
	if greyAt(picture, 0, 0) > 200 || greyAt(picture, 390, 770) < 250 || greyAt(picture, 585, 885) < 250 {
		t.Error("the colour does not reach the bleed, or the barcode's place is not free")
	}
	if count := strings.Count(p.texts("cover.pdf")[0], "Spine Test"); count < 2 {
		t.Errorf("the title is there %d times", count)
	}

	p = newProject(t, "template: book\nprinter: ingram\ncover: {spine: 5mm, image: art.png}\npuzzles: [{}]\noutput: {file: cover.pdf, only: [cover]}")
	p.write("art.png", pictureFile(900, 1400))
	p.refuses("has 146 dpi")
	p.write("art.png", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x01\x00\x00\x00\x01\x00\x00\x08\x00\x00\x00\x00\x49\xef\x6f\x3f")
	p.refuses("it is too large")
	p.write("art.png", pictureFile(1838, 2775))
	p.build().tool("qpdf", "--check", "cover.pdf")
	if list := p.tool("pdfimages", "-list", "cover.pdf"); !strings.Contains(list, "cmyk") || !strings.Contains(list, " 300 ") {
		t.Errorf("the picture is not CMYK at 300 dpi: %s", list)
	}
}

func TestFoldedSheetsReadInOrder(t *testing.T) {
	p := newProject(t, "parts: [puzzles]\nper_page: 1\npuzzles: [{count: 10, difficulty: easy}]\noutput: [{file: book.pdf, fold: a4}, book.json]").build()
	left, right := p.texts("book.pdf", "-x", "0", "-W", "420", "-H", "600"), p.texts("book.pdf", "-x", "421", "-W", "420", "-H", "600")
	// Through the stack to the staple, a reader sees the right of each front and the left of its back; then the rest on the way out.
	var read []string
	for side := range left {
		read = append(read, [][]string{right, left}[side%2][side])
	}
	for side := len(left) - 1; side >= 0; side-- {
		read = append(read, [][]string{left, right}[side%2][side])
	}
	if len(read) != 12 || read[10]+read[11] != "" {
		t.Fatalf("ten pages became %q", read)
	}
	for i, text := range read[:10] {
		if !strings.HasPrefix(text, fmt.Sprint(i+1, " Easy")) {
			t.Errorf("page %d reads %q", i+1, text)
		}
	}
}

func TestUsersFont(t *testing.T) {
	p := newProject(t, "title: Own 字体\nstyle: {font: own.ttf, heading_font: own.ttf}\npuzzles: [{}]")
	for _, length := range []int{0, 100, len(goregular.TTF) / 2} {
		p.write("own.ttf", string(goregular.TTF[:length]))
		p.refuses("this font cannot be used")
	}
	p.write("own.ttf", "OTTO"+string(goregular.TTF[4:]))
	p.refuses("PostScript outlines")
	p.write("own.ttf", string(goregular.TTF))
	if fonts := strings.ToLower(p.build().tool("pdffonts", "book.pdf")); !strings.Contains(fonts, "user") || !strings.Contains(fonts, "noto") {
		t.Errorf("the fonts are %s", fonts)
	}
}

func TestCoverShowsAPuzzleOfTheBook(t *testing.T) {
	p := newProject(t, "template: book\npuzzles: [{}, {count: 30, size: 6, variant: jigsaw}]\ncover: {spine: 5mm}\n"+
		"output: [book.json, {file: cover.pdf, only: [cover]}]").build()
	if !p.pages("cover.pdf")[0].shows(p.records("book.json")[1].Givens) {
		t.Error("the cover lacks the first puzzle of the largest section")
	}
}

func TestLinksKeepTheirAddressOnPaper(t *testing.T) {
	p := newProject(t, "puzzles: [{}]\nparts: [{text: for.md}, {text: intro.md}]")
	p.write("for.md", "For Margaret")
	p.write("intro.md", "# Hello\n\nSee [more](https://example.org/a).\n\n| a | b |\n|---|---|\n")
	_, said := p.try("book.pdf")
	if texts := p.texts("book.pdf"); strings.TrimSpace(texts[0]) != "For Margaret" || !strings.Contains(texts[1], "more (https://example.org/a)") || !strings.Contains(said, "tables") {
		t.Errorf("%q\n%s", texts, said)
	}
}

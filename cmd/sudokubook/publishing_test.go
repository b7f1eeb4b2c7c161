package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/sudokubook/sudokubook/layout"
)

// writePicture writes a PNG that is red and partly transparent, neither of which a book's interior may be.
func (p project) writePicture(name string, width, height int) {
	p.Helper()
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	red := image.NewUniform(color.NRGBA{R: 200, G: 40, B: 40, A: 200})
	draw.Draw(picture, picture.Bounds(), red, image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		p.Fatal(err)
	}
	p.write(name, file.String())
}

// printerRules is what a printer asks of a 6x9 in book with so many puzzles. Lengths are in inches.
type printerRules struct {
	printer               string
	puzzles               int
	gutter, margin, bleed float64 // the least
	over150Pages          bool    // which is where KDP asks for a wider gutter
	evenPages             bool
	lastPageBlank         bool
	pdfX                  bool
}

func TestPrintersRules(t *testing.T) {
	const book = `
template: book
title: Règles 数独
printer: %s
style: {accent: red, shade_givens: true}
page: {margin: %gin, gutter: %gin}
parts: [title, copyright, contents, {text: intro.md}, rules, puzzles, hints, answers]
puzzles: [{count: %d, difficulty: easy}]
`
	for _, rules := range []printerRules{
		{printer: "kdp", puzzles: 30, gutter: 0.375, margin: 0.25, evenPages: true},
		{printer: "kdp", puzzles: 240, gutter: 0.5, margin: 0.25, evenPages: true, over150Pages: true},
		{printer: "ingram", puzzles: 30, gutter: 0.5, margin: 0.5, evenPages: true, lastPageBlank: true, pdfX: true},
		{printer: "lulu", puzzles: 30, gutter: 0.7, margin: 0.5, bleed: 0.125, evenPages: true},
		{printer: "press", puzzles: 30, gutter: 0.25, margin: 0.25, pdfX: true},
	} {
		t.Run(fmt.Sprint(rules.printer, rules.puzzles), func(t *testing.T) {
			t.Parallel()
			p := newProject(t, fmt.Sprintf(book, rules.printer, rules.margin, rules.gutter, rules.puzzles))
			p.write("intro.md", "# Jolly *preface*\n\n- one\n- **two**\n\n![](red%20square.png)")
			p.writePicture("red square.png", 600, 300)
			p.build()
			texts := p.texts("book.pdf")
			checkPageCount(p, rules, texts)
			checkFileForPrint(p, rules)
			checkOnlyBlackInk(p, len(texts))
			checkContents(p, texts)
			checkMargins(p, rules, texts)
		})
	}
}

func checkPageCount(p project, rules printerRules, texts []string) {
	count := len(texts)
	if (count > 150) != rules.over150Pages || rules.evenPages && count%2 != 0 {
		p.Errorf("there are %d pages", count)
	}
	if rules.lastPageBlank && texts[count-1] != "" {
		p.Errorf("the last page reads %q", texts[count-1])
	}
}

func checkFileForPrint(p project, rules printerRules) {
	p.tool("qpdf", "--check", "book.pdf")
	file := p.read("book.pdf")
	// These keys stand for bookmarks, links and two kinds of transparency.
	for _, key := range []string{"/Outlines", "/Annots", "/SMask", "/Group"} {
		if strings.Contains(file, key) {
			p.Errorf("the file has %s", key)
		}
	}
	if strings.Contains(file, "/GTS_PDFXVersion") != rules.pdfX {
		p.Errorf("whether the file is PDF/X should be %v", rules.pdfX)
	}
	for _, font := range p.fonts("book.pdf") {
		if !font.embedded {
			p.Errorf("the font %s is not embedded", font.name)
		}
	}
	if images := p.images("book.pdf"); len(images) != 1 || images[0].colours != "gray" {
		p.Errorf("the pictures are %v, want one in grey", images)
	}
}

func checkOnlyBlackInk(p project, pages int) {
	coverage := p.tool("gs", "-q", "-r36", "-o", "-", "-sDEVICE=inkcov", "book.pdf")
	lines := strings.Split(strings.TrimSpace(coverage), "\n")
	if len(lines) != pages {
		p.Fatalf("Ghostscript measured %d of %d pages", len(lines), pages)
	}
	for i, line := range lines {
		var cyan, magenta, yellow float64
		_, err := fmt.Sscan(line, &cyan, &magenta, &yellow)
		if err != nil || cyan+magenta+yellow > 0 {
			p.Fatalf("page %d has coloured ink: %s", i+1, line)
		}
	}
}

// checkContents checks that each part starts on the right-hand page that the contents name.
func checkContents(p project, texts []string) {
	contents := texts[2]
	for _, title := range []string{"Jolly preface", "How to play", "Easy", "Hints", "Answers"} {
		entry := regexp.MustCompile(title + `(?: Puzzles 1 to \d+)? (\d+)`).FindStringSubmatch(contents)
		if entry == nil {
			p.Fatalf("the contents lack %s: %s", title, contents)
		}
		page, err := strconv.Atoi(entry[1])
		if err != nil || page%2 == 0 || !strings.HasPrefix(texts[page-1], title) {
			p.Errorf("the contents put %s on page %s", title, entry[1])
		}
	}
}

func checkMargins(p project, rules printerRules, texts []string) {
	const trimWidth, trimHeight, dpi = 6, 9, 100
	width, height := p.pageSize("book.pdf")
	if math.Abs(width-trimWidth-2*rules.bleed) > 0.001 || math.Abs(height-trimHeight-2*rules.bleed) > 0.001 {
		p.Errorf("with its bleed a page is %g by %g in", width, height)
	}
	pixels := func(inches float64) int { return int((inches + rules.bleed) * dpi) }
	for _, page := range []int{1, 2, 3, 5, 7, 10, 11, len(texts) - 3, len(texts) - 2} {
		left, right := rules.gutter, rules.margin
		if page%2 == 0 {
			left, right = right, left
		}
		allowed := image.Rect(
			pixels(left), pixels(rules.margin),
			pixels(trimWidth-right)+1, pixels(trimHeight-rules.margin)+1,
		)
		ink := inkOf(p.render("book.pdf", page, dpi))
		if !ink.In(allowed) {
			p.Errorf("page %d has ink at %v, outside %v", page, ink, allowed)
		}
		if ink.Empty() && texts[page-1] != "" {
			p.Errorf("the text of page %d cannot be seen", page)
		}
	}
}

func TestBooksPassAtEveryTrim(t *testing.T) {
	const book = `
template: %s
title: A Book of Puzzles
author: Anon
isbn: 978-0-00-000000-2
printer: kdp
page: {size: %s}
puzzles: [{count: 12, difficulty: easy}, {count: 8, difficulty: master}]
output: [book.pdf, {file: cover.pdf, only: [cover]}]
`
	trims := layout.Trims("kdp")
	if len(trims) < 16 {
		t.Fatalf("KDP has only the trims %v", trims)
	}
	for _, trim := range trims {
		for _, c := range []struct {
			template  string
			leastType float64
		}{
			{"book", 7},
			{"large-print", 16},
		} {
			t.Run(fmt.Sprint(c.template, " ", trim), func(t *testing.T) {
				t.Parallel()
				p := newProject(t, fmt.Sprintf(book, c.template, trim))
				p.build()
				for i, page := range p.pages("book.pdf") {
					if page.smallestType < c.leastType {
						t.Errorf("page %d has type of %g pt", i+1, page.smallestType)
					}
				}
			})
		}
	}
}

func TestPreflightRefusals(t *testing.T) {
	const kdp = "template: book\nprinter: kdp\n"
	const one = "puzzles: [{}]\n"
	for _, c := range []struct{ spec, want string }{
		{kdp + "puzzles: [{count: 2}]", "pages; KDP needs 24"},
		{kdp + "puzzles: [{count: 2000}]", "KDP binds 828 at most"},
		{
			kdp + "page: 4.5x7in\nper_page: {answers: 12}\npuzzles: [{count: 40}]",
			"KDP's minimum is 7 pt; write per_page: {answers: 6}",
		},
		{kdp + "page: {gutter: 0.4in}\npuzzles: [{count: 400}]", "KDP needs 0.5 in"},
		{kdp + "page: {margin: 3mm}\npuzzles: [{count: 40}]", "KDP needs 0.25 in"},
		{kdp + "page: a3\npuzzles: [{count: 40}]", "KDP prints pages from"},
		{
			kdp + "page: 5x8in\npuzzles: [{count: 40, variant: samurai}]",
			"the smallest trim that holds them is 5.5x8.5in",
		},
		{one + "printer: home\noutput: {file: c.pdf, only: cover}", "write cover: {spine:"},
		{one + "output: {file: c.pdf, only: [cover, rules]}", "a file of its own"},
		{one + "style: {font: book.yaml}", "no TrueType or OpenType font"},
		{one + "template: large-print\noutput: {file: c.pdf, fold: a4}", "takes its type under 16 pt"},
		{one + "page: a3\nparts: [title]\noutput: {file: c.png, dpi: 2400}", "million pixels"},
	} {
		newProject(t, c.spec).refuses(c.want)
	}
}

func TestFoldedSheetsReadInOrder(t *testing.T) {
	p := newProject(t, `
parts: [puzzles]
per_page: 1
puzzles: [{count: 10, difficulty: easy}]
output: {file: book.pdf, fold: a4}
`)
	p.build()
	left := p.texts("book.pdf", "-x", "0", "-W", "420", "-H", "600")
	right := p.texts("book.pdf", "-x", "421", "-W", "420", "-H", "600")
	if len(left) != 6 {
		t.Fatalf("ten pages became %d sides", len(left))
	}
	// On the way in to the staple, a reader sees the right of each front and the left of its back.
	// The other halves follow on the way out.
	var wayIn, wayOut []string
	for front := 0; front < len(left); front += 2 {
		back := front + 1
		wayIn = append(wayIn, right[front], left[back])
		wayOut = append(wayOut, left[front], right[back])
	}
	slices.Reverse(wayOut)
	for i, text := range slices.Concat(wayIn, wayOut) {
		number := i + 1
		if number <= 10 && !strings.HasPrefix(text, fmt.Sprint(number, " Easy")) {
			t.Errorf("page %d reads %q", number, text)
		}
		if number > 10 && text != "" {
			t.Errorf("page %d should be blank, and reads %q", number, text)
		}
	}
}

func TestUsersFont(t *testing.T) {
	p := newProject(t, `
title: Own 字体
style: {font: own.ttf, heading_font: heading.ttf}
puzzles: [{}]
`)
	p.write("heading.ttf", string(gobold.TTF))
	font := string(goregular.TTF)
	for _, length := range []int{0, 100, len(font) / 2} {
		p.write("own.ttf", font[:length])
		p.refuses("this font cannot be used")
	}

	p.write("own.ttf", font)
	p.build()
	fonts := fmt.Sprint(p.fonts("book.pdf"))
	hasBoth := strings.Contains(fonts, "goregular") && strings.Contains(fonts, "go-bold")
	if !hasBoth || !strings.Contains(fonts, "noto") {
		t.Errorf("the fonts are %s, want both of the user's, and Noto for the Chinese", fonts)
	}
}

func TestLinksKeepTheirAddressOnPaper(t *testing.T) {
	p := newProject(t, `
puzzles: [{}]
parts: [{text: for.md}, {text: intro.md}]
`)
	p.write("for.md", "For Margaret")
	p.write("intro.md", "# Hello\n\nSee [more](https://example.org/a).\n\n| a | b | c |\n|---|---|\n")
	said := p.build("book.pdf")
	if !strings.Contains(said, "the table at line 5 is printed as it is typed") {
		t.Errorf("there is no warning about the broken table: %s", said)
	}
	texts := p.texts("book.pdf")
	if texts[0] != "For Margaret" || !strings.Contains(texts[1], "more (https://example.org/a)") {
		t.Errorf("the pages are %q", texts)
	}
}

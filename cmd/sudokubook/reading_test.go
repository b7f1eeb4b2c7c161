package main

import (
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strconv"
	"strings"
)

// The functions here read finished files back with outside programs, which share no code with sudokubook.

// glyph is a printed character. Its place is the middle of its baseline, in points from the top left of the page.
type glyph struct {
	char       string
	x, y, size float64
}

// printedPage is the text of a PDF's page, as MuPDF finds it.
type printedPage struct {
	digits       []glyph // 1 to 9
	smallestType float64
	bottomLine   string
}

// textRun is a stretch of one line in one font, in MuPDF's XML.
type textRun struct {
	Size  float64 `xml:"size,attr"`
	Chars []struct {
		Quad string  `xml:"quad,attr"` // x and y of each corner, from the top left and top right on
		Y    float64 `xml:"y,attr"`
		Char string  `xml:"c,attr"`
	} `xml:"char"`
}

// pages reads each page of a PDF.
func (p project) pages(pdf string) []printedPage {
	p.Helper()
	var document struct {
		Pages []struct {
			Runs []textRun `xml:"block>line>font"`
		} `xml:"page"`
	}
	text := p.tool("mutool", "draw", "-q", "-F", "stext", "-o", "-", pdf)
	if err := xml.Unmarshal([]byte(text), &document); err != nil {
		p.Fatal(err)
	}
	var pages []printedPage
	for _, page := range document.Pages {
		pages = append(pages, p.readPage(page.Runs))
	}
	if !slices.ContainsFunc(pages, func(page printedPage) bool { return page.bottomLine != "" }) {
		p.Fatalf("%s has no text", pdf)
	}
	return pages
}

func (p project) readPage(runs []textRun) printedPage {
	page := printedPage{smallestType: math.Inf(1)}
	lines := map[float64]string{} // by the y of their baselines
	bottom := 0.0
	for _, run := range runs {
		page.smallestType = min(page.smallestType, run.Size)
		for i, char := range run.Chars {
			if i == 0 {
				lines[char.Y] += " "
			}
			lines[char.Y] += char.Char
			bottom = max(bottom, char.Y)
			if char.Char < "1" || char.Char > "9" {
				continue
			}
			var left, top, right float64
			if _, err := fmt.Sscan(char.Quad, &left, &top, &right); err != nil {
				p.Fatal(err)
			}
			page.digits = append(page.digits, glyph{char.Char, (left + right) / 2, char.Y, run.Size})
		}
	}
	page.bottomLine = strings.TrimSpace(lines[bottom])
	return page
}

// shows reports whether the page has exactly this grid, upright or upside down.
func (page printedPage) shows(grid string) bool { return page.rowPitch(grid) != 0 }

func (page printedPage) showsUpright(grid string) bool { return page.rowPitch(grid) > 0 }

func (page printedPage) showsUpsideDown(grid string) bool { return page.rowPitch(grid) < 0 }

// rowPitch looks for a grid, and gives the distance from one of its rows down to the next, or 0 if it is not there.
// It tries each pair of glyphs that could be the grid's first and last digit, and reads the cells that they span.
func (page printedPage) rowPitch(grid string) float64 {
	grid = strings.ReplaceAll(grid, "-", ".")
	width := int(math.Sqrt(float64(len(grid))))
	first := strings.IndexAny(grid, "123456789")
	last := strings.LastIndexAny(grid, "123456789")
	rowsApart := float64(last/width - first/width)
	columnsApart := float64(last%width - first%width)
	for _, a := range page.digits {
		if a.char != grid[first:first+1] {
			continue
		}
		for _, b := range page.digits {
			if b.char != grid[last:last+1] || a.size != b.size {
				continue
			}
			pitch := (b.y - a.y) / rowsApart
			cellsAreSquare := math.Abs(b.x-a.x-pitch*columnsApart) <= 1
			if math.Abs(pitch) < a.size || !cellsAreSquare {
				continue
			}
			if page.readGrid(width, pitch, a, first) == grid {
				return pitch
			}
		}
	}
	return 0
}

// readGrid reads the grid in which the known glyph stands in this cell. Digits of other sizes are not part of it.
func (page printedPage) readGrid(width int, pitch float64, known glyph, cell int) string {
	grid := []byte(strings.Repeat(".", width*width))
	square := image.Rect(0, 0, width, width)
	for _, digit := range page.digits {
		row := cell/width + int(math.Round((digit.y-known.y)/pitch))
		column := cell%width + int(math.Round((digit.x-known.x)/pitch))
		if digit.size == known.size && image.Pt(column, row).In(square) {
			grid[row*width+column] = digit.char[0]
		}
	}
	return string(grid)
}

// pageWith gives the number of the first page that shows the grid, or 0.
func pageWith(pages []printedPage, grid string) int {
	return 1 + slices.IndexFunc(pages, func(page printedPage) bool { return page.shows(grid) })
}

// texts gives each page's text, with single spaces. The options are those of pdftotext.
func (p project) texts(pdf string, options ...string) []string {
	p.Helper()
	text := p.tool("pdftotext", append(options, "-raw", pdf, "-")...)
	pages := strings.Split(strings.TrimSuffix(text, "\f"), "\f")
	for i, page := range pages {
		pages[i] = strings.Join(strings.Fields(page), " ")
	}
	return pages
}

// pageSize gives the size of a PDF's first page with its bleed, in inches.
func (p project) pageSize(pdf string) (width, height float64) {
	p.Helper()
	_, size, _ := strings.Cut(p.tool("pdfinfo", pdf), "Page size:")
	if _, err := fmt.Sscanf(size, "%f x %f", &width, &height); err != nil {
		p.Fatalf("the size of %s cannot be read: %v", pdf, err)
	}
	return width / 72, height / 72
}

// table runs a Poppler program that prints a table under two lines of headings, and splits the rows into fields.
func (p project) table(program string, args ...string) [][]string {
	p.Helper()
	lines := strings.Split(strings.TrimSpace(p.tool(program, args...)), "\n")
	var rows [][]string
	for _, line := range lines[2:] {
		rows = append(rows, strings.Fields(line))
	}
	return rows
}

type pdfFont struct {
	name     string // in lower case
	embedded bool
}

// fonts lists a PDF's fonts, of which there must be some.
func (p project) fonts(pdf string) []pdfFont {
	p.Helper()
	var fonts []pdfFont
	for _, row := range p.table("pdffonts", pdf) {
		// A font's type may be several words, so count from the end: emb, sub, uni and the object's two numbers.
		fonts = append(fonts, pdfFont{strings.ToLower(row[0]), row[len(row)-5] == "yes"})
	}
	if len(fonts) == 0 {
		p.Fatalf("%s has no fonts", pdf)
	}
	return fonts
}

type pdfImage struct {
	colours string // gray, rgb or cmyk
	dpi     string
}

// images lists the pictures in a PDF.
func (p project) images(pdf string) []pdfImage {
	p.Helper()
	const coloursColumn, dpiColumn = 5, 12
	var images []pdfImage
	for _, row := range p.table("pdfimages", "-list", pdf) {
		images = append(images, pdfImage{row[coloursColumn], row[dpiColumn]})
	}
	return images
}

// picture reads a PNG file.
func (p project) picture(name string) image.Image {
	p.Helper()
	picture, err := png.Decode(strings.NewReader(p.read(name)))
	if err != nil {
		p.Fatal(err)
	}
	return picture
}

// render draws a PDF's page, and leaves it in rendered.png.
func (p project) render(pdf string, page, dpi int) image.Image {
	p.Helper()
	number := strconv.Itoa(page)
	p.tool("pdftoppm", "-png", "-singlefile", "-r", strconv.Itoa(dpi), "-f", number, "-l", number, pdf, "rendered")
	return p.picture("rendered.png")
}

// greyAt runs from 0 for black to 255 for white.
func greyAt(picture image.Image, x, y int) int {
	return int(color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y)
}

// inkOf is the rectangle around all that is not white.
func inkOf(picture image.Image) image.Rectangle {
	var ink image.Rectangle
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if greyAt(picture, x, y) < 250 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return ink
}

package main

import (
	"encoding/xml"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strconv"
	"strings"
)

// The helpers here read finished files back with outside programs.

type glyph struct {
	char       string
	x, y, size float64
}

type printedPage struct {
	digits   []glyph
	smallest float64
}

func (p project) pages(pdf string) (pages []printedPage) {
	p.Helper()
	var document struct {
		Pages []struct {
			Fonts []struct {
				Size  float64 `xml:"size,attr"`
				Chars []struct {
					Quad string  `xml:"quad,attr"`
					Y    float64 `xml:"y,attr"`
					Char string  `xml:"c,attr"`
				} `xml:"char"`
			} `xml:"block>line>font"`
		} `xml:"page"`
	}
	if err := xml.Unmarshal([]byte(p.tool("mutool", "draw", "-q", "-F", "stext", "-o", "-", pdf)), &document); err != nil {
		p.Fatal(err)
	}
	for _, page := range document.Pages {
		read := printedPage{smallest: math.Inf(1)}
		for _, font := range page.Fonts {
			read.smallest = min(read.smallest, font.Size)
			for _, char := range font.Chars {
				corners := strings.Fields(char.Quad)
				left, _ := strconv.ParseFloat(corners[0], 64)
				right, _ := strconv.ParseFloat(corners[2], 64)
				if char.Char >= "1" && char.Char <= "9" {
					read.digits = append(read.digits, glyph{char.Char, (left + right) / 2, char.Y, font.Size})
				}
			}
		}
		pages = append(pages, read)
	}
	return pages
}

// shows reports whether the page has exactly this grid, upright or upside down.
func (page printedPage) shows(grid string) bool {
	width := int(math.Sqrt(float64(len(grid))))
	first, last := strings.IndexAny(grid, "123456789"), strings.LastIndexAny(grid, "123456789")
	for _, a := range page.digits {
		for _, b := range page.digits {
			if a.char != grid[first:first+1] || b.char != grid[last:last+1] || a.size != b.size {
				continue
			}
			pitch := (b.y - a.y) / float64(last/width-first/width)
			if math.Abs(pitch) < a.size || math.Abs(b.x-a.x-pitch*float64(last%width-first%width)) > 1 {
				continue
			}
			seen := []byte(strings.Repeat(".", len(grid)))
			for _, g := range page.digits {
				row, column := int(math.Round((g.y-a.y)/pitch))+first/width, int(math.Round((g.x-a.x)/pitch))+first%width
				if g.size == a.size && row >= 0 && row < width && column >= 0 && column < width {
					seen[row*width+column] = g.char[0]
				}
			}
			if string(seen) == strings.ReplaceAll(grid, "-", ".") {
				return true
			}
		}
	}
	return false
}

// pageWith gives the number of the first page that shows the grid, or 0.
func pageWith(pages []printedPage, grid string) int {
	return 1 + slices.IndexFunc(pages, func(page printedPage) bool { return page.shows(grid) })
}

// texts gives each page's text, with single spaces.
func (p project) texts(pdf string, options ...string) []string {
	pages := strings.Split(strings.TrimSuffix(p.tool("pdftotext", append(options, "-raw", pdf, "-")...), "\f"), "\f")
	for i, page := range pages {
		pages[i] = strings.Join(strings.Fields(page), " ")
	}
	return pages
}

func (p project) picture(name string) image.Image {
	p.Helper()
	picture, err := png.Decode(strings.NewReader(p.read(name)))
	if err != nil {
		p.Fatal(err)
	}
	return picture
}

func (p project) render(pdf string, page, dpi int) image.Image {
	number := strconv.Itoa(page)
	p.tool("pdftoppm", "-png", "-singlefile", "-r", strconv.Itoa(dpi), "-f", number, "-l", number, pdf, "rendered")
	return p.picture("rendered.png")
}

func greyAt(picture image.Image, x, y int) int {
	return int(color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y)
}

// inkOf is the rectangle around all that is not white.
func inkOf(picture image.Image) (ink image.Rectangle) {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if greyAt(picture, x, y) < 250 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return ink
}

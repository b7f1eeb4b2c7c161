package layouttest

import (
	"fmt"
	"hash/crc32"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

const (
	lineWidth = 160

	// A shape of more figures than this, such as a QR code, is listed by its bounds and a checksum.
	mostFigures = 60
)

// Listing writes all that is on a page as text, in the order in which it is drawn. Lengths are in points.
func Listing(page *draw.Page) string {
	size := fmt.Sprintf("size %s x %s, bleed %s", number(page.Width), number(page.Height), number(page.Bleed))
	lines := []string{size}
	for rest := page.Items; len(rest) > 0; {
		listed := 1
		switch item := rest[0].(type) {
		case *draw.Shape:
			lines = append(lines, listShape(item)...)
		case *draw.Image:
			lines = append(lines, listImage(item))
		case *draw.Text:
			texts := leadingTexts(rest)
			lines = append(lines, listTexts(texts)...)
			listed = len(texts)
		default:
			panic(fmt.Sprintf("a %T cannot be listed", item))
		}
		rest = rest[listed:]
	}
	for _, link := range page.Links {
		target := link.URL
		if target == "" {
			target = fmt.Sprint("page ", link.Page+1)
		}
		lines = append(lines, fmt.Sprintf("link %s to %s", rect(link.Rect), target))
	}
	for _, title := range page.Bookmarks {
		lines = append(lines, fmt.Sprintf("bookmark %q", title))
	}
	return strings.Join(lines, "\n") + "\n"
}

// number rounds to hundredths. The nudge makes a length that lies halfway round alike on every processor.
func number(length draw.Length) string {
	const nudge = 1e-6
	return strconv.FormatFloat(math.Floor(float64(length)*100+0.5+nudge)/100, 'f', -1, 64)
}

func point(p draw.Point) string { return number(p.X) + "," + number(p.Y) }

func rect(r draw.Rect) string { return point(r.Corner()) + " " + number(r.W) + "x" + number(r.H) }

func colour(c draw.Color) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// packed puts as many entries on each indented line as fit.
func packed(entries []string) (lines []string) {
	for _, entry := range entries {
		last := len(lines) - 1
		if last < 0 || len(lines[last])+len(entry) > lineWidth {
			lines = append(lines, "  "+entry)
		} else {
			lines[last] += " | " + entry
		}
	}
	return lines
}

func listImage(image *draw.Image) string {
	pixels, err := image.Picture.Pixels()
	if err != nil {
		panic(err)
	}
	first := color.RGBAModel.Convert(pixels.At(0, 0))
	return fmt.Sprintf("picture %s, pixels %v, the first %+v", rect(image.Rect), image.Picture.Size, first)
}

// figuresOf cuts an outline wherever the pen is lifted.
func figuresOf(outline *draw.Outline) (figures []*draw.Outline) {
	outline.Each(func(verb draw.Verb, points []draw.Point) {
		if verb == draw.Move {
			figures = append(figures, new(draw.Outline))
		}
		figures[len(figures)-1].Add(verb, points...)
	})
	return figures
}

func path(figure *draw.Outline) string {
	var text strings.Builder
	figure.Each(func(verb draw.Verb, points []draw.Point) {
		text.WriteString([]string{draw.Curve: " curve", draw.Close: " close"}[verb])
		for _, p := range points {
			text.WriteString(" " + point(p))
		}
	})
	return strings.TrimSpace(text.String())
}

// listFigure names a rectangle or a circle, and gives the points of anything else.
func listFigure(figure *draw.Outline) string {
	bounds := (&draw.Shape{Outline: *figure}).Bounds()
	switch path(figure) {
	case path(new(draw.Outline).Rect(bounds)):
		return "rect " + rect(bounds)
	case path(new(draw.Outline).Circle(bounds.Centre(), bounds.W/2)):
		return "circle " + point(bounds.Centre()) + " radius " + number(bounds.W/2)
	}
	return path(figure)
}

func listShape(shape *draw.Shape) []string {
	heading := "fill " + colour(shape.Color)
	if shape.Stroke > 0 {
		heading = fmt.Sprintf("stroke %s, %s wide", colour(shape.Color), number(shape.Stroke))
	}
	var figures []string
	for _, figure := range figuresOf(&shape.Outline) {
		figures = append(figures, listFigure(figure))
	}
	if len(figures) > mostFigures {
		checksum := crc32.ChecksumIEEE([]byte(strings.Join(figures, "|")))
		bounds := rect(shape.Bounds())
		return []string{fmt.Sprintf("%s: %d figures in %s, checksum %08x", heading, len(figures), bounds, checksum)}
	}
	return append([]string{heading}, packed(figures)...)
}

func textStyle(text *draw.Text) string {
	style := fmt.Sprintf("text %s %s pt %s", text.Font.Name, number(text.Size), colour(text.Color))
	if text.Turns != 0 {
		style += fmt.Sprintf(", turned %d degrees", 90*text.Turns)
	}
	return style
}

// leadingTexts gives the texts of one style with which the items start.
func leadingTexts(items []draw.Item) (texts []*draw.Text) {
	for _, item := range items {
		text, isText := item.(*draw.Text)
		if !isText || len(texts) > 0 && textStyle(text) != textStyle(texts[0]) {
			break
		}
		texts = append(texts, text)
	}
	return texts
}

// listTexts gives each baseline a line, so that a row of a grid reads as a row.
func listTexts(texts []*draw.Text) []string {
	lines := []string{textStyle(texts[0])}
	for len(texts) > 0 {
		baseline := number(texts[0].At.Y)
		count := slices.IndexFunc(texts, func(text *draw.Text) bool { return number(text.At.Y) != baseline })
		if count < 0 {
			count = len(texts)
		}
		line := "  y " + baseline + ":"
		for _, text := range texts[:count] {
			line += fmt.Sprintf(" %s %q", number(text.At.X), text.String)
		}
		lines = append(lines, line)
		texts = texts[count:]
	}
	return lines
}

package markdown

import (
	"net/url"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/press"
)

// tallestPicture is a share of the height of a page's area.
const tallestPicture = 0.8

// picture shows a picture at a printer's resolution, or smaller where the page demands it.
func (s setter) picture(name string) {
	picture := s.loadPicture(name)
	if picture == nil {
		return
	}
	flow := s.flow
	measure := flow.Measure()
	pixels := picture.Bounds().Size()
	scale := min(book.Inch/press.PictureDPI, measure/Length(pixels.X), tallestPicture*flow.AreaOf(1).H/Length(pixels.Y))
	width := Length(pixels.X) * scale
	height := Length(pixels.Y) * scale
	paint := func(c *page.Canvas, at draw.Point) {
		place := draw.Box(at.X+(measure-width)/2, at.Y, width, height)
		c.Items = append(c.Items, &draw.Image{Rect: place, Picture: picture})
	}
	flow.Add(page.Block{Space: flow.Leading, Height: height + flow.Leading/2, Paint: paint})
}

// loadPicture returns nil after it has recorded a problem.
func (s setter) loadPicture(name string) *draw.Picture {
	text, found := s.text, s.flow.Found
	if unescaped, err := url.PathUnescape(name); err == nil {
		name = unescaped
	}
	if text.readPicture == nil || strings.Contains(name, "://") {
		found.Refuse(text.key, "the picture %s must be a file beside the text", name)
		return nil
	}
	if known := text.pictures[name]; known != nil {
		return known
	}
	data, err := text.readPicture(name)
	if err == nil {
		text.pictures[name], err = draw.DecodePicture(data, s.flow.Printer.BlackOnly)
	}
	if err != nil {
		found.Refuse(text.key, "the picture %s cannot be used: %v", name, err)
	}
	return text.pictures[name]
}

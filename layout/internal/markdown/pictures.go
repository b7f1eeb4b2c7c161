package markdown

import (
	"net/url"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
	"github.com/sudokubook/sudokubook/layout/internal/press"
)

// tallestPicture is a share of the height of a page's area.
const tallestPicture = 0.8

// picture shows a picture at a printer's resolution, or smaller where the page demands it.
func (s setter) picture(node *ast.Image, keepWithNext bool) {
	name := resolved(node.Destination)
	if unescaped, err := url.PathUnescape(name); err == nil {
		name = unescaped
	}
	prepared := s.loadPicture(name)
	if prepared == nil {
		return
	}
	flow := s.flow
	measure := flow.Measure()
	pixels := prepared.Original
	scale := min(book.Inch/press.PictureDPI, measure/Length(pixels.X), tallestPicture*flow.AreaOf(1).H/Length(pixels.Y))
	width := Length(pixels.X) * scale
	height := Length(pixels.Y) * scale
	paint := func(c *page.Canvas, at draw.Point) {
		place := draw.Box(at.X+(measure-width)/2, at.Y, width, height)
		c.Items = append(c.Items, &draw.Image{Rect: place, Picture: prepared})
	}
	flow.Add(page.Block{Space: flow.Leading, Height: height + flow.Leading/2, Paint: paint, KeepWithNext: keepWithNext})
}

// loadPicture returns nil after it has recorded a problem.
func (s setter) loadPicture(name string) *picture.Picture {
	text, flow := s.text, s.flow
	if text.readPicture == nil || strings.Contains(name, "://") {
		flow.Found.Refuse(text.key, "the picture %s must be a file beside the text", name)
		return nil
	}
	if text.pictures[name] == nil {
		text.pictures[name] = flow.LoadPicture(page.PictureFile{Key: text.key, Name: name, Read: text.readPicture}, 0)
	}
	return text.pictures[name]
}

package markdown

import (
	"image"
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

// finestDPI is the most that is kept of a picture, if it were as large as the whole page.
// Within the margins that comes to about 600 dpi, which is more than any printer resolves.
const finestDPI = 450

// mostPictureBytes is what a book's pictures may add to its PDF. It holds some 50 photographs of a full page.
const mostPictureBytes = 150_000_000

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
	if text.pictures[name] == nil && flow.PictureBytes() <= mostPictureBytes {
		prepared, err := s.preparePicture(name)
		if err != nil {
			flow.Found.Refuse(text.key, "the picture %s cannot be used: %v", name, err)
			return nil
		}
		text.pictures[name] = prepared
		flow.Pictures[prepared] = true
	}
	if flow.PictureBytes() > mostPictureBytes {
		flow.Found.Refuse(text.key, "the book's pictures come to more than %d MB; use fewer, or scale them down",
			mostPictureBytes/1_000_000)
		return nil
	}
	return text.pictures[name]
}

func (s setter) preparePicture(name string) (*picture.Picture, error) {
	file, err := s.text.readPicture(name)
	if err != nil {
		return nil, err
	}
	pixels := func(side Length) int { return int(side / book.Inch * finestDPI) }
	use := picture.Use{Within: image.Pt(pixels(s.flow.Trim.Width), pixels(s.flow.Trim.Height))}
	if s.flow.Printer.BlackOnly {
		use.Colors = picture.Grey
	}
	return picture.Prepare(file, use)
}

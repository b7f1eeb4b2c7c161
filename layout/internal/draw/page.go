// Package draw is the display list: a page as positioned shapes, text and pictures, which
// every output format renders as it stands. The origin is the top left corner of the trimmed page.
//
// Make a Page, and add to it with Fill, Stroke and Write. A Type measures and wraps text before
// it is written. Package render then turns the Page into a file.
package draw

import (
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
)

// Item is a Shape, a Text or an Image.
type Item interface {
	// Bounds is the rectangle around the ink.
	Bounds() Rect
	moved(Transform) Item
}

// Shape is an outline, filled or else stroked with mitred corners and flat ends.
type Shape struct {
	Outline
	Color  Color
	Stroke Length // the width of the line; 0 fills

	// Recurs says that all filled shapes that share these Verbs are one figure, upright, in other places and sizes.
	// A file need hold that only once.
	Recurs bool
}

// Bounds allows for the stroke on every side.
func (s *Shape) Bounds() Rect {
	low, high := s.Points[0], s.Points[0]
	for _, p := range s.Points {
		low = Pt(min(low.X, p.X), min(low.Y, p.Y))
		high = Pt(max(high.X, p.X), max(high.Y, p.Y))
	}
	return Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}.Inset(-s.Stroke / 2)
}

func (s *Shape) moved(t Transform) Item {
	points := make([]Point, len(s.Points))
	for i, p := range s.Points {
		points[i] = t.Point(p)
	}
	return &Shape{Outline{s.Verbs, points}, s.Color, s.Stroke * t.Scale, s.Recurs && t.Turns == 0}
}

// Image is a picture that fills a rectangle, upright.
type Image struct {
	Rect    Rect
	Picture *picture.Picture
}

// Bounds is the rectangle.
func (i *Image) Bounds() Rect { return i.Rect }

func (i *Image) moved(t Transform) Item { return &Image{t.Rect(i.Rect), i.Picture} }

// Link makes an area lead to a page, counted from 0, or to an address.
type Link struct {
	Rect Rect
	Page int
	URL  string
}

// Page is one side of paper.
type Page struct {
	book.Size
	Bleed     Length // paper beyond the trim on every side
	Items     []Item
	Links     []Link
	Spots     []Spot
	Bookmarks []string
	Missing   []rune // characters that were to be set, and that no font has

	InnerBookmarks []string // They stand under the last of the Bookmarks so far.

	RightToLeft bool // It is to be mirrored once it is drawn.
	unmirrored  []unmirrored
}

// Spot is where a puzzle's grid stands, for a screen on which it can be clicked.
type Spot struct {
	Rect
	Puzzle int // its number
}

// Fill paints the inside of an outline.
func (p *Page) Fill(o *Outline, color Color) { p.Stroke(o, color, 0) }

// Stroke draws along an outline.
func (p *Page) Stroke(o *Outline, color Color, width Length) {
	if len(o.Points) > 0 {
		p.Items = append(p.Items, &Shape{Outline: *o, Color: color, Stroke: width})
	}
}

// FillRect paints a rectangle.
func (p *Page) FillRect(r Rect, color Color) { p.Fill(new(Outline).Rect(r), color) }

// Rule draws a level line.
func (p *Page) Rule(x, y, length Length, color Color, width Length) {
	p.Stroke(new(Outline).Polyline(Pt(x, y), Pt(x+length, y)), color, width)
}

// TuckIn moves text whose glyphs hang a little over the frame's edge, as a J or an accent may, back inside.
func (p *Page) TuckIn(frame Rect) {
	const longestMove = 0.3 // in type sizes; text that must move further does not fit
	for _, item := range p.Items {
		text, isText := item.(*Text)
		if !isText {
			continue
		}
		ink := text.Bounds()
		x := max(frame.X-ink.X, 0) + min(frame.Right()-ink.Right(), 0)
		y := max(frame.Y-ink.Y, 0) + min(frame.Bottom()-ink.Bottom(), 0)
		if max(x, -x, y, -y) < longestMove*text.Size {
			text.At = text.At.Plus(x, y)
		}
	}
}

// Paste copies another page's marks onto this one.
func (p *Page) Paste(other *Page, t Transform) {
	for _, item := range other.Items {
		p.Items = append(p.Items, item.moved(t))
	}
	for _, spot := range other.Spots {
		p.Spots = append(p.Spots, Spot{t.Rect(spot.Rect), spot.Puzzle})
	}
	p.Missing = append(p.Missing, other.Missing...)
}

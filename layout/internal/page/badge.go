package page

import (
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
)

// smallestReversed is the smallest type that is set in white on black. On newsprint, a smaller one fills with ink.
const smallestReversed = 10 * book.Point

func (s *Style) leastReversed() Length { return s.AtLeast(smallestReversed) }

// Reversed is a type in white, and large enough to stand on a badge.
func (s *Style) Reversed(t draw.Type) draw.Type {
	return t.In(draw.White).Sized(max(t.Size, s.leastReversed()))
}

// DrawBadge fills a rectangle in a badge's shape. A round one's corners are for type of this size.
func DrawBadge(c *Canvas, badge theme.Badge, place draw.Rect, size Length, color draw.Color) {
	radius := Length(0)
	if badge == theme.RoundBadge {
		radius = 0.8 * size
	}
	c.Fill(new(draw.Outline).RoundRect(place, radius), color)
}

// Badged is Fitted for text that stands on a badge. A bar takes the whole width, and other badges what they need.
func (s *Setup) Badged(badge theme.Badge, t draw.Type, text string, width, height Length, align draw.Align) Block {
	if badge == theme.NoBadge || text == "" {
		return s.Fitted(t, text, width, height, align)
	}
	t = s.Reversed(t)
	padding := draw.Pt(min(0.55*t.Size, width/16), min(0.16*t.Size, height/10))
	room := width - 2*padding.X
	lines := s.fit(t, text, room, height-2*padding.Y, s.leastReversed())
	place := draw.Box(0, 0, width, lines.height()+2*padding.Y)
	if badge != theme.BarBadge {
		place.W = lines.width() + 2*padding.X
		place.X = (width - place.W) * Length(align)
	}
	// The text is centred by its capitals, since most of a heading has no descenders.
	capitals := t.Sized(lines.size).CapHeight() + Length(len(lines.lines)-1)*lines.leading
	baseline := (place.H-capitals)/2 + t.Sized(lines.size).CapHeight()
	return Block{Height: place.H, Paint: func(c *Canvas, at draw.Point) {
		DrawBadge(c, badge, place.Moved(at), lines.size, c.Accent)
		c.WriteLines(lines.lines, at.Plus(padding.X+room*Length(align), baseline), align, lines.leading)
	}}
}

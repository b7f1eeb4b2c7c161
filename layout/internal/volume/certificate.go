package volume

import (
	"strconv"

	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/ornament"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// certificateBorder serves a theme that has none of its own.
const certificateBorder = "corners"

func certificateChapter(v *volume, _ int) []*chapter {
	return []*chapter{{title: v.Words["certificate"], listed: true, toCutOut: true, add: addCertificate}}
}

// addCertificate fills a page with an award: a medal with the number of puzzles, and lines for a name and a date.
func addCertificate(v *volume) {
	border := v.Theme.Ornaments.Border
	if border == "none" {
		border = certificateBorder
	}
	room := ornament.Inside(border, v.FrameOf(1))
	width, unit := centredWidth*room.W, displayUnit(room)
	text := childText(v.Setup)
	line := func(t draw.Type, size Length, phrase string) page.Block {
		return v.Fitted(t.Sized(v.AtLeast(size)), phrase, width, max(room.H/12, 1.3*size), draw.Centre)
	}
	count := len(content.LevelsOf(v.edition.Sections))
	deed := v.Words.Say("certificate.for", "puzzles", v.Words.Count(count), "title", v.Title)
	award := v.Display.Sized(v.AtLeast(unit / 8))
	blocks := []page.Block{
		page.Stack(
			line(v.Display, unit/14, v.Words["certificate"]),
			v.Badged(v.Theme.Opener.Badge, award, v.Words["certificate.award"], width, room.H/7, draw.Centre),
		),
		{}, // The medal takes the room that is left.
		page.Stack(line(text, 1.2*text.Size, v.Words["certificate.to"]), nameLine(v, width, room.H/11)),
		line(text, 1.2*text.Size, deed),
		parade(v, width, room.H/10),
		signatures(v, width, room.H/16),
	}
	gaps := Length(len(blocks) + 1)
	spare := room.H - page.Stack(blocks...).Height
	blocks[1] = medal(width, min(spare-gaps*room.H/45, width), count)
	gap := (room.H - page.Stack(blocks...).Height) / gaps
	for i := range blocks {
		blocks[i].Space = gap
	}
	v.Add(&page.Page{Paint: func(c *page.Canvas) {
		c.Pen().Border(c.Page, border, c.Frame)
		page.Stack(blocks...).Draw(c, ornament.Inside(border, c.Frame).Corner().Plus((room.W-width)/2, gap))
	}})
}

// nameLine is a line to write on, which has the name already in a pupil's own copy.
func nameLine(v *volume, width, height Length) page.Block {
	const lineShare = 0.9
	name := v.Fitted(v.Display, v.edition.Name, width, height, draw.Centre)
	height = max(height, name.Height)
	return page.Block{Height: height, Paint: func(c *page.Canvas, at draw.Point) {
		name.Draw(c, at.Plus(0, height-name.Height))
		c.Rule(at.X+(1-lineShare)*width/2, at.Y+height, lineShare*width, c.Accent, 2*c.Hairline)
	}}
}

// signatures is a line for the date, and one for a grown-up to sign.
func signatures(v *volume, width, writing Length) page.Block {
	const lineShare = 0.42
	length := lineShare * width
	date := v.Fitted(childText(v.Setup), v.Words["sheet.date"], length, writing, draw.Centre)
	signed := v.Fitted(childText(v.Setup), v.Words["certificate.signed"], length, writing, draw.Centre)
	drop := writing + v.SpacingUnit()/4
	return page.Block{Height: drop + max(date.Height, signed.Height), Paint: func(c *page.Canvas, at draw.Point) {
		for _, label := range []page.Block{date, signed} {
			c.Rule(at.X, at.Y+writing, length, c.Muted, c.Hairline)
			label.Draw(c, at.Plus(0, drop))
			at.X += width - length
		}
	}}
}

// medal is a rosette on two ribbons, between stars to colour. It is empty where it would be too small.
func medal(width, height Length, count int) page.Block {
	if height < smallestEmblem {
		return page.Block{}
	}
	radius := min(0.39*height, width/4)
	return page.Block{Height: height, Paint: func(c *page.Canvas, at draw.Point) {
		centre := at.Plus(width/2, height/2-0.25*radius)
		for _, degrees := range []float64{-24, 24} {
			c.Illustrate(centre, degrees, func(p *draw.Page) { drawRibbon(p, c.Pen(), radius) })
		}
		c.Illustrate(centre, 0, func(p *draw.Page) { drawRosette(p, c.Pen(), radius, strconv.Itoa(count)) })
		for _, side := range []Length{-1, 1} {
			drawStar(c, draw.Square(centre.Plus(side*1.55*radius, -0.4*radius), 0.85*radius))
			drawStar(c, draw.Square(centre.Plus(side*1.6*radius, 0.55*radius), 0.6*radius))
		}
	}}
}

// drawRibbon hangs a notched ribbon from the origin.
func drawRibbon(p *draw.Page, pen ornament.Pen, radius Length) {
	half, length := 0.27*radius, 1.5*radius
	ribbon := new(draw.Outline).Polygon(
		draw.Pt(-half, 0), draw.Pt(half, 0), draw.Pt(half, length), draw.Pt(0, length-half), draw.Pt(-half, length))
	p.Fill(ribbon, pen.Light)
	p.Stroke(ribbon, pen.Ink, max(pen.Line, radius/40))
}

// drawRosette draws a number on a frilled disc around the origin.
func drawRosette(p *draw.Page, pen ornament.Pen, radius Length, number string) {
	const frills = 20
	corners := new(draw.Outline).Star(draw.Point{}, frills, radius, 0.86*radius).Points
	p.Fill(new(draw.Outline).RoundPolygon(corners, radius/16, radius/16), pen.Ink)
	p.Fill(new(draw.Outline).Circle(draw.Point{}, 0.76*radius), draw.White)
	p.Stroke(new(draw.Outline).Circle(draw.Point{}, 0.68*radius), pen.Ink, max(pen.Line, radius/40))
	t := draw.Type{Face: pen.Digits, Size: 0.8 * radius, Color: pen.Ink}
	p.WriteCentred(t.Shrunk(number, 1.05*radius, 0), draw.Point{}, number)
}

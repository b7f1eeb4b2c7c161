package cover

import (
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// The measures of the card layout, in the cover's units.
const (
	cardWord, cardRest, cardTitle = 21, 12, 43 // see titleLook
	cardKept                      = 92         // see titleHeight
	cardSide                      = 68
	cardPencil                    = 46
	cardBand                      = 14 // the height of the level's band
	cardGap                       = 4.2
)

// drawCardFront has the title over a puzzle that lies askew with a pencil on it, and the level on a band.
func drawCardFront(canvas *page.Canvas, c cover) {
	u := c.unit
	drawLargeGrid(canvas, c, c.frontWithBleed())
	col := openFront(canvas, c)
	ink := c.inkOn(c.ground)
	c.write(canvas, col, c.bold(c.Book.Series.Name, seriesSize, c.brightOn(c.ground)), smallHeight, cardGap)
	height := c.titleHeight(col, cardTitle, cardKept)
	title := c.setTitle(titleLook{cardWord, cardRest, height, ink, ink, draw.Centre}, col.W)
	title.draw(canvas.Page, col.take(title.height(), cardGap*u))
	c.write(canvas, col, c.plain(c.subtitle, ink), smallHeight, cardGap)

	author := c.reserveFoot(col, c.plain(c.Book.Author, c.inkOn(c.deep)), smallHeight, cardGap)
	band := col.takeFoot(cardBand*u, 0)

	// Where the room is short, the foot of the card goes behind the band.
	side := page.Clamp(col.H-2*cardGap*u, cardSide*u, col.W-cardGap*u)
	centre := draw.Pt(col.Centre().X, col.Y+max(col.H/2, side/2+cardGap*u))
	card{side: side, degrees: -5, border: 0.035, shadow: &c.deep, shadeGivens: true}.draw(canvas, c, centre)
	drawPencil(canvas, c, centre.Plus(0.17*side, -0.2*side), -28, cardPencil*u, c.highlight)

	canvas.FillRect(c.strip(band.Y, c.front.H+bleed), c.deep)
	canvas.FillRect(c.strip(band.Y, band.Bottom()), c.highlight)
	c.bold(c.level, levelSize, c.highlight.Ink(c.dark)).fit(c, band.W, levelHeight*u).draw(canvas.Page, band)
	author(canvas)
	drawSeals(canvas, c, band.Y-2*u,
		seal{figure: c.count, diameter: countDiameter, ground: c.highlight, edge: c.deep},
		seal{figure: c.volume, diameter: volumeDiameter, ground: c.deep, edge: c.highlight})
}

func decorateCardBack(canvas *page.Canvas, c cover) {
	drawLargeGrid(canvas, c, draw.Box(-bleed, -bleed, c.back.W+bleed, c.back.H+2*bleed))
}

// drawLargeGrid covers an area with the lines of a grid, in a tone of the ground.
func drawLargeGrid(canvas *page.Canvas, c cover, area draw.Rect) {
	const cell, thin, thick = 11.2, 0.3, 0.9 // in the cover's units
	var lines draw.Outline
	weight := func(index int) Length {
		if index%3 == 2 {
			return thick * c.unit
		}
		return thin * c.unit
	}
	pitch := cell * c.unit
	for i := 1; Length(i)*pitch < area.W-pitch/4; i++ {
		lines.Rect(draw.Box(area.X+Length(i)*pitch, area.Y, weight(i), area.H))
	}
	for i := 1; Length(i)*pitch < area.H; i++ {
		lines.Rect(draw.Box(area.X, area.Y+Length(i)*pitch, area.W, weight(i)))
	}
	canvas.Fill(&lines, c.pattern())
}

package cover

import (
	"slices"
	"strconv"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// The measures of the burst layout, in the cover's units.
const (
	burstWord, burstRest, burstTitle = 21, 11.5, 42 // see titleLook
	burstKept                        = 96           // see titleHeight
	burstSide                        = 66
	burstOutline                     = 1.25 // around the title's letters
	burstGap                         = 5
	burstWave                        = 3.4 // its height
	burstTile                        = 12
	burstPencil                      = 44
	burstRays                        = 14
)

// drawBurstFront has outlined letters on rays, a puzzle in many colours, and the level under a wave.
func drawBurstFront(canvas *page.Canvas, c cover) {
	u := c.unit
	drawRays(canvas, c.frontWithBleed(), c.front.Corner().Plus(c.front.W/2, 0.6*c.front.H), burstRays, c.pattern())
	col := openFront(canvas, c)
	ink := c.inkOn(c.ground)
	c.write(canvas, col, c.bold(c.Book.Series.Name, seriesSize, ink), smallHeight, burstGap)
	height := c.titleHeight(col, burstTitle, burstKept)
	look := titleLook{burstWord, burstRest, height, c.brightOn(c.dark), c.inkOn(c.dark), draw.Centre}
	title := c.setTitle(look, col.W-2*burstOutline*u)
	title.gap += burstOutline * u
	place := col.take(title.height(), (burstGap+burstOutline)*u)
	drawOutlineOf(canvas, c, title, place)
	title.draw(canvas.Page, place)
	c.write(canvas, col, c.bold(c.subtitle, plainSize, ink), smallHeight, burstGap)

	author := c.reserveFoot(col, c.plain(c.Book.Author, c.inkOn(c.dark)), smallHeight, burstGap*1.1)
	level := c.reserveFoot(col, c.display(c.level, levelSize*1.15, c.brightOn(c.dark)), levelHeight*1.2, burstGap*1.2)

	side := page.Clamp(col.H-burstGap*u, burstSide*u, col.W-2*burstGap*u)
	centre := draw.Pt(col.Centre().X, col.Y+max(col.H/2, side/2+2*u))
	card{side: side, degrees: 6, border: 0.03, radius: 0.05, shadow: &c.dark, boxColors: c.pastels()}.
		draw(canvas, c, centre)
	digit := strconv.Itoa(min(7, c.frontSection().Kind.Size))
	drawTile(canvas, c, centre.Plus(-side/2-2*u, -0.36*side), -14, digit, c.highlight)
	lower := centre.Plus(-side/2-3*u, -0.14*side)
	if c.volume.main == "" || col.Bottom()-lower.Y > (volumeDiameter+burstTile/2)*u {
		drawTile(canvas, c, lower, 10, "3", c.light)
	}
	drawPencil(canvas, c, centre.Plus(0.22*side, -0.16*side), -35, burstPencil*u, c.highlight)

	wave := c.strip(col.Bottom(), c.front.H+bleed)
	ground := new(draw.Outline).Wave(wave.Corner(), wave.W, burstWave*u, int(wave.W/(3*burstWave*u)))
	ground.Add(draw.Straight, draw.Pt(wave.Right(), wave.Bottom())).Add(draw.Straight, draw.Pt(wave.X, wave.Bottom()))
	canvas.Fill(ground.Add(draw.Close), c.dark)
	level(canvas)
	author(canvas)
	drawSeals(canvas, c, wave.Y+u,
		seal{figure: c.count, diameter: countDiameter * 1.08, ground: c.highlight, edge: c.dark, points: 16},
		seal{figure: c.volume, diameter: volumeDiameter, ground: c.light, edge: c.dark})
}

// drawOutlineOf thickens the title's letters in the dark colour, and gives them a shadow.
// Copies around a circle give round corners in any font, where a stroke would give spikes.
func drawOutlineOf(canvas *page.Canvas, c cover, title stack, place draw.Rect) {
	const copies, shadowStretch = 20, 1.8
	radius := burstOutline * c.unit
	var letters draw.Page
	title.draw(&letters, place.Moved(draw.Pt(-place.Centre().X, -place.Centre().Y)))
	for _, item := range letters.Items {
		item.(*draw.Text).Color = c.dark
	}
	for i := range copies {
		offset := draw.Point{}.Towards(360*float64(i)/copies, radius)
		if offset.Y > 0 {
			offset.Y *= shadowStretch
		}
		canvas.Illustrate(place.Centre(), 0, func(p *draw.Page) {
			p.Paste(&letters, draw.Transform{Scale: 1, Shift: offset})
		})
	}
}

// pastels are light tones of the theme's colours, and white between them.
func (c cover) pastels() []draw.Color {
	const tone = 38
	colors := slices.Concat([]draw.Color{c.highlight}, c.Theme.Cover.Colors)
	var pastels []draw.Color
	for _, color := range colors {
		pastels = append(pastels, color.Faded(tone), draw.White)
	}
	return pastels
}

// drawTile draws a digit on a small round tile.
func drawTile(canvas *page.Canvas, c cover, centre draw.Point, degrees float64, digit string, ground draw.Color) {
	tile := draw.Square(draw.Point{}, burstTile*c.unit)
	canvas.Illustrate(centre, degrees, func(p *draw.Page) {
		p.Fill(new(draw.Outline).RoundRect(tile.Inset(-0.8*c.unit), tile.W/3.4), c.dark)
		p.Fill(new(draw.Outline).RoundRect(tile, tile.W/4.4), ground)
		p.WriteCentred(c.display("", 0.58*burstTile, ground.Ink(c.dark)).Type, draw.Point{}, digit)
	})
}

func decorateBurstBack(canvas *page.Canvas, c cover) {
	area := draw.Box(-bleed, -bleed, c.back.W+bleed, c.back.H+2*bleed)
	drawRays(canvas, area, c.back.Centre(), burstRays, c.pattern())
}

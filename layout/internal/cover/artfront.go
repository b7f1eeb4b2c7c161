package cover

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
)

// The measures of a front with the user's picture behind its type, in the cover's units.
const (
	artWord, artRest, artTitle = 19, 10, 38 // see titleLook
	artGap                     = 3.6
	artCount                   = 9 // the height of the count's capitals
)

// drawArtFront has the title at the top and the facts at the foot, and leaves the middle to the picture.
// Each stands on the picture itself where all of it can be read there, and otherwise on a plate.
func drawArtFront(canvas *page.Canvas, c cover) {
	u := c.unit
	if c.art.background != nil {
		c.art.background.draw(canvas)
	}
	col := openFront(canvas, c)
	width := col.W - 2.6*artGap*u
	head := func(ink, bright draw.Color) stack {
		title := c.setTitle(titleLook{artWord, artRest, artTitle, ink, ink, draw.Centre}, width)
		return newStack(artGap*u, slices.Concat(
			[]lettering{c.bold(c.Book.Series.Name, seriesSize, bright).fit(c, width, smallHeight*u)},
			title.rows,
			[]lettering{c.plain(c.subtitle, ink).fit(c, width, smallHeight*u)},
		)...)
	}
	foot := func(ink, bright draw.Color) stack {
		return newStack(artGap*1.2*u,
			c.display(c.countLine, artCount, bright).fit(c, width, artCount*1.15*u),
			c.bold(c.level, levelSize, ink).fit(c, width, levelHeight*u),
			c.plain(c.Book.Author, ink).fit(c, width, smallHeight*u))
	}
	heightOf := func(set func(ink, bright draw.Color) stack) Length {
		return set(c.dark, c.dark).height() + 3*artGap*u
	}
	drawOnArt(canvas, c, head, col.take(heightOf(head), 0))
	drawOnArt(canvas, c, foot, col.takeFoot(heightOf(foot), artGap*u))
	radius := volumeDiameter * u / 2
	seal{figure: c.volume, diameter: volumeDiameter, ground: c.highlight, edge: c.dark}.
		draw(canvas, c, draw.Pt(col.Right()-radius, col.Bottom()-radius))
}

func drawOnArt(canvas *page.Canvas, c cover, set func(ink, bright draw.Color) stack, place draw.Rect) {
	behind := c.art.behindType()
	rows := set(c.dark, c.dark)
	var lettered []draw.Rect
	for i, row := range rows.places(place.Below((place.H - rows.height()) / 2)) {
		width := rows.rows[i].width
		lettered = append(lettered, draw.Box(row.Centre().X-width/2, row.Y, width, row.H).Inset(-descenderRoom*c.unit))
	}
	if ink, canRead := behind.inkIn(lettered, c.light, c.dark, draw.White, draw.Black); canRead {
		bright, _ := behind.inkIn(lettered, c.highlight, ink)
		set(ink, bright).drawCentred(canvas.Page, place)
		return
	}
	drawPlate(canvas, c, place, c.ground)
	set(c.inkOn(c.ground), c.brightOn(c.ground)).drawCentred(canvas.Page, place)
}

// drawPlate fills a place, with round corners if the theme's grids have them.
func drawPlate(canvas *page.Canvas, c cover, place draw.Rect, color draw.Color) {
	const roundRadius = 4 // in the cover's units
	radius := Length(0)
	if c.Theme.Grid.Border == theme.RoundBorder {
		radius = roundRadius * c.unit
	}
	canvas.Fill(new(draw.Outline).RoundRect(place, radius), color)
}

package cover

import (
	"cmp"
	"strings"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/ornament"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// The measures of the masthead layout, in the cover's units.
const (
	mastheadWord, mastheadRest, mastheadTitle = 25, 11, 41 // see titleLook
	mastheadKept                              = 92         // see titleHeight
	mastheadCount                             = 11.5       // the height of the headline's capitals
	mastheadGap                               = 3.4
	mastheadRule                              = 1.8
	mastheadColumn                            = 25 // beside the grid
	mastheadGrid                              = 50 // the least, where the headline stands above it
	mastheadPencil                            = 38
)

// drawMastheadFront is a newspaper's front page: the title on a block of colour, the count as the headline,
// and a puzzle with a narrow column beside it.
func drawMastheadFront(canvas *page.Canvas, c cover) {
	u := c.unit
	col := openFront(canvas, c)
	ink := c.inkOn(c.ground)
	c.write(canvas, col, c.bold(c.Book.Series.Name, seriesSize, ink).aligned(draw.Left), smallHeight, mastheadGap*1.2)
	height := c.titleHeight(col, mastheadTitle, mastheadKept)
	title := c.setTitle(titleLook{mastheadWord, mastheadRest, height, ink, ink, draw.Left}, col.W)
	title.draw(canvas.Page, col.take(title.height(), mastheadGap*1.4*u))
	canvas.FillRect(c.strip(col.Y, c.front.H+bleed), c.light)
	col.take(mastheadGap*1.2*u, 0)

	author := c.plain(c.Book.Author, c.inkOn(c.dark)).aligned(draw.Left)
	level := c.display(c.level, levelSize*1.3, c.brightOn(c.dark)).aligned(draw.Left)
	foot := []func(*page.Canvas){
		c.reserveFoot(col, author, smallHeight, mastheadGap),
		c.reserveFoot(col, level, levelHeight*1.25, mastheadGap*1.2),
	}
	drawMastheadStory(canvas, c, &column{draw.Box(col.X, col.Y, col.W, col.H-mastheadGap*1.2*u)})
	canvas.FillRect(c.strip(col.Bottom(), c.front.H+bleed), c.dark)
	for _, line := range foot {
		line(canvas)
	}
}

// drawMastheadStory draws the whole puzzle. The count stands above it, or where the room is short, beside it.
func drawMastheadStory(canvas *page.Canvas, c cover, col *column) {
	u := c.unit
	black := c.light.Ink(c.dark)
	hasHeadline := col.H >= (mastheadGrid+mastheadCount+2*mastheadGap+mastheadRule)*u
	if hasHeadline {
		headline := c.display(c.countLine, mastheadCount, black).aligned(draw.Left)
		c.write(canvas, col, headline, mastheadCount*1.1, mastheadGap)
		drawMastheadRule(canvas, c, col)
	}
	side := min(col.H, col.W-(mastheadColumn+mastheadGap)*u)
	isAlone := hasHeadline && c.subtitle == "" && c.volume.main == "" && col.H > 0.8*col.W
	left := col.X
	if isAlone {
		side = min(col.H, col.W)
		left += (col.W - side) / 2
	}
	corner := draw.Pt(left, col.Y+(col.H-side)/2)
	card{side: side, shadeGivens: true}.draw(canvas, c, corner.Plus(side/2, side/2))
	drawPencil(canvas, c, corner.Plus(0.39*side, 0.39*side), 42, min(mastheadPencil*u, 0.7*side), c.highlight)
	if isAlone {
		return
	}
	beside := &column{draw.Box(left+side+mastheadGap*u, corner.Y, col.W-side-mastheadGap*u, side)}
	if !hasHeadline {
		place := beside.take(0.42*side, mastheadGap*0.6*u)
		c.setFigure(c.count, place, black).drawCentred(canvas.Page, place)
	}
	drawMastheadColumn(canvas, c, beside, hasHeadline)
}

func drawMastheadRule(canvas *page.Canvas, c cover, col *column) {
	rule := col.take(mastheadRule*c.unit, mastheadGap*c.unit)
	c.pen(c.light.Ink(c.dark)).Rule(canvas.Page, "double",
		ornament.Rule{At: draw.Pt(rule.X, rule.Centre().Y), Length: rule.W, Size: rule.H})
}

// drawMastheadColumn has the volume, and the subtitle or else the parts of the book.
func drawMastheadColumn(canvas *page.Canvas, c cover, col *column, hasRoom bool) {
	const badgePadding = 2
	u := c.unit
	ink := c.inkOn(c.ground)
	switch {
	case c.volume.main == "":
		drawMastheadRule(canvas, c, col)
	case hasRoom:
		badge := col.take(volumeDiameter*u, mastheadGap*u)
		canvas.FillRect(badge, c.ground)
		c.setFigure(c.volume, badge.Inset(badge.H/8), ink).drawCentred(canvas.Page, badge)
	default:
		badge := col.take((levelSize+2*badgePadding)*u, mastheadGap*0.8*u)
		canvas.FillRect(badge, c.ground)
		c.display(c.Words.Volume(c.Book.Series), levelSize, ink).put(canvas.Page, c, badge.Inset(badgePadding*u*0.8))
	}
	text := c.bold(cmp.Or(c.subtitle, strings.Join(c.extras(), "\n")), plainSize*1.3, c.light.Ink(c.dark))
	if c.subtitle == "" {
		for _, name := range c.extras() {
			text.Type = text.Shrunk(name, col.W-page.Tolerance, 0) // Each has a line of its own.
		}
	}
	if hasRoom {
		text = text.aligned(draw.Left)
	}
	c.write(canvas, col, text, col.H/u-descenderRoom/2.0, 0)
}

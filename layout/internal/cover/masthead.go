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
	mastheadKept                              = 100        // see titleHeight
	mastheadCount                             = 11.5       // the height of the headline's capitals
	mastheadGap                               = 3.4
	mastheadRule                              = 1.8
	mastheadColumn                            = 25 // beside the grid
	mastheadPencil                            = 38
)

// drawMastheadFront is a newspaper's front page: the title on a block of colour, the count as the headline,
// and a puzzle with a narrow column beside it.
func drawMastheadFront(canvas *page.Canvas, c cover) {
	u := c.unit
	col := openFront(canvas, c)
	ink, black := c.inkOn(c.ground), c.light.Ink(c.dark)
	c.write(canvas, col, c.bold(c.Book.Series.Name, seriesSize, ink).aligned(draw.Left), smallHeight, mastheadGap*1.2)
	height := c.titleHeight(col, mastheadTitle, mastheadKept)
	title := c.setTitle(titleLook{mastheadWord, mastheadRest, height, ink, ink, draw.Left}, col.W)
	title.draw(canvas.Page, col.take(title.height(), mastheadGap*1.4*u))
	canvas.FillRect(c.strip(col.Y, c.front.H+bleed), c.light)
	col.take(mastheadGap*1.2*u, 0)

	headline := c.display(c.countLine, mastheadCount, black).aligned(draw.Left)
	c.write(canvas, col, headline, mastheadCount*1.1, mastheadGap)
	rule := col.take(mastheadRule*u, mastheadGap*u)
	c.pen(black).Rule(canvas.Page, "double",
		ornament.Rule{At: draw.Pt(rule.X, rule.Centre().Y), Length: rule.W, Size: rule.H})

	author := c.plain(c.Book.Author, c.inkOn(c.dark)).aligned(draw.Left)
	level := c.display(c.level, levelSize*1.3, c.brightOn(c.dark)).aligned(draw.Left)
	foot := []func(*page.Canvas){
		c.reserveFoot(col, author, smallHeight, mastheadGap),
		c.reserveFoot(col, level, levelHeight*1.25, mastheadGap*1.2),
	}
	drawMastheadStory(canvas, c, col.Rect)
	canvas.FillRect(c.strip(col.Bottom(), c.front.H+bleed), c.dark)
	for _, line := range foot {
		line(canvas)
	}
}

// drawMastheadStory draws the puzzle, which may go on behind the foot. Beside it stand the volume and the subtitle,
// or else the parts of the book.
func drawMastheadStory(canvas *page.Canvas, c cover, area draw.Rect) {
	const tallestGrid, widestBadge = 1.4, 40 // in heights of the area, and in the cover's units
	u := c.unit
	story := cmp.Or(c.Book.Subtitle, strings.Join(c.extras(), "\n"))
	side := min(area.W-(mastheadColumn+mastheadGap)*u, tallestGrid*area.H)
	if c.Book.Subtitle == "" && c.volume.main == "" {
		side = min(area.W, tallestGrid*area.H)
	}
	if side > area.H-mastheadGap*u && side < 1.15*area.H {
		side = area.H - mastheadGap*u // It nearly fits, so it is shown whole.
	}
	card{side: side, shadeGivens: true}.draw(canvas, c, area.Corner().Plus(side/2, side/2))
	point := area.Corner().Plus(0.39*side, 0.39*side)
	drawPencil(canvas, c, point, 42, min(mastheadPencil*u, 0.7*side), c.highlight)

	left := area.X + side + mastheadGap*u
	if area.Right()-left < mastheadColumn*u-page.Tolerance {
		return
	}
	beside := &column{draw.Box(left, area.Y, area.Right()-left, area.H-mastheadGap*u)}
	if c.volume.main != "" {
		badge := beside.take(min(volumeDiameter*u, beside.H), mastheadGap*u)
		badge.W = min(badge.W, widestBadge*u)
		canvas.FillRect(badge, c.ground)
		place := badge.Inset(badge.H / 8)
		c.setFigure(c.volume, place, c.inkOn(c.ground)).drawCentred(canvas.Page, place)
	}
	text := c.bold(story, plainSize*1.2, c.light.Ink(c.dark)).aligned(draw.Left)
	if c.Book.Subtitle == "" {
		for _, name := range c.extras() {
			text.Type = text.Shrunk(name, beside.W-page.Tolerance, 0) // Each has a line of its own.
		}
	}
	c.write(canvas, beside, text, beside.H/u, 0)
}

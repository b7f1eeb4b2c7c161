package cover

import (
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/ornament"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// The measures of the frame layout, in the cover's units.
const (
	frameWord, frameRest, frameTitle = 16, 9.5, 36 // see titleLook
	frameKept                        = 92          // see titleHeight
	frameGap                         = 3.6
	frameRule                        = 2.2
	frameRibbon                      = 14 // its height
	frameRibbonWidth                 = 88
	frameVolume                      = 21 // the diameter of the volume's seal
	frameRays                        = 48
)

// frameInset lies between the trim and the border. A cut may be an eighth of an inch out.
const frameInset = 0.28 * in

// drawFrameFront has centred capitals inside a border, and a puzzle with the count on a ribbon across its foot.
func drawFrameFront(canvas *page.Canvas, c cover) {
	u := c.unit
	gold, ink := c.brightOn(c.ground), c.inkOn(c.ground)
	border := c.front.Inset(frameInset)
	drawRays(canvas, border, border.Corner().Plus(border.W/2, 0.62*border.H), frameRays, c.pattern())
	c.pen(gold).Border(canvas.Page, "corners", border)
	col := &column{ornament.Inside("corners", border)}
	col.Rect = draw.Box(col.X, col.Y-u, col.W, col.H+2*u)

	c.write(canvas, col, c.display(c.Book.Series.Name, seriesSize, gold), smallHeight, frameGap*1.3)
	if spare := col.H/u - frameKept - frameWord; c.title.before == "" && c.title.after == "" && spare > 0 {
		col.take(spare*u/2, 0) // A title of one word would stand too high.
	}
	height := c.titleHeight(col, frameTitle, frameKept)
	title := c.setTitle(titleLook{frameWord, frameRest, height, gold, ink, draw.Centre}, col.W)
	title.draw(canvas.Page, col.take(title.height(), frameGap*u))
	rule := col.take(frameRule*u, frameGap*u*0.8)
	c.pen(gold).Rule(canvas.Page, "diamond",
		ornament.Rule{At: draw.Pt(rule.X+rule.W/6, rule.Centre().Y), Length: rule.W * 2 / 3, Size: rule.H})
	c.write(canvas, col, c.display(c.largePrint, largePrintSize*0.9, ink), levelHeight, frameGap)
	c.write(canvas, col, c.labelIn(c.Italic, c.subtitle, plainSize*0.9, ink), smallHeight, frameGap*1.3)

	c.reserveFoot(col, c.display(c.Book.Author, plainSize*0.9, gold), smallHeight, frameGap*1.3)(canvas)
	c.reserveFoot(col, c.display(c.level, levelSize*0.95, ink), levelHeight, frameGap)(canvas)
	ribbon := col.takeFoot(frameRibbon*u, 0)
	ribbon.W = min(ribbon.W, frameRibbonWidth*u)
	ribbon.X = col.Centre().X - ribbon.W/2

	side := min(col.H+ribbon.H/3, col.W*0.9)
	centre := draw.Pt(col.Centre().X, ribbon.Y+ribbon.H/3-side/2)
	canvas.FillRect(draw.Square(centre, side+1.6*u), gold)
	card{side: side, border: 0.03, shadeGivens: true}.draw(canvas, c, centre)
	drawRibbon(canvas, c, ribbon)
	radius := frameVolume * u / 2
	at := draw.Pt(min(centre.X+side/2+0.7*radius, col.Right()-radius), centre.Y-side/2+1.2*radius)
	seal{figure: c.volume, diameter: frameVolume, ground: c.deep, edge: gold}.draw(canvas, c, at)
}

// drawRibbon sets the count on a band whose ends fold back and are forked.
func drawRibbon(canvas *page.Canvas, c cover, place draw.Rect) {
	const endShade, textShare = 22, 0.5
	tail := place.H * 0.6
	drop := place.H / 7
	var ends draw.Outline
	for _, end := range []struct{ x, outward Length }{{place.X + tail, -1}, {place.Right() - tail, 1}} {
		at := func(out, down Length) draw.Point { return draw.Pt(end.x+end.outward*out, place.Y+drop+down) }
		ends.Polygon(at(-tail/2, 0), at(tail, 0), at(tail/2, place.H*0.48), at(tail, place.H*0.96),
			at(-tail/2, place.H*0.96))
	}
	canvas.Fill(&ends, c.highlight.Mixed(draw.Black, endShade))
	band := draw.Box(place.X+tail, place.Y, place.W-2*tail, place.H-drop/2)
	canvas.FillRect(band, c.highlight)
	count := c.display(c.countLine, textShare*place.H/c.unit, c.highlight.Ink(c.ground, c.dark))
	count.put(canvas.Page, c, band.Inset(place.H/6))
}

func decorateFrameBack(canvas *page.Canvas, c cover) {
	// The border ends above the barcode's place.
	border := c.back.Inset(frameInset)
	border.H = c.barcodeArea().Y - plateClear - border.Y
	c.pen(c.brightOn(c.ground)).Border(canvas.Page, "corners", border)
}

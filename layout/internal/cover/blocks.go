package cover

import (
	"math"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// The measures of the blocks layout, in the cover's units.
const (
	blocksWord, blocksRest, blocksTitle = 22, 13, 43 // see titleLook
	blocksKept                          = 96         // see titleHeight
	blocksCell                          = 17
	blocksGap                           = 4
	blocksThin, blocksThick             = 0.45, 1.5
)

// wallLift keeps the lowest row, which has the level, clear of the trim.
const wallLift = 0.16 * in

// flattestCell is a row's least height as a share of its cells' width, while there are more rows than the least.
const flattestCell = 0.78

// The wall of cells has at least the rows that the count and the level take.
const (
	leastBlockRows = 3
	countColumns   = 3
)

// wallDigits is a part of a true grid, from the bottom row up, so that no row, column or box has a digit twice.
var wallDigits = []string{
	"......3.9", "...3.85.2", "....6.17.", "5.81.42..", ".3..9..68", "9.17.24..",
}

// wallGrounds gives each cell its ground: h for the highlight, t for a tint, and o for a disc.
var wallGrounds = []string{
	"......h.o", "...h.t..h", "....o.t..", "o.h..t.h.", ".t..h..o.", "h..o..t..",
}

// drawBlocksFront has the title at the left over a wall of large cells, some of which hold the count and the level.
func drawBlocksFront(canvas *page.Canvas, c cover) {
	u := c.unit
	col := openFront(canvas, c)
	ink := c.inkOn(c.ground)
	small := func(l label) lettering { return l.aligned(draw.Left).fit(c, col.W, smallHeight*u) }
	drawBlocksSeries(canvas, c, col)
	height := c.titleHeight(col, blocksTitle, blocksKept)
	title := c.setTitle(titleLook{blocksWord, blocksRest, height, ink, ink, draw.Left}, col.W)
	head := newStack(blocksGap*u, append(title.rows,
		small(c.plain(c.subtitle, ink)), small(c.bold(c.Book.Author, plainSize, ink)))...)

	w := wall{cover: c, columns: min(max(int(math.Round(float64(c.front.W/(blocksCell*u)))), 6), len(wallDigits[0]))}
	w.cell = c.front.W / Length(w.columns)
	room := c.front.Bottom() - wallLift - col.Y - head.height() - 1.5*blocksGap*u
	w.rows = min(max(int(room/(flattestCell*w.cell)), leastBlockRows), len(wallDigits))
	w.height = min(w.cell, room/Length(w.rows))
	col.H = w.place(w.rows-1, 0).Y - blocksGap*u*1.5 - col.Y
	head.draw(canvas.Page, col.Below(max(col.H-head.height(), 0)/2))
	w.draw(canvas)
}

// drawBlocksSeries sets the series' name at the left of a line, and the volume on a block at its right.
func drawBlocksSeries(canvas *page.Canvas, c cover, col *column) {
	const volumeSize, padding = 5.4, 2.2
	u := c.unit
	name := c.bold(c.Book.Series.Name, seriesSize, c.inkOn(c.ground)).aligned(draw.Left)
	volume := c.display(c.Words.Volume(c.Book.Series), volumeSize, c.inkOn(c.dark)).fit(c, col.W/2, levelHeight*u)
	if volume.lines == nil {
		c.write(canvas, col, name, smallHeight, blocksGap)
		return
	}
	line := col.take(volume.height+2*padding*u, blocksGap*u)
	block := draw.Box(line.Right()-volume.width-2*padding*u, line.Y, volume.width+2*padding*u, line.H)
	canvas.FillRect(block, c.dark)
	volume.draw(canvas.Page, block)
	name.put(canvas.Page, c, draw.Box(line.X, line.Y, block.X-line.X-padding*u, line.H))
}

// wall is the cells at the foot of the front. Row 0 is the lowest.
type wall struct {
	cover
	rows, columns int
	cell, height  Length
}

func (w wall) place(row, column int) draw.Rect {
	top := w.front.Bottom() - wallLift - Length(row+1)*w.height
	return draw.Box(w.front.X+Length(column)*w.cell, top, w.cell, w.height)
}

// filled takes a place on the right edge into the bleed.
func (w wall) filled(place draw.Rect) draw.Rect {
	if place.Right() > w.front.Right()-page.Tolerance {
		place.W += bleed
	}
	return place
}

func (w wall) draw(canvas *page.Canvas) {
	top := w.place(w.rows-1, 0).Y
	canvas.FillRect(w.strip(top, w.front.H+bleed), w.light)
	for row := 1; row < w.rows; row++ {
		for column := range w.columns {
			w.drawCell(canvas, row, column)
		}
	}
	w.drawLines(canvas, top)

	count := w.place(2, 0).Union(w.place(1, countColumns-1))
	line := blocksThick * w.unit
	canvas.FillRect(draw.Box(count.X, count.Y+line/2, count.W-line/2, count.H), w.highlight)
	place := draw.Box(count.X+w.safe, count.Y+count.H/7, count.W-w.safe-w.safe/2, count.H*5/7)
	w.setFigure(w.count, place, w.highlight.Ink(w.dark)).drawCentred(canvas.Page, place)

	level := w.place(0, 0).Union(w.place(0, w.columns-1))
	canvas.FillRect(w.strip(level.Y, w.front.H+bleed), w.dark)
	place = draw.Box(level.X+w.safe, level.Y, level.W-2*w.safe, level.H)
	w.display(w.level, levelSize*1.15, w.inkOn(w.dark)).aligned(draw.Left).
		fit(w.cover, place.W, levelHeight*1.15*w.unit).draw(canvas.Page, place)

}

func (w wall) drawCell(canvas *page.Canvas, row, column int) {
	const tint, digitShare = 28, 0.5
	place := w.place(row, column)
	ink := w.light.Ink(w.dark)
	switch wallGrounds[row][column] {
	case 'h':
		canvas.FillRect(w.filled(place), w.highlight)
	case 't':
		canvas.FillRect(w.filled(place), w.light.Mixed(w.ground, tint))
	case 'o':
		canvas.Fill(new(draw.Outline).Circle(place.Centre(), 0.42*w.height), w.ground)
		ink = w.inkOn(w.ground)
	}
	if digit := wallDigits[row][column]; digit != '.' {
		t := w.display("", digitShare*w.height/w.unit, ink).Type
		canvas.Illustrate(place.Centre(), 0, func(p *draw.Page) { p.WriteCentred(t, draw.Point{}, string(digit)) })
	}
}

func (w wall) drawLines(canvas *page.Canvas, top Length) {
	var lines draw.Outline
	weight := func(isThick bool) Length {
		if isThick {
			return blocksThick * w.unit
		}
		return blocksThin * w.unit
	}
	for row := range w.rows {
		line := weight(row%3 == 2 || row == w.rows-1)
		y := w.place(row, 0).Y
		lines.Rect(w.strip(y-line/2, y+line/2))
	}
	for column := 1; column < w.columns; column++ {
		line := weight(column%3 == 0)
		lines.Rect(draw.Box(w.place(0, column).X-line/2, top, line, w.front.H-top))
	}
	canvas.Fill(&lines, w.dark)
}

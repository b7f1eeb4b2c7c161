package volume

import (
	"slices"
	"strconv"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

const (
	fewestStarsAcross = 4
	leastChartStar    = 9 * book.Millimetre
	starNumberShare   = 0.25 // of the star's side
)

// addStarChart has a numbered star to colour for each puzzle. The stars are as large as one page allows.
func addStarChart(v *volume, title string) {
	area := v.AreaOf(1)
	least := max(leastChartStar, v.MinType/starNumberShare)
	mostAcross := max(int(area.W/least), 1)
	words := page.Stack(starChart(v, title, 1, 0).Blocks...).Height
	room := area.Bottom() - v.FrameOf(1).Y - words - page.Tolerance

	// Where no size fits one page, the smallest runs on.
	bestAcross, bestSide := mostAcross, min(least, area.W)
	for across := fewestStarsAcross; across <= mostAcross; across++ {
		rows := 0
		for _, section := range v.edition.Sections {
			rows += page.RowsFor(len(section.Levels), across)
		}
		if side := min(area.W/Length(across), room/Length(rows)); side > bestSide {
			bestAcross, bestSide = across, side
		}
	}
	starChart(v, title, bestAcross, bestSide).Pour(v.Document, title)
}

func starChart(v *volume, title string, across int, side Length) *page.Flow {
	flow := page.NewFlow(v.Setup)
	text := childText(v.Setup)
	flow.Heading(title, 1)
	flow.Add(v.Fitted(text, v.Words["stars.about"], flow.Width, 3*text.Size, v.Theme.Headings.Align.Point()))
	for i := range v.edition.Sections {
		section := &v.edition.Sections[i]
		name := v.Fitted(v.Display.Sized(text.Size), v.Words.SectionTitle(section), flow.Width, 3*text.Size, draw.Left)
		name.KeepWithNext = true
		flow.Add(name.After(text.Size / 2))
		for slots := range slices.Chunk(content.SlotsIn(section), across) {
			flow.Add(starRow(slots, side, (flow.Width-side)/Length(max(across-1, 1))))
		}
	}
	return flow
}

func starRow(slots []content.Slot, side, pitch Length) page.Block {
	return page.Block{Height: side, Paint: func(c *page.Canvas, at draw.Point) {
		for i, slot := range slots {
			square := draw.Box(at.X+Length(i)*pitch, at.Y, side, side)
			drawStar(c, square)
			number := strconv.Itoa(slot.Number())
			t := c.Label.Sized(c.AtLeast(starNumberShare*side)).Shrunk(number, side/2.4, c.MinType)
			c.WriteCentred(t, square.Centre().Plus(0, side/20), number)
		}
	}}
}

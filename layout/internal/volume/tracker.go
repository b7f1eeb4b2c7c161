package volume

import (
	"strconv"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// The room for handwriting in the tracker, in heights of a ruled line.
const (
	trackerRow  = 0.88
	trackerGive = 0.1 // by which a row may be set tighter
	trackerDate = 2
	trackerTime = 1.6
)

const (
	trackerPadding = 0.55                // beside the words in a cell, in their size
	trackerGap     = 5 * book.Millimetre // between two tables on a page
)

// tracker is the measures of a table that has a row for each puzzle. Several may stand side by side.
type tracker struct {
	text, number, label draw.Type

	tables           int
	width, rowHeight Length
	// These are from the table's edge. There is no column for levels if it starts where the dates do.
	numberEnd, levelX, dateX, timeX Length
}

func addTracker(v *volume, title string) {
	slots := content.SlotsOf(v.edition.Sections)
	flow := page.NewFlow(v.Setup)
	flow.MayTighten = true
	flow.Heading(title, 1)
	t := measureTracker(flow, slots)
	header := page.Block{Space: flow.Leading / 2, Height: t.rowHeight, KeepWithNext: true, Paint: t.drawHeader}
	flow.Add(header)

	above := len(flow.Blocks)
	rows := make([][]content.Slot, page.RowsFor(len(slots), t.tables))
	for i := range rows {
		flow.Add(page.Block{
			Height: t.rowHeight,
			Give:   trackerGive * flow.WritingHeight(),
			Header: &header,
			Paint:  func(c *page.Canvas, at draw.Point) { t.drawRow(c, at, rows[i]) },
		})
	}

	// The numbers run down each table of a page, so the rows are filled once the pages are known.
	first := 0
	for _, blocks := range flow.Pour(v.Document, title) {
		count := max(blocks-above, 0)
		above = max(above-blocks, 0)
		onPage := slots[min(first*t.tables, len(slots)):min((first+count)*t.tables, len(slots))]
		for i, slot := range onPage {
			rows[first+i%count] = append(rows[first+i%count], slot)
		}
		first += count
	}
}

func measureTracker(flow *page.Flow, slots []content.Slot) *tracker {
	w, hand := flow.Words, flow.WritingHeight()
	size := flow.Small.Size
	t := &tracker{
		text:      flow.Body.Sized(size),
		number:    flow.Strong.Sized(size).In(flow.Accent),
		label:     flow.Strong.Sized(size),
		rowHeight: trackerRow * hand,
	}
	padding := trackerPadding * size
	t.numberEnd = max(t.label.Width(w["tracker.number"]), t.number.Width(strconv.Itoa(slots[len(slots)-1].Number())))
	t.levelX = t.numberEnd + 2*padding
	level := t.label.Width(w["tracker.level"])
	for i, slot := range slots {
		if i == 0 || slot.Level() != slots[i-1].Level() {
			level = max(level, t.text.Width(w.Level(slot.Level())))
		}
	}
	t.dateX = t.levelX + level + padding
	date := t.label.Width(w["tracker.date"]) + 2*padding
	time := t.label.Width(w["tracker.time"]) + padding
	if t.dateX+date+time > flow.Width {
		t.dateX = t.levelX
	}
	if t.dateX+max(date, trackerDate*hand)+max(time, trackerTime*hand) <= flow.Width {
		date = max(date, trackerDate*hand)
		time = max(time, trackerTime*hand)
	}
	least := t.dateX + date + time

	// A few puzzles look better in one table than in a single row of several.
	const leastRows = 10
	t.tables = int((flow.Width + trackerGap) / (least + trackerGap))
	t.tables = max(min(t.tables, len(slots)/leastRows), 1)
	t.width = (flow.Width+trackerGap)/Length(t.tables) - trackerGap
	t.timeX = t.dateX + date + (t.width-least)/2
	return t
}

func (t *tracker) baseline(top draw.Point) draw.Point {
	return top.Plus(0, (t.rowHeight+t.text.CapHeight())/2)
}

func (t *tracker) drawHeader(c *page.Canvas, at draw.Point) {
	const ruleWeight = 2 // in hairlines
	padding := trackerPadding * t.text.Size
	for range t.tables {
		start := t.baseline(at)
		c.Write(t.label, start.Plus(t.numberEnd, 0), draw.Right, c.Words["tracker.number"])
		if t.dateX > t.levelX {
			c.Write(t.label, start.Plus(t.levelX, 0), draw.Left, c.Words["tracker.level"])
		}
		date := t.label.Cut(c.Words["tracker.date"], t.timeX-t.dateX-padding)
		time := t.label.Cut(c.Words["tracker.time"], t.width-t.timeX-padding)
		c.Write(t.label, start.Plus(t.dateX+padding, 0), draw.Left, date)
		c.Write(t.label, start.Plus(t.timeX+padding, 0), draw.Left, time)
		c.Rule(at.X, at.Y+t.rowHeight-ruleWeight*c.Hairline/2, t.width, c.Accent, ruleWeight*c.Hairline)
		at.X += t.width + trackerGap
	}
}

// drawRow draws one row of each table. Where the puzzles have run out, it stays empty.
func (t *tracker) drawRow(c *page.Canvas, at draw.Point, slots []content.Slot) {
	for _, slot := range slots {
		start := t.baseline(at)
		c.Write(t.number, start.Plus(t.numberEnd, 0), draw.Right, strconv.Itoa(slot.Number()))
		if t.dateX > t.levelX {
			c.Write(t.text, start.Plus(t.levelX, 0), draw.Left, c.Words.Level(slot.Level()))
		}
		lines := new(draw.Outline).Polyline(at.Plus(0, t.rowHeight), at.Plus(t.width, t.rowHeight))
		lines.Polyline(at.Plus(t.dateX, 0), at.Plus(t.dateX, t.rowHeight))
		lines.Polyline(at.Plus(t.timeX, 0), at.Plus(t.timeX, t.rowHeight))
		c.Stroke(lines, c.Ruling(), c.Hairline)
		at.X += t.width + trackerGap
	}
}

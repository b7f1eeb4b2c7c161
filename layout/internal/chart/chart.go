// Package chart is the design of a book's climb: a bar for each puzzle, as high as its effort.
//
// Plan gives one page for all the book's editions. It is for the publisher's eyes, so no printer's rules apply.
package chart

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/press"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Length is a distance in points.
type Length = book.Length

var size = book.Size{Width: 240 * book.Millimetre, Height: 135 * book.Millimetre}

// These are in sizes of the small type.
const (
	headRoom  = 6.5
	axisRoom  = 4.2 // at the left
	footRoom  = 3.6
	labelGap  = 0.6
	keySwatch = 0.9
)

const (
	effortLines = 5 // about so many
	numberTicks = 10
	leastTint   = 28 // percent, for the easiest level
)

// Plan plans the page. The document is good only if the job has found no problem.
func Plan(_ context.Context, job page.Job) *page.Document {
	if len(job.Book.Parts) != 1 || job.Book.Fold != (book.Size{}) {
		job.Found.Refuse("parts", "the climb goes into a file of its own; write {file: climb.svg, only: [climb]}")
	}
	if job.Found.Problems != nil {
		return nil
	}
	page.CheckText(job)
	own := *job.Book
	own.Page = book.Page{Size: size}
	own.Style.MinType = 0
	job.Book = &own
	job.Printer, _ = press.Find("screen")
	doc := page.NewDocument(job, page.LooseFormat(job.Theme), 0)
	var slots []content.Slot
	for i := range own.Editions {
		slots = append(slots, content.SlotsOf(own.Editions[i].Sections)...)
	}
	doc.Add(&page.Page{AllEditions: true, Paint: func(c *page.Canvas) { newChart(c, slots).draw() }})
	return doc
}

// chart is the page while it is drawn.
type chart struct {
	*page.Canvas
	slots   []content.Slot
	efforts []int
	levels  []sudoku.Level // that are in it, the easiest first
	plot    draw.Rect
	top     int // the effort at the plot's top
	step    int // from one of its lines to the next
}

func newChart(c *page.Canvas, slots []content.Slot) chart {
	h := chart{Canvas: c, slots: slots}
	for _, slot := range slots {
		h.efforts = append(h.efforts, max(c.Puzzles.Solved(slot).Effort, 0))
		h.levels = append(h.levels, slot.Level())
	}
	h.levels = slices.Compact(slices.Sorted(slices.Values(h.levels)))
	highest := slices.Max(h.efforts)
	h.step = roundStep(highest / effortLines)
	h.top = (highest/h.step + 1) * h.step
	unit := c.Small.Size
	frame := c.Frame.Below(headRoom * unit)
	h.plot = draw.Box(frame.X+axisRoom*unit, frame.Y, frame.W-(axisRoom+1)*unit, frame.H-footRoom*unit)
	return h
}

// roundStep is the first of 1, 2, 5, 10, 20 and so on that is at least so large.
func roundStep(least int) int {
	for power := 1; ; power *= 10 {
		for _, first := range []int{1, 2, 5} {
			if first*power >= least {
				return first * power
			}
		}
	}
}

func (h chart) draw() {
	title := h.Display.Sized(1.7 * h.Body.Size)
	h.Write(title, h.Frame.Corner().Plus(0, title.Size), draw.Left, title.Cut(h.Title, h.Frame.W))
	h.drawKey()
	h.drawEffortAxis()
	h.drawBars()
	h.drawNumberAxis()
}

func (h chart) heightOf(effort int) Length { return h.plot.H * Length(effort) / Length(h.top) }

func (h chart) barAt(index int) draw.Rect {
	pitch := h.plot.W / Length(len(h.slots))
	height := h.heightOf(h.efforts[index])
	return draw.Box(h.plot.X+Length(index)*pitch, h.plot.Bottom()-height, pitch, height)
}

// colorOf is the darker the harder the level is, which a photocopy keeps.
func (h chart) colorOf(level sudoku.Level) draw.Color {
	easier := len(h.levels) - 1 - slices.Index(h.levels, level)
	return h.Accent.Faded(100 - easier*(100-leastTint)/max(len(h.levels)-1, 1))
}

// drawKey names each level with its colour, and with the efforts that it has.
func (h chart) drawKey() {
	unit := h.Small.Size
	t := h.Small.In(draw.Black)
	room := h.plot.W / Length(max(len(h.levels), 4))
	for i, level := range h.levels {
		var efforts []int
		for index, slot := range h.slots {
			if slot.Level() == level {
				efforts = append(efforts, h.efforts[index])
			}
		}
		at := draw.Pt(h.plot.X+Length(i)*room, h.plot.Y-1.6*unit)
		h.FillRect(draw.Box(at.X, at.Y-0.8*unit, keySwatch*unit, keySwatch*unit), h.colorOf(level))
		text := fmt.Sprintf("%s %d–%d", h.Words.Level(level), slices.Min(efforts), slices.Max(efforts))
		indent := (keySwatch + labelGap) * unit
		fitting := t.Shrunk(text, room-1.5*indent, h.MinType)
		h.Write(fitting, at.Plus(indent, 0), draw.Left, fitting.Cut(text, room-1.5*indent))
	}
}

func (h chart) drawEffortAxis() {
	unit := h.Small.Size
	for effort := 0; effort <= h.top; effort += h.step {
		y := h.plot.Bottom() - h.heightOf(effort)
		h.Rule(h.plot.X, y, h.plot.W, h.Faint, h.Hairline)
		h.Write(h.Small, draw.Pt(h.plot.X-labelGap*unit, y+h.Small.CapHeight()/2), draw.Right, strconv.Itoa(effort))
	}
	name := h.Words["chart.effort"]
	t := h.Label.Shrunk(name, (axisRoom-labelGap)*unit, h.MinType)
	h.Write(t, draw.Pt(h.Frame.X, h.plot.Y-1.6*unit), draw.Left, t.Cut(name, (axisRoom-labelGap)*unit))
}

func (h chart) drawBars() {
	const widestGap, leastPartedBar = 0.18, 2 // as a share of a bar, and in points
	for _, level := range h.levels {
		var bars draw.Outline
		for index, slot := range h.slots {
			bar := h.barAt(index)
			if bar.W >= leastPartedBar {
				bar = draw.Box(bar.X+widestGap*bar.W/2, bar.Y, (1-widestGap)*bar.W, bar.H)
			}
			if slot.Level() == level && bar.H > 0 {
				bars.Rect(bar)
			}
		}
		h.Fill(&bars, h.colorOf(level))
	}
}

func (h chart) drawNumberAxis() {
	unit := h.Small.Size
	step := roundStep(len(h.slots) / numberTicks)
	for index, slot := range h.slots {
		if index == 0 || slot.Number()%step == 0 && 2*index >= step {
			at := draw.Pt(h.barAt(index).Centre().X, h.plot.Bottom()+(1+labelGap/2)*unit)
			h.Write(h.Small, at, draw.Centre, strconv.Itoa(slot.Number()))
		}
	}
	name := h.Label.Cut(h.Words["chart.number"], h.plot.W)
	h.Write(h.Label, draw.Pt(h.plot.Centre().X, h.Frame.Bottom()-unit/3), draw.Centre, name)
}

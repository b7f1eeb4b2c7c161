package page

import (
	"cmp"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// Flow collects blocks that are as wide as a page's area, and then pours them over pages.
type Flow struct {
	*Setup
	Width  Length
	Blocks []Block

	opensWithHeading bool
}

// NewFlow starts an empty flow.
func NewFlow(s *Setup) *Flow { return &Flow{Setup: s, Width: s.AreaOf(1).W} }

const (
	longestLine       = 42             // in type sizes; longer lines are hard to read
	spaceOverHeading  = 1.25           // in lines
	subheadingAtLeast = 2 * book.Point // larger than the body
)

// Measure is the width of running text.
func (f *Flow) Measure() Length { return min(f.Width, longestLine*f.Body.Size) }

// Add appends blocks.
func (f *Flow) Add(blocks ...Block) { f.Blocks = append(f.Blocks, blocks...) }

// Paragraph adds running text, after half a line of space.
func (f *Flow) Paragraph(spans draw.Spans) {
	f.Add(Lines(spans.Wrap(f.Measure()), 0, f.Leading, f.Leading/2)...)
}

// Text adds a plain paragraph.
func (f *Flow) Text(text string) { f.Paragraph(draw.Spans{{Type: f.Body, Text: text}}) }

// Heading adds a part's title at depth 1, and smaller headings at greater depths.
func (f *Flow) Heading(text string, depth int) {
	if len(f.Blocks) == 0 {
		f.opensWithHeading = true
	}
	t := f.Display
	switch {
	case depth == 2:
		t.Size = max(f.Theme.Type.Subheading.Of(f.Body.Size), f.Body.Size+subheadingAtLeast)
	case depth > 2:
		t = f.Strong
	}
	leading := f.Theme.Leading.Heading * t.Size
	for _, line := range Lines(t.WrapEvenly(text, f.Width), 0, leading, spaceOverHeading*f.Leading) {
		line.KeepWithNext = true
		f.Add(line)
	}
}

// Pour adds as many pages as the blocks need, under a running head.
func (f *Flow) Pour(doc *Document, head string) {
	area := f.AreaOf(1)
	opening := f.opensWithHeading
	for rest := f.Blocks; len(rest) > 0; opening = false {
		// A page that opens with a heading has no running head, and takes its room.
		lift := Length(0)
		if opening {
			lift = area.Y - f.FrameOf(1).Y
		}
		count := blocksOnPage(rest, area.H+lift)
		matter := Stack(rest[:count]...)
		doc.Add(&Page{
			Head:    cmp.Or(rest[0].Head, head),
			Opening: opening,
			Paint:   func(c *Canvas) { matter.Draw(c, c.Area.Corner().Plus(0, -lift)) },
		})
		rest = rest[count:]
	}
}

// blocksOnPage counts the blocks up to the last place where a page of this height may end.
// Where there is no such place, it takes all that fit, and at least one.
func blocksOnPage(blocks []Block, height Length) int {
	fitting, lastBreak := 0, 0
	used := -blocks[0].Space
	for i, b := range blocks {
		if i > 0 && used+b.Space+b.Height > height {
			break
		}
		used += b.Space + b.Height
		fitting++
		if !b.KeepWithNext || fitting == len(blocks) {
			lastBreak = fitting
		}
	}
	return cmp.Or(lastBreak, fitting)
}

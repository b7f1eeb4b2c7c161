package page

import (
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// Flow collects blocks that are as wide as a page's area, and then pours them over pages.
type Flow struct {
	*Setup
	Width  Length
	Blocks []Block

	// MayTighten lets the flow end a page earlier. Without it the number of pages stays, and so does a book's spine.
	MayTighten bool

	opensWithHeading bool
}

// NewFlow starts an empty flow.
func NewFlow(s *Setup) *Flow {
	savesPages := s.Book.StartOn == book.EitherSide || s.Printer.Screen
	return &Flow{Setup: s, Width: s.AreaOf(1).W, MayTighten: savesPages}
}

const (
	longestLine       = 42             // in type sizes; longer lines are hard to read
	spaceOverHeading  = 1.25           // in lines
	mostTitleLines    = 4              // A longer title is set plainly, so that it can run over a page.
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
	case len(t.Wrap(text, f.Width)) <= mostTitleLines:
		title := f.partTitle(text, f.Width)
		title.KeepWithNext = true
		f.Add(title.After(spaceOverHeading * f.Leading))
		return
	}
	leading := f.Theme.Leading.Heading * t.Size
	for _, line := range Lines(t.WrapEvenly(text, f.Width), 0, leading, spaceOverHeading*f.Leading) {
		line.KeepWithNext = true
		f.Add(line)
	}
}

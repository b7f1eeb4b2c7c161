package volume

import (
	"slices"
	"strconv"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
)

const (
	entryLeading   = 1.3 // in type sizes
	numbersLeading = 1.4 // for the line that gives a chapter's puzzles, in its type size
	dotsPerSize    = 22  // So many radii of a leader's dot make the type's size.
)

// spaceOverEntry follows the size of the entries' type.
var spaceOverEntry = theme.Size{Times: 0.9, Max: 11.7}

func contentsChapter(v *volume, _ int) []*chapter {
	contents := &chapter{title: v.Words["contents"]}
	contents.add = func(v *volume) { addContents(v, contents) }
	return []*chapter{contents}
}

// addContents lists the chapters that follow the contents.
func addContents(v *volume, contents *chapter) {
	flow := page.NewFlow(v.Setup)
	flow.Heading(contents.title, 1)
	for _, later := range v.chapters[slices.Index(v.chapters, contents)+1:] {
		if later.listed {
			flow.Add(contentsEntry(v, later, flow.Width))
		}
	}
	flow.Pour(v.Document, contents.title)
}

func contentsEntry(v *volume, listed *chapter, width Length) page.Block {
	t := v.Label.Sized(max(v.Body.Size, v.Theme.Type.Contents.Of(v.Body.Size)))
	lines := t.Wrap(listed.title, width-t.Width("0000")-t.Size)
	leading := entryLeading * t.Size
	height := Length(len(lines)) * leading
	if listed.numbers != "" {
		height += numbersLeading * v.Small.Size
	}
	// The chapter's page is known only by the time that this is drawn.
	paint := func(c *page.Canvas, at draw.Point) {
		baseline := c.WriteLines(lines, at.Plus(0, t.Size), draw.Left, leading) - leading
		c.Write(c.Small, draw.Pt(at.X, baseline+numbersLeading*c.Small.Size), draw.Left, listed.numbers)
		c.Write(t, draw.Pt(at.X+width, baseline), draw.Right, strconv.Itoa(v.Pages[listed.firstPage].Number))
		c.Links = append(c.Links, draw.Link{Rect: draw.Box(at.X, at.Y, width, height), Page: listed.firstPage})
		titleEnd := at.X + lines[len(lines)-1].Width()
		numberStart := at.X + width - t.Width("000")
		drawLeader(c, titleEnd+t.Size/2, numberStart-t.Size/2, baseline, t.Size)
	}
	return page.Block{Space: spaceOverEntry.Of(t.Size), Height: height, Paint: paint}
}

// drawLeader dots the way to a page number. The dots are counted from the right, so that they line up.
func drawLeader(c *page.Canvas, from, to, baseline, size Length) {
	var dots draw.Outline
	radius := max(size/dotsPerSize, c.Printer.MinLine/2)
	for x := to; x > from; x -= size / 2 {
		dots.Circle(draw.Pt(x, baseline-radius), radius)
	}
	c.Fill(&dots, c.Muted)
}

package sheet

import (
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
)

// The measures of the head, in sizes of the type that stands there.
const (
	titleRoom      = 2.4
	logoHeight     = 1.5
	subtitleRoom   = 3
	linesSpace     = 0.8 // above the lines for the name and the date
	linesHeight    = 2
	lineDrop       = 1.6
	lineLift       = 0.3 // from a line to the baseline of what is written on it
	writtenSize    = 1.1
	rulesLeading   = 1.35
	paragraphSpace = 0.45
)

// The logo, and the lines for the name and the date, as shares of the page's width.
const (
	logoShare = 0.3
	nameWidth = 0.62
	dateStart = 0.66
	dateWidth = 0.34
)

const smallestName = 6 * book.Point

// head is the title, the lines for the name and the date, the rules and any legend, with space under them.
func head(s *page.Setup, p progress, slots []content.Slot) page.Block {
	width := s.FrameOf(1).W
	text := s.Body.Sized(max(s.Body.Size, s.Theme.Type.Worksheet.Of(s.Body.Size)))
	blocks := []page.Block{
		titleLine(s, p.edition, width, text.Size),
		s.Fitted(text.In(s.Muted), s.Book.Subtitle, width, subtitleRoom*text.Size, draw.Left),
		nameAndDate(p.edition, text, width),
	}
	puzzles := make([]*book.Section, len(slots))
	for i, slot := range slots {
		puzzles[i] = slot.Section
	}
	for _, paragraph := range teach.SheetRules(s.Words, puzzles, p.shownBefore+1) {
		lines := page.Entry(s, text, paragraph.Subject, paragraph.Text).Wrap(width)
		blocks = append(blocks, page.Lines(lines, 0, rulesLeading*text.Size, paragraphSpace*text.Size)...)
	}
	blocks = append(blocks, legendLines(s, text, puzzles, p.shownBefore+1)...)
	all := page.Stack(blocks...)
	all.Height += text.Size
	return all
}

// titleLine has the title at the left and, at least a gap away, a numbered copy's code and the logo.
func titleLine(s *page.Setup, edition *book.Edition, width, gap Length) page.Block {
	logo, logoWidth := s.Logo(logoShare*width, logoHeight*s.Display.Size, draw.Right)
	logo = logo.Indented((1 - logoShare) * width)
	if logoWidth > 0 {
		width -= logoWidth + gap
	}
	code := s.Words.SheetCode(edition)
	title := s.Fitted(s.Display, s.Title, width-s.Label.Width(code)-gap, titleRoom*s.Display.Size, draw.Left)
	return page.Block{Height: max(title.Height, logo.Height), Paint: func(c *page.Canvas, at draw.Point) {
		title.Draw(c, at)
		logo.Draw(c, at)
		c.Write(c.Label, at.Plus(width, page.FittedBaselineDrop*c.Display.Size), draw.Right, code)
	}}
}

func nameAndDate(edition *book.Edition, t draw.Type, width Length) page.Block {
	paint := func(c *page.Canvas, at draw.Point) {
		nameLine := draw.Box(at.X, at.Y, nameWidth*width, lineDrop*t.Size)
		dateLine := draw.Box(at.X+dateStart*width, at.Y, dateWidth*width, lineDrop*t.Size)
		drawField(c, nameLine, t, c.Words["sheet.name"], edition.Name)
		drawField(c, dateLine, t, c.Words["sheet.date"], c.Words.EditionDate(edition))
	}
	return page.Block{Space: linesSpace * t.Size, Height: linesHeight * t.Size, Paint: paint}
}

// drawField draws a label and a line to write on, with what is known already written on it.
func drawField(c *page.Canvas, field draw.Rect, t draw.Type, label, value string) {
	baseline := field.Bottom() - lineLift*t.Size
	start := c.Write(t.In(c.Muted), draw.Pt(field.X, baseline), draw.Left, label) + t.Size/2
	c.Rule(field.X+start, field.Bottom(), field.W-start, c.Muted, c.Hairline)
	room := field.W - start - t.Size/3
	written := c.Strong.Sized(writtenSize*t.Size).Shrunk(value, room, c.AtLeast(smallestName))
	c.Write(written, draw.Pt(field.Right()-room, baseline), draw.Left, written.Cut(value, room))
}

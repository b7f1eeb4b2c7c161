package cover

import (
	"cmp"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// The printer puts the barcode here.
const (
	barcodeWidth  = 2 * in
	barcodeHeight = 1.2 * in
	barcodeClear  = 0.25 * in // from the spine, the trim and any text
)

const (
	smallestBlurb  = 8 * book.Point
	shrinkStep     = 0.94
	backTitleShare = 0.2 // the most that the title takes of the room
	mostListed     = 12  // With more sections than this, none is listed.
)

// The measures of the back, in sizes of the blurb's type.
const (
	backTitleSize = 2
	listSpace     = 1.8
	rowSpace      = 0.3
	rowHeight     = 1.7
	rowDrop       = 1.35
)

func (c cover) barcodeArea() draw.Rect {
	x := c.back.Right() - barcodeClear - barcodeWidth
	y := c.back.Bottom() - barcodeClear - barcodeHeight
	return draw.Box(x, y, barcodeWidth, barcodeHeight)
}

// roomOnBack is the height that the back has for text, above the barcode.
func (c cover) roomOnBack() Length { return c.back.H - c.safe - barcodeHeight - 2*barcodeClear }

// backText is as large as fits the room. At its smallest it may still be too tall.
func backText(c cover) page.Block {
	width := c.back.W - 2*c.safe
	size := max(c.Theme.Cover.Blurb.Of(width), c.Book.Style.MinType)
	for {
		text := backTextIn(c, size, width)
		size *= shrinkStep
		if text.Height <= c.roomOnBack() || size < smallestBlurb {
			return text
		}
	}
}

// backTextIn is the title, the blurb and the list of sections, in type of this size.
func backTextIn(c cover, size, width Length) page.Block {
	title := c.Display.Sized(backTitleSize * size).In(c.ink)
	blocks := []page.Block{c.Fitted(title, c.Title, width, backTitleShare*c.roomOnBack(), draw.Left)}

	body := c.Body.Sized(size).In(c.ink)
	blurb := cmp.Or(c.Book.Cover.Blurb, c.Words["cover.blurb"])
	blocks = append(blocks, page.Lines(body.Wrap(blurb, width), 0, c.Theme.Leading.Body*size, size)...)

	if len(c.edition.Sections) <= mostListed {
		space := listSpace * size
		for i := range c.edition.Sections {
			blocks = append(blocks, sectionRow(c, &c.edition.Sections[i], body, width).After(space))
			space = rowSpace * size
		}
	}
	return page.Stack(blocks...)
}

// sectionRow has a section's level mark, its title and its count, under a rule.
func sectionRow(c cover, section *book.Section, body draw.Type, width Length) page.Block {
	size := body.Size
	return page.Block{Height: rowHeight * size, Paint: func(canvas *page.Canvas, at draw.Point) {
		canvas.Rule(at.X, at.Y, width, c.soft, c.Hairline)
		at.Y += rowDrop * size
		lastLevel := section.Levels[len(section.Levels)-1]
		page.DrawLevelMark(canvas, at, size, lastLevel, c.ink)
		markWidth := page.LevelMarkWidth(c.Setup, size)
		countWidth := canvas.Write(body, at.Plus(width, 0), draw.Right, c.Words.Count(len(section.Levels)))

		name := c.Label.Sized(size).In(c.ink)
		room := width - (countWidth + markWidth + 2*size)
		canvas.Write(name, at.Plus(markWidth+size, 0), draw.Left, name.Cut(c.Words.SectionTitle(section), room))
	}}
}

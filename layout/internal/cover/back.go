package cover

import (
	"cmp"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/markdown"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/words"
)

// The printer puts the barcode here.
const (
	barcodeWidth  = 2 * in
	barcodeHeight = 1.2 * in
	barcodeClear  = 0.25 * in // from the spine, the trim and any text
)

const (
	smallestBlurb  = 8 * book.Point
	leastRoomy     = 0.8 // To make room for more, the blurb shrinks to this share of its size.
	shrinkStep     = 0.95
	backTitleShare = 0.2      // the most that the title takes of the room
	plateClear     = 0.2 * in // from the barcode
	plateMargin    = 0.28 * in
)

// The measures of the back, in sizes of the blurb's type.
const (
	backTitleSize = 2.3
	leastBackGap  = 1.3
	mostBackGap   = 2.6
)

func (c cover) barcodeArea() draw.Rect {
	x := c.back.Right() - barcodeClear - barcodeWidth
	y := c.back.Bottom() - barcodeClear - barcodeHeight
	return draw.Box(x, y, barcodeWidth, barcodeHeight)
}

// back is the room for the back's text, and its colours.
type back struct {
	cover
	room        draw.Rect
	ink, bright draw.Color
	blurb       *markdown.Text
}

// planBack sets the title, the blurb, what is inside and some grids, and returns what draws them.
func planBack(c cover, chosen layout) func(*page.Canvas) {
	plate := c.back.Inset(plateMargin)
	plate.H = c.barcodeArea().Y - plateClear - plate.Y
	ground := c.ground
	switch {
	case chosen.lightBack:
		ground = c.light
	case c.art.wrap != nil:
		ground = c.art.wrap.shadeOf(plate)
	}
	b := back{
		cover:  c,
		room:   plate.Inset(min(0.06*plate.W, 0.05*plate.H)),
		ink:    c.inkOn(ground),
		bright: ground.Ink(c.highlight, c.ground, c.light, c.dark),
		blurb:  parseBlurb(c),
	}
	blocks := b.fill()
	logo := planLogo(c)
	return func(canvas *page.Canvas) {
		if c.art.wrap == nil && chosen.decorate != nil {
			chosen.decorate(canvas, c)
		}
		if c.art.wrap != nil || chosen.lightBack {
			drawPlate(canvas, c, plate, ground)
		}
		blocks.Draw(canvas, b.room.Corner().Plus(0, (b.room.H-blocks.Height)/2))
		canvas.FillRect(c.barcodeArea(), draw.White)
		logo(canvas)
	}
}

// parseBlurb keeps each line break, which Markdown by itself would take for a space.
func parseBlurb(c cover) *markdown.Text {
	usual := c.Words["cover.blurb"]
	if c.Book.Design == book.Activity {
		usual = c.Words["kids.blurb"] + "\n\n" + c.Words["kids.blurb.parents"]
	}
	source := cmp.Or(c.Book.Cover.Blurb, usual)
	return markdown.Parse(book.Part{Markdown: strings.ReplaceAll(source, "\n", "  \n")}, c.Words, "cover.blurb")
}

// fill has as much as fits the room. A long blurb first takes the place of the grids, and then of the list.
func (b back) fill() page.Block {
	largest := max(b.Theme.Cover.Blurb.Of(b.room.W), b.Book.Style.MinType)
	for _, try := range []struct {
		title, list, samples bool
		least                Length
	}{
		{true, true, true, max(leastRoomy*min(largest, b.Theme.Cover.Blurb.Of(b.room.W)), smallestBlurb)},
		{true, true, false, max(leastRoomy*leastRoomy*largest, smallestBlurb)},
		{true, false, false, smallestBlurb},
		{false, false, false, b.AtLeast(smallestSpineType)},
	} {
		for size := largest; size >= try.least; size *= shrinkStep {
			var blocks []page.Block
			if try.title {
				blocks = append(blocks, b.heading(size))
			}
			look := markdown.Look{Width: b.room.W, Size: size, Color: b.ink}
			blocks = append(blocks, page.Stack(b.blurb.Blocks(b.Setup, look)...))
			if try.list {
				blocks = append(blocks, b.inside(size))
			}
			left := b.room.H - spaced(blocks, leastBackGap*size).Height
			if try.samples {
				samples := b.samples(size, left-leastBackGap*size)
				if samples.Paint == nil {
					continue
				}
				blocks = append(blocks, samples)
			}
			if spare := b.room.H - spaced(blocks, 0).Height; left >= 0 {
				return spaced(blocks, min(spare/Length(max(len(blocks)-1, 1)), mostBackGap*size))
			}
		}
	}
	b.Found.Refuse("cover.blurb", "the blurb does not fit the back cover; shorten it")
	return page.Block{}
}

// spaced stacks blocks with the same gap between all.
func spaced(blocks []page.Block, gap Length) page.Block {
	apart := make([]page.Block, len(blocks))
	for i, block := range blocks {
		apart[i] = block.After(gap)
	}
	return page.Stack(apart...)
}

// heading is the series and the title.
func (b back) heading(size Length) page.Block {
	align := b.Theme.Headings.Align.Point()
	series := words.JoinLabels(b.Book.Series.Name, b.Words.Volume(b.Book.Series), b.printSize())
	title := b.Display.Sized(backTitleSize * size).In(b.bright)
	return page.Stack(
		b.Fitted(b.Strong.Sized(size).In(b.ink), series, b.room.W, 3*size, align),
		b.Fitted(title, b.Title, b.room.W, backTitleShare*b.room.H, align),
	)
}

// planLogo puts the logo on white, beside the barcode, since it was drawn for white paper.
func planLogo(c cover) func(*page.Canvas) {
	const padding, tallest = 0.11 * in, 0.62 * in
	barcode := c.barcodeArea()
	widest := min(barcode.X-barcodeClear-plateMargin, barcodeWidth) - 3*padding
	if widest <= 0 {
		return func(*page.Canvas) {}
	}
	logo, width := c.LogoIn(c.inColor(), widest, tallest, draw.Left)
	height := logo.Height + 2*padding
	plate := draw.Box(plateMargin+padding, barcode.Centre().Y-height/2, width+2*padding, height)
	return func(canvas *page.Canvas) {
		if width > 0 {
			canvas.Fill(new(draw.Outline).RoundRect(plate, padding), draw.White)
			logo.Draw(canvas, plate.Corner().Plus(padding, (plate.H-logo.Height)/2))
		}
	}
}

package pages

import (
	"math"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

const (
	coverBleed   = 0.125 * in
	spineClear   = 0.0625 * in // between the spine's text and each fold
	barcodeClear = 0.25 * in
	barcodeW     = 2 * in
	barcodeH     = 1.2 * in
)

// cover is a paperback's back, spine and front, side by side.
type cover struct {
	*book.Edition
	back, spine, front draw.Rect
	safe               Length     // between text and any edge
	ground, ink, soft  draw.Color // the background, the text, and a tone between them
	picture            *draw.Picture
	spineText          bool
}

// planCover turns the plan of an interior into that of its cover.
func (p *Plan) planCover() {
	pages, trim, b := len(p.Pages)/len(p.Book.Editions), p.size, p.Book
	pages += pages % 2
	spine := b.Cover.Spine
	if spine == 0 {
		spine = Length(pages) * p.Printer.spinePerPage.on(b.Cover.Paper)
	}
	if spine == 0 {
		p.refuse("parts", "the spine's width is not known for %s; take it for %d pages from the printer's spine calculator, "+
			"and write cover: {spine: 0.25in}; or leave the cover out", p.Printer.Name, pages)
		return
	}
	c := cover{
		back: draw.Box(0, 0, trim.Width, trim.Height), spine: draw.Box(trim.Width, 0, spine, trim.Height),
		front: draw.Box(trim.Width+spine, 0, trim.Width, trim.Height), safe: max(0.5*in, 0.09*min(trim.Width, trim.Height)),
		ground: Accent(b.Style), ink: draw.White, spineText: pages >= p.Printer.spineTextPages,
	}
	if c.soft = c.ground.Faded(30); c.ground.Lightness() > 150 {
		c.ink, c.soft = draw.Black, draw.Black
	}
	p.loadCoverPicture(&c)
	p.size, p.bleed, p.Pages = book.Size{Width: 2*trim.Width + spine, Height: trim.Height}, coverBleed, nil
	// The cover is in colour, and no margin of the interior binds it.
	p.accent, p.minType = Legible(c.ground), p.Printer.minType
	p.Facts = nil
	p.fact("spine of %s in (%s) for %d pages; with its bleed the cover is %s x %s in", spine.In(in, 4), spine, pages,
		(p.size.Width+2*coverBleed).In(in, 4), (p.size.Height+2*coverBleed).In(in, 4))
	for p.edition = range b.Editions {
		c := c
		c.Edition = &b.Editions[p.edition]
		blurb := p.backText(&c)
		if blurb.height > c.aboveBarcode() {
			p.refuse("cover.blurb", "the blurb does not fit the back cover; shorten it")
		}
		front := p.frontText(&c)
		p.add(&Page{unframed: true, paint: func(canvas *canvas) { canvas.cover(&c, blurb, front) }})
	}
}

func (p *Plan) loadCoverPicture(c *cover) {
	if p.Book.Cover.Image == nil {
		return
	}
	picture, err := draw.DecodePicture(p.Book.Cover.Image, false)
	if err != nil {
		p.refuse("cover.image", "the cover's image cannot be used: %v", err)
		return
	}
	area, pixels := c.frontWithBleed(), picture.Bounds().Size()
	needed := func(side Length) int { return int(math.Round(float64(side / in * printDPI))) }
	if pixels.X < needed(area.W) || pixels.Y < needed(area.H) {
		p.refuse("cover.image", "at %d by %d pixels the cover's image has %d dpi; for %d dpi with its bleed it needs %d by %d",
			pixels.X, pixels.Y, int(min(Length(pixels.X)*in/area.W, Length(pixels.Y)*in/area.H)), printDPI, needed(area.W), needed(area.H))
	}
	c.picture = picture.Cropped(area.W, area.H)
}

func (c *cover) frontWithBleed() draw.Rect {
	return draw.Box(c.front.X, -coverBleed, c.front.W+coverBleed, c.front.H+2*coverBleed)
}

// aboveBarcode is the height that the back has for text.
func (c *cover) aboveBarcode() Length { return c.back.H - c.safe - barcodeH - 2*barcodeClear }

// backText is the title, the blurb and the list of sections, as large as fits above the barcode.
func (p *Plan) backText(c *cover) (whole block) {
	width, room := c.back.W-2*c.safe, c.aboveBarcode()
	text := p.Book.Cover.Blurb
	if text == "" {
		text = p.Words["cover.blurb"]
	}
	for size := max(clamp(width/26, 10, 15), p.Book.Style.MinType); ; size *= 0.94 {
		body := p.body.Sized(size).In(c.ink)
		f := &flow{Plan: p, width: width, blocks: []block{p.fitted(p.display.Sized(2*size).In(c.ink), p.Title, width, 0.2*room, 0, draw.Left)}}
		f.lines(body.Wrap(text, width), 0, 1.42*size, size, false)
		for i := 0; i < len(c.Sections) && len(c.Sections) <= 12; i++ {
			s, space := &c.Sections[i], 0.3*size
			if i == 0 {
				space = 1.8 * size
			}
			f.blocks = append(f.blocks, block{space: space, height: 1.7 * size, paint: func(canvas *canvas, at draw.Point) {
				canvas.Rule(at.X, at.Y, width, c.soft, canvas.hairline)
				at.Y += 1.35 * size
				canvas.meter(at, size, s.Levels[len(s.Levels)-1], c.ink)
				used := canvas.Write(body, at.Plus(width, 0), draw.Right, p.Words.Count(len(s.Levels))) + meterWidth(size) + 2*size
				name := p.label.Sized(size).In(c.ink)
				canvas.Write(name, at.Plus(meterWidth(size)+size, 0), draw.Left, name.Cut(p.sectionTitle(s), width-used))
			}})
		}
		whole = block{height: stackHeight(f.blocks), paint: func(canvas *canvas, at draw.Point) { canvas.stack(f.blocks, at) }}
		if whole.height <= room || size*0.94 < 8 {
			return whole
		}
	}
}

// coverFront is the text above and below the grid.
type coverFront struct{ above, below []block }

func (p *Plan) frontText(c *cover) coverFront {
	width, unit := c.front.W-2*c.safe, min(c.front.W, 0.7*c.front.H)
	centred := func(t draw.Type, size Length, color draw.Color, text string, height, space Length) block {
		return p.fitted(t.Sized(max(size, 9)).In(color), text, width, height*c.front.H, space, draw.Centre)
	}
	return coverFront{
		above: []block{
			centred(p.display, unit/6.4, c.ink, p.Title, 0.27, 0),
			centred(p.body, unit/27, c.soft, p.Book.Subtitle, 0.07, unit/60),
		},
		below: []block{
			centred(p.strong, unit/24, c.ink, p.summary(c.Edition), 0.05, 0),
			centred(p.body, unit/28, c.soft, p.Book.Author, 0.06, unit/28),
		},
	}
}

func (canvas *canvas) cover(c *cover, blurb block, front coverFront) {
	canvas.FillRect(draw.Box(0, 0, canvas.Width, canvas.Height).Inset(-coverBleed), c.ground)
	blurb.paint(canvas, c.back.Inset(c.safe).Corner())
	canvas.FillRect(draw.Box(c.back.Right()-barcodeClear-barcodeW, c.back.Bottom()-barcodeClear-barcodeH, barcodeW, barcodeH), draw.White)
	canvas.spine(c)
	if c.picture != nil {
		canvas.Items = append(canvas.Items, &draw.Image{Rect: c.frontWithBleed(), Picture: c.picture})
		return
	}
	area := c.front.Inset(c.safe)
	gap := area.H / 22
	spare := area.H - stackHeight(front.above) - stackHeight(front.below) - 2*gap
	side := min(spare, 0.9*area.W)
	at := area.Corner().Plus(0, (spare-side)/2)
	canvas.stack(front.above, at)
	at.Y += stackHeight(front.above) + gap
	canvas.coverGrid(draw.Box(area.Centre().X-side/2, at.Y, side, side), c)
	canvas.stack(front.below, at.Plus(0, side+gap))
}

// coverGrid shows a puzzle from the book's largest section on a white card, with its givens tinted.
func (canvas *canvas) coverGrid(square draw.Rect, c *cover) {
	card := square.Inset(square.W / 36)
	puzzle, shown := teach.Sample(), &book.Section{Kind: sudoku.Kind{Size: 9}}
	for i := range c.Sections {
		s := &c.Sections[i]
		if len(s.Levels) > len(shown.Levels) && canvas.lookFor(s).SmallestType(s.Kind, canvas.cellOf(gridUse{Section: s}, card.W), false) >= canvas.minType {
			puzzle, shown = canvas.puzzle(s, 0).Puzzle, s
		}
	}
	look := canvas.lookFor(shown)
	look.Medium, look.MinType, look.Ink = look.Bold, canvas.minType, canvas.accent
	look.ShadeGivens, look.Shade = true, c.ground.Faded(max(16, c.ground.Lightness()/4))
	canvas.FillRect(square, draw.White)
	look.Draw(canvas.Page, look.Fit(card.Corner(), card.W, shown.Kind.Width()), puzzle, nil)
}

// Package cover is the design of a paperback's cover: its back, spine and front on one page.
//
// Plan takes a job and the number of pages that the interior has, from which the spine's width follows.
// It knows nothing else of the interior. A theme picks one of the fronts in layouts, each of which has a file.
// They share the words of facts.go, the lettering, and the drawings of figures.go and grid.go.
//
// A cover is first seen 160 pixels wide. So each front sets the word "Sudoku", the count, the level, "Large
// print" and the volume's number large, and gives its grid the room that is left.
package cover

import (
	"context"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
)

// Length is a distance in points.
type Length = book.Length

const (
	in = book.Inch

	bleed = 0.125 * in

	// widestFront is the share of its height beyond which a front gets no larger type.
	widestFront = 0.68
)

// safeMargin lies between text and any edge or fold. It follows the page's short side.
var safeMargin = theme.Size{Times: 0.07, Min: 0.375 * in}

// layout is one way to arrange a cover.
type layout struct {
	front func(*page.Canvas, cover)

	// decorate draws on the back before its text, and may be nil.
	decorate func(*page.Canvas, cover)
	// lightBack puts the back's text on the light colour.
	lightBack bool
}

var layouts = map[string]layout{
	"card":     {front: drawCardFront, decorate: decorateCardBack},
	"blocks":   {front: drawBlocksFront, lightBack: true},
	"frame":    {front: drawFrameFront, decorate: decorateFrameBack},
	"burst":    {front: drawBurstFront, decorate: decorateBurstBack, lightBack: true},
	"masthead": {front: drawMastheadFront, lightBack: true},
}

// cover is one edition's back, spine and front, side by side.
type cover struct {
	*page.Setup
	palette
	facts
	edition *book.Edition

	back, spine, front draw.Rect
	safe               Length
	unit               Length // The fronts' measures are in hundredths of the width of an upright book.
	art                art
	hasSpineText       bool
}

// palette is the colours of one volume.
type palette struct {
	ground, deep           draw.Color // the volume's own, and a darker shade of it
	highlight, light, dark draw.Color
}

func newPalette(colors theme.Cover, volume int) palette {
	const deepShade, leastStandingOut = 42, 1.35
	p := palette{highlight: colors.Highlight, light: colors.Light, dark: colors.Dark}
	p.ground = colors.Colors[max(volume-1, 0)%len(colors.Colors)]
	p.deep = p.ground.Mixed(draw.Black, deepShade)
	if p.highlight.Contrast(p.ground) < leastStandingOut {
		p.highlight = p.light // The user's colour is much like the theme's highlight.
	}
	return p
}

// inkOn is the colour of plain text on another.
func (p palette) inkOn(ground draw.Color) draw.Color { return ground.Ink(p.light, p.dark) }

// brightOn is the colour of text that is to stand out.
func (p palette) brightOn(ground draw.Color) draw.Color {
	return ground.Ink(p.highlight, p.light, p.dark)
}

// pattern is a tone of the ground that takes nothing from the contrast of the text on it.
func (p palette) pattern() draw.Color {
	const toneOfDark, toneOfLight = 16, 22
	if p.inkOn(p.ground).Luminance() > p.ground.Luminance() {
		return p.ground.Mixed(draw.Black, toneOfDark)
	}
	return p.ground.Mixed(draw.White, toneOfLight)
}

// Plan plans a cover for each edition, around an interior of so many pages.
func Plan(ctx context.Context, job page.Job, pages int) *page.Document {
	pages += pages % 2 // A leaf has two pages.
	doc := page.NewDocument(job, page.LooseFormat(job.Theme), pages)
	spine := job.Printer.Spine(job.Book.Cover, pages)
	if spine == 0 {
		job.Found.Refuse("parts", "the spine's width is not known for %s; take it for %d pages from the printer's "+
			"spine calculator, and write cover: {spine: 0.25in}; or leave the cover out", job.Printer.Name, pages)
		return doc
	}
	shared := newCover(doc.Setup, spine)
	shared.hasSpineText = pages >= job.Printer.SpineTextPages
	shared.art = loadArt(shared)

	doc.Trim.Width = 2*doc.Trim.Width + spine
	doc.Bleed = bleed
	// A cover is in colour even where the interior is not, and large print asks nothing of it.
	doc.Accent = shared.ground.Legible()
	doc.MinType = job.Printer.MinType
	job.Found.Fact("spine of %s in (%s) for %d pages; with its bleed the cover is %s x %s in",
		spine.In(in, 4), spine, pages, (doc.Trim.Width+2*bleed).In(in, 4), (doc.Trim.Height+2*bleed).In(in, 4))

	if size, _ := shared.spineType(); size == 0 {
		job.Found.Fact("the spine is too thin for text")
	}

	for _, edition := range doc.Editions(ctx) {
		own := shared
		own.edition = edition
		own.facts = newFacts(doc.Setup, edition)
		doc.Add(&page.Page{Outside: true, Paint: own.painter()})
	}
	return doc
}

func newCover(s *page.Setup, spine Length) cover {
	trim := s.Trim
	return cover{
		Setup:   s,
		palette: newPalette(s.Theme.Cover, s.Book.Series.Volume),
		back:    draw.Box(0, 0, trim.Width, trim.Height),
		spine:   draw.Box(trim.Width, 0, spine, trim.Height),
		front:   draw.Box(trim.Width+spine, 0, trim.Width, trim.Height),
		safe:    safeMargin.Of(page.ShortSide(trim)),
		unit:    min(trim.Width, widestFront*trim.Height) / 100,
	}
}

// frontWithBleed is all that the front fills.
func (c cover) frontWithBleed() draw.Rect {
	return draw.Box(c.front.X, -bleed, c.front.W+bleed, c.front.H+2*bleed)
}

// withBleed is all that the cover fills.
func (c cover) withBleed() draw.Rect { return c.back.Union(c.front).Inset(-bleed) }

// strip is the front from edge to edge, between two heights.
func (c cover) strip(top, bottom Length) draw.Rect {
	return draw.Box(c.front.X, top, c.front.W+bleed, bottom-top)
}

// painter sets the back's text, and returns what draws the cover.
func (c cover) painter() func(*page.Canvas) {
	chosen := layouts[c.Theme.Cover.Layout]
	back := planBack(c, chosen)
	return func(canvas *page.Canvas) {
		if c.art.wrap != nil {
			c.art.wrap.draw(canvas)
		} else {
			canvas.FillRect(c.withBleed(), c.ground)
		}
		switch {
		case c.art.image != nil:
			c.art.image.draw(canvas)
		case c.art.behindType() != nil:
			drawArtFront(canvas, c)
		default:
			chosen.front(canvas, c)
			// The front's drawings may run over its fold, and are cut off there.
			canvas.FillRect(draw.Box(-bleed, -bleed, bleed+c.front.X, c.front.H+2*bleed), c.ground)
		}
		back(canvas)
		canvas.Unmirrored(c.spine, func() { drawSpine(canvas, c) })
	}
}

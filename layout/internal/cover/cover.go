// Package cover is the design of a paperback's cover: its back, spine and front on one page.
//
// Plan takes a job and the number of pages that the interior has, from which the spine's width follows.
// It knows nothing else of the interior. back.go, spine.go and front.go each draw their part.
package cover

import (
	"context"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
)

// Length is a distance in points.
type Length = book.Length

const (
	in = book.Inch

	bleed = 0.125 * in

	// lightGround is the lightness above which a cover's text is black.
	lightGround = 150
)

// safeMargin lies between text and any edge or fold. It follows the page's short side.
var safeMargin = theme.Size{Times: 0.09, Min: 0.5 * in}

// cover is one edition's back, spine and front, side by side.
type cover struct {
	*page.Setup
	edition *book.Edition

	back, spine, front draw.Rect
	safe               Length
	ground, ink, soft  draw.Color // the background, the text, and a tone between them
	picture            *picture.Picture
	hasSpineText       bool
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
	shared.picture = loadPicture(shared)
	if shared.picture != nil {
		job.Pictures[shared.picture] = true
	}

	doc.Trim.Width = 2*doc.Trim.Width + spine
	doc.Bleed = bleed
	// A cover is in colour even where the interior is not, and large print asks nothing of it.
	doc.Accent = shared.ground.Legible()
	doc.MinType = job.Printer.MinType
	job.Found.Fact("spine of %s in (%s) for %d pages; with its bleed the cover is %s x %s in",
		spine.In(in, 4), spine, pages, (doc.Trim.Width+2*bleed).In(in, 4), (doc.Trim.Height+2*bleed).In(in, 4))

	for _, edition := range doc.Editions(ctx) {
		own := shared
		own.edition = edition
		doc.Add(&page.Page{Outside: true, Paint: own.painter()})
	}
	return doc
}

func newCover(s *page.Setup, spine Length) cover {
	trim := s.Trim
	c := cover{
		Setup:  s,
		back:   draw.Box(0, 0, trim.Width, trim.Height),
		spine:  draw.Box(trim.Width, 0, spine, trim.Height),
		front:  draw.Box(trim.Width+spine, 0, trim.Width, trim.Height),
		safe:   safeMargin.Of(page.ShortSide(trim)),
		ground: s.Theme.AccentFor(s.Book.Style),
		ink:    draw.Black,
		soft:   draw.Black,
	}
	if c.ground.Lightness() <= lightGround {
		c.ink = draw.White
		c.soft = c.ground.Faded(s.Theme.Tints.CoverText)
	}
	return c
}

// painter sets the cover's text, and returns what draws it.
func (c cover) painter() func(*page.Canvas) {
	back := backText(c)
	if back.Height > c.roomOnBack() {
		c.Found.Refuse("cover.blurb", "the blurb does not fit the back cover; shorten it")
	}
	above, below := frontText(c)
	return func(canvas *page.Canvas) {
		canvas.FillRect(draw.Box(0, 0, canvas.Width, canvas.Height).Inset(-bleed), c.ground)
		back.Draw(canvas, c.back.Inset(c.safe).Corner())
		canvas.FillRect(c.barcodeArea(), draw.White)
		canvas.Unmirrored(c.spine, func() { drawSpine(canvas, c) })
		if c.picture != nil {
			canvas.Items = append(canvas.Items, &draw.Image{Rect: c.frontWithBleed(), Picture: c.picture})
			return
		}
		drawFront(canvas, c, above, below)
	}
}

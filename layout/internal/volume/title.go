package volume

import (
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// displayUnit is the measure for type on a page of a few large words. On a page that is
// wide for its height, it follows the height, so that the words do not crowd it.
func displayUnit(frame draw.Rect) Length {
	const widestShape = 0.75 // the width over the height
	return min(frame.W, widestShape*frame.H)
}

// The title page's text takes so much of the frame's width, and each line at most so much of its height.
const (
	titleWidth     = 0.9
	titleHeight    = 0.28
	subtitleHeight = 0.12
	summaryHeight  = 0.1
	editionHeight  = 0.08
	authorHeight   = 0.1
)

// So many of each gap make a display unit.
const (
	subtitleGapsPerUnit = 40
	editionGapsPerUnit  = 50
	groupGapsPerUnit    = 11
)

const (
	smallestOrnament = 20 * book.Millimetre
	ornamentShare    = 0.85 // the most that the ornament takes of the height that the text leaves
	gapUnderOrnament = 0.7  // as a share of the gap between groups

	// The height that is still left goes above the title and under the author in these shares.
	spareOverTitle   = 0.55
	spareUnderAuthor = 0.1
)

func titleChapter(v *volume, _ int) []*chapter {
	return []*chapter{{title: v.EditionTitle(v.edition), add: addTitlePage}}
}

func addTitlePage(v *volume) {
	frame := v.FrameOf(1)
	width := titleWidth * frame.W
	unit := displayUnit(frame)
	sizes := v.Theme.TitlePage
	centred := func(t draw.Type, size Length, text string, heightShare Length) page.Block {
		return v.Fitted(t.Sized(v.AtLeast(size)), text, width, heightShare*frame.H, draw.Centre)
	}
	details := max(sizes.Details.Of(unit), v.Small.Size)
	title := centred(v.Display, sizes.Title.Of(unit), v.Title, titleHeight)
	subtitle := centred(v.Body.In(v.Muted), max(sizes.Subtitle.Of(unit), v.Body.Size), v.Book.Subtitle, subtitleHeight)
	summary := centred(v.Label, details, v.Words.Summary(content.LevelsOf(v.edition.Sections)), summaryHeight)
	edition := centred(v.Body, details, v.Words.EditionName(v.edition), editionHeight)
	author := centred(v.Body, max(sizes.Author.Of(unit), v.Body.Size), v.Book.Author, authorHeight)
	above := page.Stack(title, subtitle.After(unit/subtitleGapsPerUnit))
	below := page.Stack(summary, edition.After(unit/editionGapsPerUnit))

	gap := unit / groupGapsPerUnit
	free := frame.H - above.Height - below.Height - author.Height - 3*gap
	side := min(sizes.Ornament.Of(unit), ornamentShare*free)
	if side < smallestOrnament {
		side = 0
	}
	spare := free - side
	v.Add(&page.Page{Paint: func(c *page.Canvas) {
		at := c.Frame.Corner().Plus((frame.W-width)/2, max(spareOverTitle*spare, 0))
		above.Draw(c, at)
		at.Y += above.Height + gap
		if side > 0 {
			drawOrnament(c, draw.Box(c.Frame.Centre().X-side/2, at.Y, side, side), ornamentPuzzle(c, v.edition))
			at.Y += side + gapUnderOrnament*gap
		}
		below.Draw(c, at)
		author.Draw(c, draw.Pt(at.X, c.Frame.Bottom()-author.Height-max(spareUnderAuthor*spare, book.Point)))
	}})
}

package volume

import (
	"cmp"
	"strconv"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/markdown"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

const (
	dedicationLines     = 3   // A lone paragraph of up to so many lines is a dedication.
	dedicationWidth     = 0.8 // as a share of the frame's
	dedicationHeight    = 0.6 // at most, as a share of the frame's
	spareOverDedication = 0.3 // the share of the spare height that goes above it
)

// textChapter is a user's own pages.
func textChapter(v *volume, index int) []*chapter {
	text := v.texts[index]
	if text == nil {
		text = markdown.Parse(v.Book.Parts[index], v.Words, "parts."+strconv.Itoa(index))
		v.texts[index] = text
	}
	title := text.Title()
	return []*chapter{{title: title, listed: title != "", add: func(v *volume) { addText(v, text) }}}
}

func addText(v *volume, text *markdown.Text) {
	flow := page.NewFlow(v.Setup)
	text.Set(flow)
	paragraph, isAlone := text.LoneParagraph()
	if isAlone && len(flow.Blocks) <= dedicationLines {
		addDedication(v, paragraph)
		return
	}
	flow.Pour(v.Document, cmp.Or(text.Title(), v.Title))
}

// addDedication sets a few words alone on a page.
func addDedication(v *volume, text string) {
	frame := v.FrameOf(1)
	width := dedicationWidth * frame.W
	italic := v.Italic.Sized(v.Theme.Type.Dedication.Of(v.Body.Size))
	lines := v.Fitted(italic, text, width, dedicationHeight*frame.H, draw.Centre)
	v.Add(&page.Page{Paint: func(c *page.Canvas) {
		lines.Draw(c, c.Frame.Corner().Plus((frame.W-width)/2, spareOverDedication*(frame.H-lines.Height)))
	}})
}

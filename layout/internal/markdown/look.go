package markdown

import (
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// Look is how a text is set where the style of the book's pages does not apply.
type Look struct {
	Width Length
	Size  Length     // of running text; the leading and the headings follow it
	Color draw.Color // of all text and lines
}

// headingInLook is the size of the largest heading, in sizes of the running text.
const headingInLook = 1.6

// Blocks sets the text in a look, with the setup's fonts, and records what cannot be set.
func (t *Text) Blocks(s *page.Setup, look Look) []page.Block {
	own := *s
	own.Leading = s.Leading * look.Size / s.Body.Size
	for _, role := range []*draw.Type{&own.Body, &own.Strong, &own.Italic, &own.Small, &own.Label} {
		*role = role.Sized(look.Size).In(look.Color)
	}
	own.Display = s.Display.Sized(headingInLook * look.Size).In(look.Color)
	own.Accent, own.Muted, own.Faint = look.Color, look.Color, look.Color
	flow := &page.Flow{Setup: &own, Width: look.Width}
	t.Set(flow)
	for i, block := range flow.Blocks {
		flow.Blocks[i].Paint = func(c *page.Canvas, at draw.Point) {
			inLook := *c
			inLook.Setup = &own
			block.Draw(&inLook, at)
		}
	}
	return flow.Blocks
}

package render

import (
	"bytes"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

func (p *pdfWriter) text(t *draw.Text) {
	if !p.fonts[t.Font] {
		p.register(t.Font)
	}
	if p.Err() {
		return // fpdf has no font to write with.
	}
	if t.Font != p.font || t.Size != p.size {
		p.font, p.size = t.Font, t.Size
		p.SetFont(t.Font.Name, "", float64(t.Size))
	}
	p.setColor(&p.fill, t.Color, fillColor)
	at := t.At.Plus(p.bleed, p.bleed)
	if t.Turns != 0 {
		turn := draw.Transform{Turns: t.Turns, Scale: 1}.Point(draw.Pt(1, 0))
		p.operator("q")
		p.operator("cm", turn.X, -turn.Y, turn.Y, turn.X, at.X, p.height-at.Y)
		at = draw.Pt(0, p.height)
	}
	p.flush()
	p.Text(float64(at.X), float64(at.Y), t.String)
	if t.Turns != 0 {
		p.RawWriteStr("Q")
	}
}

// register waits for a font's first use, since fpdf embeds every font that it is given.
func (p *pdfWriter) register(font *draw.Font) {
	p.fonts[font] = true
	p.hasUsersFont = p.hasUsersFont || font.IsUsers
	p.readingFonts(font.IsUsers, func() {
		p.AddUTF8FontFromBytes(font.Name, "", bytes.Clone(font.Data)) // fpdf may write into the slice.
	})
}

// readingFonts runs a call in which fpdf indexes into fonts' tables unchecked. Where a user's font
// is among them, a panic means that the font is damaged. Any other is our own fault, and goes on.
func (p *pdfWriter) readingFonts(isUsers bool, call func()) {
	if isUsers {
		defer func() {
			if problem := recover(); problem != nil {
				p.SetErrorf("a font could not be embedded (%v); choose another .ttf file", problem)
			}
		}()
	}
	call()
}

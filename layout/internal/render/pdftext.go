package render

import (
	"bytes"
	"encoding/hex"
	"strings"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

func (p *pdfWriter) text(t *draw.Text) {
	if p.fonts[t.Font] == nil {
		p.register(t.Font)
	}
	if p.Err() {
		return // fpdf has no font to write with.
	}
	if t.Font != p.font || t.Size != p.size {
		p.flush()
		p.font, p.size = t.Font, t.Size
		p.SetFont(t.Font.Name, "", float64(t.Size))
	}
	p.setColor(&p.fill, t.Color, fillColor)
	at := t.At.Plus(p.bleed, p.bleed)
	if t.Turns == 0 {
		p.showText(t, at)
		return
	}
	turn := draw.Transform{Turns: t.Turns, Scale: 1}.Point(draw.Pt(1, 0))
	p.endText()
	p.operator("q")
	p.operator("cm", turn.X, -turn.Y, turn.Y, turn.X, at.X, p.height-at.Y)
	p.showText(t, draw.Pt(0, p.height))
	p.endText()
	p.operator("Q")
}

// manyPages is the length from which a book's memory matters, since fpdf holds every page until the end.
const manyPages = 1000

// showText lets fpdf place each text from the page's corner, which readers round most evenly. After many
// pages it moves on from the text before instead, which takes half the room in a page of digits.
// But fpdf embeds only the characters that it has written itself, so it gets any text that has a new one.
func (p *pdfWriter) showText(t *draw.Text, at draw.Point) {
	written := p.fonts[t.Font]
	if p.PageNo() <= manyPages || strings.ContainsFunc(t.String, func(char rune) bool { return !written[char] }) {
		for _, char := range t.String {
			written[char] = true
		}
		p.flush()
		p.Text(float64(at.X), float64(at.Y), t.String)
		return
	}
	if !p.inText {
		p.operator("BT")
		p.inText = true
		p.textStart = draw.Point{}
	}
	start := draw.Pt(hundredths(at.X), hundredths(p.height-at.Y))
	p.operator("Td", start.X-p.textStart.X, start.Y-p.textStart.Y)
	p.textStart = start
	p.operators = append(p.operators, '<')
	for _, char := range t.String {
		p.operators = hex.AppendEncode(p.operators, []byte{byte(char >> 8), byte(char)})
	}
	p.operator(">Tj")
}

func (p *pdfWriter) endText() {
	if p.inText {
		p.operator("ET")
		p.inText = false
	}
}

// register waits for a font's first use, since fpdf embeds every font that it is given.
func (p *pdfWriter) register(font *draw.Font) {
	p.fonts[font] = map[rune]bool{}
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

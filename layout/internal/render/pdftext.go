package render

import (
	"encoding/hex"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// text writes a run. Each moves on from the one before, which keeps a page of digits small.
func (p *pdfWriter) text(t *draw.Text) {
	font := p.subsetOf(t.Font)
	p.setColor(&p.fill, t.Color, fillColor)
	if t.Turns != 0 {
		p.endText()
	}
	if !p.inText {
		p.operator("BT")
		p.inText = true
		p.textStart = draw.Point{}
	}
	if font != p.font || t.Size != p.size {
		p.font, p.size = font, t.Size
		p.operator(font.resource)
		p.operator("Tf", t.Size)
	}
	start := draw.Pt(hundredths(t.At.X+p.bleed), hundredths(p.height-p.bleed-t.At.Y))
	if t.Turns == 0 {
		p.operator("Td", start.X-p.textStart.X, start.Y-p.textStart.Y)
		p.textStart = start
		p.run(font, t)
		return
	}
	turn := draw.Transform{Turns: t.Turns, Scale: 1}.Point(draw.Pt(1, 0))
	p.operator("Tm", turn.X, -turn.Y, turn.Y, turn.X, start.X, start.Y)
	p.run(font, t)
	p.endText()
}

func (p *pdfWriter) endText() {
	if p.inText {
		p.operator("ET")
		p.inText = false
	}
}

// run tells a reader of the PDF what shaped glyphs say, where those alone would not.
func (p *pdfWriter) run(font *subset, t *draw.Text) {
	if t.IsPlain {
		p.glyphs(font, t)
		return
	}
	said := []rune(t.String)
	if t.RightToLeft {
		slices.Reverse(said) // Readers take text in the order in which it stands, and turn it about themselves.
	}
	p.operators = fmt.Appendf(p.operators, "/Span <</ActualText <%x>>> BDC ", utf16Text(string(said)))
	p.glyphs(font, t)
	p.operator("EMC")
}

// glyphs shows each stretch of glyphs that stand at one height.
func (p *pdfWriter) glyphs(font *subset, t *draw.Text) {
	pen := 0.0 // in thousandths of an em
	height := float32(0)
	for rest := t.Glyphs; len(rest) > 0; {
		if rest[0].Y != height {
			height = rest[0].Y
			p.operator("Ts", -draw.Length(height)*t.Size)
		}
		p.operators = append(p.operators, "[<"...)
		for ; len(rest) > 0 && rest[0].Y == height; rest = rest[1:] {
			if back := math.Round(pen - 1000*float64(rest[0].X)); back != 0 {
				p.operators = append(p.operators, '>')
				p.operators = strconv.AppendInt(p.operators, int64(back), 10)
				p.operators = append(p.operators, '<')
				pen -= back
			}
			code := font.codeOf(rest[0].ID, t.TextOf(rest[0]))
			p.operators = hex.AppendEncode(p.operators, []byte{byte(code >> 8), byte(code)})
			pen += font.widths[code]
		}
		p.operator(">]TJ")
	}
	if height != 0 {
		p.operator("Ts", 0)
	}
}

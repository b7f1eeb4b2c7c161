package pages

import (
	"cmp"
	"image/color"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// theme is a book's few sizes, faces and colours.
type theme struct {
	body, strong, italic draw.Type
	small, label         draw.Type
	display              draw.Type // headings

	accent, muted, faint draw.Color
	hairline, minType    Length
	look                 board.Look
}

// DefaultAccent is a blue that photocopies as near black.
var DefaultAccent = draw.Color{R: 0x1d, G: 0x4e, B: 0x7a}

const largePrint = 16 * book.Point

// Accent is the book's colour.
func Accent(style book.Style) draw.Color {
	if style.Accent == nil {
		return DefaultAccent
	}
	c := color.NRGBAModel.Convert(style.Accent).(color.NRGBA)
	return draw.Color{R: c.R, G: c.G, B: c.B}
}

// Legible darkens a colour until text in it can be read on white.
func Legible(c draw.Color) draw.Color {
	for c.Lightness() > 125 {
		c = draw.Color{R: c.R - c.R/8, G: c.G - c.G/8, B: c.B - c.B/8}
	}
	return c
}

func (p *Plan) loadFont(key string, data []byte) *draw.Font {
	if data == nil {
		return nil
	}
	font, err := draw.UserFont(data)
	if err != nil {
		p.refuse(key, "this font cannot be used: %v", err)
	}
	return font
}

func (p *Plan) chooseTheme() {
	style, t := p.Book.Style, &p.theme
	own, ownHeading := p.loadFont("style.font", style.Font), p.loadFont("style.heading_font", style.HeadingFont)
	face := func(first *draw.Font, fallback string, builtin ...string) *draw.Face {
		f := &draw.Face{Fallback: "NotoSansSC-" + fallback}
		if first != nil {
			f.Fonts = append(f.Fonts, first)
		}
		for _, name := range builtin {
			f.Fonts = append(f.Fonts, draw.Builtin(name))
		}
		return f
	}
	regular, medium := face(own, "Regular", "IBMPlexSans-Regular"), face(own, "Regular", "IBMPlexSans-Medium")
	bold, italic := face(own, "Bold", "IBMPlexSans-Bold"), face(own, "Regular", "IBMPlexSans-Italic")
	display := face(ownHeading, "Bold", "SourceSerif4Display-Bold", "IBMPlexSans-Bold")
	if own != nil && ownHeading == nil {
		display.Fonts = append(display.Fonts, own)
	}

	t.minType = max(style.MinType, p.Printer.minType)
	t.hairline = max(0.4, p.Printer.minLine)
	t.accent, t.muted, t.faint = Legible(Accent(style)), draw.Tint(68), draw.Tint(30)
	shortSide := min(p.size.Width, cmp.Or(p.size.Height, p.size.Width))
	size := max(clamp(shortSide/43, 8, 10.5), t.minType)
	if p.Printer.blackOnly {
		// Grey type would be printed as dots.
		t.accent, t.muted, t.faint = draw.Black, draw.Black, draw.Tint(45)
	}
	if t.minType >= largePrint {
		italic, t.muted, t.hairline = bold, draw.Black, max(t.hairline, 0.75)
		if shortSide >= 7*in {
			size = max(size, 18)
		}
	}
	t.body, t.strong, t.italic = draw.Type{Face: regular, Size: size}, draw.Type{Face: bold, Size: size}, draw.Type{Face: italic, Size: size}
	t.small = draw.Type{Face: regular, Size: max(0.82*size, 7, t.minType), Color: t.muted}
	t.label = draw.Type{Face: medium, Size: t.small.Size}
	t.display = draw.Type{Face: display, Size: clamp(2.5*size, 18, 30), Color: t.accent, Kern: true}
	t.look = board.Look{
		Regular: regular, Medium: medium, Bold: bold, MinLine: p.Printer.minLine, MinType: t.minType,
		ShadeGivens: style.ShadeGivens, Shade: draw.Tint(max(13, p.Printer.minTint+2)),
	}
}

// atLeast raises a size to the smallest that the book allows.
func (t *theme) atLeast(size Length) Length { return max(size, t.minType) }

func (t *theme) leading() Length {
	if t.minType >= largePrint {
		return 1.32 * t.body.Size
	}
	return 1.42 * t.body.Size
}

func clamp(value, least, most Length) Length { return min(max(value, least), most) }

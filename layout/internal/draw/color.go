package draw

import "image/color"

// Color is opaque. Equal parts make a grey, which prints with black ink alone.
type Color struct{ R, G, B uint8 }

// The ends of the greys.
var (
	Black = Color{}
	White = Tint(0)
)

// ColorOf converts any colour, and drops its transparency.
func ColorOf(c color.Color) Color {
	opaque := color.NRGBAModel.Convert(c).(color.NRGBA)
	return Color{opaque.R, opaque.G, opaque.B}
}

// Tint is a grey of so many percent of black.
func Tint(percent int) Color { return Color{}.Faded(percent) }

// Faded mixes so many percent of the colour with white.
func (c Color) Faded(percent int) Color {
	fade := func(part uint8) uint8 {
		ink := 255 - int(part)
		return uint8(255 - (ink*percent+50)/100)
	}
	return Color{fade(c.R), fade(c.G), fade(c.B)}
}

// IsGrey reports whether the colour needs no ink but black.
func (c Color) IsGrey() bool { return c.R == c.G && c.G == c.B }

// Lightness runs from 0 for black to 255 for white.
func (c Color) Lightness() int { return (299*int(c.R) + 587*int(c.G) + 114*int(c.B)) / 1000 }

// Legible darkens the colour until text in it can be read on white.
func (c Color) Legible() Color {
	const lightestText = 125
	for c.Lightness() > lightestText {
		c = Color{c.R - c.R/8, c.G - c.G/8, c.B - c.B/8}
	}
	return c
}

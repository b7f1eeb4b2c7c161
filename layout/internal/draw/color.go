package draw

import (
	"image/color"
	"math"
	"slices"
)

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

// Mixed has so many percent of another colour in it.
func (c Color) Mixed(other Color, percent int) Color {
	mix := func(own, added uint8) uint8 { return uint8((int(own)*(100-percent) + int(added)*percent + 50) / 100) }
	return Color{mix(c.R, other.R), mix(c.G, other.G), mix(c.B, other.B)}
}

// Luminance is the light that a colour gives back, from 0 to 1, as the web's accessibility guidelines define it.
func (c Color) Luminance() float64 {
	linear := func(part uint8) float64 {
		value := float64(part) / 255
		if value <= 0.04045 {
			return value / 12.92
		}
		return math.Pow((value+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// Contrast runs from 1 for colours that are equally light to 21 for black and white.
func (c Color) Contrast(other Color) float64 {
	own, others := c.Luminance()+0.05, other.Luminance()+0.05
	return max(own, others) / min(own, others)
}

// LeastContrast is what text needs against its ground.
const LeastContrast = 4.5

// Ink is the first of the choices that can be read on this colour. If none can, it is black or white.
func (c Color) Ink(choices ...Color) Color {
	for _, choice := range slices.Concat(choices, []Color{White}) {
		if c.Contrast(choice) >= LeastContrast {
			return choice
		}
	}
	return Black
}

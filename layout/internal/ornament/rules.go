package ornament

import (
	"math"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// Rule is the place of a level line, which reaches no further than half its size above and below.
type Rule struct {
	At     draw.Point // its left end
	Length Length
	Size   Length
	Align  draw.Align // of a rule that is shorter than its place
}

var rules = map[string]func(*draw.Page, Pen, Rule){
	"plain":   plainRule,
	"block":   blockRule,
	"diamond": diamondRule,
	"wave":    waveRule,
	"double":  doubleRule,
}

// Rule draws the rule with this name.
func (p Pen) Rule(page *draw.Page, name string, r Rule) { rules[name](page, p, r) }

func plainRule(page *draw.Page, p Pen, r Rule) { page.Rule(r.At.X, r.At.Y, r.Length, p.Faint, p.Line) }

func blockRule(page *draw.Page, p Pen, r Rule) {
	const sizesLong, weight = 7, 0.7
	length := min(sizesLong*r.Size, r.Length)
	heavy := p.line(weight * r.Size)
	page.FillRect(draw.Box(r.At.X+(r.Length-length)*Length(r.Align), r.At.Y-heavy/2, length, heavy), p.Ink)
}

// diamondRule is broken in its middle by a diamond between two dots.
func diamondRule(page *draw.Page, p Pen, r Rule) {
	const gap, dotAt, dotRadius = 2.3, 1.45, 0.17 // in sizes
	middle := r.At.Plus(r.Length/2, 0)
	arm := max(r.Length/2-gap*r.Size, 0)
	page.Rule(r.At.X, r.At.Y, arm, p.Ink, p.Line)
	page.Rule(r.At.X+r.Length-arm, r.At.Y, arm, p.Ink, p.Line)
	figures := new(draw.Outline).Diamond(middle, 0.8*r.Size, r.Size/2)
	for _, side := range []Length{-1, 1} {
		figures.Circle(middle.Plus(side*dotAt*r.Size, 0), p.line(dotRadius*r.Size))
	}
	page.Fill(figures, p.Ink)
}

func waveRule(page *draw.Page, p Pen, r Rule) {
	const halfWave, height, weight = 1.25, 0.55, 0.27 // in sizes
	line := p.line(weight * r.Size)
	length := r.Length - 2*line
	halves := max(int(math.Round(float64(length/(halfWave*r.Size)))), 1)
	from := r.At.Plus(line, 0)
	page.Stroke(new(draw.Outline).Wave(from, length, height*r.Size, halves), p.Ink, line)
	page.Fill(new(draw.Outline).Circle(from, line/2).Circle(from.Plus(length, 0), line/2), p.Ink)
}

// doubleRule is a heavy line over a light one.
func doubleRule(page *draw.Page, p Pen, r Rule) {
	const heavyWeight, lightWeight = 0.5, 0.12 // in sizes
	heavy := p.line(heavyWeight * r.Size)
	light := p.line(lightWeight * r.Size)
	page.FillRect(draw.Box(r.At.X, r.At.Y-r.Size/2, r.Length, heavy), p.Ink)
	page.FillRect(draw.Box(r.At.X, r.At.Y+r.Size/2-light, r.Length, light), p.Ink)
}

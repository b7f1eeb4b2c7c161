package pages

import (
	"cmp"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// block is a strip of running matter: a line, a row of a table, a picture.
type block struct {
	space  Length // above it, unless it starts a page
	height Length
	sticky bool   // stays on the page of the next block
	head   string // the running head of a page that starts with it, if not the part's
	paint  func(c *canvas, corner draw.Point)
}

// flow collects blocks of one width.
type flow struct {
	*Plan
	width  Length
	blocks []block

	opensWithHeading bool
}

func (p *Plan) newFlow() *flow { return &flow{Plan: p, width: p.bodyArea(1).W} }

// measure is the width of running text: long lines are hard to read.
func (f *flow) measure() Length { return min(f.width, 42*f.body.Size) }

// lines adds wrapped text. No page ends with its first line or starts with its last.
func (f *flow) lines(lines []draw.Spans, indent, leading, space Length, sticky bool) {
	for i, line := range lines {
		f.blocks = append(f.blocks, block{
			space: space, height: leading, sticky: sticky || len(lines) > 1 && (i == 0 || i == len(lines)-2),
			paint: func(c *canvas, at draw.Point) {
				c.WriteLines([]draw.Spans{line}, at.Plus(indent, 0.76*leading), draw.Left, 0)
			},
		})
		space = 0
	}
}

func (f *flow) paragraph(spans ...draw.Span) {
	f.lines(draw.Spans(spans).Wrap(f.measure()), 0, f.leading(), 0.5*f.leading(), false)
}

func (f *flow) text(text string) { f.paragraph(draw.Span{Type: f.body, Text: text}) }

// entry adds a paragraph that starts with its subject in bold.
func (f *flow) entry(subject, text string) {
	f.paragraph(draw.Span{Type: f.strong, Text: f.Words.Say("entry", "subject", subject)}, draw.Span{Type: f.body, Text: text})
}

// heading adds a part's title at depth 1, and smaller headings below that.
func (f *flow) heading(text string, depth int) {
	f.opensWithHeading = f.opensWithHeading || len(f.blocks) == 0
	t := f.display
	if depth == 2 {
		t.Size = max(1.45*min(f.body.Size, 14), f.body.Size+2)
	} else if depth > 2 {
		t = f.strong
	}
	f.lines(t.WrapEvenly(text, f.width), 0, 1.3*t.Size, 1.25*f.leading(), true)
}

// pour sets the blocks on as many pages as they need.
func (f *flow) pour(head string) {
	// A page that opens with a heading has no running head, and takes its room.
	opening := f.opensWithHeading
	for rest := f.blocks; len(rest) > 0; opening = false {
		lift := Length(0)
		if opening {
			lift = f.bodyArea(1).Y - f.frame(1).Y - overhang
		}
		height := f.bodyArea(1).H + lift
		fits, breakAt, used := 0, 0, -rest[0].space
		for ; fits < len(rest) && (fits == 0 || used+rest[fits].space+rest[fits].height <= height); fits++ {
			if used += rest[fits].space + rest[fits].height; !rest[fits].sticky || fits == len(rest)-1 {
				breakAt = fits + 1
			}
		}
		if breakAt == 0 {
			breakAt = fits
		}
		blocks := rest[:breakAt]
		rest = rest[breakAt:]
		f.add(&Page{head: cmp.Or(blocks[0].head, head), opening: opening, paint: func(c *canvas) { c.stack(blocks, c.area.Corner().Plus(0, -lift)) }})
	}
}

func (c *canvas) stack(blocks []block, at draw.Point) {
	for i, b := range blocks {
		if i > 0 {
			at.Y += b.space
		}
		b.paint(c, at)
		at.Y += b.height
	}
}

func stackHeight(blocks []block) (height Length) {
	for i, b := range blocks {
		if height += b.height; i > 0 {
			height += b.space
		}
	}
	return height
}

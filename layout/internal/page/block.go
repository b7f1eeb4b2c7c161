package page

import "github.com/sudokubook/sudokubook/layout/internal/draw"

// Block is a strip of matter whose height is known before it is drawn: a line, a
// row of a table, a picture. The zero Block is empty, and takes no room.
type Block struct {
	Space  Length // above it, unless it is the first of a page or a stack
	Height Length
	Paint  func(c *Canvas, corner draw.Point)

	KeepWithNext bool   // No page ends with it.
	Head         string // the running head of a page that starts with it, if not the part's
	Header       *Block // stands above it where it starts a page, as a table's does
	Give         Length // so much of its height may go, where that saves a page
}

// Draw draws the block from its top left corner.
func (b Block) Draw(c *Canvas, corner draw.Point) {
	if b.Paint != nil {
		b.Paint(c, corner)
	}
}

// Stack joins blocks into one, from the top down.
func Stack(blocks ...Block) Block {
	var height Length
	for i, b := range blocks {
		height += b.Height
		if i > 0 {
			height += b.Space
		}
	}
	return Block{Height: height, Paint: func(c *Canvas, at draw.Point) {
		for i, b := range blocks {
			if i > 0 {
				at.Y += b.Space
			}
			b.Draw(c, at)
			at.Y += b.Height
		}
	}}
}

// After puts space above the block, unless that is empty.
func (b Block) After(space Length) Block {
	if b.Paint != nil {
		b.Space = space
	}
	return b
}

// Indented moves the block to the right.
func (b Block) Indented(by Length) Block {
	if paint := b.Paint; paint != nil {
		b.Paint = func(c *Canvas, at draw.Point) { paint(c, at.Plus(by, 0)) }
	}
	return b
}

// Where the first baseline lies, from the top of its line.
const (
	BaselineDrop       = 0.76 // in running text, as a share of the leading
	FittedBaselineDrop = 0.94 // in fitted text, as a share of the type's size
)

// tightestLeading is the share of its leading that running text keeps where it is set tighter.
const tightestLeading = 0.94

// Lines makes a block of each line of a paragraph, with space above the first.
// No page ends with its first line, or starts with its last.
func Lines(lines []draw.Line, indent, leading, space Length) []Block {
	leading = draw.LeadingFor(lines, leading)
	give := leading - draw.LeadingFor(lines, tightestLeading*leading)
	blocks := make([]Block, len(lines))
	for i := range lines {
		blocks[i] = Block{
			Height:       leading,
			Give:         give,
			KeepWithNext: len(lines) > 1 && (i == 0 || i == len(lines)-2),
			Paint: func(c *Canvas, at draw.Point) {
				c.WriteLines(lines[i:i+1], at.Plus(indent, BaselineDrop*leading), draw.Left, 0)
			},
		}
	}
	if len(blocks) > 0 {
		blocks[0].Space = space
	}
	return blocks
}

// Entry is a paragraph that starts with its subject in bold, if it has one.
func Entry(s *Setup, t draw.Type, subject, text string) draw.Spans {
	rest := draw.Span{Type: t, Text: text}
	if subject == "" {
		return draw.Spans{rest}
	}
	return draw.Spans{{Type: s.Strong.Sized(t.Size), Text: s.Words.Say("entry", "subject", subject)}, rest}
}

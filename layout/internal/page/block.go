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

// Where the first baseline lies, from the top of its line.
const (
	BaselineDrop       = 0.76 // in running text, as a share of the leading
	FittedBaselineDrop = 0.94 // in fitted text, as a share of the type's size
)

const (
	fittedLineHeight = 1.25 // from the top of the accents to the foot of the descenders, in type sizes
	shrinkStep       = 0.94
	mostShrinking    = 3 // A long word makes the type at most so many times smaller.
)

// Fitted sets a title or the like in lines of even length. It shrinks the type,
// as far as that stays readable, until no word is broken and the lines fit the height.
func (s *Setup) Fitted(t draw.Type, text string, width, height Length, align draw.Align) Block {
	spacing := s.Theme.Leading.Subtitle
	if t.Face == s.Display.Face {
		spacing = s.Theme.Leading.Title
	}
	least := min(s.Small.Size, t.Size)
	t = t.Shrunk(t.WidestWord(text), width, max(least, t.Size/mostShrinking))
	heightOf := func(lines []draw.Line) Length { return Length(len(lines)) * draw.LeadingFor(lines, spacing*t.Size) }
	for t.Size > least && heightOf(t.Wrap(text, width)) > height {
		t.Size = max(shrinkStep*t.Size, least)
	}
	lines := t.WrapEvenly(text, width)
	if len(lines) == 0 {
		return Block{}
	}
	leading := draw.LeadingFor(lines, spacing*t.Size)
	above, _ := lines[0].Reach()
	_, below := lines[len(lines)-1].Reach()
	above = max(above, FittedBaselineDrop*t.Size)
	below = max(below, (fittedLineHeight-FittedBaselineDrop)*t.Size)
	return Block{
		Height: above + Length(len(lines)-1)*leading + below,
		Paint: func(c *Canvas, at draw.Point) {
			c.WriteLines(lines, at.Plus(width*Length(align), above), align, leading)
		},
	}
}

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

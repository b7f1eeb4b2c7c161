package panel

import (
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

const (
	largestSolution   = 55 * mm // of a 9x9
	leastSolutionCell = 2.5 * mm
	roomySolutionCell = 3.5 * mm
	leastSolution     = 5 // in sizes of its heading, so that a small grid's is not lost on a large page

	headingSize    = 0.9 // in sizes of the panel's text
	headingLeading = 1.3 // in its own size, as are the next two
	underHeading   = 0.2
	numberLift     = 0.35

	// The note in the first issue's empty square, as shares of that square.
	noteWidth  = 0.84
	noteHeight = 0.9
	noteIndent = 0.08
)

// solutionsBlock is the previous issue's solutions under their date, with the width that they use.
type solutionsBlock struct {
	page.Block
	width Length
}

// solutions are to stand beside other matter, so their heading is no wider than they are.
func solutions(p panel, width, side Length) solutionsBlock {
	rows := placeSolutions(p, width, side, page.Block{})
	return rows.block(rows.width)
}

// solutionsWithCode have the whole width to themselves, and a panel's one QR code follows them.
func solutionsWithCode(p panel, width, side Length) solutionsBlock {
	return placeSolutions(p, width, side, oneCode(p)).block(width)
}

// solutionRows is a square for each solution, and then one for the code if there is one.
type solutionRows struct {
	panel
	label         draw.Type
	code          page.Block
	squares       []draw.Rect
	width, height Length
}

func placeSolutions(p panel, width, side Length, code page.Block) solutionRows {
	label := p.Label.Sized(p.AtLeast(headingSize * p.text.Size))
	side = max(min(side, largestSolution), leastSolution*label.Size)
	var sides []Length
	for _, slot := range p.solved {
		// The side is meant for a 9x9, so a grid of more cells gets more.
		wanted := min(side*growth(max(board.Span(slot.Kind)/9, 1)), max(side, width))
		answers := page.Grids{Section: slot.Section, Answers: true}
		cell := leastSolutionCell
		if p.hasRoomToSpare && !answers.IsPlain() {
			cell = roomySolutionCell
		}
		sides = append(sides, max(wanted, answers.SmallestSide(p.Setup, cell)))
	}
	if code.Height > 0 {
		sides = append(sides, code.Height)
	}

	rows := solutionRows{panel: p, label: label, code: code}
	numberRoom := Length(0)
	if p.hasCaptions() {
		numberRoom = headingLeading * rows.label.Size
	}
	gap := blockGap * p.text.Size
	quietZone := min(code.Height, page.CodeGap)
	var at draw.Point
	for _, side := range sides {
		if at.X > 0 && at.X+side > width {
			at = draw.Pt(0, rows.height+max(gap/2, quietZone))
		}
		square := draw.Box(at.X, at.Y+numberRoom, side, side)
		rows.squares = append(rows.squares, square)
		rows.width = max(rows.width, square.Right())
		rows.height = max(rows.height, square.Bottom())
		at.X = square.Right() + max(gap, quietZone)
	}
	return rows
}

// hasCaptions reports whether a solution could be taken for that of another puzzle.
func (p panel) hasCaptions() bool {
	return len(p.solved) > 1 || len(p.issues) == 1 && p.issues[0].Count > 1
}

// block puts a heading of this width over the squares.
func (r solutionRows) block(headingWidth Length) solutionsBlock {
	if r.squares == nil {
		return solutionsBlock{}
	}
	heading := r.heading(headingWidth)
	paint := func(c *page.Canvas, at draw.Point) {
		heading.Draw(c, at)
		for i, square := range r.squares {
			r.drawSquare(c, i, square.Moved(at).Moved(draw.Pt(0, heading.Height)))
		}
	}
	block := page.Block{Space: blockGap * r.text.Size / 2, Height: heading.Height + r.height, Paint: paint}
	return solutionsBlock{block, r.width}
}

// heading has room for the longest date, and stands at the bottom of that room.
func (r solutionRows) heading(width Length) page.Block {
	if r.solved == nil {
		return page.Block{}
	}
	text, longest := r.solutionsHeading()
	lines := r.label.WrapEvenly(text, width)
	leading := headingLeading * r.label.Size
	mostLines := max(len(lines), len(r.label.WrapEvenly(longest, width)))
	heading := page.Block{Height: Length(mostLines)*leading + underHeading*r.label.Size}
	if r.issues != nil {
		heading.Paint = func(c *page.Canvas, at draw.Point) {
			unused := Length(max(mostLines-len(lines), 0)) * leading
			c.WriteLines(lines, at.Plus(0, page.BaselineDrop*leading+unused), draw.Left, leading)
		}
	}
	return heading
}

func (r solutionRows) drawSquare(c *page.Canvas, index int, square draw.Rect) {
	switch {
	case index == len(r.solved):
		r.code.Draw(c, square.Corner())
	case r.issues != nil:
		if r.hasCaptions() {
			at := square.Corner().Plus(0, -numberLift*r.label.Size)
			caption := r.solutionCaptions()[index]
			strong := c.Strong.Sized(r.label.Size).Shrunk(caption, square.W, c.MinType)
			c.Write(strong, at, draw.Left, strong.Cut(caption, square.W))
		}
		drawSolution(c, r.solved[index], square)
	case index == 0:
		drawFirstIssuesNote(c, r.label, square)
	}
}

// drawFirstIssuesNote says what will stand in a square. Where even the smallest type does not fit, it stays empty.
func drawFirstIssuesNote(c *page.Canvas, t draw.Type, square draw.Rect) {
	const shrinkStep = 0.94
	c.Stroke(new(draw.Outline).Rect(square.Inset(c.Hairline/2)), c.Faint, c.Hairline)
	text := c.Words["panel.next"]
	width := noteWidth * square.W
	height := noteHeight * square.H
	for ; t.Size >= c.MinType; t.Size *= shrinkStep {
		note := c.Fitted(t, text, width, height, draw.Centre)
		smallest := t.Sized(min(t.Size, c.Small.Size)) // Fitted shrinks no further than this.
		if note.Height <= height && smallest.Width(t.WidestWord(text)) <= width {
			note.Draw(c, square.Corner().Plus(noteIndent*square.W, (square.H-note.Height)/2))
			return
		}
	}
}

func drawSolution(c *page.Canvas, slot content.Slot, square draw.Rect) {
	if !c.Book.Style.UpsideDown {
		page.DrawAnswer(c, slot, square)
		return
	}
	upright := *c
	upright.Page = new(draw.Page)
	page.DrawAnswer(&upright, slot, draw.Rect{W: square.W, H: square.H})
	turn := draw.Transform{Turns: 2, Scale: 1, Shift: draw.Pt(square.Right(), square.Bottom())}
	c.Unmirrored(square, func() { c.Paste(upright.Page, turn) })
}

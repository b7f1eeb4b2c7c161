// Package key sets the answers of all editions close together, each under its name, for whoever marks them.
//
// It is no design of its own: worksheets and a newspaper's panels both call Add.
package key

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// Length is a distance in points.
type Length = book.Length

const (
	leastSide  = 28 * book.Millimetre
	leastCell  = 3.5 * book.Millimetre
	gap        = 5 * book.Millimetre // between columns
	rowGap     = 0.15 * gap          // The captions part the rows too.
	mostGrowth = 1.3                 // Spare width makes the grids at most so many times larger.

	nameLeading  = 1.3 // in type sizes
	smallestName = 6 * book.Point
)

// table is the columns of a key. Each edition takes a few of them, in as many rows as it needs.
type table struct {
	editionsAcross int
	columnsEach    int
	rowsEach       int
	pitch, side    Length
	caption        page.Caption
}

// Add adds the key's pages. They start on paper of their own, and are numbered from 1.
func Add(doc *page.Document) {
	doc.TurnToRight()
	doc.RestartNumbers()
	first := len(doc.Pages)

	flow := page.NewFlow(doc.Setup)
	t := newTable(doc.Setup, flow.Width)
	for editions := range slices.Chunk(doc.Book.Editions, t.editionsAcross) {
		flow.Add(t.names(doc.Setup, editions))
		for row := range t.rowsEach {
			flow.Add(t.answers(editions, row))
		}
	}
	flow.Pour(doc, doc.Words["sheet.key"])
	for _, p := range doc.Pages[first:] {
		p.AllEditions = true
	}
}

func newTable(s *page.Setup, width Length) *table {
	mostPuzzles, side := 0, leastSide
	for _, edition := range s.Book.Editions {
		mostPuzzles = max(mostPuzzles, len(content.LevelsOf(edition.Sections)))
		for i := range edition.Sections {
			answers := page.Grids{Section: &edition.Sections[i], Answers: true}
			side = max(side, answers.SmallestSide(s, leastCell))
		}
	}
	fitting := max(int((width+gap)/(side+gap)), 1)
	t := &table{columnsEach: min(mostPuzzles, fitting)}
	t.editionsAcross = fitting / t.columnsEach
	t.rowsEach = page.RowsFor(mostPuzzles, t.columnsEach)
	t.pitch = (width + gap) / Length(t.editionsAcross*t.columnsEach)
	t.side = min(t.pitch-gap, mostGrowth*side)
	t.caption = page.AnswerCaption(s, t.side)
	return t
}

// names heads the columns of the editions that stand side by side.
func (t *table) names(s *page.Setup, editions []book.Edition) page.Block {
	room := Length(t.columnsEach)*t.pitch - gap
	paint := func(c *page.Canvas, at draw.Point) {
		for i := range editions {
			name := cmp.Or(c.Words.SheetCode(&editions[i]), c.Words.EditionName(&editions[i]))
			bold := c.Strong.Shrunk(name, room, c.AtLeast(smallestName))
			c.Write(bold, at.Plus(Length(i*t.columnsEach)*t.pitch, c.Body.Size), draw.Left, bold.Cut(name, room))
		}
	}
	return page.Block{Space: s.Body.Size, Height: nameLeading * s.Body.Size, KeepWithNext: true, Paint: paint}
}

// answers is one row of the answers of the editions that stand side by side.
func (t *table) answers(editions []book.Edition, row int) page.Block {
	paint := func(c *page.Canvas, at draw.Point) {
		for i, edition := range editions {
			slots := content.SlotsOf(edition.Sections)
			for column := range t.columnsEach {
				index := row*t.columnsEach + column
				if index >= len(slots) {
					break
				}
				x := at.X + Length(i*t.columnsEach+column)*t.pitch
				t.drawAnswer(c, slots[index], index+1, draw.Box(x, at.Y+t.caption.Above, t.side, t.side))
			}
		}
	}
	isLast := row == t.rowsEach-1
	return page.Block{Space: rowGap, Height: t.caption.Above + t.side, KeepWithNext: !isLast, Paint: paint}
}

// drawAnswer shows the number on the sheet. Where there are several editions,
// it also shows the number in the whole build, which --replace takes.
func (t *table) drawAnswer(c *page.Canvas, slot content.Slot, shown int, square draw.Rect) {
	if slot.IsSecret(c.Book) {
		return
	}
	end, _ := t.caption.DrawNumber(c, square, shown)
	if len(c.Book.Editions) > 1 {
		c.Write(t.caption.Note, end, draw.Right, "#"+strconv.Itoa(slot.Number()))
	}
	page.DrawAnswer(c, slot, square)
}

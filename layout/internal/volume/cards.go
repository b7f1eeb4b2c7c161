package volume

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// A card is a lesson's diagram with its text.
const (
	mostCardsAcross = 3
	cardGap         = 1.7 // in spacing units
	spaceOverCards  = 1.1 // in spacing units

	leastColumn       = 42 * book.Millimetre
	leastDiagram      = 36 * book.Millimetre
	roomyDiagram      = 60 * book.Millimetre
	diagramsDownAPage = 4.6
	textUnderDiagram  = 1.3 // Text under a diagram is at most so many times as wide.

	smallDiagram = 6 // the size of the grids, where 9x9 would crowd their pencil marks
	leastPencil  = 6.5 * book.Point
)

// The least sides of diagrams, in sizes of the smallest type.
const (
	leastPlainSide = 12.3 // for a 6x6 with pencil marks, or a 9x9 without
	leastCagedSide = 13.7 // for a 4x4 with sums
)

// The measures of a card's text, in its type size.
const (
	cardLeading      = 1.34
	spaceOverText    = 0.4
	spaceUnderText   = 0.3
	leastTextBeside  = 11
	widestTextBeside = 26
)

// cardLayout is the same for all cards of a row.
type cardLayout struct {
	columns     int
	pitch, side Length

	text      draw.Type
	leading   Length
	textAt    draw.Point // from the diagram's corner
	textWidth Length
	beside    bool // The text stands beside the diagram, and otherwise under it.
}

func newCardLayout(flow *page.Flow, count int, leastSide Length) cardLayout {
	gap := cardGap * flow.SpacingUnit()
	least := max(leastDiagram, leastSide*flow.MinType)
	narrowest := max(least, leastColumn)
	l := cardLayout{columns: min(max(int((flow.Width+gap)/(narrowest+gap)), 1), mostCardsAcross)}
	if leastSide*flow.MinType > roomyDiagram && flow.Width-least-gap > leastTextBeside*flow.Small.Size {
		l.columns = 1 // With text under them, such large diagrams would leave much of each page empty.
	}
	l.pitch = (flow.Width + gap) / Length(l.columns)
	column := l.pitch - gap
	roomy := min(roomyDiagram, flow.AreaOf(1).H/diagramsDownAPage)
	l.side = min(column, max(least, roomy))

	size := max(flow.Small.Size, flow.Theme.Type.Lesson.Of(flow.Body.Size))
	l.text = flow.Body.Sized(size)
	l.leading = cardLeading * size
	l.textAt = draw.Pt(0, l.side+spaceOverText*size)
	roomBeside := flow.Width - l.side - gap
	hasRowToItself := count == 1 || l.columns == 1
	switch {
	case hasRowToItself && roomBeside > leastTextBeside*size:
		l.beside = true
		l.textAt = draw.Pt(l.side+gap, 0)
		l.textWidth = min(roomBeside, widestTextBeside*size)
	case l.columns == 1:
		l.textWidth = flow.Measure()
	default:
		l.textWidth = min(column, textUnderDiagram*l.side)
	}
	return l
}

// diagramSize lowers the size of the diagrams' grids where pencil marks would be too small to read, or crowded.
func diagramSize(flow *page.Flow, size int) int {
	cell := newCardLayout(flow, 0, leastCagedSide).side / 9
	if pencilSize*cell < flow.AtLeast(leastPencil) {
		return min(size, smallDiagram)
	}
	return size
}

// lines wraps a lesson's name and its explanation, which names the digits of its diagram.
func (cards cardLayout) lines(s *page.Setup, l lesson) []draw.Line {
	var digits [2]int
	copy(digits[:], l.step.Digits)
	explanation := s.Words.Say(l.phrase, "digit", l.conclusion().Digit, "a", digits[0], "b", digits[1])
	size := l.position.Shape.Kind().Size
	if shown := s.Words.Say("shown."+l.key, "digit", l.conclusion().Digit, "total", size*(size+1)/2); shown != "" {
		explanation += s.Words["space"] + shown
	}
	name := s.Strong.Sized(cards.text.Size).Wrap(s.Words["topic."+l.key], cards.textWidth)
	return append(name, cards.text.Wrap(explanation, cards.textWidth)...)
}

// height is that of a card with so many lines of text.
func (cards cardLayout) height(lines int) Length {
	return max(cards.side, cards.textAt.Y+Length(lines)*cards.leading+spaceUnderText*cards.text.Size)
}

func addCards(flow *page.Flow, lessons []lesson) {
	shared := newCardLayout(flow, len(lessons), leastCagedSide)
	// A card that has its row to itself may be smaller than a killer's, so that a page holds more.
	alone := newCardLayout(flow, 1, leastPlainSide)
	for row := range slices.Chunk(lessons, shared.columns) {
		cards := shared
		if shared.columns == 1 && alone.beside && row[0].position.Cages == nil {
			cards = alone
		}
		if cards.columns == 1 && !cards.beside {
			cards.addWide(flow, row[0])
		} else {
			cards.addRow(flow, row)
		}
	}
}

func (cards cardLayout) addRow(flow *page.Flow, row []lesson) {
	texts := make([][]draw.Line, len(row))
	height := Length(0)
	for i, l := range row {
		texts[i] = cards.lines(flow.Setup, l)
		height = max(height, cards.height(len(texts[i])))
	}
	paint := func(c *page.Canvas, at draw.Point) {
		for i, l := range row {
			drawDiagram(c, draw.Box(at.X, at.Y, cards.side, cards.side), l)
			c.WriteLines(texts[i], at.Plus(cards.textAt.X, cards.textAt.Y+cards.leading), draw.Left, cards.leading)
			at.X += cards.pitch
		}
	}
	flow.Add(page.Block{Space: spaceOverCards * flow.SpacingUnit(), Height: height, Paint: paint})
}

// addWide adds a card that takes the page's width. In large print, its text may need the next page.
func (cards cardLayout) addWide(flow *page.Flow, l lesson) {
	lines := cards.lines(flow.Setup, l)
	pageHeight := flow.AreaOf(1).H
	side := min(cards.side, pageHeight)
	flow.Add(page.Block{
		Space:        flow.Leading,
		Height:       side,
		KeepWithNext: cards.height(len(lines)) <= pageHeight,
		Paint:        func(c *page.Canvas, at draw.Point) { drawDiagram(c, draw.Box(at.X, at.Y, side, side), l) },
	})
	flow.Add(page.Lines(lines, 0, cards.leading, spaceOverText*cards.text.Size)...)
}

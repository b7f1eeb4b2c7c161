package volume

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// lesson is a technique, with a real position in which it is the next step.
type lesson struct {
	key      string
	position sudoku.Puzzle
	step     sudoku.Step
}

// conclusion is what the step places, or else the first candidate that it removes.
func (l lesson) conclusion() sudoku.Candidate { return slices.Concat(l.step.Place, l.step.Remove)[0] }

// addLessons explains the techniques that the sections' levels can need. Those that have
// a diagram stand together, between the simplest and the rarest, which have only words.
func addLessons(flow *page.Flow, sections []book.Section) {
	size := 0
	for _, section := range sections {
		size = max(size, section.Kind.Size)
	}
	var pictured []lesson
	var rare []teach.Topic
	for _, topic := range teach.TopicsFor(sections) {
		l, hasDiagram := lessonFor(flow.Setup, topic, size)
		switch {
		case hasDiagram:
			pictured = append(pictured, l)
		case pictured == nil:
			addPlainLesson(flow, topic)
		default:
			rare = append(rare, topic)
		}
	}
	if slices.Max(content.LevelsOf(sections)) > sudoku.Easy {
		flow.Text(flow.Words["rules.marks"])
	}
	addCards(flow, pictured)
	afterCards := len(flow.Blocks)
	for _, topic := range rare {
		addPlainLesson(flow, topic)
	}
	if rare != nil {
		flow.Blocks[afterCards].Space = flow.Leading
	}
}

func addPlainLesson(flow *page.Flow, topic teach.Topic) {
	flow.Paragraph(page.Entry(flow.Setup, flow.Body, flow.Words["topic."+topic.Key], flow.Words["lesson."+topic.Key]))
}

// lessonFor finds a topic's example, in a grid of up to this size if there is one.
func lessonFor(s *page.Setup, topic teach.Topic, size int) (lesson, bool) {
	position, found := topic.Example(size)
	if !found {
		return lesson{}, false
	}
	steps, err := s.Steps(position)
	if err != nil || len(steps) == 0 {
		s.Found.Refuse("parts", "the rules' diagram of %s could not be solved: %v", topic.Key, err)
		return lesson{}, false
	}
	return lesson{topic.Key, position, steps[0]}, true
}

// A card is a lesson's diagram with its text.
const (
	mostCardsAcross = 3
	cardGap         = 1.7 // in spacing units
	spaceOverCards  = 0.9 // in lines of the body

	leastDiagramCell  = 4.7 * book.Millimetre
	marksInACell      = 2.02 // Three pencil marks need a cell of so many times their size.
	roomyDiagram      = 60 * book.Millimetre
	diagramsDownAPage = 3.6
	textUnderDiagram  = 1.2 // Text under a diagram is at most so many times as wide.
)

// The measures of a card's text, in its type size.
const (
	cardLeading      = 1.34
	spaceOverText    = 0.4
	spaceUnderText   = 0.3
	leastTextBeside  = 11
	widestTextBeside = 26
)

// cardLayout is the same for all cards.
type cardLayout struct {
	columns     int
	pitch, side Length

	text      draw.Type
	leading   Length
	textAt    draw.Point // from the diagram's corner
	textWidth Length
	beside    bool // The text stands beside the diagram, and otherwise under it.
}

func newCardLayout(flow *page.Flow, count int) cardLayout {
	gap := cardGap * flow.SpacingUnit()
	least := 9 * max(leastDiagramCell, marksInACell*flow.MinType)
	l := cardLayout{columns: min(max(int((flow.Width+gap)/(least+gap)), 1), mostCardsAcross)}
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

// lines wraps a lesson's name and its explanation, which names the digits of its diagram.
func (cards cardLayout) lines(s *page.Setup, l lesson) []draw.Line {
	var digits [2]int
	copy(digits[:], l.step.Digits)
	explanation := s.Words.Say("lesson."+l.key, "digit", l.conclusion().Digit, "a", digits[0], "b", digits[1])
	name := s.Strong.Sized(cards.text.Size).Wrap(s.Words["topic."+l.key], cards.textWidth)
	return append(name, cards.text.Wrap(explanation, cards.textWidth)...)
}

// height is that of a card with so many lines of text.
func (cards cardLayout) height(lines int) Length {
	return max(cards.side, cards.textAt.Y+Length(lines)*cards.leading+spaceUnderText*cards.text.Size)
}

func addCards(flow *page.Flow, lessons []lesson) {
	cards := newCardLayout(flow, len(lessons))
	for row := range slices.Chunk(lessons, cards.columns) {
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
	flow.Add(page.Block{Space: spaceOverCards * flow.Leading, Height: height, Paint: paint})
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

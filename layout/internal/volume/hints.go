package volume

import (
	"slices"
	"strconv"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// The measures of a list of hints, in sizes of its type.
const (
	hintLeading   = 1.55
	hintGive      = 0.15 // by which a row may be set tighter
	hintBaseline  = 1.1  // from the top of a row
	hintNumberGap = 0.7
	hintColumnGap = 1.5
)

// hintCell is the cell in whose middle a hint's symbol is drawn. Its empty rim may overlap the text.
type hintCell struct {
	side              Length // in sizes of the type
	rim, overBaseline Length // as shares of the side
}

var (
	hintShapeCell   = hintCell{side: 1.4, rim: 0.2, overBaseline: 0.75}
	hintPictureCell = hintCell{side: 1.75, rim: 0.1, overBaseline: 0.7} // A picture has finer lines than a shape.
)

// The room around a list of hints, in lines of the body.
const (
	spaceOverHints = 0.6
	spaceUnderRule = 0.4
)

// hintStage is one of the three lists, each of which gives away more.
type hintStage struct {
	phrase  string   // the key of its heading
	longest []string // Its columns are as wide as the longest hint that it could hold.
	write   func(c *page.Canvas, t draw.Type, at draw.Point, slot content.Slot, hint teach.Hint)
}

func hintStages(w words.Words, sections []book.Section) []hintStage {
	width := 0
	rules := sudoku.Classic
	for _, section := range sections {
		width = max(width, section.Kind.Width())
		rules |= section.Kind.Variant
	}
	lastCell := teach.CellName(w, width, width*width-1)
	places := []string{w.Say("hints.around", "cell", lastCell), w.Say("house.column", "number", width)}

	hardest := max(slices.Max(content.LevelsOf(sections)), sudoku.Easy)
	topics := []string{w["topic.trial"]}
	for _, topic := range teach.Topics {
		if topic.Level <= hardest && (topic.Rules == 0 || rules.Has(topic.Rules)) {
			topics = append(topics, w["topic."+topic.Key])
		}
	}
	cells := []string{lastCell + " = 25"}
	for _, section := range sections {
		symbols := content.SymbolsOf(&section)
		for i := range symbols.Pictures {
			if !symbols.IsDrawn(i + 1) {
				cells = append(cells, lastCell+" = "+symbols.Labels[i])
			}
		}
	}
	return []hintStage{
		{"hints.where", places, writeWhere},
		{"hints.how", topics, writeHow},
		{"hints.digit", cells, writeDigit},
	}
}

func writeWhere(c *page.Canvas, t draw.Type, at draw.Point, _ content.Slot, hint teach.Hint) {
	c.Write(t, at, draw.Left, hint.Where)
}

func writeHow(c *page.Canvas, t draw.Type, at draw.Point, _ content.Slot, hint teach.Hint) {
	c.Write(t, at, draw.Left, hint.How)
}

func writeDigit(c *page.Canvas, t draw.Type, at draw.Point, slot content.Slot, hint teach.Hint) {
	look := c.GridLook(slot.Own())
	text := teach.CellName(c.Words, slot.Kind.Width(), hint.Digit.Cell) + " = "
	if !look.Symbols.IsDrawn(hint.Digit.Digit) {
		c.Write(t, at, draw.Left, text+look.Symbols.Labels[hint.Digit.Digit-1])
		return
	}
	cell := hintPictureCell
	if look.Symbols.Shapes {
		cell = hintShapeCell
	}
	side := cell.side * t.Size
	used := c.Write(t, at, draw.Left, text)
	place := draw.Box(at.X+used-cell.rim*side, at.Y-cell.overBaseline*side, side, side)
	look.Symbol(c.Page, t, place, hint.Digit.Digit)
}

func addHints(v *volume, title string) {
	// Odd numbers come first, so that the eye does not fall on the next puzzle's hint.
	var odd, even []content.Slot
	highest := 0
	for _, slot := range content.SlotsOf(v.edition.Sections) {
		highest = slot.Number()
		if slot.Number()%2 == 1 {
			odd = append(odd, slot)
		} else {
			even = append(even, slot)
		}
	}
	flow := page.NewFlow(v.Setup)
	flow.Heading(title, 1)
	flow.Text(teach.HintsAbout(v.Words, v.edition.Sections))
	for _, stage := range hintStages(v.Words, v.edition.Sections) {
		flow.Heading(v.Words[stage.phrase], 2)
		addHintList(flow, stage, odd, highest)
		if odd != nil && even != nil {
			addDivider(flow)
		}
		addHintList(flow, stage, even, highest)
	}
	flow.Pour(v.Document, title)
}

// addDivider parts two lists with a rule. No page starts with it, since it would double the running head's.
func addDivider(flow *page.Flow) {
	flow.Blocks[len(flow.Blocks)-1].KeepWithNext = true
	flow.Add(page.Block{
		Space:        flow.Leading,
		Height:       spaceUnderRule * flow.Leading,
		KeepWithNext: true,
		Paint:        func(c *page.Canvas, at draw.Point) { c.Rule(at.X, at.Y, flow.Width, c.Faint, c.Hairline) },
	})
}

// addHintList sets the hints of one stage in columns that have room for numbers up to the highest.
func addHintList(flow *page.Flow, stage hintStage, slots []content.Slot, highest int) {
	t := flow.Body.Sized(max(flow.Small.Size, flow.Theme.Type.Hint.Of(flow.Body.Size)))
	bold := flow.Strong.Sized(t.Size).In(flow.Accent)
	numberWidth := bold.Width(strconv.Itoa(highest))
	textWidth := Length(0)
	for _, text := range stage.longest {
		textWidth = max(textWidth, t.Width(text))
	}
	// The last column needs no gap after it.
	span := flow.Width + hintColumnGap*t.Size
	columns := max(int(span/(numberWidth+textWidth+(hintNumberGap+hintColumnGap)*t.Size)), 1)

	rows := slices.Collect(slices.Chunk(slots, columns))
	for i, row := range rows {
		block := page.Block{Height: hintLeading * t.Size, Give: hintGive * t.Size, Head: flow.Words[stage.phrase]}
		if i == 0 {
			block.Space = spaceOverHints * flow.Leading
		}
		// No page ends with a list's first row, or starts with only its last two.
		rowsAfter := len(rows) - 1 - i
		block.KeepWithNext = rowsAfter > 0 && (i == 0 || rowsAfter <= 2)
		block.Paint = func(c *page.Canvas, at draw.Point) {
			at.Y += hintBaseline * t.Size
			for _, slot := range row {
				c.Write(bold, at.Plus(numberWidth, 0), draw.Right, strconv.Itoa(slot.Number()))
				stage.write(c, t, at.Plus(numberWidth+hintNumberGap*t.Size, 0), slot, c.Puzzles.Hint(&c.Job, slot))
				at.X += span / Length(columns)
			}
		}
		flow.Add(block)
	}
}

package pages

import (
	"slices"
	"strconv"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// hintStage is one of the three lists. Its columns are as wide as the longest hint that it could hold.
type hintStage struct {
	key     string
	longest []string
	write   func(c *canvas, t draw.Type, at draw.Point, s slot, hint teach.Hint)
}

func (p *Plan) hintStages(sections []book.Section) []hintStage {
	w, width := p.Words, 0
	for _, s := range sections {
		width = max(width, s.Kind.Width())
	}
	cell, hardest := teach.CellName(w, width, width*width-1), slices.Max(levelsOf(sections))
	topics := []string{w["topic.trial"]}
	for _, topic := range teach.Topics {
		if topic.Level <= max(hardest, sudoku.Easy) {
			topics = append(topics, w["topic."+topic.Key])
		}
	}
	return []hintStage{
		{"hints.where", []string{w.Say("hints.around", "cell", cell), w.Say("house.column", "number", width)},
			func(c *canvas, t draw.Type, at draw.Point, _ slot, hint teach.Hint) {
				c.Write(t, at, draw.Left, hint.Where)
			}},
		{"hints.how", topics,
			func(c *canvas, t draw.Type, at draw.Point, _ slot, hint teach.Hint) {
				c.Write(t, at, draw.Left, hint.How)
			}},
		{"hints.digit", []string{cell + " = 25"}, (*canvas).writeDigitHint},
	}
}

func (c *canvas) writeDigitHint(t draw.Type, at draw.Point, s slot, hint teach.Hint) {
	look, text := c.lookFor(s.Section), teach.CellName(c.Words, s.Kind.Width(), hint.Digit.Cell)+" = "
	if !look.Symbols.Shapes {
		c.Write(t, at, draw.Left, text+look.Symbols.Labels[hint.Digit.Digit-1])
		return
	}
	side := 1.4 * t.Size
	look.Symbol(c.Page, t, draw.Box(at.X+c.Write(t, at, draw.Left, text)-0.2*side, at.Y-0.75*side, side, side), hint.Digit.Digit)
}

func (c *canvas) hint(s slot) teach.Hint {
	hint, known := c.hints[s.First+s.i]
	if puzzle := c.puzzle(s.Section, s.i); !known && !c.rehearsal && c.err == nil {
		var steps []sudoku.Step
		steps, c.err = c.steps(puzzle.Puzzle)
		hint = teach.Stuck(c.Words, puzzle, steps)
		c.hints[s.First+s.i] = hint
	}
	hint.Digit.Digit = max(hint.Digit.Digit, 1)
	return hint
}

func (p *Plan) planHints(e *book.Edition, part int) {
	title := p.Words["hints"]
	defer p.open(part, 0, title)()
	// Odd numbers come first, so that the eye does not fall on the next puzzle's hint.
	var byParity [2][]slot
	highest := 0
	for _, s := range slotsOf(e.Sections) {
		highest = s.First + s.i
		byParity[highest%2] = append(byParity[highest%2], s)
	}
	f := p.newFlow()
	f.heading(title, 1)
	f.text(p.Words["hints.about"])
	for _, stage := range p.hintStages(e.Sections) {
		f.heading(p.Words[stage.key], 2)
		f.hintTable(stage, byParity[1], highest)
		if byParity[0] != nil && byParity[1] != nil {
			f.blocks[len(f.blocks)-1].sticky = true // at the top of a page, the rule would double the running head's
			f.blocks = append(f.blocks, block{space: f.leading(), height: 0.4 * f.leading(), sticky: true, paint: func(c *canvas, at draw.Point) {
				c.Rule(at.X, at.Y, f.width, c.faint, c.hairline)
			}})
		}
		f.hintTable(stage, byParity[0], highest)
	}
	f.pour(title)
}

func (f *flow) hintTable(stage hintStage, slots []slot, highest int) {
	t := f.body.Sized(max(f.small.Size, 0.9*f.body.Size))
	number := f.strong.Sized(t.Size).In(f.accent)
	numberWidth, textWidth := number.Width(strconv.Itoa(highest)), Length(0)
	for _, text := range stage.longest {
		textWidth = max(textWidth, t.Width(text))
	}
	columns := max(int((f.width+1.5*t.Size)/(numberWidth+textWidth+2.2*t.Size)), 1)
	space := 0.6 * f.leading()
	rows := slices.Collect(slices.Chunk(slots, columns))
	for i, row := range rows {
		sticky := i < len(rows)-1 && (i == 0 || i >= len(rows)-3) // no page has a stray row of a list
		f.blocks = append(f.blocks, block{space: space, height: 1.55 * t.Size, sticky: sticky, head: f.Words[stage.key], paint: func(c *canvas, at draw.Point) {
			for _, s := range row {
				c.Write(number, at.Plus(numberWidth, 1.1*t.Size), draw.Right, strconv.Itoa(s.First+s.i))
				stage.write(c, t, at.Plus(numberWidth+0.7*t.Size, 1.1*t.Size), s, c.hint(s))
				at.X += (f.width + 1.5*t.Size) / Length(columns)
			}
		}})
		space = 0
	}
}

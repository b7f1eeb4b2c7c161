package pages

import (
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// head is the title, and under it the date and, for a single puzzle, its level.
func (p *panel) head(width Length) block {
	title := p.fitted(p.title, p.Title, width, 2.4*p.title.Size, 0, draw.Left)
	label, leading := p.label.Sized(1.05*p.text.Size), 1.45*p.text.Size
	form, levelWidth := "date.long", Length(0)
	if p.text.Width(p.Words.LongestDate(form)) > width {
		form = "date.medium"
	}
	for level := sudoku.Beginner; level <= sudoku.Extreme && len(p.slots) == 1; level++ {
		levelWidth = max(levelWidth, label.Width(JoinLabels(p.Words.Kind(p.slots[0].Kind), p.Words.Level(level)))+meterWidth(label.Size)+label.Size)
	}
	levelDrop := Length(0)
	if !p.Date.IsZero() && levelWidth > 0 && p.text.Width(p.Words.LongestDate(form))+levelWidth+label.Size > width {
		levelDrop = leading
	}
	subtitle := p.fitted(p.text, p.Book.Subtitle, width, 4*leading, 0, draw.Left)
	height := title.height + subtitle.height + leading + levelDrop
	if len(p.slots) > 1 {
		height += p.text.Size
	}
	return block{height: height, paint: func(c *canvas, at draw.Point) {
		c.stack([]block{title, subtitle}, at)
		baseline := at.Plus(0, title.height+subtitle.height+0.8*leading)
		name := c.editionName(p.Edition)
		if !p.Date.IsZero() {
			name = c.Words.Date(form, p.Date)
		}
		c.Write(p.text, baseline, draw.Left, p.text.Cut(name, width))
		if s := p.slots[0]; len(p.slots) > 1 {
			c.Rule(at.X, at.Y+height-0.3*p.text.Size, width, c.accent, c.hairline)
		} else if levelDrop > 0 {
			c.levelLabel(baseline.Plus(0, levelDrop), draw.Left, width, label, s.Kind, s.Levels[s.i])
		} else {
			c.levelLabel(baseline.Plus(width, 0), draw.Right, width, label, s.Kind, s.Levels[s.i])
		}
	}}
}

// notes is the rules and the credit.
func (p *panel) notes(width Length) (rules, credit block) {
	f := &flow{Plan: p.Plan, width: width}
	for _, paragraph := range p.ruleParagraphs("brief", p.Sections, p.text) {
		f.lines(paragraph.Wrap(min(width, 46*p.text.Size)), 0, 1.32*p.text.Size, 0.3*p.text.Size, false)
	}
	by := JoinLabels(p.Book.Credit, p.Book.Author)
	return block{height: stackHeight(f.blocks), paint: func(c *canvas, at draw.Point) { c.stack(f.blocks, at) }},
		p.fitted(p.text.Sized(p.atLeast(0.88*p.text.Size)).In(p.muted), by, width, 6*p.text.Size, 0.5*p.text.Size, draw.Left)
}

// foot puts the notes beside the solutions, or else above them.
func (p *panel) foot(width, solution Length) block {
	if beside := p.footBeside(width, solution, 0, false); beside.paint != nil {
		return beside
	}
	rules, credit := p.notes(width)
	extras, _ := p.extras(width, solution, true)
	blocks := []block{rules, extras, credit}
	return block{height: stackHeight(blocks), paint: func(c *canvas, at draw.Point) { c.stack(blocks, at) }}
}

// footBeside is at least so high. It has no paint where the notes would be too narrow.
func (p *panel) footBeside(width, solution, height Length, withHead bool) block {
	extras, used := p.extras(width, solution, false)
	narrow, least := width-used-1.2*p.text.Size, 10*p.text.Size
	if withHead {
		least = max(20*p.text.Size, min(p.title.Width(p.Title), 10*p.title.Size))
	}
	code := p.codeBlock()
	if narrow < max(least, code.height+codeGap) {
		return block{}
	}
	rules, credit := p.notes(narrow)
	top := []block{rules}
	if withHead {
		rules.space = 1.2 * p.text.Size
		top = []block{p.head(min(narrow, max(p.title.Width(p.Title), 20*p.text.Size))), rules}
	}
	bottom := []block{code, credit}
	height = max(height, extras.height, stackHeight(top)+max(code.space, credit.space)+stackHeight(bottom))
	return block{height: height, paint: func(c *canvas, at draw.Point) {
		c.stack(top, at)
		c.stack(bottom, at.Plus(0, height-stackHeight(bottom)))
		extras.paint(c, at.Plus(width-used, height-extras.height))
	}}
}

package pages

import (
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// panel is one issue's corner of a newspaper. Its geometry depends on its
// kinds alone, not on its date or levels, so that every day's is the same.
type panel struct {
	*Plan
	*book.Edition
	slots, solved []slot // today's, and those whose solutions it carries
	title, text   draw.Type
}

// arrangement is a panel's pieces in their places, from the corner of its frame.
type arrangement struct {
	side   Length // of a grid; 0 where nothing fits
	height Length
	paint  func(c *canvas, at draw.Point)
}

func (p *Plan) newPanel(e *book.Edition) *panel {
	panel := &panel{Plan: p, Edition: e, slots: slotsOf(e.Sections)}
	if panel.solved = panel.slots; e.Previous != nil {
		panel.solved = slotsOf(e.Previous.Sections)
	}
	if !p.has(book.Answers) {
		panel.solved = nil
	}
	return panel
}

// sized gives the panel type for a column of about this width.
func (p panel) sized(width Length) *panel {
	p.title = p.display.Sized(p.atLeast(clamp(width/11, 11, 40)))
	p.text = p.body.Sized(p.atLeast(clamp(width/32, 6.2, 10.5)))
	return &p
}

// panelHeight is the height that follows from the width.
func (p *Plan) panelHeight() (height Length) {
	width := p.frame(1).W - 2*overhang
	for i := range p.Book.Editions {
		panel, solution := p.newPanel(&p.Book.Editions[i]).sized(width), 0.42*width
		if len(panel.slots) > 1 {
			solution *= 0.31
		}
		height = max(height, panel.column(width, 0, solution).height)
	}
	return height + 2*(p.margin+overhang) + 0.01
}

func (p *Plan) planPanel(e *book.Edition) {
	panel, frame := p.newPanel(e), p.frame(1).Inset(overhang)
	if len(panel.slots) > 24 {
		p.refuse("puzzles", "a panel holds 24 puzzles at most, not %d; count is the number in each issue", len(panel.slots))
		return
	}
	best := panel.bestColumn(frame)
	if strip := panel.bestStrip(frame); strip.side > best.side && frame.W > frame.H {
		best = strip
	}
	for i := range e.Sections {
		u := gridUse{Section: &e.Sections[i]}
		fault := p.fault(u, best.side)
		if fault == "" && p.cellOf(u, best.side) < 3*mm {
			fault = "would be too small to write in"
		}
		if fault != "" {
			p.refuse("page.size", "in a panel of %s, %s puzzles %s; make it larger, or give page.width alone and let the height follow", p.size, u.Kind, fault)
			return
		}
		p.fact("%s puzzles: cells of %s", u.Kind, p.cellOf(u, best.side))
	}
	if e.Date.IsZero() && panel.solved != nil {
		p.warn("template", "a panel carries the previous issue's solution, and without dates there is none; add editions: {from: …, to: …}")
	}
	p.add(&Page{bookmarks: []string{p.runningTitle(p.edition)}, paint: func(c *canvas) { best.paint(c, c.frameOf.Corner()) }})
}

// bestColumn shrinks the solutions, and then the column, until it fits the frame's height.
func (p *panel) bestColumn(frame draw.Rect) arrangement {
	for width := frame.W; width > 25*mm; width *= 0.985 {
		for _, share := range []Length{0.48, 0.45, 0.42, 0.38, 0.34, 0} {
			if len(p.slots) > 1 {
				share *= 0.31
			}
			if _, used := p.sized(width).extras(width, share*width, true); used > width {
				continue
			}
			column := p.sized(width).column(width, frame.H, share*width)
			if column.height <= frame.H && (len(p.slots) == 1 || column.side > 0) {
				return arrangement{side: column.side, paint: func(c *canvas, at draw.Point) { column.paint(c, at.Plus((frame.W-width)/2, 0)) }}
			}
		}
	}
	return arrangement{}
}

// column stacks the head, the grids and the foot. Several grids take the height that is left, if one is given.
func (p *panel) column(width, height, solution Length) arrangement {
	head, foot, gap := p.head(width), p.foot(width, solution), 1.1*p.text.Size
	area := draw.Box(0, head.height+gap/2, width, width)
	if count := Length(len(p.slots)); count > 1 && height > 0 {
		area.H = height - area.Y - foot.height - gap - 0.001
	} else if count > 1 {
		across := min(max(Length(int(width/(65*mm))), 1), count)
		area.H = Length(int((count+across-1)/across)) * (1.1*width/across + p.caption(width/across).above)
	}
	grids := p.grids(area)
	whole := area.Bottom() + gap + foot.height
	return arrangement{grids.side, whole, func(c *canvas, at draw.Point) {
		// Spare height is shared between the top, the gap above the foot, and the bottom.
		spare := max(height-whole, 0)
		inner := min(spare, 2*gap)
		at.Y += (spare - inner) / 2
		head.paint(c, at)
		grids.paint(c, at)
		foot.paint(c, at.Plus(0, area.Bottom()+gap+inner))
	}}
}

// bestStrip sets the grids at the left, and all else beside them.
func (p *panel) bestStrip(frame draw.Rect) arrangement {
	gap := clamp(frame.H/14, 2.5*mm, 8*mm)
	for across := min(frame.W-28*mm, Length(len(p.slots))*frame.H); across > 25*mm; across *= 0.985 {
		width := frame.W - across - gap
		sized := p.sized(min(width, 1.3*frame.H))
		for _, share := range []Length{0.6, 0.5, 0.42, 0} {
			solution := min(share*frame.H, width)
			if _, used := sized.extras(width, solution, true); used > width {
				continue
			}
			// The head stands beside the solutions where there is room for that, and else above them.
			head, foot := block{paint: func(*canvas, draw.Point) {}}, sized.footBeside(width, solution, frame.H, true)
			if foot.paint == nil {
				head, foot = sized.head(width), sized.foot(width, solution)
			}
			if head.height+foot.height+sized.text.Size > frame.H && head.height > 0 || foot.height > frame.H {
				continue
			}
			grids := sized.grids(draw.Box(0, 0, across, frame.H))
			return arrangement{side: grids.side, paint: func(c *canvas, at draw.Point) {
				grids.paint(c, at)
				head.paint(c, at.Plus(across+gap, 0))
				foot.paint(c, at.Plus(across+gap, frame.H-foot.height))
			}}
		}
	}
	return arrangement{}
}

// caption allows for the section whose caption needs most room.
func (p *panel) caption(side Length) captionStyle { return p.widestCaption(p.Sections, side) }

func (p *Plan) widestCaption(sections []book.Section, side Length) (widest captionStyle) {
	for i := range sections {
		style := p.puzzleCaption(&sections[i])(side)
		style.below, style.code = max(style.below, widest.below), max(style.code, widest.code)
		widest = style
	}
	return widest
}

func (p *panel) grids(area draw.Rect) arrangement {
	if len(p.slots) == 1 {
		s, side := p.slots[0], min(area.W, area.H)
		return arrangement{side: side, paint: func(c *canvas, at draw.Point) {
			look := c.lookFor(s.Section)
			look.Draw(c.Page, look.Fit(at.Plus(area.X, area.Y+(area.H-side)/2), side, s.Kind.Width()), c.puzzle(s.Section, s.i).Puzzle, nil)
		}}
	}
	t := tile(area, len(p.slots), p.caption)
	return arrangement{side: max(t.side, 0), paint: func(c *canvas, at draw.Point) {
		for n, s := range p.slots {
			c.captionedPuzzle(p.Edition, s.Section, s.i, n+1, &t, t.square(draw.Rect{X: at.X + area.X, Y: at.Y + area.Y}, n))
		}
	}}
}

// head is the title, and under it the date and, for a single puzzle, its level.
func (p *panel) head(width Length) block {
	title := p.fitted(p.title, p.Title, width, 2.4*p.title.Size, 0, draw.Left)
	label, leading := p.label.Sized(1.05*p.text.Size), 1.45*p.text.Size
	form, levelWidth := "date.long", Length(0)
	if p.text.Width(p.Words.LongestDate(form)) > width {
		form = "date.medium"
	}
	for level := sudoku.Beginner; level <= sudoku.Extreme && len(p.slots) == 1; level++ {
		levelWidth = max(levelWidth, label.Width(joinLabels(p.Words.Kind(p.slots[0].Kind), p.Words.Level(level)))+meterWidth(label.Size)+label.Size)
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
	by := joinLabels(p.Book.Credit, p.Book.Author)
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
		top = []block{p.head(min(narrow, 46*p.text.Size)), rules}
	}
	bottom := []block{code, credit}
	height = max(height, extras.height, stackHeight(top)+max(code.space, credit.space)+stackHeight(bottom))
	return block{height: height, paint: func(c *canvas, at draw.Point) {
		c.stack(top, at)
		c.stack(bottom, at.Plus(0, height-stackHeight(bottom)))
		extras.paint(c, at.Plus(width-used, height-extras.height))
	}}
}

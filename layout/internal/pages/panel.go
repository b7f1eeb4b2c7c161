package pages

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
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

// gap parts the grids from the foot; half of it parts them from the head.
func (p *panel) gap() Length { return 1.1 * p.text.Size }

// solutionSide is a share of the column's width, and less where several solutions stand in a row.
func (p *panel) solutionSide(share, width Length) Length {
	if len(p.slots) > 1 {
		share *= 0.31
	}
	return share * width
}

// panelHeight is the height that follows from the width.
func (p *Plan) panelHeight() (height Length) {
	width := p.frame(1).W - 2*overhang
	for i := range p.Book.Editions {
		panel := p.newPanel(&p.Book.Editions[i]).sized(width)
		solution := panel.solutionSide(0.42, width)
		column := panel.column(width, 0, solution)
		footless := column.height - panel.foot(width, solution).height - panel.gap()
		if panel.bestCorner(draw.Rect{W: width, H: footless}).side > 0.99*column.side {
			column.height = footless
		}
		height = max(height, column.height)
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
	cure := "make it wider"
	if p.Book.Page.Height > 0 {
		cure = "make it larger, or give page.width alone and let the height follow"
		if strip := panel.bestStrip(frame); strip.side > best.side && frame.W > frame.H {
			best = strip
		}
	}
	if corner := panel.bestCorner(frame); corner.side > 0.95*best.side {
		best = corner
	}
	for i := range e.Sections {
		u := gridUse{Section: &e.Sections[i]}
		fault := p.fault(u, best.side)
		if fault == "" && p.cellOf(u, best.side) < 3*mm {
			fault = "would be too small to write in"
		}
		if fault != "" {
			p.refuse("page.size", "in a panel of %s, %s puzzles %s; %s", p.size, u.Kind, fault, cure)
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
	shares := []Length{0.75, 0.48, 0.45, 0.42, 0.38, 0.34, 0}
	if p.Book.Page.Height == 0 {
		shares = shares[3:] // as panelHeight allowed for
	} else if len(p.slots) > 1 {
		shares = shares[1:]
	}
	for width := frame.W; width > 25*mm; width *= 0.985 {
		for _, share := range shares {
			sized, solution := p.sized(width), p.solutionSide(share, width)
			if _, used := sized.extras(width, solution, true); used > width {
				continue
			}
			column := sized.column(width, frame.H, solution)
			if column.height <= frame.H && (len(p.slots) == 1 || column.side > 0) {
				return arrangement{side: column.side, paint: func(c *canvas, at draw.Point) { column.paint(c, at.Plus((frame.W-width)/2, 0)) }}
			}
		}
	}
	return arrangement{}
}

// column stacks the head, the grids and the foot. Several grids take the height that is left, if one is given.
func (p *panel) column(width, height, solution Length) arrangement {
	head, foot, gap := p.head(width), p.foot(width, solution), p.gap()
	area := draw.Box(0, head.height+gap/2, width, width)
	if count := Length(len(p.slots)); count > 1 && height > 0 {
		area.H = height - area.Y - foot.height - gap - 0.001
	} else if count > 1 {
		area.H = p.gridsHeight(width)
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

// gridsHeight is what several grids need in a column, with as many across as stay large enough.
func (p *panel) gridsHeight(width Length) Length {
	var t tiling
	for across := min(max(int(width/(65*mm)), 1), len(p.slots)); across >= 1; across-- {
		t = tiling{columns: across}
		t.fit(draw.Rect{W: width, H: 2 * width}, Length(across), 1, p.caption)
		if !slices.ContainsFunc(p.slots, func(s slot) bool { return p.fault(gridUse{Section: s.Section}, 0.97*t.side) != "" }) {
			break
		}
	}
	rows, below := Length((len(p.slots)+t.columns-1)/t.columns), t.caption.below
	if t.caption.code > 0 {
		below = max(below, t.caption.code+codeGap)
	}
	return rows*(t.caption.above+t.side+below) + (rows-1)*gapBetween(t.side)
}

// bestCorner gives the foot the place of one more grid, where that completes the last row.
func (p *panel) bestCorner(frame draw.Rect) arrangement {
	if len(p.slots) < 2 {
		return arrangement{}
	}
	sized := p.sized(frame.W)
	head := sized.head(frame.W)
	area := draw.Rect{W: frame.W, H: frame.H}.Below(head.height + sized.gap()/2)
	t := tile(area, len(p.slots)+1, p.caption)
	if t.count%t.columns != 0 || t.columns == 1 || t.columns == t.count {
		return arrangement{}
	}
	sized = p.sized(1.4 * t.side)
	for _, share := range []Length{0.46, 0.4, 0.34, 0.29, 0} {
		rules, credit := sized.notes(t.side)
		extras, used := sized.extras(t.side, share*t.side, true)
		if used > t.side || stackHeight([]block{rules, extras, credit}) > t.side+t.caption.above {
			continue
		}
		return arrangement{side: t.side, paint: func(c *canvas, at draw.Point) {
			head.paint(c, at)
			placed := draw.Rect{X: at.X, Y: at.Y + area.Y}
			p.paintGrids(c, &t, placed)
			corner, lower := t.square(placed, len(p.slots)), []block{extras, credit}
			rules.paint(c, corner.Corner().Plus(0, -t.caption.above))
			c.stack(lower, corner.Corner().Plus(0, t.side-stackHeight(lower)))
		}}
	}
	return arrangement{}
}

// bestStrip sets the grids at the left, as large as they can be and in no more room than they need, and all else beside them.
func (p *panel) bestStrip(frame draw.Rect) (best arrangement) {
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
			if grids.side < best.side-0.01 {
				return best
			}
			left := across + gap
			best = arrangement{side: grids.side, paint: func(c *canvas, at draw.Point) {
				grids.paint(c, at)
				head.paint(c, at.Plus(left, 0))
				foot.paint(c, at.Plus(left, frame.H-foot.height))
			}}
			break
		}
	}
	return best
}

// caption allows for the section whose caption needs most room.
func (p *panel) caption(side Length) captionStyle {
	style := p.widestCaption(p.Sections, side)
	if p.hasOneCode() {
		style.code = 0
	}
	return style
}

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
		p.paintGrids(c, &t, draw.Rect{X: at.X + area.X, Y: at.Y + area.Y})
	}}
}

func (p *panel) paintGrids(c *canvas, t *tiling, area draw.Rect) {
	for n, s := range p.slots {
		c.captionedPuzzle(p.Edition, s.Section, s.i, n+1, t, t.square(area, n))
	}
}

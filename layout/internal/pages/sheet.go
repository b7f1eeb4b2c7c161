package pages

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// planSheet adds one pupil's pages. They number their puzzles from 1, so that no sheet depends on another.
func (p *Plan) planSheet(e *book.Edition) {
	slots := slotsOf(e.Sections)
	head := p.sheetHead(e)
	credit := p.fitted(p.small, joinLabels(p.Book.Credit, p.Book.Author), p.frame(1).W-2*overhang, 4*p.small.Size, p.small.Size, draw.Left)
	// layOut leaves room under the grids for the pieces that the worst page can need.
	layOut := func(p *Plan, count int) (t tiling, strip Length) {
		area := p.frame(1).Inset(overhang).Below(head.height)
		for area.H -= credit.space + credit.height; ; strip += 3 {
			t = tile(draw.Rect{W: area.W, H: area.H - strip}, min(count, len(slots)), func(side Length) captionStyle { return p.widestCaption(e.Sections, side) })
			needed := Length(0)
			for onPage := range slices.Chunk(slots, count) {
				needed = max(needed, p.stripFor(onPage, t.side, area.W, mostBlanks).height)
			}
			if needed <= strip || t.side < 20 {
				return t, strip
			}
		}
	}
	count := len(slots)
	for i := range e.Sections {
		count = min(count, p.chooseTiling(gridUse{&e.Sections[i], false, func(p *Plan, count int) tiling {
			t, _ := layOut(p, count)
			return t
		}}).count)
	}
	t, _ := layOut(p, count)
	for first := 0; first < len(slots); first += count {
		onPage := slots[first:min(first+count, len(slots))]
		page := p.add(&Page{paint: func(c *canvas) {
			head.paint(c, c.frameOf.Corner())
			for n, s := range onPage {
				c.captionedPuzzle(e, s.Section, s.i, first+n+1, &t, t.square(c.frameOf.Below(head.height), n))
			}
			foot := []block{c.stripFor(onPage, t.side, c.frameOf.W, c.blanksOf), credit}
			c.stack(foot, draw.Pt(c.frameOf.X, c.frameOf.Bottom()-stackHeight(foot)))
		}})
		if name := p.editionName(e); first == 0 && name != "" {
			page.bookmarks = []string{name}
		}
	}
}

// sheetHead is the title, the lines for name and date, and the rules.
func (p *Plan) sheetHead(e *book.Edition) block {
	f := &flow{Plan: p, width: p.frame(1).W - 2*overhang}
	text, code := p.body.Sized(max(p.body.Size, min(1.18*p.body.Size, 13))), ""
	if e.Name == "" && e.Date.IsZero() && e.Number > 0 {
		code = p.Words.Say("sheet.code", "number", e.Number)
	}
	title := p.fitted(p.display, p.Title, f.width-p.label.Width(code)-text.Size, 2.4*p.display.Size, 0, draw.Left)
	f.blocks = []block{
		{height: title.height, paint: func(c *canvas, at draw.Point) {
			title.paint(c, at)
			c.Write(c.label, at.Plus(f.width, 0.94*c.display.Size), draw.Right, code)
		}},
		p.fitted(text.In(p.muted), p.Book.Subtitle, f.width, 3*text.Size, 0, draw.Left),
		{space: 0.8 * text.Size, height: 2 * text.Size, paint: func(c *canvas, at draw.Point) {
			date := ""
			if !e.Date.IsZero() {
				date = c.Words.Date("date.medium", e.Date)
			}
			c.fillIn(draw.Box(at.X, at.Y, 0.62*f.width, 1.6*text.Size), text, c.Words["sheet.name"], e.Name)
			c.fillIn(draw.Box(at.X+0.66*f.width, at.Y, 0.34*f.width, 1.6*text.Size), text, c.Words["sheet.date"], date)
		}},
	}
	for _, paragraph := range p.ruleParagraphs("child", e.Sections, text) {
		f.lines(paragraph.Wrap(f.width), 0, 1.35*text.Size, 0.45*text.Size, false)
	}
	return block{height: stackHeight(f.blocks) + text.Size, paint: func(c *canvas, at draw.Point) { c.stack(f.blocks, at) }}
}

// fillIn draws a label and a line to write on, with what is known already written on it.
func (c *canvas) fillIn(line draw.Rect, t draw.Type, label, value string) {
	baseline := line.Bottom() - 0.3*t.Size
	start := c.Write(t.In(c.muted), draw.Pt(line.X, baseline), draw.Left, label) + t.Size/2
	c.Rule(line.X+start, line.Bottom(), line.W-start, c.muted, c.hairline)
	room := line.W - start - t.Size/3
	written := c.strong.Sized(1.1*t.Size).Shrunk(value, room, c.atLeast(6))
	c.Write(written, draw.Pt(line.Right()-room, baseline), draw.Left, written.Cut(value, room))
}

// mostBlanks lists as many digits as a puzzle like this can lack.
func mostBlanks(s slot) []int {
	cells := s.Kind.Width() * s.Kind.Width()
	if s.Levels[s.i] == sudoku.Beginner {
		return make([]int, (cells-1)/2)
	}
	return make([]int, cells-s.Kind.Size+1)
}

// blanksOf lists the digits that a puzzle lacks, in an order that gives nothing away.
func (c *canvas) blanksOf(s slot) (digits []int) {
	if c.rehearsal {
		return slices.Repeat([]int{1}, len(mostBlanks(s)))
	}
	puzzle := c.puzzle(s.Section, s.i)
	for cell, digit := range puzzle.Solution {
		if digit != 0 && puzzle.Givens[cell] == 0 {
			digits = append(digits, int(digit))
		}
	}
	return digits
}

// stripFor lays out the pieces that a page's shape puzzles lack, each a little smaller than its cell.
func (p *Plan) stripFor(slots []slot, side, width Length, blanks func(slot) []int) block {
	type piece struct {
		slot
		digit int
	}
	var pieces []piece
	size := width
	for _, s := range slots {
		if p.lookFor(s.Section).Symbols.Shapes {
			size = min(size, max(0.92*side/Length(s.Kind.Width()), 1))
			for _, digit := range blanks(s) {
				pieces = append(pieces, piece{s, digit})
			}
		}
	}
	if pieces == nil {
		return block{paint: func(*canvas, draw.Point) {}}
	}
	slices.SortStableFunc(pieces, func(a, b piece) int { return a.digit - b.digit })
	lines := p.body.Wrap(p.Words["sheet.cut"], width)
	fit, top := int(width/size), Length(len(lines))*p.leading()+1.3*p.body.Size
	rows := (len(pieces) + fit - 1) / fit
	across := (len(pieces) + rows - 1) / rows
	return block{height: top + Length(rows)*size + p.hairline, paint: func(c *canvas, at draw.Point) {
		c.WriteLines(lines, at.Plus(0, 1.9*c.body.Size), draw.Left, c.leading())
		var cuts draw.Outline
		dashes := func(from draw.Point, dx, dy Length) {
			for i := Length(0); i < 8; i++ {
				cuts.Polyline(from.Plus(dx*(i+0.2)/8, dy*(i+0.2)/8), from.Plus(dx*(i+0.8)/8, dy*(i+0.8)/8))
			}
		}
		for i, piece := range pieces {
			square := draw.Box(at.X+Length(i%across)*size, at.Y+top+Length(i/across)*size, size, size)
			c.lookFor(piece.Section).Symbol(c.Page, c.body, square, piece.digit)
			dashes(square.Corner().Plus(size, 0), 0, size)
			if dashes(square.Corner().Plus(0, size), size, 0); i < across {
				dashes(square.Corner(), size, 0)
			}
			if i%across == 0 {
				dashes(square.Corner(), 0, size)
			}
		}
		c.Stroke(&cuts, c.muted, c.hairline)
	}}
}

// separateSheets pads each pupil's pages to an even number wherever they may be printed on both sides.
func (p *Plan) separateSheets() {
	if len(p.Book.Editions) < 2 || len(p.Pages) == 0 {
		return
	}
	if !p.Book.Page.Duplex && len(p.Pages) == len(p.Book.Editions) {
		p.Advice = "print it on one side only, so that each pupil has a sheet; for both sides, write page: {duplex: true}"
		return
	}
	var padded []*Page
	for i, page := range p.Pages {
		padded = append(padded, page)
		if last := i == len(p.Pages)-1 || p.Pages[i+1].Edition != page.Edition; last && page.Number%2 == 1 {
			padded = append(padded, &Page{Edition: page.Edition, Number: page.Number + 1})
		}
	}
	p.Pages = padded
}

package pages

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// sheet is sections of one pupil's that share their pages, and the rules at the top of those.
type sheet struct {
	sections     []book.Section // one of each that is laid out differently
	slots        []slot
	head, credit block
}

func (p *Plan) newSheet(e *book.Edition, sections []book.Section) *sheet {
	credit := p.fitted(p.small, JoinLabels(p.Book.Credit, p.Book.Author), p.frame(1).W-2*overhang, 4*p.small.Size, p.small.Size, draw.Left)
	return &sheet{distinct(sections), slotsOf(sections), p.sheetHead(e, sections), credit}
}

func distinct(sections []book.Section) (kept []book.Section) {
	for _, s := range sections {
		if !slices.ContainsFunc(kept, func(k book.Section) bool { return s.Kind == k.Kind && s.PerPage == k.PerPage && s.Symbols == k.Symbols }) {
			kept = append(kept, s)
		}
	}
	return kept
}

// tile leaves room under the grids for the pieces that the worst page can need.
func (s *sheet) tile(p *Plan, count int) tiling {
	area := p.frame(1).Inset(overhang).Below(s.head.height)
	area.H -= s.credit.space + s.credit.height
	for strip := Length(0); ; strip += 3 {
		t := tile(draw.Rect{W: area.W, H: area.H - strip}, min(count, len(s.slots)), func(side Length) captionStyle { return p.widestCaption(s.sections, side) })
		needed := Length(0)
		for onPage := range slices.Chunk(s.slots, count) {
			needed = max(needed, p.stripFor(onPage, t.side, area.W, mostBlanks).height)
		}
		if needed <= strip || t.side < 20 {
			return t
		}
	}
}

// canShare reports whether none of the sections would bring the others down to fewer on a page.
func (p *Plan) canShare(e *book.Edition, sections []book.Section) bool {
	if len(distinct(sections)) == 1 {
		return true
	}
	side := p.newSheet(e, sections).tile(p, max(p.Book.Puzzles.Count, 1)).side
	for i := range sections {
		u := gridUse{Section: &sections[i]}
		if u.PerPage != sections[0].PerPage || u.PerPage == 0 && !p.roomy(u, side) && (!p.Book.Puzzles.Fixed || !u.plain()) {
			return false
		}
	}
	return true
}

// planSheet adds one pupil's pages. They number their puzzles from 1, so that no sheet depends on another.
func (p *Plan) planSheet(e *book.Edition) {
	for rest, before := e.Sections, 0; len(rest) > 0; {
		sharing := 1
		for sharing < len(rest) && p.canShare(e, rest[max(sharing+1-slices.Max(PerPage), 0):sharing+1]) {
			sharing++
		}
		s := p.newSheet(e, rest[:sharing])
		p.addSheet(e, s, before)
		rest, before = rest[sharing:], before+len(s.slots)
	}
	if name := p.editionName(e); name != "" {
		p.Pages[p.firstPage].bookmarks = []string{name}
	}
}

// addSheet adds pages that follow so many of the pupil's puzzles.
func (p *Plan) addSheet(e *book.Edition, s *sheet, before int) {
	count := len(s.slots)
	for i := range s.sections {
		count = min(count, p.chooseTiling(gridUse{&s.sections[i], false, s.tile}).count)
	}
	t := s.tile(p, count)
	for first := 0; first < len(s.slots); first += count {
		onPage := s.slots[first:min(first+count, len(s.slots))]
		cutOut := slices.ContainsFunc(onPage, func(s slot) bool { return p.lookFor(s.Section).Symbols.Shapes })
		p.add(&Page{cutOut: cutOut, paint: func(c *canvas) {
			s.head.paint(c, c.frameOf.Corner())
			for n, slot := range onPage {
				c.captionedPuzzle(e, slot.Section, slot.i, before+first+n+1, &t, t.square(c.frameOf.Below(s.head.height), n))
			}
			foot := []block{c.stripFor(onPage, t.side, c.frameOf.W, c.blanksOf), s.credit}
			c.stack(foot, draw.Pt(c.frameOf.X, c.frameOf.Bottom()-stackHeight(foot)))
		}})
	}
}

// sheetHead is the title, the lines for name and date, and the rules.
func (p *Plan) sheetHead(e *book.Edition, sections []book.Section) block {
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
	for _, paragraph := range p.ruleParagraphs("child", sections, text) {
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

// separateSheets adds blank pages wherever the file may be printed on both sides,
// so that no paper is shared by two pupils, and nothing stands behind pieces to cut out.
func (p *Plan) separateSheets() {
	switch several := len(p.Book.Editions) > 1; {
	case p.Book.Page.Duplex:
	case !several || len(p.Pages) == 0:
		return
	case len(p.Pages) == len(p.Book.Editions):
		p.Advice = "print it on one side only, so that each pupil has a sheet; for both sides, write page: {duplex: true}"
		return
	default:
		p.Advice = "some pupils have several pages; print it on both sides, and blank pages will keep each on paper of their own"
	}
	pages := p.Pages
	p.Pages = nil
	for i, page := range pages {
		if i == 0 || page.Edition != pages[i-1].Edition {
			p.edition, p.firstPage = page.Edition, len(p.Pages)
		}
		if page.cutOut {
			p.turnToRight()
		}
		if p.add(page); page.cutOut || i == len(pages)-1 || pages[i+1].Edition != page.Edition {
			p.turnToRight()
		}
	}
}

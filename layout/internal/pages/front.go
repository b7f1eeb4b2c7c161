package pages

import (
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// planCopyright sets the notice at the foot of a page, which in a book is the title's back.
func (p *Plan) planCopyright(_ *book.Edition, _ int) {
	f, b := p.newFlow(), p.Book
	small := p.small.In(draw.Black)
	add := func(t draw.Type, text string, space Length) {
		f.lines(t.Wrap(text, min(f.width, 36*t.Size)), 0, 1.45*t.Size, space*t.Size, false)
	}
	add(p.strong.Sized(small.Size), p.Title, 0)
	add(small, b.Subtitle, 0)
	year := ""
	if b.Year != 0 {
		year = strconv.Itoa(b.Year)
	}
	add(small, strings.Join(strings.Fields(p.Words.Say("copyright.notice", "year", year, "author", b.Author)), " "), 1)
	add(small, p.Words["copyright.rights"], 0)
	if b.ISBN != "" {
		add(small, "ISBN "+strings.TrimLeft(strings.TrimPrefix(b.ISBN, "ISBN"), ": "), 1)
	}
	add(small, b.Credit, 1)
	p.add(&Page{paint: func(c *canvas) { c.stack(f.blocks, draw.Pt(c.area.X, c.area.Bottom()-stackHeight(f.blocks))) }})
}

type contentsEntry struct {
	title, numbers string
	anchor
}

// contentsEntries lists what follows the contents. Their pages are looked up when they are drawn.
func (p *Plan) contentsEntries(e *book.Edition, after int) (entries []contentsEntry) {
	for i, part := range p.Book.Parts[after+1:] {
		at := anchor{p.edition, after + 1 + i, 0}
		switch part.Name {
		case book.Puzzles:
			for ; at.section < len(e.Sections); at.section++ {
				s := &e.Sections[at.section]
				entries = append(entries, contentsEntry{p.sectionTitle(s), p.numberRange([]book.Section{*s}), at})
			}
		case book.Rules, book.Hints, book.Answers:
			entries = append(entries, contentsEntry{title: p.Words[string(part.Name)], anchor: at})
		case book.Text:
			if title := parseMarkdown(part).title(); title != "" {
				entries = append(entries, contentsEntry{title: title, anchor: at})
			}
		}
	}
	return entries
}

func (p *Plan) planContents(e *book.Edition, part int) {
	title := p.Words["contents"]
	defer p.open(part, 0, title)()
	f := p.newFlow()
	f.heading(title, 1)
	t := p.label.Sized(max(p.body.Size, min(1.15*p.body.Size, 13)))
	for _, entry := range p.contentsEntries(e, part) {
		lines, leading := t.Wrap(entry.title, f.width-t.Width("0000")-t.Size), 1.3*t.Size
		height := Length(len(lines)) * leading
		if entry.numbers != "" {
			height += 1.4 * p.small.Size
		}
		f.blocks = append(f.blocks, block{space: 0.9 * min(t.Size, 13), height: height, paint: func(c *canvas, at draw.Point) {
			baseline := c.WriteLines(lines, at.Plus(0, t.Size), draw.Left, leading) - leading
			c.Write(c.small, draw.Pt(at.X, baseline+1.4*c.small.Size), draw.Left, entry.numbers)
			page := c.anchors[entry.anchor]
			number := strconv.Itoa(c.Pages[page].Number)
			c.Write(t, draw.Pt(at.X+f.width, baseline), draw.Right, number)
			c.Links = append(c.Links, draw.Link{Rect: draw.Box(at.X, at.Y, f.width, height), Page: page})
			c.leader(at.X+lines[len(lines)-1].Width()+t.Size/2, at.X+f.width-t.Width("000")-t.Size/2, baseline, t.Size)
		}})
	}
	f.pour(title)
}

// leader dots the way to a page number. The dots are counted from the right, so they line up.
func (c *canvas) leader(from, to, baseline, size Length) {
	var dots draw.Outline
	radius := max(size/22, c.Printer.minLine/2)
	for x := to; x > from; x -= size / 2 {
		dots.Circle(draw.Pt(x, baseline-radius), radius)
	}
	c.Fill(&dots, c.muted)
}

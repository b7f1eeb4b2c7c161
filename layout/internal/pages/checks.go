package pages

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// The checks here need no pages, so their problems are all reported together.

func (p *Plan) checkText() {
	b := p.Book
	p.checkGlyphs("title", b.Title, p.body, p.display)
	for _, field := range [][2]string{
		{"subtitle", b.Subtitle}, {"author", b.Author}, {"credit", b.Credit}, {"isbn", b.ISBN}, {"cover.blurb", b.Cover.Blurb},
	} {
		p.checkGlyphs(field[0], field[1], p.body)
	}
	for _, e := range b.Editions {
		p.checkGlyphs("editions", e.Name, p.body, p.strong)
		for _, s := range e.Sections {
			p.checkGlyphs(s.Key+".title", s.Title, p.body, p.display)
			p.checkGlyphs(s.Key+".symbols", strings.ToUpper(s.Symbols), p.body, p.strong)
		}
	}
}

// checkGlyphs refuses text that would print as boxes, or as letters that do not join.
func (p *Plan) checkGlyphs(key, text string, types ...draw.Type) {
	for _, char := range text {
		missing := slices.ContainsFunc(types, func(t draw.Type) bool { return t.Face.FontFor(char) == nil })
		switch {
		case char == '\n':
			continue
		case draw.NeedsShaping(char):
			p.refuse(key, "%q is in a script whose letters join or run from right to left, which cannot be set; write it in other letters", excerpt(text, char))
		case !missing:
			continue
		case unicode.IsLetter(char):
			p.refuse(key, "no font has %q (%U) in %q; name a TrueType font that has it in style.font", char, char, excerpt(text, char))
		default:
			p.refuse(key, "no font has %q (%U) in %q; leave it out", char, char, excerpt(text, char))
		}
		return
	}
}

// excerpt cuts a long text down to what stands around a character.
func excerpt(text string, char rune) string {
	runes, at := []rune(text), utf8.RuneCountInString(text[:max(strings.IndexRune(text, char), 0)])
	return string(runes[max(at-20, 0):min(at+20, len(runes))])
}

func (p *Plan) checkSections() {
	if len(p.Book.Editions) == 0 {
		p.refuse("puzzles", "the book has no puzzles")
	}
	for _, e := range p.Book.Editions {
		if len(e.Sections) == 0 {
			p.refuse("puzzles", "the book has no puzzles")
		}
		for _, s := range e.Sections {
			p.checkSection(s)
		}
		for i := 0; e.Previous != nil && i < len(e.Previous.Sections); i++ {
			p.checkSection(e.Previous.Sections[i])
		}
	}
}

func (p *Plan) checkSection(s book.Section) {
	if err := s.Kind.Check(); err != nil {
		p.refuse(s.Key, "%v", err)
		return
	}
	if len(s.Levels) == 0 || slices.Min(s.Levels) < sudoku.Beginner || slices.Max(s.Levels) > sudoku.Extreme {
		p.refuse(s.Key, "a section needs a level for each of its puzzles")
	}
	if _, err := board.ParseSymbols(s.Symbols, s.Kind); err != nil {
		p.refuse(s.Key+".symbols", "%v", err)
	}
}

// checkRoom reports whether the margins leave a page to lay out.
func (p *Plan) checkRoom() bool {
	const least = 28 * mm
	frame := p.frame(1)
	if frame.W >= least && (frame.H >= least+10*mm || p.Book.Design == book.Panel && (frame.H >= least || p.size.Height == 0)) {
		return true
	}
	key, cure := "page.size", "choose a larger page"
	if page := p.Book.Page; page.Margin != nil {
		key, cure = "page.margin", "write a smaller margin, such as 10mm"
	} else if page.Gutter != nil {
		key, cure = "page.gutter", "write a smaller gutter, such as 15mm"
	}
	p.refuse(key, "a %s page with margins of %s and a gutter of %s has no room for a puzzle; %s", p.size, p.margin, p.gutter, cure)
	return false
}

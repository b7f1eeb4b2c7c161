// Package press knows what printers ask for, and prepares pages for them.
//
// Each printer is a row of Printers. A design reads its margins and minimums from that row while it
// plans. The checks then hold the plan, and every page that is drawn, to the same row. Folding lays
// finished pages two to a side, for a booklet that is folded and stapled.
package press

import (
	"cmp"
	"math"
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
)

const (
	in = book.Inch
	mm = book.Millimetre
)

// Printer holds one printer's rules. A rule that is left zero does not apply.
// docs/publishing.md says where each comes from.
type Printer struct {
	Key  string // as a spec names it
	Name string // as a message names it

	Interactive bool // The PDF has bookmarks, links and metadata.
	PDFX        bool // The PDF has PDF/X-1a's keys, and its colours are CMYK.
	BlackOnly   bool // The interior is printed in black ink and its tints.
	Screen      bool // Nothing is printed or bound, so the margins are even and no page is blank.

	Margin   book.Length // the least on every side
	Advisory bool        // A narrower margin, or a page that is shrunk, earns only a warning.
	Gutters  []GutterRule
	Bleed    book.Length // beyond the trim of the interior's pages

	MinType book.Length
	MinLine book.Length
	MinTint int // in percent

	InkLimit int // the most that a cover's four inks may add up to, in percent

	Smallest, Largest book.Size   // pages
	Trims             []book.Size // the standard sizes

	MinPages      int
	MostPages     func(trim book.Size) ByPaper[int]
	EvenPages     bool
	LastPageBlank bool
	MostBlanks    int // in a row

	SpinePerPage   ByPaper[book.Length]
	SpineTextPages int         // the fewest with which the spine may have text
	SpineClear     book.Length // between that text and each fold, where it is more than usual
}

// GutterRule is the least margin at the binding of a book of up to so many pages.
type GutterRule struct {
	UpToPages int
	Gutter    book.Length
}

const anyPages = math.MaxInt

// ByPaper is a figure that depends on the interior's paper.
type ByPaper[T any] struct{ White, Cream T }

// On gives the figure for a paper.
func (p ByPaper[T]) On(paper book.Paper) T {
	if paper == book.CreamPaper {
		return p.Cream
	}
	return p.White
}

// Printers lists the printers. The first is the default.
var Printers = []Printer{
	{
		Key:         "home",
		Name:        "a home printer",
		Interactive: true,
		Margin:      10 * mm,
		Advisory:    true,
		MinType:     5,
		MinLine:     0.25,
	},
	{
		Key:       "kdp",
		Name:      "KDP",
		BlackOnly: true,
		Margin:    0.25 * in,
		Gutters: []GutterRule{
			{150, 0.375 * in}, {300, 0.5 * in}, {500, 0.625 * in}, {700, 0.75 * in}, {anyPages, 0.875 * in},
		},
		MinType:        7,
		MinLine:        0.75,
		MinTint:        10,
		Smallest:       inches(4, 6),
		Largest:        inches(8.5, 11.69),
		Trims:          kdpTrims,
		MinPages:       24,
		MostPages:      kdpMostPages,
		EvenPages:      true,
		MostBlanks:     2,
		SpinePerPage:   ByPaper[book.Length]{White: 0.002252 * in, Cream: 0.0025 * in},
		SpineTextPages: 80,
	},
	{
		Key:            "ingram",
		Name:           "IngramSpark",
		PDFX:           true,
		BlackOnly:      true,
		Margin:         0.5 * in,
		MinType:        6,
		MinLine:        0.4,
		InkLimit:       240,
		MinPages:       18,
		MostPages:      atAnySize(1200),
		EvenPages:      true,
		LastPageBlank:  true,
		SpineTextPages: 48,
	},
	{
		Key:            "lulu",
		Name:           "Lulu",
		BlackOnly:      true,
		Margin:         0.5 * in,
		Gutters:        []GutterRule{{150, 0.7 * in}, {400, 0.8 * in}, {600, 1.125 * in}, {anyPages, 1.25 * in}},
		Bleed:          0.125 * in,
		MinType:        6,
		MinLine:        0.4,
		MinPages:       32,
		MostPages:      atAnySize(800),
		EvenPages:      true,
		SpineTextPages: 81,
		SpineClear:     0.125 * in,
	},
	{
		Key:       "press",
		Name:      "a newspaper press",
		PDFX:      true,
		BlackOnly: true,
		MinType:   5,
		MinLine:   0.3,
		MinTint:   5,
	},
	{
		Key:         "screen",
		Name:        "a screen",
		Interactive: true,
		Screen:      true,
		Advisory:    true,
		MinType:     5,
		MinLine:     0.25,
	},
}

func inches(width, height book.Length) book.Size {
	return book.Size{Width: width * in, Height: height * in}
}

var kdpTrims = []book.Size{
	inches(5, 8), inches(5.06, 7.81), inches(5.25, 8), inches(5.5, 8.5), inches(6, 9), inches(6.14, 9.21),
	inches(6.69, 9.61), inches(7, 10), inches(7.44, 9.69), inches(7.5, 9.25), inches(8, 10), inches(8.25, 6),
	inches(8.25, 8.25), inches(8.5, 8.5), inches(8.27, 11.69), inches(8.5, 11),
}

func atAnySize(pages int) func(book.Size) ByPaper[int] {
	return func(book.Size) ByPaper[int] { return ByPaper[int]{White: pages, Cream: pages} }
}

// kdpMostPages falls as the page widens to 8.25 in, to A4, and to 8.5 in.
func kdpMostPages(trim book.Size) ByPaper[int] {
	switch {
	case trim.Width > 8.3*in:
		return ByPaper[int]{White: 590, Cream: 550}
	case trim.Width > 8.26*in:
		return ByPaper[int]{White: 780, Cream: 730}
	case trim.Width > 8.01*in:
		return ByPaper[int]{White: 800, Cream: 750}
	}
	return ByPaper[int]{White: 828, Cream: 776}
}

// Find gives the printer with this key, or the default one for an empty key.
// For an unknown key it gives the default too, so that the other checks can go on.
func Find(key string) (printer *Printer, known bool) {
	for i := range Printers {
		if Printers[i].Key == key {
			return &Printers[i], true
		}
	}
	return &Printers[0], key == ""
}

// GutterFor is the least margin at the binding of a book of so many pages.
func (p *Printer) GutterFor(pages int) book.Length {
	for _, rule := range p.Gutters {
		if pages <= rule.UpToPages {
			return rule.Gutter
		}
	}
	return p.Margin
}

// Spine is the width of the spine: the one that the user gave, or else the
// printer's figure for so many pages. It is 0 where neither is known.
func (p *Printer) Spine(cover book.Cover, pages int) book.Length {
	return cmp.Or(cover.Spine, book.Length(pages)*p.SpinePerPage.On(cover.Paper))
}

// SuggestedTrims lists sizes for a page that turns out too small: the printer's own, or else KDP's and A3.
func (p *Printer) SuggestedTrims() []book.Size {
	if p.Trims != nil {
		return p.Trims
	}
	a3 := book.Size{Width: 297 * mm, Height: 420 * mm}
	return append(slices.Clone(kdpTrims), a3)
}

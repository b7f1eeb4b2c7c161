package pages

import "github.com/sudokubook/sudokubook/layout/book"

const (
	in = book.Inch
	mm = book.Millimetre
)

// Printer holds one printer's rules. docs/publishing.md says where each comes from.
type Printer struct {
	Key, Name   string
	Interactive bool // bookmarks, links and metadata
	PDFX        bool

	blackOnly      bool
	advisory       bool // a narrow margin only earns a warning
	margin, bleed  Length
	gutters        []gutterRule
	minType        Length
	minLine        Length
	minTint        int
	minPages       int
	evenPages      bool
	lastPageBlank  bool
	mostBlanks     int // in a row; 0 is any number
	smallest       book.Size
	largest        book.Size
	trims          []book.Size
	mostPages      func(trim book.Size) paperPair[int]
	spinePerPage   paperPair[Length]
	spineTextPages int
}

type gutterRule struct {
	upToPages int
	gutter    Length
}

type paperPair[T any] struct{ white, cream T }

func (p paperPair[T]) on(paper book.Paper) T {
	if paper == book.CreamPaper {
		return p.cream
	}
	return p.white
}

const anyPages = 1 << 30

// Printers lists the printers; the first is the default.
var Printers = []Printer{
	{Key: "home", Name: "a home printer", Interactive: true, advisory: true, margin: 10 * mm, minType: 5, minLine: 0.25},
	{
		Key: "kdp", Name: "KDP", blackOnly: true, margin: 0.25 * in, minType: 7, minLine: 0.75, minTint: 10,
		gutters:  []gutterRule{{150, 0.375 * in}, {300, 0.5 * in}, {500, 0.625 * in}, {700, 0.75 * in}, {anyPages, 0.875 * in}},
		minPages: 24, evenPages: true, mostBlanks: 2, mostPages: kdpMostPages,
		smallest: inches(4, 6), largest: inches(8.5, 11.69), trims: commonTrims,
		spinePerPage: paperPair[Length]{0.002252 * in, 0.0025 * in}, spineTextPages: 80,
	},
	{
		Key: "ingram", Name: "IngramSpark", PDFX: true, blackOnly: true, margin: 0.5 * in, minType: 6, minLine: 0.4,
		evenPages: true, lastPageBlank: true,
	},
	{
		Key: "lulu", Name: "Lulu", blackOnly: true, margin: 0.5 * in, bleed: 0.125 * in, minType: 6, minLine: 0.4,
		gutters: []gutterRule{{150, 0.7 * in}, {anyPages, 0.8 * in}}, evenPages: true,
	},
	{Key: "press", Name: "a newspaper press", PDFX: true, blackOnly: true, minType: 5, minLine: 0.3, minTint: 5},
}

func inches(width, height Length) book.Size { return book.Size{Width: width * in, Height: height * in} }

// commonTrims are KDP's, and are suggested for other printers too.
var commonTrims = []book.Size{
	inches(5, 8), inches(5.06, 7.81), inches(5.25, 8), inches(5.5, 8.5), inches(6, 9), inches(6.14, 9.21),
	inches(6.69, 9.61), inches(7, 10), inches(7.44, 9.69), inches(7.5, 9.25), inches(8, 10), inches(8.25, 6),
	inches(8.25, 8.25), inches(8.5, 8.5), inches(8.27, 11.69), inches(8.5, 11),
}

func kdpMostPages(trim book.Size) paperPair[int] {
	switch {
	case trim.Width > 8.3*in:
		return paperPair[int]{590, 550}
	case trim.Width > 8.26*in:
		return paperPair[int]{780, 730}
	case trim.Width > 8.01*in:
		return paperPair[int]{800, 750}
	}
	return paperPair[int]{828, 776}
}

// Trims lists a printer's standard page sizes.
func (p *Printer) Trims() []book.Size { return p.trims }

func (p *Printer) gutterFor(pages int) Length {
	for _, rule := range p.gutters {
		if pages <= rule.upToPages {
			return rule.gutter
		}
	}
	return p.margin
}

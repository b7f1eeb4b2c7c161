package page

import (
	"context"
	"iter"

	"github.com/sudokubook/sudokubook/layout/book"
)

// Page is one planned side of paper.
type Page struct {
	Paint     func(*Canvas) // nil for a blank page
	Head      string        // the running head; a page without one has no number either
	Bookmarks []string

	InnerBookmarks []string // They stand under the last of the Bookmarks so far.

	Opening     bool // It has a heading of its own, in place of the running head.
	Repetition  bool // It is laid out like an earlier page, so the check before the puzzles passes over it.
	AllEditions bool // It belongs to no one edition.
	Outside     bool // It is the outside of a book: in colour, and with ink up to its edges.

	// Document.Add sets these.
	Edition int // an index into the book's editions
	Number  int // as printed
}

// Document is the pages that a design has planned for one file.
type Document struct {
	*Setup
	Pages  []*Page
	Bleed  Length // paper beyond the trim
	Advice string // how to print it, where that is not obvious

	// PuzzlePages gives the index of the page that a puzzle's number stands on, in a design that can fill a page count.
	PuzzlePages map[int]int
	// StartsOnRight is set where a section that ends on a right-hand page is followed by a blank one.
	StartsOnRight bool

	edition   int // being planned
	firstPage int // the index of the page that has the number 1
}

// NewDocument starts a document whose margins are those of a book of so many pages.
func NewDocument(job Job, format Format, pages int) *Document {
	return &Document{Setup: newSetup(job, format, job.Book.Page.Size, pages), Bleed: job.Printer.Bleed}
}

// Paginate has addPages fill a new document. The printer's gutter follows the number
// of pages, and a wider gutter can add pages, so it starts over until the two agree.
func Paginate(job Job, format Format, addPages func(*Document)) *Document {
	foundBefore := *job.Found
	for assumed := job.Book.PageCount; ; {
		*job.Found = foundBefore
		doc := NewDocument(job, format, assumed)
		checkMargins(doc.Setup, assumed)
		if !checkRoom(doc.Setup) {
			return doc
		}
		addPages(doc)
		count := len(doc.Pages)
		if count == 0 || job.Printer.Gutters == nil || job.Book.PageCount > 0 {
			return doc
		}
		// The first round is never the last, since a message about the gutter must name the count.
		if assumed > 0 && job.Printer.GutterFor(count) <= job.Printer.GutterFor(assumed) {
			return doc
		}
		assumed = count
	}
}

// Editions visits the book's editions until the context ends. The pages that
// are added during a visit belong to that edition, and are numbered from 1.
func (d *Document) Editions(ctx context.Context) iter.Seq2[int, *book.Edition] {
	return func(yield func(int, *book.Edition) bool) {
		for i := range d.Book.Editions {
			d.edition = i
			d.RestartNumbers()
			if ctx.Err() != nil || !yield(i, &d.Book.Editions[i]) {
				return
			}
		}
	}
}

// RestartNumbers gives the next page the number 1.
func (d *Document) RestartNumbers() { d.firstPage = len(d.Pages) }

func (d *Document) nextNumber() int { return len(d.Pages) - d.firstPage + 1 }

// Add appends a page, and numbers it.
func (d *Document) Add(p *Page) {
	p.Edition = d.edition
	p.Number = d.nextNumber()
	d.Pages = append(d.Pages, p)
}

// TurnToRight adds a blank page if the next would be a left-hand one. A screen has no sides.
func (d *Document) TurnToRight() {
	if isLeftHand(d.nextNumber()) && !d.Printer.Screen {
		d.Add(&Page{})
	}
}

// PadEnd adds the blank pages with which the printer wants a book to end.
func (d *Document) PadEnd() {
	if len(d.Pages) == 0 {
		return
	}
	if d.Printer.LastPageBlank {
		d.Add(&Page{})
	}
	if d.Printer.EvenPages {
		d.TurnToRight()
	}
}

// Package volume is the design of booklets, bound books and activity books for children.
//
// Booklet, Bound and Activity take a job and return its pages. Each edition is a copy of its own, which holds
// the book's parts in their order. parts.go has the table of parts, and each part has a file.
package volume

import (
	"cmp"
	"context"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/markdown"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// Length is a distance in points.
type Length = book.Length

// binding is what sets a bound book apart from a booklet.
type binding struct {
	format       page.Format
	startOnRight bool // Chapters start on a right-hand page.
	openers      book.Openers
	forChild     bool // The rules, the puzzles and the bookplate are those of an activity book.
}

// Booklet plans loose or stapled pages.
func Booklet(ctx context.Context, job page.Job) *page.Document {
	return plan(ctx, job, binding{format: page.LooseFormat(job.Theme), openers: job.Book.Openers})
}

// Bound plans facing pages, with a gutter and section openers.
func Bound(ctx context.Context, job page.Job) *page.Document {
	return planBound(ctx, job, binding{startOnRight: true, openers: cmp.Or(job.Book.Openers, book.OpenerPages)})
}

func planBound(ctx context.Context, job page.Job, b binding) *page.Document {
	b.format = page.LooseFormat(job.Theme)
	b.format.Bound = true
	b.format.Head = job.Theme.RunningHead.Bound
	doc := plan(ctx, job, b)
	job.Found.Fact("margins of %s in, and %s in at the gutter",
		doc.Margin.In(book.Inch, 3), doc.Gutter.In(book.Inch, 3))
	return doc
}

// volume is one copy of the book, while its pages are planned.
type volume struct {
	*page.Document
	binding
	edition  *book.Edition
	chapters []*chapter
	blanks   int // pages that are left blank so that a chapter starts on the right

	// These give the index of the page that a puzzle's number stands on. A page
	// looks them up when it is drawn, so it can refer to one that follows it.
	puzzlePages, answerPages map[int]int

	texts    map[int]*markdown.Text // by the index of their part; all copies share them, with their pictures
	pictures map[int]pagePicture    // likewise
}

// chapter is a run of pages that starts on a new one, such as the rules or one section's puzzles.
type chapter struct {
	title    string // of its bookmark, and in the contents; it may be empty
	numbers  string // of its puzzles, for the contents
	listed   bool   // The contents list it.
	anySide  bool   // It may start on a left-hand page, even in a bound book.
	toCutOut bool   // In a bound book it starts a leaf, so that no puzzle is lost with it.
	add      func(*volume)

	firstPage int // the index of that page, once it is added
}

func plan(ctx context.Context, job page.Job, b binding) *page.Document {
	checkOpeners(job)
	texts := map[int]*markdown.Text{}
	defer clear(texts) // The pages need them no longer, and they are large.
	pictures := map[int]pagePicture{}
	b.startOnRight = startsOnRight(job, b.startOnRight)
	return page.Paginate(job, b.format, func(doc *page.Document) {
		doc.StartsOnRight = b.startOnRight && !doc.Printer.Screen
		blanks := 0
		for i, edition := range doc.Editions(ctx) {
			v := &volume{
				Document:    doc,
				binding:     b,
				edition:     edition,
				puzzlePages: map[int]int{},
				answerPages: map[int]int{},
				texts:       texts,
				pictures:    pictures,
			}
			v.chapters = listChapters(v)
			for _, c := range v.chapters {
				v.addChapter(c)
			}
			blanks += v.blanks
			doc.PuzzlePages = v.puzzlePages
			fillWithNotes(v)
			if i < len(doc.Book.Editions)-1 {
				doc.TurnToRight() // The next copy starts on paper of its own.
			}
		}
		doc.PadEnd()
		adviseOnBlanks(doc, blanks, b)
	})
}

func (v *volume) addChapter(c *chapter) {
	needsOwnLeaf := c.toCutOut && v.format.Bound
	if v.startOnRight && !c.anySide || needsOwnLeaf {
		before := len(v.Pages)
		v.TurnToRight()
		v.blanks += len(v.Pages) - before
	}
	c.firstPage = len(v.Pages)
	c.add(v)
	c.add = nil // The pages keep the chapter, and must not keep a parsed text with it.
	if c.title != "" && c.firstPage < len(v.Pages) {
		v.Pages[c.firstPage].Bookmarks = []string{c.title}
	}
}

// numberRange names the puzzles of sections that follow one another.
func (v *volume) numberRange(sections ...book.Section) string {
	return v.Words.NumberRange(sections[0].First, len(content.LevelsOf(sections)))
}

// writeLink writes a line that leads to the page with this index.
func writeLink(c *page.Canvas, t draw.Type, at draw.Point, align draw.Align, text string, target int) {
	const lineHeight = 1.3 // in type sizes
	width := c.Write(t, at, align, text)
	area := draw.Box(at.X-width*Length(align), at.Y-t.Size, width, lineHeight*t.Size)
	c.Links = append(c.Links, draw.Link{Rect: area, Page: target})
}

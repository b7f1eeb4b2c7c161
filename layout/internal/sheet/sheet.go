// Package sheet is the design of worksheets.
//
// Plan takes a job and returns each pupil's pages, and then the teacher's key. A page has a head with
// lines for the name and the date, the grids, and for puzzles of pictures a strip of pieces to cut out.
// The grids stand in bands: one band for a group of puzzles of one size, or one for each row of a mixed page.
// Each pupil's puzzles are numbered from 1, so that no sheet depends on another.
package sheet

import (
	"context"
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/key"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// Length is a distance in points.
type Length = book.Length

// childsHand makes roomy cells so many times larger than an adult needs.
const childsHand = 1.35

// Plan plans the worksheets of all editions, and their key.
func Plan(ctx context.Context, job page.Job) *page.Document {
	return page.Paginate(job, page.LooseFormat(job.Theme), func(doc *page.Document) {
		content.CheckLooseParts(doc.Book, doc.Found)
		pupils := make([][]side, len(doc.Book.Editions))
		for i, edition := range doc.Editions(ctx) {
			if doc.Has(book.Puzzles) {
				pupils[i] = planPupil(doc, edition)
			}
		}
		addPupils(ctx, doc, pupils)
		if doc.Has(book.Answers) {
			key.AddForClass(doc)
		}
		doc.PadEnd()
	})
}

// addPupils adds blank pages wherever the file may be printed on both sides,
// so that no paper is shared by two pupils, and nothing stands behind pieces to cut out.
func addPupils(ctx context.Context, doc *page.Document, pupils [][]side) {
	bothSides, advice := chooseSides(doc.Book, pupils)
	doc.Advice = advice
	for i := range doc.Editions(ctx) {
		for n, s := range pupils[i] {
			if bothSides && s.hasPieces() {
				doc.TurnToRight()
			}
			planned := &page.Page{Paint: s.paint}
			if n == 0 {
				addBookmarks(doc.Setup, i, planned)
			}
			doc.Add(planned)
			isLast := n == len(pupils[i])-1
			if bothSides && (s.hasPieces() || isLast) {
				doc.TurnToRight()
			}
		}
	}
}

// chooseSides decides whether the file is laid out for both sides of the paper. It tells a user who did not say.
func chooseSides(b *book.Book, pupils [][]side) (bothSides bool, advice string) {
	pages := len(slices.Concat(pupils...))
	switch {
	case b.Page.Duplex:
		return true, ""
	case b.Page.Simplex || len(pupils) == 1 || pages == 0:
		return false, ""
	case pages == len(pupils):
		return false, "print it on one side only, so that each pupil has a sheet; " +
			"for both sides, write page: {duplex: true}"
	}
	return true, "some pupils have several pages; print it on both sides, " +
		"and blank pages will keep each on paper of their own; for one side, write page: {duplex: false}"
}

// planPupil fills one page after another.
func planPupil(doc *page.Document, edition *book.Edition) (sides []side) {
	shown := 0
	for rest := edition.Sections; len(rest) > 0; rest = after(edition.Sections, shown) {
		for _, next := range nextSides(doc, progress{edition, shown}, rest) {
			shown += len(next.slots())
			sides = append(sides, next)
		}
	}
	return sides
}

// nextSides plans one page or more for the first of these sections' puzzles.
func nextSides(doc *page.Document, p progress, sections []book.Section) []side {
	if mixed, isFound := mixedSide(doc.Setup, p, sections); isFound {
		noteCells(doc.Setup, mixed)
		return []side{mixed}
	}
	return firstGroup(doc.Setup, p, sections).plan(doc)
}

// after leaves out so many of the sections' first puzzles.
func after(sections []book.Section, count int) []book.Section {
	for i, section := range sections {
		if count < len(section.Levels) {
			return append([]book.Section{content.From(section, count)}, sections[i+1:]...)
		}
		count -= len(section.Levels)
	}
	return nil
}

// addBookmarks marks the first page of the edition with this index. Of several dates, each has its pupils under it.
func addBookmarks(s *page.Setup, index int, first *page.Page) {
	editions := s.Book.Editions
	edition := &editions[index]
	name := s.Words.EditionName(edition)
	if content.IsPupils(edition) {
		name = s.Words.PupilName(edition)
	}
	hasOneDate := editions[0].Date.Equal(editions[len(editions)-1].Date)
	switch {
	case name == "":
	case hasOneDate || !content.IsPupils(edition):
		first.Bookmarks = []string{name}
	case index == 0 || !editions[index-1].Date.Equal(edition.Date):
		first.Bookmarks = []string{s.Words.EditionDate(edition)}
		first.InnerBookmarks = []string{name}
	default:
		first.InnerBookmarks = []string{name}
	}
}

package layout

import (
	"context"
	"math"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/cover"
	"github.com/sudokubook/sudokubook/layout/internal/fit"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/panel"
	"github.com/sudokubook/sudokubook/layout/internal/player"
	"github.com/sudokubook/sudokubook/layout/internal/press"
	"github.com/sudokubook/sudokubook/layout/internal/sheet"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/layout/internal/volume"
)

// design is a family of pages. Only this table knows them all.
type design struct {
	plan   func(context.Context, page.Job) *page.Document
	manner player.Manner // in which the player follows the print

	// A placed design is set into another publication's page. So it has no cover, and its height may follow its width.
	placed bool
}

var designs = map[book.Design]design{
	book.Booklet: {plan: volume.Booklet},
	book.Bound:   {plan: volume.Bound},
	book.Panel:   {plan: panel.Plan, manner: player.Manner{CountsByEdition: true}, placed: true},
	book.Sheet:   {plan: sheet.Plan, manner: player.Manner{CountsByEdition: true, Voice: teach.ForChild}},

	book.Activity: {plan: volume.Activity, manner: player.Manner{Voice: teach.ForChild}},
}

// planPages plans a book's pages. The document is good only if the job has found no problem.
func planPages(ctx context.Context, job page.Job) *page.Document {
	doc := planInterior(ctx, job)
	page.CheckText(job)
	if job.Found.Problems == nil {
		page.CheckBinding(doc)
	}
	return doc
}

// planCover is planPages for the cover. Each edition is a book of its own, which the printer must be able to bind.
func planCover(ctx context.Context, job page.Job) *page.Document {
	pages := 0
	for i := range job.Book.Editions {
		single := *job.Book
		single.Editions = single.Editions[i : i+1]
		interior := job
		interior.Book = &single
		doc := planPages(ctx, interior)
		if job.Found.Problems != nil || ctx.Err() != nil {
			return nil
		}
		leaves := (len(doc.Pages) + 1) / 2
		if i > 0 && 2*leaves != pages {
			job.Found.Refuse("parts", "the copies have %d and %d pages, so their covers differ in size; "+
				"put {copy} in the cover's file name", pages, 2*leaves)
			return nil
		}
		pages = 2 * leaves
	}
	if job.Found.Problems != nil {
		return nil // The book has no editions.
	}
	// These were the interior's.
	job.Found.Facts = nil
	clear(job.Pictures)
	return cover.Plan(ctx, job, pages)
}

// planInterior runs the book's design, unless a problem is already known.
func planInterior(ctx context.Context, job page.Job) *page.Document {
	b := job.Book
	chosen := chooseDesign(job)
	if job.Found.Problems != nil {
		return nil
	}
	doc := chosen.plan(ctx, job)
	if b.PageCount != 0 && len(doc.Pages) > b.PageCount {
		job.Found.Refuse("page_count", "the book has %d pages, not %d; ask for fewer puzzles",
			len(doc.Pages), b.PageCount)
	}
	if spine := job.Printer.Spine(b.Cover, len(doc.Pages)); spine > 0 {
		job.Found.Fact("spine of %s in (%s)", spine.In(book.Inch, 4), spine)
	}
	return doc
}

// chooseDesign looks up the book's design, and checks what every design needs.
func chooseDesign(job page.Job) design {
	b := job.Book
	chosen, known := designs[b.Design]
	if !known {
		job.Found.Refuse("design", "unknown design %q", b.Design)
	}
	heightIsOpen := chosen.placed && b.Page.Height == 0
	if !isLength(b.Page.Width) || !isLength(b.Page.Height) && !heightIsOpen {
		job.Found.Refuse("page", "the page needs a width and a height; write size: a4, or size: 6x9in")
	}
	if b.PageCount != 0 {
		fit.Check(job)
	}
	return chosen
}

func isLength(length book.Length) bool { return length > 0 && !math.IsInf(float64(length), 1) }

// checkCover refuses a cover that is asked for together with anything else.
func checkCover(b *book.Book) error {
	if len(b.Parts) == 1 && !designs[b.Design].placed && b.Fold == (book.Size{}) {
		return nil
	}
	return book.Problems{{
		Key:     "parts",
		Message: "a cover is a book's, and goes into a file of its own; write {file: cover.pdf, only: [cover]}",
	}}
}

// planFolding lays the document's pages on sheets, as a booklet for each edition.
func planFolding(doc *page.Document) *press.Folding {
	lengths := make([]int, len(doc.Book.Editions))
	for _, p := range doc.Pages {
		lengths[p.Edition]++
	}
	folding := press.Fold(doc.Book.Fold, doc.Trim, lengths)
	folding.RightToLeft = doc.Words.IsRightToLeft()
	mustKeepSize := doc.Book.Style.MinType > 0 || !doc.Printer.Advisory
	folding.CheckScale(doc.MinType, mustKeepSize, doc.Found)
	doc.Advice = folding.Advice()
	doc.Found.Fact("%d pages, folded: %d sides of %s", len(doc.Pages), folding.Sides(), folding.Sheet)
	return folding
}

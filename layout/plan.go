package layout

import (
	"context"
	"fmt"
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/bare"
	"github.com/sudokubook/sudokubook/layout/internal/chart"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/press"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Plan is every page of a book, with its number and its slots. Its methods are safe for concurrent use.
type Plan struct {
	doc     *page.Document
	folding *press.Folding // nil unless the pages are folded
}

// NewPlan lays a book out and holds it to its printer's rules. Where it cannot be printed,
// the error is a book.Problems. Changing the book afterwards does not change the plan.
func NewPlan(b book.Book, steps StepsFunc) (*Plan, error) {
	return NewPlanContext(context.Background(), b, steps)
}

// NewPlanContext is NewPlan, but stops with the context's error once that ends.
func NewPlanContext(ctx context.Context, b book.Book, steps StepsFunc) (*Plan, error) {
	if steps == nil {
		return nil, errNoSteps
	}
	own := ownCopy(b)
	planDocument := planPages
	if bare.IsAskedFor(own) {
		planDocument = bare.Plan
	} else if content.HasPart(own, book.Climb) {
		planDocument = chart.Plan
	} else if content.HasPart(own, book.CoverPart) {
		if err := checkCover(own); err != nil {
			return nil, err
		}
		own.Parts = own.Cover.Interior // The spine's width follows from those pages.
		planDocument = planCover
	}
	look, err := theme.Of(own)
	if err != nil {
		return nil, err
	}
	job := page.NewJob(own, look, steps)
	warnOfBraces(job)
	plan := &Plan{doc: planDocument(ctx, job)}
	if job.Found.Problems == nil && ctx.Err() == nil {
		page.CheckPages(ctx, plan.doc)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	page.NoteBorrowedFonts(job)
	if own.Fold.Width > 0 && job.Found.Problems == nil {
		plan.folding = planFolding(plan.doc)
	}
	if job.Found.Problems != nil {
		return nil, job.Found.Problems
	}
	return plan, nil
}

// Pages counts the pages of the file. In a folded booklet, each holds two of the book's.
func (p *Plan) Pages() int {
	if p.folding != nil {
		return p.folding.Sides()
	}
	return len(p.doc.Pages)
}

// Size is the trimmed size of a page.
func (p *Plan) Size() book.Size { return p.doc.Trim }

// Facts describes the plan in a few lines, such as the sizes of its cells.
func (p *Plan) Facts() []string { return slices.Clone(p.doc.Found.Facts) }

// Advice says how to print the pages, where that is not obvious.
func (p *Plan) Advice() string { return p.doc.Advice }

// Warnings lists what can be printed, but may disappoint.
func (p *Plan) Warnings() book.Problems { return slices.Clone(p.doc.Found.Warnings) }

// Names gives a level and a kind in the book's own words, for captions that are set elsewhere.
// The kind's name is empty for classic 9x9.
func (p *Plan) Names(level sudoku.Level, kind sudoku.Kind) (levelName, kindName string) {
	return p.doc.Words.Level(level), p.doc.Words.Kind(kind)
}

// PuzzlesOn lists the numbers of the puzzles that the page with this index, from 0, draws on. WriteSVG
// and WritePNG look at no others, so a page can be shown before the rest of the puzzles are made.
func (p *Plan) PuzzlesOn(index int) []int {
	placeholders := page.Placeholders()
	_, _ = p.draw(placeholders, index) // A page that is not there asks for no puzzles.
	return placeholders.Asked()
}

// draw draws the file's page with this index.
func (p *Plan) draw(puzzles *page.Puzzles, index int) (*draw.Page, error) {
	if index < 0 || index >= p.Pages() {
		return nil, fmt.Errorf("there is no page %d", index+1)
	}
	painter := page.Painter{Document: p.doc, Puzzles: puzzles}
	if p.folding != nil {
		return p.folding.DrawSide(index, painter.Draw)
	}
	return painter.Draw(index)
}

// paper is the size of the file's pages, with any bleed.
func (p *Plan) paper() book.Size {
	if p.folding != nil {
		return p.folding.Sheet
	}
	return book.Size{Width: p.doc.Trim.Width + 2*p.doc.Bleed, Height: p.doc.Trim.Height + 2*p.doc.Bleed}
}

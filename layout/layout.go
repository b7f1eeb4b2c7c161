// Package layout plans the pages of a book and writes them as PDF, SVG, PNG or
// a page to play on. It never makes or solves a puzzle.
//
// Planning needs only counts and kinds, so a book that cannot be printed is
// refused before any puzzle exists.
package layout

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/pages"
	"github.com/sudokubook/sudokubook/layout/internal/player"
	"github.com/sudokubook/sudokubook/layout/internal/render"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// StepsFunc lists the steps that solve a puzzle, as solver.Steps does. Hints and diagrams are made from them.
type StepsFunc func(sudoku.Puzzle) ([]sudoku.Step, error)

var errNoSteps = errors.New("layout needs a function that lists solving steps, such as solver.Steps")

// Plan is every page of a book, with its number and its slots. Its methods are safe for concurrent use.
type Plan struct{ plan *pages.Plan }

// NewPlan lays a book out and holds it to its printer's rules. Where it cannot
// be printed, the error is a book.Problems.
func NewPlan(b book.Book, steps StepsFunc) (*Plan, error) {
	return NewPlanContext(context.Background(), b, steps)
}

// NewPlanContext is NewPlan, but stops with the context's error once that ends.
func NewPlanContext(ctx context.Context, b book.Book, steps StepsFunc) (*Plan, error) {
	if steps == nil {
		return nil, errNoSteps
	}
	plan, err := pages.New(ctx, withDefaults(b), steps)
	if err != nil {
		return nil, err
	}
	return &Plan{plan}, nil
}

func withDefaults(b book.Book) *book.Book {
	b.Design, b.Language = cmp.Or(b.Design, book.Booklet), cmp.Or(b.Language, "en")
	b.Page.Size = cmp.Or(b.Page.Size, book.Size{Width: 210 * book.Millimetre, Height: 297 * book.Millimetre})
	b.Puzzles.Count, b.Answers.Count = cmp.Or(b.Puzzles.Count, 2), cmp.Or(b.Answers.Count, 12)
	for _, parts := range []*[]book.Part{&b.Parts, &b.Cover.Interior} {
		if *parts == nil {
			*parts = []book.Part{{Name: book.TitlePage}, {Name: book.Rules}, {Name: book.Puzzles}, {Name: book.Answers}}
		}
	}
	return &b
}

// Pages counts the pages of the file. In a folded booklet, each holds two of the book's.
func (p *Plan) Pages() int { return p.plan.Sides() }

// Size is the trimmed size of a page.
func (p *Plan) Size() book.Size { return p.plan.Size() }

// Facts describes the plan in a few lines, such as the sizes of its cells.
func (p *Plan) Facts() []string { return p.plan.Facts }

// Advice says how to print the pages, where that is not obvious.
func (p *Plan) Advice() string { return p.plan.Advice }

// Warnings lists what can be printed, but may disappoint.
func (p *Plan) Warnings() book.Problems { return p.plan.Warnings }

// WritePDF writes all pages. Puzzle number 1 is the first of the puzzles; date is recorded in the file.
func (p *Plan) WritePDF(w io.Writer, puzzles []sudoku.Graded, date time.Time) error {
	return p.WritePDFContext(context.Background(), w, puzzles, date)
}

// PuzzlesOn lists the numbers of the puzzles that the page with this index, from 0, draws on. WriteSVG
// and WritePNG look at no others, so a page can be shown before the rest of the puzzles are made.
func (p *Plan) PuzzlesOn(page int) []int { return p.plan.PuzzlesOn(page) }

// WritePDFContext is WritePDF, but stops with the context's error once that ends.
func (p *Plan) WritePDFContext(ctx context.Context, w io.Writer, puzzles []sudoku.Graded, date time.Time) error {
	plan, painter := p.plan, p.plan.Painter(puzzles)
	if date.IsZero() {
		date = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC) // the PDF library would read the clock
	}
	doc := render.Document{
		Title: plan.Title, Author: plan.Book.Author, Language: plan.Book.Language, Date: date,
		Interactive: plan.Printer.Interactive, PDFX: plan.Printer.PDFX,
	}
	return render.PDF(w, doc, painter.All(ctx))
}

// WriteSVG writes the page with this index, from 0.
func (p *Plan) WriteSVG(w io.Writer, puzzles []sudoku.Graded, page int) error {
	drawn, err := p.plan.Painter(puzzles).Side(page)
	if err != nil {
		return err
	}
	return render.SVG(w, drawn, p.plan.Title)
}

// WritePNG writes the page with this index, from 0, at so many dots to the inch.
func (p *Plan) WritePNG(w io.Writer, puzzles []sudoku.Graded, page, dpi int) error {
	drawn, err := p.plan.Painter(puzzles).Side(page)
	if err != nil {
		return err
	}
	return render.PNG(w, drawn, dpi)
}

// CheckPNG reports why the pages cannot be written at this resolution, or nil.
func (p *Plan) CheckPNG(dpi int) error {
	_, err := render.Pixels(p.plan.Paper(), dpi)
	return err
}

// Player is a book as one self-contained HTML page to play on.
type Player struct {
	book  *book.Book
	steps StepsFunc
}

// NewPlayer checks a book's words and sections; its paper plays no part. The error may be a book.Problems.
func NewPlayer(b book.Book, steps StepsFunc) (*Player, error) {
	if steps == nil {
		return nil, errNoSteps
	}
	p := &Player{withDefaults(b), steps}
	if _, err := pages.NewNamer(p.book); err != nil {
		return nil, err
	}
	return p, nil
}

// WriteHTML writes the page. It holds only the puzzles of the book's sections.
func (p *Player) WriteHTML(w io.Writer, puzzles []sudoku.Graded) error {
	return p.WriteHTMLContext(context.Background(), w, puzzles)
}

// WriteHTMLContext is WriteHTML, but stops with the context's error once that ends.
func (p *Player) WriteHTMLContext(ctx context.Context, w io.Writer, puzzles []sudoku.Graded) error {
	return player.Write(w, p.book, puzzles, func(puzzle sudoku.Puzzle) ([]sudoku.Step, error) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		return p.steps(puzzle)
	})
}

// Languages lists the codes of the languages in which a book can be printed.
func Languages() []string { return words.Languages() }

// Printers lists the printers whose rules are known.
func Printers() (keys []string) {
	for _, printer := range pages.Printers {
		keys = append(keys, printer.Key)
	}
	return keys
}

// Trims lists a printer's standard page sizes, if it has any.
func Trims(printer string) []book.Size {
	for _, known := range pages.Printers {
		if known.Key == printer {
			return known.Trims()
		}
	}
	return nil
}

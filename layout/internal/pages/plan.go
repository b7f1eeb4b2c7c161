// Package pages plans a book, page by page, from counts and shapes alone, and
// draws each page once the puzzles are known.
package pages

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Length is a distance in points.
type Length = book.Length

// StepsFunc lists the steps that solve a puzzle.
type StepsFunc = func(sudoku.Puzzle) ([]sudoku.Step, error)

// Plan is every page of one output, with its number and its slots.
type Plan struct {
	Book     *book.Book
	Title    string
	Printer  *Printer
	Words    words.Words
	Pages    []*Page
	Warnings book.Problems
	Advice   string   // how to print it
	Facts    []string // sizes worth knowing before the puzzles are made

	theme
	stopped        func() error
	steps          StepsFunc
	size           book.Size
	margin, gutter Length
	bleed          Length
	fold           *imposition
	pictures       map[string]*draw.Picture
	problems       book.Problems

	edition, firstPage int         // being planned
	puzzlePage         map[int]int // puzzle number -> index of its page
	answerPage         map[int]int
	anchors            map[anchor]int
}

// Page is one planned page.
type Page struct {
	Edition int
	Number  int // as printed; each edition starts from 1

	head      string // the running head; a page without one has no number either
	opening   bool   // has a heading of its own in place of the running head
	routine   bool   // like the page before it, so preflight may pass over it
	shared    bool   // belongs to all editions
	unframed  bool   // may have ink in the margins
	cutOut    bool   // has pieces to cut out, so its back must be blank
	bookmarks []string
	paint     func(*canvas) // nil for a blank page
}

// designs plan the pages of one edition.
var designs = map[book.Design]func(*Plan, *book.Edition){
	book.Booklet: (*Plan).planParts,
	book.Bound:   (*Plan).planParts,
	book.Panel:   (*Plan).planPanel,
	book.Sheet:   (*Plan).planSheet,
}

// partPlanners add the pages of the part with this index.
var partPlanners map[book.PartName]func(p *Plan, e *book.Edition, part int)

func init() {
	partPlanners = map[book.PartName]func(*Plan, *book.Edition, int){
		book.TitlePage: (*Plan).planTitle,
		book.Copyright: (*Plan).planCopyright,
		book.Contents:  (*Plan).planContents,
		book.Text:      (*Plan).planText,
		book.Rules:     (*Plan).planRules,
		book.Puzzles:   (*Plan).planPuzzles,
		book.Hints:     (*Plan).planHints,
		book.Answers:   (*Plan).planAnswers,
	}
}

// New plans a book. Its error is a book.Problems.
func New(ctx context.Context, b *book.Book, steps StepsFunc) (*Plan, error) {
	p := &Plan{stopped: ctx.Err, Book: b, steps: steps, size: b.Page.Size, pictures: map[string]*draw.Picture{}}
	isCover := p.has(book.CoverPart)
	if isCover {
		if len(b.Parts) > 1 || b.Design == book.Panel || b.Fold != (book.Size{}) {
			return nil, book.Problems{{Key: "parts", Message: "a cover is a book's, and goes into a file of its own; write {file: cover.pdf, only: [cover]}"}}
		}
		b.Parts = b.Cover.Interior
	}
	if p.prepare(); p.problems == nil {
		p.planInterior()
	}
	p.checkText()
	for _, stage := range []struct {
		wanted bool
		run    func()
	}{{true, p.checkPageCount}, {isCover, p.planCover}, {true, p.rehearse}, {b.Fold.Width > 0, p.impose}} {
		if stage.wanted && p.problems == nil {
			stage.run()
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if p.problems != nil {
		return nil, p.problems
	}
	return p, nil
}

func (p *Plan) prepare() {
	b := p.Book
	at := slices.IndexFunc(Printers, func(printer Printer) bool { return printer.Key == cmp.Or(b.Printer, Printers[0].Key) })
	if at < 0 {
		p.refuse("printer", "unknown printer %q", b.Printer)
	}
	p.Printer = &Printers[max(at, 0)]
	p.bleed = p.Printer.bleed
	p.loadWords()
	if designs[b.Design] == nil {
		p.refuse("design", "unknown design %q", b.Design)
	}
	p.Title = cmp.Or(b.Title, p.Words["sudoku"])
	p.chooseTheme()
	p.checkSections()
	if p.size.Width <= 0 || p.size.Height <= 0 && b.Design != book.Panel {
		p.refuse("page", "the page needs a width and a height; write size: a4, or size: 6x9in")
	}
}

func (p *Plan) loadWords() {
	var err error
	if p.Words, err = words.Load(p.Book.Language); err != nil {
		p.refuse("language", "%v", err)
	}
}

func (p *Plan) planInterior() {
	// The gutter follows the page count, and a wider one can only add pages.
	warnings := p.Warnings
	for assumed := 0; ; assumed = len(p.Pages) {
		p.Warnings, p.problems, p.Facts, p.Pages = warnings, nil, nil, nil
		p.puzzlePage, p.answerPage, p.anchors = map[int]int{}, map[int]int{}, map[anchor]int{}
		if p.chooseMargins(assumed); !p.checkRoom() {
			return
		}
		p.planEditions()
		if p.padEnd(); assumed > 0 && p.Printer.gutterFor(len(p.Pages)) <= p.Printer.gutterFor(assumed) || len(p.Pages) == 0 || p.Printer.gutters == nil {
			break
		}
	}
	if p.Book.Design == book.Bound {
		p.fact("margins of %s in, and %s in at the gutter", p.margin.In(in, 3), p.gutter.In(in, 3))
	}
	if spine := cmp.Or(p.Book.Cover.Spine, Length(len(p.Pages))*p.Printer.spinePerPage.on(p.Book.Cover.Paper)); spine > 0 {
		p.fact("spine of %s in (%s)", spine.In(in, 4), spine)
	}
}

func (p *Plan) planEditions() {
	b := p.Book
	loose := b.Design == book.Panel || b.Design == book.Sheet
	for _, part := range b.Parts {
		// Every panel and sheet has its title and rules, whether or not they are listed.
		if loose && !slices.Contains([]book.PartName{book.TitlePage, book.Rules, book.Puzzles, book.Answers}, part.Name) {
			p.refuse("parts", "a %s has no room for the part %s; list puzzles and answers, or use the template booklet", b.Design, part.Name)
		}
	}
	if p.size.Height == 0 {
		p.size.Height = p.panelHeight()
	}
	for p.edition = range b.Editions {
		if p.stopped() != nil {
			return
		}
		if p.firstPage = len(p.Pages); !loose || p.has(book.Puzzles) {
			designs[b.Design](p, &b.Editions[p.edition])
		}
	}
	if b.Design == book.Sheet {
		p.separateSheets()
	}
	if loose && p.has(book.Answers) && (b.Design == book.Sheet || !p.has(book.Puzzles)) {
		p.planKey()
	}
}

func (p *Plan) planParts(e *book.Edition) {
	for i, part := range p.Book.Parts {
		if plan := partPlanners[part.Name]; plan != nil {
			plan(p, e, i)
		} else {
			p.refuse("parts", "a %s has no part %q", p.Book.Design, part.Name)
		}
	}
	if p.edition < len(p.Book.Editions)-1 {
		p.turnToRight() // the next copy starts on paper of its own
	}
}

func (p *Plan) padEnd() {
	if p.Book.Design == book.Panel || len(p.Pages) == 0 {
		return
	}
	if p.Printer.lastPageBlank {
		p.add(&Page{})
	}
	if p.Printer.evenPages {
		p.turnToRight()
	}
}

func (p *Plan) add(page *Page) {
	page.Edition, page.Number = p.edition, p.nextNumber()
	p.Pages = append(p.Pages, page)
}

func (p *Plan) nextNumber() int { return len(p.Pages) - p.firstPage + 1 }

// turnToRight adds a blank page if the next would be a left-hand one.
func (p *Plan) turnToRight() {
	if p.nextNumber()%2 == 0 {
		p.add(&Page{})
	}
}

// anchor names a place that the contents list.
type anchor struct{ edition, part, section int }

// open starts a section, on a right-hand page in a bound book, and returns what marks its first page.
func (p *Plan) open(part, section int, title string) (mark func()) {
	if p.Book.Design == book.Bound {
		p.turnToRight()
	}
	first := len(p.Pages)
	p.anchors[anchor{p.edition, part, section}] = first
	return func() {
		if first < len(p.Pages) && title != "" {
			p.Pages[first].bookmarks = append(p.Pages[first].bookmarks, title)
		}
	}
}

func (p *Plan) has(name book.PartName) bool {
	return slices.ContainsFunc(p.Book.Parts, func(part book.Part) bool { return part.Name == name })
}

func note(list *book.Problems, key, format string, values []any) {
	if problem := (book.Problem{Key: key, Message: fmt.Sprintf(format, values...)}); !slices.Contains(*list, problem) {
		*list = append(*list, problem)
	}
}

func (p *Plan) refuse(key, format string, values ...any) { note(&p.problems, key, format, values) }

func (p *Plan) warn(key, format string, values ...any) { note(&p.Warnings, key, format, values) }

func (p *Plan) fact(format string, values ...any) {
	if fact := fmt.Sprintf(format, values...); !slices.Contains(p.Facts, fact) {
		p.Facts = append(p.Facts, fact)
	}
}

// Size is the trimmed size of a page.
func (p *Plan) Size() book.Size { return p.size }

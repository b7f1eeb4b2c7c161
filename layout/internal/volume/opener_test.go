package volume

import (
	"slices"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func oneSection(stock *layouttest.Stock, count int, name string, parts ...book.PartName) book.Book {
	return book.Book{
		Page:     layouttest.Inches(6, 9),
		Parts:    layouttest.Parts(parts...),
		Editions: layouttest.OneEdition(stock.Section(count, name)),
	}
}

func TestAKillersOpenerHasItsRuleAndWhatItNeeds(t *testing.T) {
	var stock layouttest.Stock
	b := oneSection(&stock, 1, "easy 6x6 killer", book.Puzzles)
	first := layouttest.DrawAll(t, Bound(t.Context(), layouttest.Job(t, b)), stock.Puzzles)[0]
	for _, want := range []string{"3×2 box", "1 to 6", "dashed cage", "3 + 2 + 1 = 6", "Cage combinations"} {
		if !layouttest.Says(first, want) {
			t.Errorf("%q is not in %s", want, layouttest.Words(first))
		}
	}
	if layouttest.Says(first, "Scanning boxes, rows and columns is all") {
		t.Error("scanning is said to be enough")
	}
}

func TestOpenersFollowTheKeyInBothDesigns(t *testing.T) {
	for openers, want := range map[book.Openers]int{book.OpenerPages: 4, book.OpenerHeadings: 2, book.NoOpeners: 2} {
		var stock layouttest.Stock
		b := oneSection(&stock, 1, "easy 9x9", book.Puzzles, book.Answers)
		b.Openers = openers
		for _, doc := range []*page.Document{
			Bound(t.Context(), layouttest.Job(t, b)), Booklet(t.Context(), layouttest.Job(t, b)),
		} {
			pages := layouttest.DrawAll(t, doc, stock.Puzzles)
			printed := slices.DeleteFunc(doc.Pages, func(p *page.Page) bool { return p.Paint == nil })
			if len(printed) != want || layouttest.Says(pages[0], "Fill the grid") == (openers == book.NoOpeners) {
				t.Errorf("%s: %d pages, of which the first says %s", openers, len(printed), layouttest.Words(pages[0]))
			}
		}
	}
	b := oneSection(new(layouttest.Stock), 1, "easy 9x9", book.Puzzles)
	b.Openers = "divider"
	layouttest.Refused(t, Bound(t.Context(), layouttest.Job(t, b)).Found.Problems, "openers", "page, heading or none")
}

func TestAHeadingLosesNoPuzzleAndCoversNone(t *testing.T) {
	for _, c := range []struct {
		perPage int
		page    book.Page
		minType Length
	}{
		{1, layouttest.Inches(5, 8), 0},
		{2, layouttest.Inches(6, 9), 0},
		{6, layouttest.Inches(8.5, 11), 0},
		{1, layouttest.Inches(6, 9), 16},
		{1, layouttest.Inches(8.5, 11), 16},
	} {
		var stock layouttest.Stock
		b := oneSection(&stock, 7, "easy 9x9", book.Puzzles, book.Answers)
		b.Openers = book.OpenerHeadings
		b.Page = c.page
		b.Puzzles.Count = c.perPage
		b.Style.MinType = c.minType
		pages := layouttest.DrawAll(t, Bound(t.Context(), layouttest.Job(t, b)), stock.Puzzles)
		givens := layouttest.Digits(stock.Puzzles[0])
		if !layouttest.Says(pages[0], "Fill the grid") || !layouttest.Says(pages[0], givens) {
			t.Errorf("%v: the first page lacks its rule or its puzzle", c)
		}
		links := 0
		for _, drawn := range pages {
			links += len(drawn.Links)
			checkTextsApart(t, drawn)
		}
		if links != 2*len(stock.Puzzles) {
			t.Errorf("%v: %d puzzles and answers lead to each other", c, links)
		}
	}
}

func checkTextsApart(t *testing.T, drawn *draw.Page) {
	t.Helper()
	var boxes []draw.Rect
	for _, text := range layouttest.Texts(drawn) {
		box := text.Bounds()
		if slices.ContainsFunc(boxes, func(other draw.Rect) bool { return layouttest.Overlap(box, other) }) {
			t.Errorf("%q covers other text", text.String)
		}
		boxes = append(boxes, box)
	}
}

func TestNoPromiseIsMadeForAPuzzleAboveNine(t *testing.T) {
	for rating, promised := range map[sudoku.Rating]bool{85: true, sudoku.AboveNine: false} {
		var stock layouttest.Stock
		b := oneSection(&stock, 1, "easy 9x9", book.Rules)
		b.Editions[0].Sections[0].Levels[0] = sudoku.Extreme
		stock.Puzzles[0].Grade = sudoku.Grade{Level: sudoku.Extreme, Rating: rating}
		first := layouttest.DrawAll(t, Booklet(t.Context(), layouttest.Job(t, b)), stock.Puzzles)[0]
		if layouttest.Says(first, "never need to guess") != promised || !layouttest.Says(first, "exactly one") {
			t.Errorf("at %s the rules say %s", rating, layouttest.Words(first))
		}
	}
}

func TestPencilMarksStayApartFromEachOtherAndFromGivens(t *testing.T) {
	for _, minType := range []Length{7, 16, 20} {
		b := oneSection(new(layouttest.Stock), 1, "easy 9x9", book.Rules)
		b.Page = layouttest.Inches(8.5, 11)
		b.Style.MinType = minType
		job := layouttest.Job(t, b)
		doc := page.NewDocument(job, page.LooseFormat(job.Theme), 0)
		for _, topic := range teach.Topics {
			addDiagramPage(doc, topic)
		}
		for _, drawn := range layouttest.DrawAll(t, doc, nil) {
			checkTextsApart(t, drawn)
		}
	}
}

// addDiagramPage adds a page with nothing but the topic's diagram, if it has one.
func addDiagramPage(doc *page.Document, topic teach.Topic) {
	flow := page.NewFlow(doc.Setup)
	if l, found := lessonFor(doc.Setup, topic, diagramSize(flow, 9)); found {
		addCards(flow, []lesson{l})
		flow.Pour(doc, "")
	}
}

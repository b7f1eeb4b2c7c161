package panel

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
	"github.com/sudokubook/sudokubook/layout/internal/words"
)

// daily is a paper with an issue for each of these sections, such as "easy 9x9". Its dates differ in length.
func daily(stock *layouttest.Stock, size book.Page, count int, sections ...string) book.Book {
	b := book.Book{
		Design: book.Panel, Printer: "press", Page: size, Title: "Daily Sudoku", Credit: "The Puzzle Desk",
		Parts: layouttest.Parts(book.Puzzles, book.Answers),
	}
	var previous *book.Issue
	for i, name := range sections {
		issue := &book.Issue{
			Date:     time.Date(2027, time.May, 3+71*i, 0, 0, 0, 0, time.UTC),
			Sections: []book.Section{stock.Section(count, name)},
		}
		b.Editions = append(b.Editions, book.Edition{Date: issue.Date, Sections: issue.Sections, Previous: previous})
		previous = issue
	}
	return b
}

// largestShape is the frame of a panel's only grid.
func largestShape(p *draw.Page) (largest draw.Rect) {
	for _, item := range p.Items {
		if _, isShape := item.(*draw.Shape); isShape && item.Bounds().H > largest.H {
			largest = item.Bounds()
		}
	}
	return largest
}

func TestAnIssueCarriesThePreviousSolutionAndNeverItsOwn(t *testing.T) {
	var stock layouttest.Stock
	b := daily(&stock, layouttest.Millimetres(85, 140), 1, "easy 9x9", "hard 9x9", "master 9x9")
	for day, drawn := range layouttest.DrawAll(t, Plan(t.Context(), layouttest.Job(t, b)), stock.Puzzles) {
		if !layouttest.Says(drawn, layouttest.Digits(stock.Puzzles[day])) {
			t.Errorf("issue %d lacks its puzzle", day+1)
		}
		for i, puzzle := range stock.Puzzles {
			if shown := layouttest.Says(drawn, layouttest.AnswerDigits(puzzle)); shown != (i == day-1) {
				t.Errorf("issue %d shows the solution of puzzle %d: %v", day+1, i+1, shown)
			}
		}
	}
}

func TestTheGridStandsInOnePlaceOnEveryDay(t *testing.T) {
	for _, size := range [][2]Length{{42, 0}, {85, 140}, {140, 80}, {190, 65}} {
		var stock layouttest.Stock
		b := daily(&stock, layouttest.Millimetres(size[0], size[1]), 1, "easy 9x9", "master 9x9", "hard 9x9")
		pages := layouttest.DrawAll(t, Plan(t.Context(), layouttest.Job(t, b)), stock.Puzzles)
		for _, drawn := range pages[1:] {
			if got, want := largestShape(drawn), largestShape(pages[0]); got != want {
				t.Errorf("at %v mm the grid moves from %v to %v", size, want, got)
			}
		}
	}
}

func TestNoTextOverlapsInAnyArrangement(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	printed := 0
	for range 60 {
		size := layouttest.Millimetres(Length(60+random.IntN(180)), Length(random.IntN(2)*(60+random.IntN(180))))
		var stock layouttest.Stock
		b := daily(&stock, size, 1+random.IntN(3), "easy 6x6", "easy 6x6")
		doc := Plan(t.Context(), layouttest.Job(t, b))
		if doc.Found.Problems != nil {
			continue
		}
		printed++
		texts := layouttest.Texts(layouttest.DrawAll(t, doc, stock.Puzzles)[1])
		for i, text := range texts {
			for _, other := range texts[:i] {
				if text.At.Y != other.At.Y && layouttest.Overlap(text.Bounds(), other.Bounds()) {
					t.Errorf("at %s, %q overlaps %q", doc.Trim, text.String, other.String)
				}
			}
		}
	}
	if printed < 45 {
		t.Errorf("only %d of the panels could be printed", printed)
	}
}

func TestTheFirstIssuesNoteStaysInItsSquare(t *testing.T) {
	for _, language := range words.Languages() {
		var stock layouttest.Stock
		b := daily(&stock, layouttest.Millimetres(210, 297), 1, "beginner 4x4")
		b.Language = language
		drawn := layouttest.DrawAll(t, Plan(t.Context(), layouttest.Job(t, b)), stock.Puzzles)[0]
		// The square is the last shape, and only its note is drawn after it.
		var square draw.Rect
		var note []draw.Item
		for i, item := range drawn.Items {
			if _, isShape := item.(*draw.Shape); isShape {
				square = item.Bounds()
				note = drawn.Items[i+1:]
			}
		}
		isOutside := func(item draw.Item) bool { return !square.Contains(item.Bounds()) }
		if len(note) == 0 || slices.ContainsFunc(note, isOutside) {
			t.Errorf("%s: the note is missing, or leaves its square", language)
		}
	}
}

func TestAnOpenHeightGivesTheGridTheWholeWidth(t *testing.T) {
	var stock layouttest.Stock
	b := daily(&stock, layouttest.Millimetres(90, 0), 1, "easy 9x9")
	doc := Plan(t.Context(), layouttest.Job(t, b))
	grid := largestShape(layouttest.DrawAll(t, doc, stock.Puzzles)[0])
	if frame := doc.FrameOf(1); grid.W < 0.99*frame.W || frame.H < grid.H {
		t.Errorf("the grid is %v in a frame of %v", grid, frame)
	}
}

func TestWhatCannotFitIsRefused(t *testing.T) {
	for _, refusal := range []struct {
		size       book.Page
		count      int
		key, words string
	}{
		{layouttest.Millimetres(40, 0), 1, "page.size", "make it wider"},
		{layouttest.Millimetres(90, 60), 1, "page.size", "let the height follow"},
		{layouttest.Millimetres(400, 600), 25, "puzzles", "24 puzzles at most"},
	} {
		b := daily(new(layouttest.Stock), refusal.size, refusal.count, "easy 16x16")
		layouttest.Refused(t, Plan(t.Context(), layouttest.Job(t, b)).Found.Problems, refusal.key, refusal.words)
	}
}

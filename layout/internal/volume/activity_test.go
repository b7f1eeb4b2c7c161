package volume

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

func activityBook(stock *layouttest.Stock) book.Book {
	return book.Book{
		Design:  book.Activity,
		Page:    layouttest.Inches(8.5, 11),
		Puzzles: book.PerPage{Count: 4},
		Parts: layouttest.Parts(
			book.BelongsTo, book.Rules, book.StarChart, book.Puzzles, book.Answers, book.Certificate),
		Editions: layouttest.OneEdition(stock.Lettered(5, "beginner 4x4", "animals"), stock.Section(2, "easy 9x9")),
	}
}

func TestActivityBookSpeaksToAChild(t *testing.T) {
	var stock layouttest.Stock
	b := activityBook(&stock)
	b.Editions[0].Sections[1].Title = "The Zoo"
	pages := layouttest.DrawAll(t, Activity(t.Context(), layouttest.Job(t, b)), stock.Puzzles)
	for number, want := range map[int][]string{
		1:  {"This book belongs to", "Draw yourself"},
		2:  {"Rows", "Columns", "Boxes"},
		3:  {"Look both ways"},
		4:  {"With 9 squares"},
		5:  {"Sunny Meadow 1 2 3 4 5 The Zoo 6 7"},
		6:  {"Sunny Meadow", "write its number. 1 2 3 4"},
		7:  {"write its number. 1 2 3 4"},
		8:  {"The Zoo", "the numbers 1 to 9"},
		11: {"Certificate", "for solving 7 puzzles"},
	} {
		for _, text := range want {
			if !layouttest.Says(pages[number-1], text) {
				t.Errorf("page %d lacks %q: %s", number, text, layouttest.Words(pages[number-1]))
			}
		}
	}
}

func TestActivityPagesPassEveryPrinterAtAnyTrim(t *testing.T) {
	random := rand.New(rand.NewPCG(20, 1))
	for range 40 {
		var stock layouttest.Stock
		other := randomBook(random, new(layouttest.Stock), book.Puzzles)
		b := activityBook(&stock)
		b.Page = other.Page
		b.Language = other.Language
		b.Printer = other.Printer
		b.Style = other.Style
		b.Theme.Name = []string{"playful", "classic", "elegant", "modern", "newsprint"}[random.IntN(5)]
		b.Openers = []book.Openers{"", "", book.OpenerPages, book.NoOpeners}[random.IntN(4)]
		job := layouttest.Job(t, b)
		doc := Activity(t.Context(), job)
		page.CheckPages(t.Context(), doc)
		if job.Found.Problems != nil {
			t.Errorf("%s, %s, %s, %s, type from %v: %v",
				b.Page.Size, b.Language, b.Printer, b.Theme.Name, b.Style.MinType, job.Found.Problems)
		}
		isCertificate := func(p *page.Page) bool { return slices.Contains(p.Bookmarks, job.Words["certificate"]) }
		if at := slices.IndexFunc(doc.Pages, isCertificate); at%2 != 0 && !job.Printer.Screen {
			t.Errorf("the certificate is on page %d, which is the back of another", at+1)
		}
	}
}

func TestAChildsAnswerHasEveryPictureAndTheNumbersToWrite(t *testing.T) {
	var stock layouttest.Stock
	b := activityBook(new(layouttest.Stock))
	b.Editions = layouttest.OneEdition(stock.Lettered(1, "easy 9x9", "shapes"))
	b.Parts = layouttest.Parts(book.Answers)
	b.Answers = book.PerPage{Count: 12}
	drawn := layouttest.DrawAll(t, Activity(t.Context(), layouttest.Job(t, b)), stock.Puzzles)[0]
	var toWrite string
	for cell, digit := range stock.Puzzles[0].Solution {
		if stock.Puzzles[0].Givens[cell] == 0 {
			toWrite += strconv.Itoa(int(digit))
		}
	}
	if !layouttest.Says(drawn, toWrite) {
		t.Errorf("the answer says %s, not %s", layouttest.Words(drawn), toWrite)
	}
	if shapes := len(drawn.Items) - len(layouttest.Texts(drawn)); shapes < 81 {
		t.Errorf("81 cells have only %d drawings", shapes)
	}
}

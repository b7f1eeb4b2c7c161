package volume

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
	"github.com/sudokubook/sudokubook/layout/internal/press"
	"github.com/sudokubook/sudokubook/layout/internal/words"
)

// randomBook has one part, at any trim, in any language, for any printer, and now and then in large print.
func randomBook(random *rand.Rand, stock *layouttest.Stock, part book.PartName) book.Book {
	kdp, _ := press.Find("kdp")
	languages := words.Languages()
	b := book.Book{
		Design:   book.Bound,
		Page:     book.Page{Size: kdp.Trims[random.IntN(len(kdp.Trims))]},
		Language: languages[random.IntN(len(languages))],
		Printer:  press.Printers[random.IntN(len(press.Printers))].Key,
		StartOn:  []book.Side{"", book.EitherSide}[random.IntN(2)],
		Parts:    layouttest.Parts(part),
		Editions: layouttest.OneEdition(stock.Section(1+random.IntN(120), "easy 9x9"), stock.Section(1, "hard 9x9")),
	}
	if random.IntN(3) == 0 {
		b.Style.MinType = 16
	}
	for range 1 + random.IntN(40) {
		b.Parts[0].Markdown += strings.Repeat("Some words. ", 1+random.IntN(30)) + "\n\n"
	}
	return b
}

// filledShare draws a page without its head and number, and measures its ink against the page's area.
func filledShare(t *testing.T, doc *page.Document, index int) Length {
	doc.Pages[index].Head = ""
	drawn, err := page.Painter{Document: doc, Puzzles: page.Placeholders()}.Draw(index)
	if err != nil {
		t.Fatal(err)
	}
	ink := drawn.Items[0].Bounds()
	for _, item := range drawn.Items {
		ink = ink.Union(item.Bounds())
	}
	return ink.H / doc.AreaOf(1).H
}

func TestNoFlowEndsWithAFewLines(t *testing.T) {
	random := rand.New(rand.NewPCG(16, 4))
	flows := []book.PartName{book.Rules, book.Hints, book.Text, book.Tracker, book.Contents}
	longer := 0
	for i := range 200 {
		var stock layouttest.Stock
		b := randomBook(random, &stock, flows[i%len(flows)])
		if b.Parts[0].Name == book.Contents {
			b.Parts = append(b.Parts, slices.Repeat(layouttest.Parts(book.Notes), 1+random.IntN(60))...)
		}
		doc := Bound(t.Context(), layouttest.Job(t, b))
		pages := slices.IndexFunc(doc.Pages[1:], func(p *page.Page) bool { return p.Paint == nil || p.Opening }) + 1
		if pages == 0 {
			pages = len(doc.Pages)
		}
		if pages < 2 {
			continue
		}
		longer++
		for _, index := range []int{pages - 2, pages - 1} {
			if share := filledShare(t, doc, index); share < 0.25 {
				t.Errorf("book %d, %s at %s in %s: page %d of %d is %.0f%% full",
					i, b.Parts[0].Name, b.Page.Size, b.Language, index+1, pages, 100*float64(share))
			}
		}
	}
	if longer < 80 {
		t.Errorf("only %d flows have several pages", longer)
	}
}

func TestOnlyABookThatSavesPagesIsSetTighter(t *testing.T) {
	pagesOf := func(side book.Side, paragraphs int) int {
		b := paperback(new(layouttest.Stock), book.Text)
		b.StartOn = side
		b.Parts[0].Markdown = strings.Repeat("A line.\n\n", paragraphs)
		return len(Bound(t.Context(), layouttest.Job(t, b)).Pages)
	}
	overflowing := 1
	for pagesOf("", overflowing) == 1 {
		overflowing++
	}
	if pages := pagesOf(book.EitherSide, overflowing+1); pages != 1 {
		t.Errorf("two lines too many make %d pages", pages)
	}
}

func TestTheLastAnswerIsNotAlone(t *testing.T) {
	var stock layouttest.Stock
	b := paperback(&stock, book.Puzzles, book.Answers)
	b.Answers.Count = 6
	b.Editions = layouttest.OneEdition(stock.Section(7, "easy 9x9"))
	b.Editions[0].Sections[0].First = 1
	pages := layouttest.DrawAll(t, Booklet(t.Context(), layouttest.Job(t, b)), stock.Puzzles[4:])
	if answers := len(pages[len(pages)-1].Links); answers != 3 {
		t.Errorf("the last page has %d answers", answers)
	}
	if fifth := pages[2].Links[0].Page; fifth != len(pages)-1 {
		t.Errorf("the fifth puzzle leads to page %d of %d", fifth+1, len(pages))
	}
}

func TestTheTrackerHasEachPuzzleOnceAndThePartsPassEveryPrinter(t *testing.T) {
	random := rand.New(rand.NewPCG(16, 1))
	for range 40 {
		var stock layouttest.Stock
		b := randomBook(random, &stock, book.Tracker)
		b.Parts = layouttest.Parts(book.Tracker, book.BelongsTo, book.Notes)
		doc := Bound(t.Context(), layouttest.Job(t, b))
		for _, p := range doc.Pages {
			p.Head = ""
		}
		var numbers []int
		for _, drawn := range layouttest.DrawAll(t, doc, nil) {
			for _, text := range layouttest.Texts(drawn) {
				if number, err := strconv.Atoi(text.String); err == nil {
					numbers = append(numbers, number)
				}
			}
		}
		slices.Sort(numbers)
		count := len(stock.Puzzles)
		if len(numbers) != count || len(slices.Compact(numbers)) != count || numbers[count-1] != count {
			t.Fatalf("the tracker of %d puzzles has %v", count, numbers)
		}
	}
}

func pictureBook(printer string, width, height int) book.Book {
	b := paperback(new(layouttest.Stock), book.Picture)
	b.Printer = printer
	b.Page = layouttest.Inches(3, 4)
	b.Parts[0].Picture = "art.png"
	b.Parts[0].Pictures = func(string) ([]byte, error) { return layouttest.Picture(width, height), nil }
	return b
}

func TestAPictureBleedsOnlyWhereThePagesDo(t *testing.T) {
	wanted := map[string]string{"lulu": "-9 234 true", "screen": "0 216 false", "ingram": "59 120 true"}
	for printer, want := range wanted {
		doc := Bound(t.Context(), layouttest.Job(t, pictureBook(printer, 975, 1275)))
		shown := layouttest.DrawAll(t, doc, nil)[0].Items[0].(*draw.Image)
		isGrey := shown.Picture.Colors == picture.Grey
		got := fmt.Sprintf("%.0f %.0f %t", float64(shown.Rect.X), float64(shown.Rect.W), isGrey)
		if got != want {
			t.Errorf("for %s the picture's place, width and greyness are %s, not %s", printer, got, want)
		}
	}
	coarse := Bound(t.Context(), layouttest.Job(t, pictureBook("lulu", 300, 400)))
	layouttest.Refused(t, coarse.Found.Problems, "parts.0", "use 975 by 1275 or more")
	wide := Bound(t.Context(), layouttest.Job(t, pictureBook("screen", 600, 400)))
	layouttest.Refused(t, wide.Found.Warnings, "parts.0", "50% of art.png is cut off")
}

func TestBlankPagesAreCountedAndCanBeSaved(t *testing.T) {
	var stock layouttest.Stock
	b := paperback(&stock, book.TitlePage, book.BelongsTo, book.Contents, book.Notes, book.Tracker, book.Puzzles)
	isBlank := func(p *page.Page) bool { return p.Paint == nil }
	usual := Bound(t.Context(), layouttest.Job(t, b))
	blanks := len(usual.Pages) - len(slices.DeleteFunc(slices.Clone(usual.Pages), isBlank))
	want := fmt.Sprintf("%d of the %d pages are blank", blanks, len(usual.Pages))
	if !strings.Contains(usual.Advice, want) {
		t.Errorf("the advice is %q, and lacks %q", usual.Advice, want)
	}
	b.StartOn = book.EitherSide
	if doc := Bound(t.Context(), layouttest.Job(t, b)); slices.ContainsFunc(doc.Pages, isBlank) || doc.Advice != "" {
		t.Errorf("a page is blank, or the advice is %q", doc.Advice)
	}
	b.StartOn = book.RightSide
	b.Printer = "screen"
	b.Page.Gutter = new(book.Inch)
	b.Parts = append(b.Parts, book.Part{Name: book.Blank})
	doc := Bound(t.Context(), layouttest.Job(t, b))
	if slices.ContainsFunc(doc.Pages, isBlank) || doc.Gutter != doc.Margin {
		t.Errorf("on a screen a page is blank, or the margins are %s and %s", doc.Margin, doc.Gutter)
	}
}

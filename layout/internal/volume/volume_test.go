package volume

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

func paperback(stock *layouttest.Stock, parts ...book.PartName) book.Book {
	return book.Book{
		Design:   book.Bound,
		Page:     layouttest.Inches(6, 9),
		Parts:    layouttest.Parts(parts...),
		Editions: layouttest.OneEdition(stock.Section(3, "easy 9x9"), stock.Section(1, "hard 9x9")),
	}
}

func TestEachPuzzleNamesThePageThatHasItsAnswer(t *testing.T) {
	var stock layouttest.Stock
	b := paperback(&stock, book.TitlePage, book.Puzzles, book.Answers)
	b.Puzzles.Count = 1
	b.Answers.Count = 2
	pages := layouttest.DrawAll(t, Bound(t.Context(), layouttest.Job(t, b)), stock.Puzzles)

	reference := regexp.MustCompile(`^Answer on page (\d+)$`)
	seen := 0
	for _, drawn := range pages {
		for _, text := range layouttest.Texts(drawn) {
			match := reference.FindStringSubmatch(text.String)
			if match == nil {
				continue
			}
			puzzle := stock.Puzzles[seen]
			seen++
			number, _ := strconv.Atoi(match[1])
			if !layouttest.Says(drawn, layouttest.Digits(puzzle)) {
				t.Errorf("puzzle %d is not in its place", seen)
			}
			if !layouttest.Says(pages[number-1], layouttest.AnswerDigits(puzzle)) {
				t.Errorf("page %d lacks the answer to puzzle %d", number, seen)
			}
			if drawn.Links[0].Page != number-1 {
				t.Errorf("puzzle %d names page %d, and links to page %d", seen, number, drawn.Links[0].Page+1)
			}
		}
	}
	if seen != len(stock.Puzzles) {
		t.Errorf("%d of %d puzzles name a page", seen, len(stock.Puzzles))
	}
}

func TestOnlyABoundBookTurnsToTheRight(t *testing.T) {
	var stock layouttest.Stock
	b := paperback(&stock, book.TitlePage, book.Rules, book.Puzzles, book.Hints, book.Answers)
	chapters := 0
	for _, p := range Bound(t.Context(), layouttest.Job(t, b)).Pages {
		chapters += len(p.Bookmarks)
		if p.Bookmarks != nil && p.Number%2 == 0 {
			t.Errorf("%q starts on page %d", p.Bookmarks, p.Number)
		}
	}
	if chapters < 5 {
		t.Errorf("there are %d chapters", chapters)
	}
	for _, p := range Booklet(t.Context(), layouttest.Job(t, b)).Pages {
		if p.Paint == nil {
			t.Errorf("page %d of the booklet is blank", p.Number)
		}
	}
}

func TestTheContentsLeadToTheirChapters(t *testing.T) {
	var stock layouttest.Stock
	b := paperback(&stock, book.Contents, book.Rules, book.Puzzles, book.Answers)
	pages := layouttest.DrawAll(t, Bound(t.Context(), layouttest.Job(t, b)), stock.Puzzles)
	var reached []string
	for _, link := range pages[0].Links {
		reached = append(reached, pages[link.Page].Bookmarks...)
		if !layouttest.Says(pages[0], strconv.Itoa(link.Page+1)) {
			t.Errorf("the contents lack the number %d", link.Page+1)
		}
	}
	if want := []string{"How to play", "Easy", "Hard", "Answers"}; !slices.Equal(slices.Compact(reached), want) {
		t.Errorf("the contents lead to %q, not to %q", reached, want)
	}
}

func TestEveryPartDrawsAPage(t *testing.T) {
	for _, name := range PartNames() {
		if name == book.Blank || name == book.Picture {
			continue // They have no words.
		}
		var stock layouttest.Stock
		b := paperback(&stock, name)
		b.Parts[0].Markdown = "A few words."
		pages := layouttest.DrawAll(t, Booklet(t.Context(), layouttest.Job(t, b)), stock.Puzzles)
		if len(pages) == 0 || layouttest.Words(pages[0]) == "" {
			t.Errorf("the part %s prints nothing", name)
		}
	}
}

// A phrase that no language has is empty, and the page would go without its heading.
func TestEveryListedChapterHasATitle(t *testing.T) {
	b := paperback(new(layouttest.Stock), PartNames()...)
	b.Parts = slices.DeleteFunc(b.Parts, func(part book.Part) bool { return part.Name == book.Text })
	job := layouttest.Job(t, b)
	v := &volume{Document: page.NewDocument(job, page.LooseFormat(job.Theme), 0), edition: &b.Editions[0]}
	for i, c := range listChapters(v) {
		if c.listed && c.title == "" {
			t.Errorf("chapter %d has no title; add its phrase to templates/languages", i+1)
		}
	}
}

func TestAnUnknownPartIsRefused(t *testing.T) {
	doc := Booklet(t.Context(), layouttest.Job(t, paperback(new(layouttest.Stock), "index")))
	layouttest.Refused(t, doc.Found.Problems, "parts", `has no part "index"`)
}

func TestEachCopyStartsOnPaperOfItsOwn(t *testing.T) {
	var stock layouttest.Stock
	b := book.Book{Parts: layouttest.Parts(book.Puzzles)}
	for number := 1; number <= 3; number++ {
		sections := []book.Section{stock.Section(1, "easy 9x9")}
		b.Editions = append(b.Editions, book.Edition{Number: number, Sections: sections})
	}
	var starts []int
	for i, p := range Booklet(t.Context(), layouttest.Job(t, b)).Pages {
		if p.Number == 1 {
			starts = append(starts, i)
		}
	}
	if !slices.Equal(starts, []int{0, 2, 4}) {
		t.Errorf("the copies start at the indexes %v", starts)
	}
}

func TestAnArabicBookOpensFromTheRightAndKeepsItsGrids(t *testing.T) {
	var stock layouttest.Stock
	b := paperback(&stock, book.Puzzles)
	b.Language = "ar"
	b.Puzzles.Count = 1
	third := layouttest.DrawAll(t, Bound(t.Context(), layouttest.Job(t, b)), stock.Puzzles)[2]
	ink := third.Items[0].Bounds()
	for _, item := range third.Items {
		ink = ink.Union(item.Bounds())
	}
	if left, right := ink.X, third.Width-ink.Right(); right < left+0.1*book.Inch {
		t.Errorf("an odd page has margins of %s at the left, and %s at the right", left, right)
	}
	texts := layouttest.Texts(third)
	number := slices.IndexFunc(texts, func(text *draw.Text) bool { return text.At.Y > ink.Bottom()-2 })
	if texts[number].String != "3" || texts[number].At.X > third.Width/4 {
		t.Errorf("the page's number is %q at %v", texts[number].String, texts[number].At)
	}

	// Read by rows from the left, the largest digits are the givens.
	largest := slices.MaxFunc(texts, func(a, b *draw.Text) int { return cmp.Compare(a.Size, b.Size) }).Size
	givens := slices.DeleteFunc(texts, func(text *draw.Text) bool { return text.Size != largest })
	slices.SortFunc(givens, func(a, b *draw.Text) int {
		return cmp.Or(cmp.Compare(a.At.Y, b.At.Y), cmp.Compare(a.At.X, b.At.X))
	})
	read := ""
	for _, given := range givens {
		read += given.String
	}
	if want := layouttest.Digits(stock.Puzzles[1]); read != want {
		t.Errorf("the grid reads %s, not %s", read, want)
	}
}

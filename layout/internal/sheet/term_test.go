package sheet

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
)

// term has pupils in the groups red and blue by turns, for some Fridays from 8 January 2027.
func term(stock *layouttest.Stock, weeks, pupils int, shared bool) book.Book {
	b := book.Book{Design: book.Sheet, Parts: layouttest.Parts(book.Puzzles), Style: book.Style{HideLevel: true}}
	groups := []string{"red", "blue"}
	kinds := []string{"beginner 4x4", "easy 6x6"}
	for week := range weeks {
		var sheets [2][]book.Section
		for pupil := range pupils {
			group := pupil % 2
			if !shared || sheets[group] == nil {
				sheets[group] = []book.Section{stock.Section(2, kinds[group])}
			}
			b.Editions = append(b.Editions, book.Edition{
				Name:     fmt.Sprintf("Pupil %c", 'A'+pupil),
				Group:    groups[group],
				Date:     time.Date(2027, 1, 8+7*week, 0, 0, 0, 0, time.UTC),
				Sections: sheets[group],
			})
		}
	}
	return b
}

func TestASheetHasItsDateAndTitleButNoLevel(t *testing.T) {
	var stock layouttest.Stock
	b := term(&stock, 2, 2, false)
	b.Editions[2].Sections[0].Title = "Challenge"
	pages := layouttest.DrawAll(t, Plan(t.Context(), layouttest.Job(t, b)), stock.Puzzles)
	for _, text := range []string{"Pupil A", "15 January 2027", "Challenge"} {
		if !layouttest.Says(pages[2], text) {
			t.Errorf("the sheet lacks %q", text)
		}
	}
	var bookmarks []string
	for i, drawn := range pages {
		for _, secret := range []string{"Beginner", "Easy", "blue"} {
			if layouttest.Says(drawn, secret) {
				t.Errorf("sheet %d says %s", i+1, secret)
			}
		}
		bookmarks = append(bookmarks, fmt.Sprint(drawn.Bookmarks, drawn.InnerBookmarks))
	}
	want := []string{"[8 January 2027] [Pupil A]", "[] [Pupil B]", "[15 January 2027] [Pupil A]", "[] [Pupil B]"}
	if !slices.Equal(bookmarks, want) {
		t.Errorf("the bookmarks are %q", bookmarks)
	}
}

func TestTheKeyHasAPageForEachDateAndASharedSheetOnce(t *testing.T) {
	for shared, headings := range map[bool][]string{
		true:  {"red Beginner Pupil A · Pupil C", "blue Easy Pupil B · Pupil D"},
		false: {"Pupil A red · Beginner", "Pupil D blue · Easy"},
	} {
		var stock layouttest.Stock
		b := term(&stock, 2, 4, shared)
		b.Parts = layouttest.Parts(book.Answers)
		pages := layouttest.DrawAll(t, Plan(t.Context(), layouttest.Job(t, b)), stock.Puzzles)
		if len(pages) != 2 {
			t.Fatalf("the key of two weeks has %d pages", len(pages))
		}
		for _, text := range append(headings, "15 January 2027") {
			if !layouttest.Says(pages[1], text) {
				t.Errorf("the second week lacks %q", text)
			}
		}
		if answers := strings.Count(layouttest.Words(pages[1]), "#"); answers != len(stock.Puzzles)/2 {
			t.Errorf("a week has %d puzzles, and %d answers", len(stock.Puzzles)/2, answers)
		}
	}
}

func TestTheKeysHeadingLeavesOutATitledSet(t *testing.T) {
	for title, want := range map[string]string{"": "Amara Beginner 1", "Warm-up": "Amara Beginner to Hard 1"} {
		var stock layouttest.Stock
		b := onePupil(stock.Section(1, "beginner 4x4"), stock.Section(1, "hard 9x9"))
		b.Editions[0].Sections[0].Title = title
		b.Editions[0].Sections[1].Title = "Challenge"
		b.Parts = layouttest.Parts(book.Answers)
		drawn := layouttest.DrawAll(t, Plan(t.Context(), layouttest.Job(t, b)), stock.Puzzles)[0]
		if !layouttest.Says(drawn, want) || !layouttest.Says(drawn, "Challenge · Hard") {
			t.Errorf("with the title %q, the key says %s", title, layouttest.Words(drawn))
		}
	}
}

func TestTheKeyStressesWhatTheChildWrote(t *testing.T) {
	var stock layouttest.Stock
	greek := stock.Lettered(1, "easy 6x6", "ΑΒΓΔΕΖ")
	b := book.Book{Design: book.Sheet, Editions: layouttest.OneEdition(greek)}
	b.Parts = layouttest.Parts(book.Answers)
	doc := Plan(t.Context(), layouttest.Job(t, b))
	sizes := map[bool][]Length{}
	for _, text := range layouttest.Texts(layouttest.DrawAll(t, doc, stock.Puzzles)[0]) {
		if strings.ContainsAny(text.String, "ΑΒΓΔΕΖ") {
			isBold := text.Font == doc.Strong.Face.Font()
			sizes[isBold] = append(sizes[isBold], text.Size)
		}
	}
	givens := stock.Puzzles[0].Givens.Clues()
	if len(sizes[false]) != givens || len(sizes[true]) != 36-givens {
		t.Errorf("with %d givens, the light sizes are %v, and the bold ones %v", givens, sizes[false], sizes[true])
	}
}

func BenchmarkPlanATerm(b *testing.B) {
	var stock layouttest.Stock
	class := term(&stock, 12, 30, false)
	class.Parts = layouttest.Parts(book.Puzzles, book.Answers)
	for b.Loop() {
		Plan(b.Context(), layouttest.Job(b, class))
	}
}

package sheet

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

func class(names []string, sections func(pupil int) []book.Section) book.Book {
	b := book.Book{Design: book.Sheet, Parts: layouttest.Parts(book.Puzzles)}
	for i, name := range names {
		b.Editions = append(b.Editions, book.Edition{Name: name, Number: i + 1, Sections: sections(i)})
	}
	return b
}

func TestEachPupilHasASheetAndAPlaceInTheKey(t *testing.T) {
	var stock layouttest.Stock
	names := []string{"Amara", "Zoë", "李明"}
	levels := []string{"easy 9x9", "hard 9x9", "master 9x9"}
	b := class(names, func(pupil int) []book.Section { return []book.Section{stock.Section(1, levels[pupil])} })
	b.Parts = layouttest.Parts(book.Puzzles, book.Answers)
	doc := Plan(t.Context(), layouttest.Job(t, b))
	pages := layouttest.DrawAll(t, doc, stock.Puzzles)
	teachersKey := pages[len(pages)-1]
	for i, name := range names {
		puzzle := stock.Puzzles[i]
		if !layouttest.Says(pages[i], name) || !layouttest.Says(pages[i], layouttest.Digits(puzzle)) {
			t.Errorf("page %d lacks %s's name or puzzle", i+1, name)
		}
		if layouttest.Says(pages[i], layouttest.AnswerDigits(puzzle)) {
			t.Errorf("%s's sheet gives its answer away", name)
		}
		if !layouttest.Says(teachersKey, name) || !layouttest.Says(teachersKey, layouttest.AnswerDigits(puzzle)) {
			t.Errorf("the key lacks %s's name or answer", name)
		}
	}
	if !strings.Contains(doc.Advice, "one side only") {
		t.Errorf("the advice is %q", doc.Advice)
	}
}

func TestNoTwoPupilsShareALeaf(t *testing.T) {
	var stock layouttest.Stock
	b := class([]string{"Amara", "Ben", "Zoë"}, func(pupil int) []book.Section {
		return []book.Section{stock.Section(1+2*pupil, "easy 6x6")}
	})
	doc := Plan(t.Context(), layouttest.Job(t, b))
	if len(doc.Pages) != 8 {
		t.Fatalf("pupils with 1, 2 and 3 pages take %d sides", len(doc.Pages))
	}
	for leaf := range slices.Chunk(doc.Pages, 2) {
		if leaf[0].Edition != leaf[1].Edition {
			t.Errorf("pupils %d and %d share a leaf", leaf[0].Edition+1, leaf[1].Edition+1)
		}
	}
}

func TestNothingStandsBehindPieces(t *testing.T) {
	var stock layouttest.Stock
	b := class([]string{"Amara"}, func(int) []book.Section {
		return []book.Section{
			stock.Section(1, "easy 9x9"), stock.Lettered(1, "beginner 4x4", "shapes"), stock.Section(1, "easy 9x9"),
		}
	})
	b.Puzzles.Count = 1
	b.Page.Duplex = true
	var sides []string
	for _, drawn := range layouttest.DrawAll(t, Plan(t.Context(), layouttest.Job(t, b)), stock.Puzzles) {
		switch {
		case drawn.Items == nil:
			sides = append(sides, "blank")
		case layouttest.Says(drawn, "Cut out"):
			sides = append(sides, "pieces")
		default:
			sides = append(sides, "digits")
		}
	}
	if want := []string{"digits", "blank", "pieces", "blank", "digits", "blank"}; !slices.Equal(sides, want) {
		t.Errorf("the sides are %v, not %v", sides, want)
	}
}

func TestThePiecesCompleteThePuzzle(t *testing.T) {
	for _, name := range []string{"beginner 4x4", "easy 6x6"} {
		var stock layouttest.Stock
		section := stock.Lettered(1, name, "shapes")
		slot := content.Slot{Section: &section}
		pieces := blanksOf(page.NewPuzzles(stock.Puzzles), slot)
		count := map[int]int{}
		for _, digit := range pieces {
			count[digit]++
		}
		for _, given := range stock.Puzzles[0].Givens {
			count[int(given)]++
		}
		for digit := 1; digit <= section.Kind.Size; digit++ {
			if count[digit] != section.Kind.Size {
				t.Errorf("%s: shape %d is there %d times", name, digit, count[digit])
			}
		}
		if len(pieces) > len(mostBlanks(slot)) {
			t.Errorf("%s: there are %d pieces, and room for %d", name, len(pieces), len(mostBlanks(slot)))
		}
	}
}

func TestABooksPartsAreRefused(t *testing.T) {
	var stock layouttest.Stock
	b := class([]string{"Amara"}, func(int) []book.Section { return []book.Section{stock.Section(1, "easy 6x6")} })
	b.Parts = layouttest.Parts(book.Puzzles, book.Hints)
	layouttest.Refused(t, Plan(t.Context(), layouttest.Job(t, b)).Found.Problems, "parts", "no room for the part hints")
}

func TestSheetsForOneSideHaveNoBlankPages(t *testing.T) {
	for isSimplex, want := range map[bool]int{false: 8, true: 6} {
		var stock layouttest.Stock
		b := class([]string{"Amara", "Ben"}, func(int) []book.Section {
			return []book.Section{stock.Section(3, "easy 9x9")}
		})
		b.Puzzles.Count = 1
		b.Page.Simplex = isSimplex
		if got := len(layouttest.DrawAll(t, Plan(t.Context(), layouttest.Job(t, b)), stock.Puzzles)); got != want {
			t.Errorf("with Simplex %v there are %d pages, want %d", isSimplex, got, want)
		}
	}
}

package sheet

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

func onePupil(sections ...book.Section) book.Book {
	b := class([]string{"Amara"}, func(int) []book.Section { return sections })
	b.Puzzles.Count = 4
	return b
}

func TestALargerPuzzleUsesTheRoomThatIsLeft(t *testing.T) {
	var stock layouttest.Stock
	b := onePupil(stock.Section(2, "beginner 4x4"), stock.Section(1, "easy 9x9"))
	doc := Plan(t.Context(), layouttest.Job(t, b))
	pages := layouttest.DrawAll(t, doc, stock.Puzzles)
	if len(pages) != 1 || !layouttest.Says(pages[0], layouttest.Digits(stock.Puzzles[2])) {
		t.Errorf("two 4x4 and a 9x9 take %d pages", len(pages))
	}
}

func TestEachGridHasItsOwnPieces(t *testing.T) {
	var stock layouttest.Stock
	b := onePupil(
		stock.Section(1, "beginner 4x4"),
		stock.Lettered(1, "beginner 4x4", "shapes"),
		stock.Lettered(1, "easy 6x6", "shapes"),
	)
	drawn := layouttest.DrawAll(t, Plan(t.Context(), layouttest.Job(t, b)), stock.Puzzles)[0]
	if !layouttest.Says(drawn, "where it belongs. Puzzle 2 Puzzle 3") {
		t.Errorf("the page says %s", layouttest.Words(drawn))
	}
}

func TestAnyMixKeepsItsOrderAndItsGridsApart(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	kinds := []string{"beginner 4x4", "easy 6x6", "easy 9x9"}
	for range 200 {
		var stock layouttest.Stock
		var sections []book.Section
		for range 1 + random.IntN(4) {
			symbols := []string{"", "shapes", "animals"}[random.IntN(3)]
			sections = append(sections, stock.Lettered(1+random.IntN(3), kinds[random.IntN(3)], symbols))
		}
		b := onePupil(sections...)
		b.QR = []string{"", "https://example.org/#{id}"}[random.IntN(2)]
		job := layouttest.Job(t, b)
		doc := page.NewDocument(job, page.LooseFormat(job.Theme), 0)
		number := 0
		for _, planned := range planPupil(doc, &b.Editions[0]) {
			for _, slot := range planned.slots() {
				number++
				if slot.Number() != number {
					t.Fatalf("%v: puzzle %d stands in place %d", sections, slot.Number(), number)
				}
			}
			if fault := faultOf(doc.Setup, planned); fault != "" {
				t.Fatalf("%v: %s", sections, fault)
			}
		}
		if number != len(stock.Puzzles) {
			t.Fatalf("%v: only %d puzzles have a place", sections, number)
		}
	}
}

// faultOf finds a grid that meets another, leaves the page, or reaches into the room for pieces.
func faultOf(s *page.Setup, planned side) string {
	area := planned.area(s)
	area.H -= roomForPieces(s, planned.bands)
	var corner draw.Point
	var squares []draw.Rect
	for _, b := range planned.bands {
		for i := range b.slots {
			square := b.square(corner, i).Inset(page.Tolerance)
			if square.X < 0 || square.Right() > area.W || square.Bottom() > area.H {
				return fmt.Sprintf("%v is outside %v", square, area)
			}
			for _, other := range squares {
				if layouttest.Overlap(square, other) {
					return fmt.Sprintf("%v meets %v", square, other)
				}
			}
			squares = append(squares, square)
		}
		corner.Y += b.height
	}
	return ""
}

func TestThreePuzzlesWithPiecesTakeOnePage(t *testing.T) {
	for _, paper := range []book.Page{layouttest.Millimetres(210, 297), layouttest.Inches(8.5, 11)} {
		var stock layouttest.Stock
		b := onePupil(stock.Lettered(2, "easy 6x6", "animals"), stock.Lettered(1, "beginner 4x4", "food"))
		b.Page = paper
		if pages := Plan(t.Context(), layouttest.Job(t, b)).Pages; len(pages) != 1 {
			t.Errorf("on %v they take %d pages", paper, len(pages))
		}
	}
}

func TestAMixedPageHasOneRuleAndNamesItsPuzzlesByNumber(t *testing.T) {
	var stock layouttest.Stock
	b := onePupil(
		stock.Lettered(1, "beginner 4x4", "animals"),
		stock.Lettered(1, "beginner 4x4", "food"),
		stock.Lettered(1, "beginner 4x4", "animals"),
		stock.Section(1, "easy 6x6"),
		stock.Section(1, "easy 6x6"),
		stock.Section(1, "easy 9x9"),
	)
	pages := layouttest.DrawAll(t, Plan(t.Context(), layouttest.Job(t, b)), stock.Puzzles)
	for i, want := range []string{
		"no repeats. Puzzle 4. Use the numbers 1 to 6. Puzzle 1 · Puzzle 3 Puzzle 2",
		"no repeats. Puzzle 5. Use the numbers 1 to 6. Puzzle 6. Use the numbers 1 to 9.",
	} {
		said := layouttest.Words(pages[i])
		if !layouttest.Says(pages[i], want) || strings.Count(said, "Fill") != 1 || strings.Contains(said, "Classic") {
			t.Errorf("page %d says %s", i+1, said)
		}
	}
}

func TestAPageHasOnlyTheRulesOfItsOwnPuzzles(t *testing.T) {
	var stock layouttest.Stock
	b := onePupil(stock.Section(4, "beginner 4x4"), stock.Lettered(4, "beginner 4x4", "letters"))
	pages := layouttest.DrawAll(t, Plan(t.Context(), layouttest.Job(t, b)), stock.Puzzles)
	for i, want := range []string{"box needs the numbers 1 to 4", "box needs the letters A to D"} {
		if said := layouttest.Words(pages[i]); !layouttest.Says(pages[i], want) || strings.Count(said, "Fill") != 1 {
			t.Errorf("page %d says %s", i+1, said)
		}
	}
}

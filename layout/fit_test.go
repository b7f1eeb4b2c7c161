package layout

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
	"github.com/sudokubook/sudokubook/solver"
)

var fittedKinds = []string{"easy 9x9", "medium 9x9 killer", "hard 9x9"}

func withCounts(b book.Book, counts []int) book.Book {
	var s stock
	var sections []book.Section
	for i, count := range counts {
		sections = append(sections, s.Section(count, fittedKinds[i]))
	}
	b.Editions = oneEdition(sections...)
	return b
}

func TestAFittedBookHasItsPagesAndTheyAreFull(t *testing.T) {
	random := rand.New(rand.NewPCG(16, 5))
	trims := Trims("kdp")
	for range 12 {
		b := book.Book{
			Design:    book.Bound,
			Page:      book.Page{Size: trims[random.IntN(len(trims))]},
			Printer:   []string{"home", "kdp", "ingram", "lulu"}[random.IntN(4)],
			StartOn:   []book.Side{book.EitherSide, book.EitherSide, book.RightSide}[random.IntN(3)],
			Openers:   []book.Openers{book.OpenerPages, book.OpenerHeadings, book.NoOpeners}[random.IntN(3)],
			Puzzles:   book.PerPage{Count: []int{1, 2, 4}[random.IntN(3)]},
			Parts:     parts(book.TitlePage, book.Contents, book.Puzzles, book.Hints, book.Answers, book.Tracker),
			PageCount: 40 + 2*random.IntN(70),
		}
		shares := []int{1 + random.IntN(9), 1 + random.IntN(9), 1 + random.IntN(9)}[:1+random.IntN(3)]
		before := make([]int, len(shares))
		for range 3 {
			b.PageCount += 2
			counts, err := FitCounts(t.Context(), withCounts(b, shares), solver.Steps)
			if err != nil {
				t.Fatal(err)
			}
			for i := range counts {
				if counts[i] < before[i] {
					t.Errorf("two more pages turn the counts %v into %v", before, counts)
				}
			}
			before = counts
			checkFitted(t, withCounts(b, counts))
		}
	}
}

func checkFitted(t *testing.T, b book.Book) {
	t.Helper()
	plan, err := NewPlan(b, solver.Steps)
	if err != nil {
		t.Fatal(err)
	}
	notes := 0
	for _, p := range plan.doc.Pages {
		if p.Head == "Notes" {
			notes++
		}
	}
	mostNotes := map[book.Side]int{book.EitherSide: 2, book.RightSide: 5}[b.StartOn]
	if plan.Pages() != b.PageCount || notes > mostNotes {
		t.Errorf("for %d pages there are %d, of which %d are notes", b.PageCount, plan.Pages(), notes)
	}

	// If a section's last page is full, one more puzzle needs a page of its own.
	var counts []int
	for _, section := range b.Editions[0].Sections {
		counts = append(counts, len(section.Levels))
	}
	for i, section := range b.Editions[0].Sections {
		more := slices.Clone(counts)
		more[i]++
		job := layouttest.Job(t, withCounts(b, more))
		pages := designs[b.Design].plan(t.Context(), job).PuzzlePages
		if added := section.First + counts[i]; pages[added] == pages[added-1] {
			t.Errorf("of the counts %v, number %d leaves room on its last page", counts, i+1)
		}
	}
}

func BenchmarkFitCounts(b *testing.B) {
	long := book.Book{
		Design: book.Bound, Printer: "kdp", Page: inches(6, 9), PageCount: 800,
		Parts: parts(book.TitlePage, book.Contents, book.Rules, book.Puzzles, book.Hints, book.Answers, book.Tracker),
	}
	for b.Loop() {
		if _, err := FitCounts(b.Context(), withCounts(long, []int{5, 3, 2}), solver.Steps); err != nil {
			b.Fatal(err)
		}
	}
}

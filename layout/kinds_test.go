package layout

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// laterRules are those that goldenGrids leaves out.
var laterRules = (sudoku.AllRules() &^ earlierRules).Rules()

const earlierRules = sudoku.Killer | sudoku.Jigsaw | sudoku.Samurai | sudoku.Hyper | sudoku.X

// goldenKinds show each rule's small example, and its answer.
func goldenKinds() map[string]bookMaker {
	books := map[string]bookMaker{}
	for _, rule := range append(slices.Clone(laterRules), sudoku.Killer|sudoku.Arrow) {
		books["kind-"+rule.String()] = func(s *stock) book.Book {
			return book.Book{
				Parts:    parts(book.Puzzles, book.Answers),
				Answers:  book.PerPage{Count: 4},
				Editions: oneEdition(s.Example(rule)),
			}
		}
	}
	return books
}

func drawBook(t *testing.T, b book.Book, puzzles []sudoku.Graded) (pages []*draw.Page) {
	t.Helper()
	plan, err := NewPlan(b, solver.Steps)
	if err != nil {
		t.Fatal(err)
	}
	for i := range plan.Pages() {
		pages = append(pages, drawPage(t, plan, puzzles, i))
	}
	return pages
}

// Each page is held to its printer's type, lines, tints and margins as it is drawn.
func TestEveryKindPassesPreflight(t *testing.T) {
	whole := parts(book.TitlePage, book.Rules, book.Puzzles, book.Hints, book.Answers)
	for name, b := range map[string]book.Book{
		"kdp":         {Printer: "kdp", Theme: book.Theme{Name: "playful"}, Page: inches(8.5, 11), Parts: whole},
		"large print": {Style: book.Style{MinType: 16}, Theme: book.Theme{Name: "elegant"}, Parts: whole},
		"arabic":      {Language: "ar", Theme: book.Theme{Name: "modern"}, Parts: whole},
		"bare":        {Printer: "press", Theme: book.Theme{Name: "newsprint"}, Parts: parts(book.BareGrid)},
		"bare answer": {Theme: book.Theme{Name: "elegant"}, Parts: parts(book.BareSolution)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var s stock
			var sections []book.Section
			for _, rule := range laterRules {
				sections = append(sections, s.Example(rule))
			}
			b.Editions = oneEdition(sections...)
			if pages := drawBook(t, b, s.Puzzles); len(pages) < len(sections) {
				t.Errorf("there are only %d pages", len(pages))
			}
		})
	}
}

func TestMarksAreNotMirrored(t *testing.T) {
	for _, rule := range []sudoku.Variant{sudoku.Futoshiki, sudoku.Calcudoku, sudoku.Sandwich, sudoku.Arrow} {
		listing := func(language string) string {
			var s stock
			b := book.Book{Language: language, Parts: parts(book.BareGrid), Editions: oneEdition(s.Example(rule))}
			return layouttest.Listing(drawBook(t, b, s.Puzzles)[0])
		}
		if arabic, english := listing("ar"), listing("en"); arabic != english {
			t.Errorf("%s:%s", rule, firstDifference(arabic, english))
		}
	}
}

func TestEveryMarkIsDrawnAndNamesItsPuzzle(t *testing.T) {
	for _, rule := range laterRules {
		var s stock
		b := book.Book{Parts: parts(book.BareGrid), Editions: oneEdition(s.Example(rule))}
		whole := s.Puzzles[0]
		plan, err := NewPlan(b, solver.Steps)
		if err != nil {
			t.Fatal(err)
		}
		listing := func(p sudoku.Graded) string { return layouttest.Listing(drawPage(t, plan, []sudoku.Graded{p}, 0)) }
		for i := range whole.Marks {
			less := whole
			less.Marks = slices.Delete(slices.Clone(whole.Marks), i, i+1)
			if listing(less) == listing(whole) || content.IDOf(less.Puzzle) == content.IDOf(whole.Puzzle) {
				t.Errorf("%s: mark %d is not missed", rule, i+1)
			}
		}
	}
}

func TestAnAnswerThatBreaksAMarkIsNotPrinted(t *testing.T) {
	var s stock
	slot := content.Slot{Section: new(s.Example(sudoku.Thermo))}
	p := &s.Puzzles[0]
	backward := slices.Clone(p.Marks[0].Cells)
	slices.Reverse(backward)
	p.Marks = []sudoku.Mark{{Type: sudoku.ThermoLine, Cells: backward}}
	if _, err := slot.Solved(s.Puzzles); !strings.Contains(fmt.Sprint(err), "does not solve it") {
		t.Errorf("got %v", err)
	}
}

func TestLettersAreRefusedWhereDigitsHaveValues(t *testing.T) {
	for rule, isRefused := range map[sudoku.Variant]bool{
		sudoku.Thermo: true, sudoku.NonConsecutive: true, sudoku.AntiKnight: false, sudoku.Twin: false,
	} {
		var s stock
		section := s.Example(rule)
		section.Symbols = "letters"
		_, err := NewPlan(book.Book{Parts: parts(book.Puzzles), Editions: oneEdition(section)}, solver.Steps)
		if strings.Contains(fmt.Sprint(err), "need digits") != isRefused {
			t.Errorf("%s: got %v", rule, err)
		}
	}
}

// A user's own puzzles may join any rules. Planning draws every page with placeholders.
func TestAnyTwoRulesCanBePlanned(t *testing.T) {
	rules := sudoku.AllRules().Rules()
	for i, first := range rules {
		t.Run(first.String(), func(t *testing.T) {
			t.Parallel()
			var sections []book.Section
			for _, second := range rules[i:] {
				for _, size := range []int{3, 9} {
					kind := sudoku.Kind{Size: size, Variant: first | second}
					if kind.Check() == nil {
						levels := []sudoku.Level{sudoku.Easy}
						sections = append(sections, book.Section{Kind: kind, Levels: levels, First: len(sections) + 1})
					}
				}
			}
			b := book.Book{
				Page:     millimetres(297, 420),
				Openers:  book.OpenerPages,
				Parts:    parts(book.Rules, book.Puzzles, book.Answers),
				Editions: oneEdition(sections...),
			}
			if _, err := NewPlan(b, solver.Steps); err != nil {
				t.Error(err)
			}
		})
	}
}

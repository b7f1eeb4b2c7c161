package layout

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/solver"
)

var everyPrinter = flag.Bool("every-printer", false, "try each theme and trim with all printers, and not just one")

// fullBook has every part, and all that a title page and a cover can carry.
func fullBook(s *stock, theme string) book.Book {
	return book.Book{
		Design: book.Bound, Theme: book.Theme{Name: theme},
		Title: "The Long Winter Sudoku Collection", Subtitle: "A long climb for the short days", Author: "Anon",
		Series: book.Series{Name: "The Four Seasons", Volume: 12},
		Style:  book.Style{Logo: layouttest.Picture(60, 20)},
		Cover:  book.Cover{Spine: 0.3 * book.Inch},
		Parts: parts(book.TitlePage, book.Copyright, book.BelongsTo, book.Contents, book.Rules, book.Puzzles,
			book.Hints, book.Answers, book.Tracker, book.Notes),
		Editions: oneEdition(s.Section(24, "easy 9x9"), s.Section(12, "hard 9x9"), s.Section(4, "easy 9x9 jigsaw")),
	}
}

// The plan holds every kind of page to the printer's rules, so a book that can be planned passes them.
func TestEveryThemePassesAtEveryTrim(t *testing.T) {
	printers := []string{"kdp", "ingram", "lulu", "press", "home"}
	for n, theme := range Themes() {
		t.Run(theme, func(t *testing.T) {
			t.Parallel()
			for i, trim := range Trims("kdp") {
				for j, minType := range []book.Length{0, 16} {
					turn := (n + i + 2*j) % len(printers)
					tried := printers[turn : turn+1]
					if *everyPrinter {
						tried = printers
					}
					for _, printer := range tried {
						b := fullBook(new(stock), theme)
						b.Printer, b.Page.Size, b.Style.MinType = printer, trim, minType
						checkPlans(t, b)
					}
				}
			}
		})
	}
}

func checkPlans(t *testing.T, b book.Book) {
	t.Helper()
	b.Cover.Interior = b.Parts
	if _, err := NewPlan(b, solver.Steps); err != nil {
		t.Errorf("%s at %s from %s: %v", b.Printer, b.Page.Size, b.Style.MinType, err)
	}
	b.Parts = parts(book.CoverPart)
	if _, err := NewPlan(b, solver.Steps); err != nil {
		t.Errorf("the cover for %s at %s from %s: %v", b.Printer, b.Page.Size, b.Style.MinType, err)
	}
}

func TestEveryThemeServesPanelsAndSheets(t *testing.T) {
	for _, theme := range Themes() {
		for _, books := range []map[string]bookMaker{goldenPanels, goldenSheets} {
			for name, makeBook := range books {
				b := makeBook(new(stock))
				b.Theme.Name = theme
				b.Style.Logo = layouttest.Picture(300, 100)
				if _, err := NewPlan(b, solver.Steps); err != nil {
					t.Errorf("%s in %s: %v", name, theme, err)
				}
			}
		}
	}
}

// A user's values may make a book that cannot be printed, but planning must end, and never panic.
func TestAnyValuesOfAThemeArePlannedOrRefused(t *testing.T) {
	sizes := []string{"0.1pt", "7pt", "200pt"}
	choices := [][]string{
		{"grid.border", "plain", "heavy", "double", "round"}, {"grid.digit", "0.3", "0.76"},
		{"ornaments.rule", "plain", "block", "diamond", "wave", "double"},
		{"ornaments.emblem", "box", "blocks", "lozenge", "tiles", "row", "none"},
		{"ornaments.border", "none", "corners", "dots", "rules"},
		{"puzzle_caption.badge", "none", "square", "round", "bar"}, {"opener.badge", "none", "square", "round", "bar"},
		{"cover.layout", "card", "blocks", "frame", "burst", "masthead"},
		{"level_mark", "dots", "stars", "bars", "none"}, {"leading.body", "0.9", "3"}, {"tints.cells", "0", "100"},
	}
	sizeKeys := []string{
		"type.body", "type.small", "type.heading", "type.hint", "type.lesson", "lines.thin", "lines.thick",
		"puzzle_caption.number", "title_page.title", "title_page.emblem", "opener.title", "cover.blurb",
	}
	random := rand.New(rand.NewPCG(1, 1))
	planned := 0
	for i := range 72 {
		b := fullBook(new(stock), Themes()[i%len(Themes())])
		b.Theme.Values = map[string]string{sizeKeys[i%len(sizeKeys)]: sizes[i/len(sizeKeys)%len(sizes)]}
		for _, choice := range choices {
			b.Theme.Values[choice[0]] = choice[1+random.IntN(len(choice)-1)]
		}
		if i >= 36 {
			b.Cover.Interior, b.Parts = b.Parts, parts(book.CoverPart)
		}
		if _, err := NewPlan(b, solver.Steps); err == nil {
			planned++
		}
	}
	if planned < 36 {
		t.Errorf("only %d of the books could be planned", planned)
	}
}

func TestALevelsMarkCountsTheLevelsOfTheBook(t *testing.T) {
	for _, c := range []struct {
		sections []string
		mark     book.LevelMark
		steps    book.Length
	}{
		{[]string{"easy 9x9"}, book.Dots, 0},
		{[]string{"easy 9x9", "easy 6x6", "hard 9x9"}, book.Dots, 2},
		{[]string{"beginner 4x4", "easy 9x9", "hard 9x9"}, book.Dots, 3},
		{[]string{"easy 9x9", "hard 9x9"}, book.NoMark, 0},
	} {
		var s stock
		b := book.Book{Style: book.Style{LevelMark: c.mark}, Editions: oneEdition()}
		for _, name := range c.sections {
			b.Editions[0].Sections = append(b.Editions[0].Sections, s.Section(1, name))
		}
		plan, err := NewPlan(b, solver.Steps)
		if err != nil {
			t.Fatal(err)
		}
		const dot, pitch = 4.8, 6.8 // beside type of 10 points
		want := max(dot+pitch*(c.steps-1), 0)
		if got := page.LevelMarkWidth(plan.doc.Setup, 10); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%v with %s: the mark is %s wide, want %s", c.sections, c.mark, got, want)
		}
	}
}

// goldenThemes show a page of each kind in every theme but the default, which the other books have.
func goldenThemes() map[string]bookMaker {
	books := map[string]bookMaker{}
	for _, theme := range Themes()[1:] {
		books["theme-"+theme] = func(s *stock) book.Book {
			b := fullBook(s, theme)
			*s = stock{}
			b.Page = inches(6, 9)
			b.StartOn = book.EitherSide
			b.Parts = parts(book.TitlePage, book.Puzzles)
			b.Editions = oneEdition(s.Section(1, "easy 6x6"), s.Section(1, "beginner 4x4"))
			return b
		}
	}
	return books
}

package layout

import (
	"image/color"
	"maps"
	"strings"
	"time"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
)

type (
	stock     = layouttest.Stock
	bookMaker = func(*stock) book.Book
)

var (
	parts       = layouttest.Parts
	oneEdition  = layouttest.OneEdition
	millimetres = layouttest.Millimetres
	inches      = layouttest.Inches
)

// goldenBooks have every kind of page and every kind of grid between them. Each has a file in testdata/golden.
var goldenBooks = func() map[string]bookMaker {
	all := map[string]bookMaker{}
	groups := []map[string]bookMaker{
		goldenGrids(), goldenKinds(), goldenThemes(),
		goldenVolumes, goldenParts, goldenPanels, goldenSheets, goldenCovers,
	}
	for _, books := range groups {
		maps.Copy(all, books)
	}
	return all
}()

// goldenGrids show one puzzle and its answer.
func goldenGrids() map[string]bookMaker {
	grid := func(name, symbols string, style book.Style) bookMaker {
		return func(s *stock) book.Book {
			return book.Book{
				Parts:    parts(book.Puzzles, book.Answers),
				Answers:  book.PerPage{Count: 4},
				Style:    style,
				Editions: oneEdition(s.Lettered(1, name, symbols)),
			}
		}
	}
	books := map[string]bookMaker{
		"grid-4x4":      grid("beginner 4x4", "", book.Style{}),
		"grid-letters":  grid("easy 6x6", "letters", book.Style{}),
		"grid-word":     grid("easy 6x6", "planet", book.Style{}),
		"grid-shapes":   grid("easy 9x9", "shapes", book.Style{}),
		"grid-shaded":   grid("easy 6x6", "", book.Style{ShadeGivens: true}),
		"grid-own-font": grid("easy 6x6", "", book.Style{Font: goregular.TTF}),
	}
	for _, kind := range []string{
		"6x6", "8x8", "9x9", "10x10", "12x12", "16x16", "25x25", "9x9 x", "9x9 hyper", "9x9 hyper+x",
		"5x5 jigsaw", "9x9 jigsaw", "9x9 jigsaw+x", "6x6 killer", "9x9 killer+x", "9x9 samurai",
	} {
		books["grid-"+strings.ReplaceAll(kind, " ", "-")] = grid("easy "+kind, "", book.Style{})
	}
	return books
}

const preface = `# A word *first*

Some "plain", *slanted* and **bold** words, with [a link](https://example.org/a) and <https://example.org>,
which run on for long enough to need a second line.\
A line of its own, with <b>a tag</b>.

## Lists

- One
- Two
  1. Nested
  2. Again

> Quoted.

### Last

---

    code stays as it is

![A square](red%20square.png)
`

func textPart(markdown string) book.Part {
	picture := func(string) ([]byte, error) { return layouttest.Picture(300, 150), nil }
	return book.Part{Name: book.Text, Markdown: markdown, Pictures: picture}
}

var goldenVolumes = map[string]bookMaker{
	"booklet": func(s *stock) book.Book {
		return book.Book{
			Title: "Weekend Sudoku", Subtitle: "For a rainy day", Author: "The Puzzle Desk",
			Editions: oneEdition(s.Section(3, "easy 9x9"), s.Section(1, "hard 9x9")),
		}
	},
	"paperback": func(s *stock) book.Book {
		mixed := s.Section(1, "easy 9x9")
		mixed.Levels = append(mixed.Levels, s.Section(1, "master 9x9").Levels...)
		mixed.Title = "A Climb"
		front := append(parts(book.TitlePage, book.Copyright), textPart("For Margaret"))
		front = append(front, book.Part{Name: book.Contents}, textPart(preface))
		return book.Book{
			Design: book.Bound, Printer: "kdp", Page: inches(6, 9), Answers: book.PerPage{Count: 6},
			Title: "Winter Sudoku", Subtitle: "A long climb", Author: "The Puzzle Desk",
			Year: 2027, ISBN: "978-0-306-40615-7", Credit: "Set in Plex",
			Parts:    append(front, parts(book.Rules, book.Puzzles, book.Hints, book.Answers)...),
			Editions: oneEdition(mixed, s.Section(1, "medium 9x9 killer"), s.Lettered(2, "beginner 4x4", "shapes")),
		}
	},
	"large-print": func(s *stock) book.Book {
		return book.Book{
			Design: book.Bound, Printer: "ingram", Page: inches(6, 9), Style: book.Style{MinType: 16},
			Title: "Easy on the Eyes", Puzzles: book.PerPage{Count: 1}, Answers: book.PerPage{Count: 4},
			Parts:    parts(book.TitlePage, book.Rules, book.Puzzles, book.Answers),
			Editions: oneEdition(s.Section(6, "easy 9x9")),
		}
	},
	"rules-of-many-kinds": func(s *stock) book.Book {
		return book.Book{
			Page: millimetres(105, 148), Parts: parts(book.Rules),
			Editions: oneEdition(s.Lettered(1, "easy 9x9", "wordplays"), s.Lettered(1, "easy 9x9", "shapes"),
				s.Lettered(1, "easy 6x6", "letters"), s.Section(1, "easy 9x9 jigsaw+x"), s.Section(1, "easy 9x9")),
		}
	},
	"chinese": func(s *stock) book.Book {
		return book.Book{
			Title: "周末数独", Subtitle: "从 Easy 到 Hard", Language: "zh", Page: millimetres(148, 210),
			Style:    book.Style{Accent: color.RGBA{R: 255, G: 160, A: 255}},
			Editions: oneEdition(s.Section(1, "beginner 4x4")),
		}
	},
	"arabic": func(s *stock) book.Book {
		return book.Book{
			Design: book.Bound, Language: "ar", Title: "سودوكو 2027", Page: millimetres(148, 210),
			Parts:    parts(book.Contents, book.Puzzles, book.Answers),
			Editions: oneEdition(s.Section(1, "easy 6x6 killer")),
		}
	},
	"copies-with-codes": func(s *stock) book.Book {
		b := book.Book{
			QR: "https://example.org/#{number}", Printer: "lulu", Page: inches(5, 8),
			Parts:    parts(book.TitlePage, book.Puzzles, book.Answers),
			Editions: []book.Edition{{Number: 1, Sections: []book.Section{s.Section(2, "beginner 4x4")}}},
		}
		for number := 2; number <= 8; number++ { // Lulu binds no fewer pages.
			sections := []book.Section{s.Section(1, "beginner 4x4")}
			b.Editions = append(b.Editions, book.Edition{Number: number, Sections: sections})
		}
		return b
	},
	"crowded": func(s *stock) book.Book {
		return book.Book{
			Title: "A title that is far too long to stand beside the running head of so small a page",
			Page:  millimetres(85, 130), Puzzles: book.PerPage{Count: 12, Fixed: true},
			Parts:    parts(book.Puzzles, book.Answers),
			Editions: oneEdition(s.Section(2, "beginner 4x4")),
		}
	},
	"folded": func(s *stock) book.Book {
		return book.Book{
			Fold: millimetres(210, 297).Size, Puzzles: book.PerPage{Count: 1}, Parts: parts(book.Puzzles, book.Answers),
			Editions: oneEdition(s.Section(4, "beginner 4x4")),
		}
	},
}

// twoIssues is a paper's first panel, which has no solution to carry, and its second.
func twoIssues(s *stock, page book.Page, count int, name string) book.Book {
	first := book.Edition{Number: 1, Date: time.Date(2027, 9, 28, 0, 0, 0, 0, time.UTC)}
	first.Sections = []book.Section{s.Section(count, name)}
	second := book.Edition{Number: 2, Date: first.Date.AddDate(0, 0, 1)}
	second.Sections = []book.Section{s.Section(count, name)}
	second.Previous = &book.Issue{Date: first.Date, Sections: first.Sections}
	return book.Book{
		Design: book.Panel, Printer: "press", Page: page, Title: "Daily Sudoku", Credit: "The Puzzle Desk",
		Parts: parts(book.Puzzles, book.Answers), Editions: []book.Edition{first, second},
	}
}

var goldenPanels = map[string]bookMaker{
	"panel-column": func(s *stock) book.Book { return twoIssues(s, millimetres(85, 140), 1, "easy 9x9") },
	"panel-strip":  func(s *stock) book.Book { return twoIssues(s, millimetres(190, 65), 1, "easy 6x6") },
	"panel-wide":   func(s *stock) book.Book { return twoIssues(s, millimetres(140, 80), 1, "easy 6x6") },
	"panel-corner": func(s *stock) book.Book { return twoIssues(s, millimetres(170, 0), 3, "beginner 4x4") },
	"panel-narrow": func(s *stock) book.Book {
		b := twoIssues(s, millimetres(42, 0), 1, "easy 6x6")
		b.Style.UpsideDown = true
		b.QR = "https://example.org/{date}"
		return b
	},
	"panel-several": func(s *stock) book.Book {
		b := twoIssues(s, millimetres(150, 0), 2, "beginner 4x4")
		b.Subtitle = "Two a day"
		b.QR = "https://example.org/#{givens}"
		return b
	},
	"panel-answers": func(s *stock) book.Book {
		b := twoIssues(s, millimetres(85, 140), 1, "beginner 4x4")
		b.Parts = parts(book.Answers)
		return b
	},
}

func class(s *stock, part book.PartName, names ...string) book.Book {
	b := book.Book{
		Design: book.Sheet, Title: "Friday Sudoku", Subtitle: "Class 4", Credit: "The Puzzle Desk",
		Style: book.Style{Accent: color.Black}, Puzzles: book.PerPage{Count: 4}, Parts: parts(part),
	}
	for i, name := range names {
		sections := []book.Section{s.Section(2, "beginner 4x4"), s.Section(1, "easy 6x6")}
		b.Editions = append(b.Editions, book.Edition{Name: name, Number: i + 1, Sections: sections})
	}
	return b
}

var goldenSheets = map[string]bookMaker{
	"sheet":     func(s *stock) book.Book { return class(s, book.Puzzles, "Zoë", "") },
	"sheet-key": func(s *stock) book.Book { return class(s, book.Answers, "Zoë", "李明", "") },
	"sheet-pieces": func(s *stock) book.Book {
		b := class(s, book.Puzzles)
		b.Page.Duplex = true
		b.Editions = oneEdition(s.Section(1, "easy 9x9"), s.Lettered(2, "beginner 4x4", "shapes"))
		b.Editions[0].Date = time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)
		return b
	},
}

func coverOf(sections ...book.Section) book.Book {
	return book.Book{
		Design: book.Bound, Printer: "kdp", Page: inches(6, 9), Parts: parts(book.CoverPart),
		Title: "Winter Sudoku", Subtitle: "A long climb", Author: "The Puzzle Desk", Editions: oneEdition(sections...),
	}
}

var goldenCovers = map[string]bookMaker{
	"cover": func(s *stock) book.Book {
		b := coverOf(s.Section(150, "easy 9x9"), s.Section(50, "hard 9x9"))
		b.Cover = book.Cover{Paper: book.CreamPaper, Blurb: "Put the kettle on.\nThese puzzles start gently."}
		return b
	},
	"cover-light": func(s *stock) book.Book {
		b := coverOf(s.Section(30, "easy 9x9 samurai"))
		b.Title = "数独（一）"
		b.Style.Accent = color.RGBA{R: 255, G: 220, B: 90, A: 255}
		b.Cover.Spine = 12 * book.Millimetre
		b.Printer = "home"
		return b
	},
	"cover-picture": func(s *stock) book.Book {
		b := coverOf(s.Section(60, "easy 9x9"))
		b.Page = inches(5, 8)
		b.Cover.Image = layouttest.Picture(1700, 2475)
		return b
	},
}

package layout

import (
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
)

const workbook = `# My log

Name: ______
Date: ____ Time: ____

I like ____ best, and ` + "`r1c2`" + ` is a cell.

________

- [ ] An easy one
- [x] A hard one

| Level | What it asks | Minutes |
|:--|:-:|--:|
| Easy | Scanning boxes, rows and columns is all that it takes, as a rule | 5 |

| Day | Time |
|---|---|
| Monday | |

    1 . 3
      2
`

// extraParts has the parts that are neither puzzles nor lessons.
func extraParts(b book.Book) bookMaker {
	return func(s *stock) book.Book {
		art := func(string) ([]byte, error) { return layouttest.Picture(750, 1100), nil }
		b.Design = book.Bound
		b.StartOn = book.EitherSide
		b.Page = inches(5, 8)
		b.Parts = append(parts(book.BelongsTo, book.Blank, book.Tracker), textPart(workbook),
			book.Part{Name: book.Picture, Picture: "art.png", Pictures: art}, book.Part{Name: book.Notes, Pages: 2})
		b.Editions = oneEdition(s.Section(12, "easy 9x9"), s.Section(9, "hard 9x9"))
		return b
	}
}

// activityBook has every page that is made for a child.
func activityBook(s *stock) book.Book {
	return book.Book{
		Design:   book.Activity,
		Theme:    book.Theme{Name: "playful"},
		Page:     inches(8.5, 11),
		Parts:    parts(book.BelongsTo, book.Rules, book.StarChart, book.Puzzles, book.Answers, book.Certificate),
		Editions: oneEdition(s.Lettered(3, "beginner 4x4", "shapes"), s.Section(1, "easy 9x9")),
	}
}

var goldenParts = map[string]bookMaker{
	"activity":          activityBook,
	"parts":             extraParts(book.Book{}),
	"parts-on-a-screen": extraParts(book.Book{Printer: "screen", Language: "ar", Style: book.Style{MinType: 16}}),
}

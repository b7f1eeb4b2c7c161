// Package player writes a book as one HTML page to play on.
//
// New checks a book, and Write fills templates/player/page.html with its puzzles, the
// fonts, the style and the script. The page needs nothing else, not even a network.
package player

import (
	"cmp"
	"context"
	"html/template"
	"io"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/findings"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Page is a book that is ready to be written, once its puzzles are made.
type Page struct {
	book  *book.Book
	theme *theme.Theme
	words words.Words
	files board.PreparedFiles
	Manner
}

// Manner is how the page speaks, so that it agrees with the print. Its zero value suits a book.
type Manner struct {
	Voice           teach.Voice // of the rules
	CountsByEdition bool        // Each edition numbers its puzzles from 1.
}

// New checks the book's language and sections. Its error is a book.Problems.
func New(b *book.Book, look *theme.Theme, manner Manner) (*Page, error) {
	var found findings.List
	language := words.Of(b, &found)
	content.Check(b, &found)
	files := content.PrepareSymbols(b, screenPicture, &found)
	if found.Problems != nil {
		return nil, found.Problems
	}
	manner.Voice = cmp.Or(manner.Voice, teach.InFull)
	return &Page{book: b, theme: look, words: language, files: files, Manner: manner}, nil
}

// Write writes the page. Of the puzzles, it holds just those of the book's sections.
func (p *Page) Write(ctx context.Context, w io.Writer, puzzles []sudoku.Graded) error {
	data, err := collect(ctx, p, puzzles)
	if err != nil {
		return err
	}
	say := func(key string) string { return p.words["play."+key] }
	html, err := template.New("").Funcs(template.FuncMap{"say": say}).Parse(asset("page.html"))
	if err != nil {
		return err
	}
	return html.Execute(w, map[string]any{
		"Language":  p.book.Language,
		"Direction": p.words["direction"],
		"Title":     p.words.BookTitle(p.book),
		"Byline":    p.byline(),
		"Levels":    p.words["rules.levels"],
		"Style":     style(p.theme),
		"Script":    script(),
		"Book":      data,
	})
}

func (p *Page) byline() string {
	labels := []string{p.book.Subtitle, p.book.Author, p.book.Credit}
	if len(p.book.Editions) == 1 {
		labels = append(labels, p.words.EditionName(&p.book.Editions[0]))
	}
	return words.JoinLabels(labels...)
}

package layout

import (
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/findings"
	"github.com/sudokubook/sudokubook/layout/internal/markdown"
	"github.com/sudokubook/sudokubook/layout/internal/words"
)

// curlTitles gives all the short texts that a user types the apostrophes and quotes of the book's language.
func curlTitles(b *book.Book) {
	language := words.Of(b, new(findings.List)) // Planning reports what is wrong with it.
	curl := func(texts ...*string) {
		for _, text := range texts {
			*text = markdown.Curl(*text, language)
		}
	}
	curlSections := func(sections []book.Section) {
		for i := range sections {
			curl(&sections[i].Title)
		}
	}
	curl(&b.Title, &b.Subtitle, &b.Author, &b.Series.Name, &b.Credit)
	for _, edition := range b.Editions {
		curlSections(edition.Sections)
		if edition.Previous != nil {
			curlSections(edition.Previous.Sections)
		}
	}
	for key, phrase := range b.Words {
		if !strings.HasPrefix(key, "quote.") {
			b.Words[key] = markdown.Curl(phrase, language)
		}
	}
}

package layout

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/findings"
	"github.com/sudokubook/sudokubook/layout/internal/markdown"
	"github.com/sudokubook/sudokubook/layout/internal/page"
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
		if b.Design != book.Sheet { // A sheet has no contents, and may have to keep its levels to itself.
			nameStages(sections, language)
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

// nameStages adds its level to each section of a set that climbs under one title, so that the contents tell them apart.
func nameStages(sections []book.Section, language words.Words) {
	stages := map[string]int{}
	name := func(s book.Section) string { return fmt.Sprint(s.Key, s.Kind, s.Title) }
	isStage := func(s book.Section) bool {
		return s.Key != "" && s.Title != "" && len(s.Levels) > 0 && slices.Min(s.Levels) == slices.Max(s.Levels)
	}
	for _, section := range sections {
		if isStage(section) {
			stages[name(section)]++
		}
	}
	for i, section := range sections {
		if isStage(section) && stages[name(section)] > 1 {
			sections[i].Title = words.JoinLabels(section.Title, language.Level(section.Levels[0]))
		}
	}
}

var placeholder = regexp.MustCompile(`\{[\w:]+\}`)

// warnOfBraces speaks up where a title keeps what looks like a placeholder.
func warnOfBraces(job page.Job) {
	if found := placeholder.FindString(job.Title); found != "" {
		job.Found.Warn("title", "%s in the title is printed as it stands; only a newspaper's panel fills in "+
			"{date}, and with first_number also {number}", found)
	}
}

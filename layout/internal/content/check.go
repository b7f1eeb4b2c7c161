package content

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/findings"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Check records what is wrong with a book's editions and sections.
func Check(b *book.Book, found *findings.List) {
	if len(b.Editions) == 0 {
		found.Refuse("puzzles", "the book has no puzzles")
	}
	for _, edition := range b.Editions {
		if len(edition.Sections) == 0 {
			found.Refuse("puzzles", "the book has no puzzles")
		}
		checkSections(edition.Sections, found)
		if edition.Previous != nil {
			checkSections(edition.Previous.Sections, found)
		}
		for _, issue := range edition.Overdue {
			for i := range issue.Sections {
				checkSymbols(&issue.Sections[i], found)
			}
		}
	}
}

func checkSections(sections []book.Section, found *findings.List) {
	for _, section := range sections {
		if err := section.Kind.Check(); err != nil {
			found.Refuse(section.Key, "%v", err)
			continue
		}
		if len(section.Levels) == 0 || slices.ContainsFunc(section.Levels, isNoLevel) {
			found.Refuse(section.Key, "a section needs a level for each of its puzzles")
		}
		checkSymbols(&section, found)
	}
}

func isNoLevel(level sudoku.Level) bool { return level < sudoku.Beginner || level > sudoku.Extreme }

// CheckLooseParts is for pages that stand alone, and so have no room for a book's other parts.
// Such pages have their title and rules whether or not those are listed.
func CheckLooseParts(b *book.Book, found *findings.List) {
	allowed := []book.PartName{book.TitlePage, book.Rules, book.Puzzles, book.Answers}
	for _, part := range b.Parts {
		if !slices.Contains(allowed, part.Name) {
			found.Refuse("parts",
				"a %s has no room for the part %s; list puzzles and answers, or use the template booklet",
				b.Design, part.Name)
		}
	}
}

package pages

import (
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/words"
)

// Namer words a book's sections and rules as its pages do, for an output that has no pages.
type Namer struct {
	Words words.Words
	plan  *Plan
}

// NewNamer checks the book's language and sections. Its error is a book.Problems.
func NewNamer(b *book.Book) (*Namer, error) {
	p := &Plan{Book: b}
	p.loadWords()
	if p.checkSections(); p.problems != nil {
		return nil, p.problems
	}
	return &Namer{p.Words, p}, nil
}

// SectionTitle is a section's own title, or else its kind and level.
func (n *Namer) SectionTitle(s *book.Section) string { return n.plan.sectionTitle(s) }

// EditionName is a pupil's name, a date or a copy's number.
func (n *Namer) EditionName(e *book.Edition) string { return n.plan.editionName(e) }

// Rules states a section's rules.
func (n *Namer) Rules(s *book.Section) string {
	voice := "rules"
	if n.plan.Book.Design == book.Sheet {
		voice = "child"
	}
	return strings.Join(ruleSentences(n.Words, voice, s), n.Words["space"])
}

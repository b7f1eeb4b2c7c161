package layout

import (
	"cmp"
	"image/color"
	"maps"
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
)

var a4 = book.Size{Width: 210 * book.Millimetre, Height: 297 * book.Millimetre}

// ownCopy fills in the defaults, in a book that the caller's later changes cannot reach.
// Fonts and pictures need no copy, since planning reads them at once.
func ownCopy(b book.Book) *book.Book {
	b.Design = cmp.Or(b.Design, book.Booklet)
	b.Language = cmp.Or(b.Language, "en")
	b.Phrases = maps.Clone(b.Phrases)
	b.Words = maps.Clone(b.Words)
	b.Theme.Values = maps.Clone(b.Theme.Values)
	b.Levels = slices.Clone(b.Levels)
	b.Page.Size = cmp.Or(b.Page.Size, a4)
	b.Page.Margin = copyLength(b.Page.Margin)
	b.Page.Gutter = copyLength(b.Page.Gutter)
	b.Puzzles.Count = cmp.Or(b.Puzzles.Count, 2)
	b.Answers.Count = cmp.Or(b.Answers.Count, 12)
	b.Parts = copyParts(b.Parts)
	b.Cover.Interior = copyParts(b.Cover.Interior)
	if b.Style.Accent != nil {
		b.Style.Accent = color.NRGBAModel.Convert(b.Style.Accent)
	}
	b.Editions = slices.Clone(b.Editions)
	for i := range b.Editions {
		edition := &b.Editions[i]
		edition.Sections = copySections(edition.Sections)
		if previous := edition.Previous; previous != nil {
			edition.Previous = new(*previous)
			edition.Previous.Sections = copySections(previous.Sections)
		}
		edition.Overdue = slices.Clone(edition.Overdue)
		for i := range edition.Overdue {
			edition.Overdue[i].Sections = copySections(edition.Overdue[i].Sections)
		}
	}
	curlTitles(&b)
	return &b
}

func copyLength(length *book.Length) *book.Length {
	if length == nil {
		return nil
	}
	return new(*length)
}

// copyParts gives the usual parts where none are listed.
func copyParts(parts []book.Part) []book.Part {
	if parts == nil {
		return []book.Part{{Name: book.TitlePage}, {Name: book.Rules}, {Name: book.Puzzles}, {Name: book.Answers}}
	}
	return slices.Clone(parts)
}

func copySections(sections []book.Section) []book.Section {
	sections = slices.Clone(sections)
	for i := range sections {
		sections[i].Levels = slices.Clone(sections[i].Levels)
		sections[i].Words = slices.Clone(sections[i].Words)
	}
	return sections
}

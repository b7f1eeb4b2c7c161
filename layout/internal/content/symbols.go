package content

import (
	"fmt"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/findings"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
)

// SymbolsOf gives what stands for the digits in a section that has passed Check.
// Of several words it gives the first; Slot.Own has a puzzle's own.
func SymbolsOf(section *book.Section) board.Symbols {
	if len(section.Words) > 0 {
		symbols, _ := board.HiddenWord(section.Words[0], section.Kind)
		return symbols
	}
	if len(section.SymbolList) > 0 {
		return board.ListedSymbols(section.SymbolList)
	}
	symbols, _ := board.ParseSymbols(section.Symbols, section.Kind)
	return symbols
}

func checkSymbols(section *book.Section, found *findings.List) {
	if len(section.Words) > 0 {
		checkWords(section, found)
		return
	}
	list := section.SymbolList
	_, err := board.ParseSymbols(section.Symbols, section.Kind)
	if len(list) > 0 {
		err = board.CheckList(list, section.Kind)
	}
	if err != nil {
		found.Refuse(section.Key+".symbols", "%v", err)
		return
	}
	for i := range list {
		if err := board.CheckListed(list, i); err != nil {
			found.Refuse(symbolKey(section, i), "%v", err)
		}
	}
}

func symbolKey(section *book.Section, index int) string {
	return fmt.Sprint(section.Key, ".symbols.", index)
}

// PrepareSymbols makes the users' pictures among a book's symbols ready for a use, and refuses any that it cannot.
func PrepareSymbols(b *book.Book, use picture.Use, found *findings.List) board.PreparedFiles {
	files := board.PreparedFiles{}
	isTried := map[*byte]bool{}
	for _, section := range allSections(b) {
		for i, symbol := range section.SymbolList {
			if len(symbol.Picture) == 0 || isTried[&symbol.Picture[0]] {
				continue
			}
			isTried[&symbol.Picture[0]] = true
			prepared, err := picture.Prepare(symbol.Picture, use)
			if err != nil {
				found.Refuse(symbolKey(section, i), "the picture %s cannot be used: %v", symbol.Text, err)
				continue
			}
			files[&symbol.Picture[0]] = prepared
		}
	}
	return files
}

// allSections includes those of the earlier issues whose solutions a panel carries.
func allSections(b *book.Book) (all []*book.Section) {
	add := func(sections []book.Section) {
		for i := range sections {
			all = append(all, &sections[i])
		}
	}
	for _, edition := range b.Editions {
		add(edition.Sections)
		if edition.Previous != nil {
			add(edition.Previous.Sections)
		}
		for _, issue := range edition.Overdue {
			add(issue.Sections)
		}
	}
	return all
}

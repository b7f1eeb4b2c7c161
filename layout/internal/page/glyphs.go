package page

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/findings"
	"github.com/sudokubook/sudokubook/layout/internal/text"
)

// CheckText refuses any of the book's own words that its fonts cannot set.
func CheckText(job Job) {
	b, f := job.Book, job.faces
	check := func(key, words string, faces ...*text.Face) { CheckGlyphs(job.Found, key, words, faces...) }
	check("title", b.Title, f.regular, f.display)
	check("subtitle", b.Subtitle, f.regular)
	check("author", b.Author, f.regular)
	check("series.name", b.Series.Name, f.regular, f.display)
	check("credit", b.Credit, f.regular)
	check("isbn", b.ISBN, f.regular)
	check("cover.blurb", b.Cover.Blurb, f.regular)
	for _, key := range slices.Sorted(maps.Keys(b.Words)) {
		// The player's phrases are never printed, and a browser has fonts of its own.
		if !strings.HasPrefix(key, "play.") {
			check("words."+key, b.Words[key], f.regular, f.display)
		}
	}
	for _, edition := range b.Editions {
		check("editions", edition.Name, f.regular, f.bold)
		check("editions.groups", edition.Group, f.medium, f.bold)
		for _, section := range edition.Sections {
			check(section.Key+".title", section.Title, f.regular, f.display)
			check(section.Key+".symbols", strings.ToUpper(section.Symbols), f.regular, f.bold)
			check(section.Key+".symbols", strings.ToUpper(strings.Join(section.Words, " ")), f.regular, f.bold)
			checkSymbolGlyphs(job, &section)
		}
	}
}

// dropUnprintableNames leaves a pupil's name line empty, so that one name does not stop a whole class.
func dropUnprintableNames(b *book.Book, f faces, found *findings.List) {
	for i := range b.Editions {
		edition := &b.Editions[i]
		char, isMissing := firstMissing(edition.Name, f.regular, f.bold)
		if edition.Row == 0 || !isMissing {
			continue
		}
		found.Warn("editions", "no font has %q (%U) of %q, in row %d of the roster, so that name is left blank "+
			"and the key gives the row; write it in by hand, or install a font that has it",
			char, char, edition.Name, edition.Row)
		edition.Name = ""
	}
}

// CheckGlyphs refuses words that would print as boxes in any of the faces.
func CheckGlyphs(found *findings.List, key, words string, faces ...*text.Face) {
	char, isMissing := firstMissing(words, faces...)
	if !isMissing {
		return
	}
	remedy := "leave it out"
	if unicode.IsLetter(char) {
		remedy = "install a font that has it, or name one in style.font"
	}
	found.Refuse(key, "no font has %q (%U) in %q; %s", char, char, excerpt(words, char), remedy)
}

func firstMissing(words string, faces ...*text.Face) (char rune, isMissing bool) {
	for _, face := range faces {
		if missing := face.Missing(words); missing != nil {
			return missing[0], true
		}
	}
	return 0, false
}

// excerpt cuts a long text down to what stands around a character.
func excerpt(words string, char rune) string {
	const reach = 20
	runes := []rune(words)
	middle := slices.Index(runes, char)
	return string(runes[max(middle-reach, 0):min(middle+reach, len(runes))])
}

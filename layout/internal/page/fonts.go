package page

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/findings"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
)

// faces are the theme's fonts, with the user's own in front of them.
type faces struct{ regular, medium, bold, italic, display *draw.Face }

// These built-in fonts stand in for characters that no other has.
const (
	regularFallback = "NotoSansSC-Regular"
	boldFallback    = "NotoSansSC-Bold"
)

func loadFaces(names theme.Fonts, style book.Style, found *findings.List) faces {
	own := loadUserFont("style.font", style.Font, found)
	ownHeading := loadUserFont("style.heading_font", style.HeadingFont, found)
	all := faces{
		regular: newFace(regularFallback, own, draw.Builtin(names.Regular)),
		medium:  newFace(regularFallback, own, draw.Builtin(names.Medium)),
		italic:  newFace(regularFallback, own, draw.Builtin(names.Italic)),
		bold:    newFace(boldFallback, own, draw.Builtin(names.Bold)),
		display: newFace(boldFallback, ownHeading, draw.Builtin(names.Display), draw.Builtin(names.Bold)),
	}
	if own != nil && ownHeading == nil {
		// The text's font may have been chosen for characters that ours lack, and headings need those too.
		all.display.Fonts = append(all.display.Fonts, own)
	}
	return all
}

// newFace passes over fonts that are nil.
func newFace(fallback string, fonts ...*draw.Font) *draw.Face {
	fonts = slices.DeleteFunc(fonts, func(font *draw.Font) bool { return font == nil })
	return &draw.Face{Fonts: fonts, Fallback: fallback}
}

func loadUserFont(key string, data []byte, found *findings.List) *draw.Font {
	if data == nil {
		return nil
	}
	font, err := draw.UserFont(data)
	if err != nil {
		found.Refuse(key, "this font cannot be used: %v", err)
	}
	return font
}

// CheckText refuses any of the book's own words that its fonts cannot set.
func CheckText(job Job) {
	b, f := job.Book, job.faces
	check := func(key, text string, faces ...*draw.Face) { CheckGlyphs(job.Found, key, text, faces...) }
	check("title", b.Title, f.regular, f.display)
	check("subtitle", b.Subtitle, f.regular)
	check("author", b.Author, f.regular)
	check("credit", b.Credit, f.regular)
	check("isbn", b.ISBN, f.regular)
	check("cover.blurb", b.Cover.Blurb, f.regular)
	for _, edition := range b.Editions {
		check("editions", edition.Name, f.regular, f.bold)
		for _, section := range edition.Sections {
			check(section.Key+".title", section.Title, f.regular, f.display)
			check(section.Key+".symbols", strings.ToUpper(section.Symbols), f.regular, f.bold)
		}
	}
}

// CheckGlyphs refuses text that would print as boxes, or as letters that do not join, in any of the faces.
func CheckGlyphs(found *findings.List, key, text string, faces ...*draw.Face) {
	at := strings.IndexFunc(text, func(char rune) bool { return !canSet(char, faces) })
	if at < 0 {
		return
	}
	char, _ := utf8.DecodeRuneInString(text[at:])
	near := excerpt(text, at)
	switch {
	case draw.NeedsShaping(char):
		found.Refuse(key, "%q is in a script whose letters join or run from right to left, which cannot be set; "+
			"write it in other letters", near)
	case unicode.IsLetter(char):
		found.Refuse(key, "no font has %q (%U) in %q; name a TrueType font that has it in style.font", char, char, near)
	default:
		found.Refuse(key, "no font has %q (%U) in %q; leave it out", char, char, near)
	}
}

func canSet(char rune, faces []*draw.Face) bool {
	if char == '\n' {
		return true
	}
	lacksIt := func(face *draw.Face) bool { return face.FontFor(char) == nil }
	return !draw.NeedsShaping(char) && !slices.ContainsFunc(faces, lacksIt)
}

// excerpt cuts a long text down to what stands around the character at this byte.
func excerpt(text string, at int) string {
	const reach = 20
	runes := []rune(text)
	middle := utf8.RuneCountInString(text[:at])
	return string(runes[max(middle-reach, 0):min(middle+reach, len(runes))])
}

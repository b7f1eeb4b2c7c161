package text

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/language"
	"golang.org/x/text/cases"
	textlanguage "golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"github.com/sudokubook/sudokubook/layout/book"
)

// Setting is what the faces of one book share.
type Setting struct {
	Language    string
	RightToLeft bool                                  // Lines that mix directions start at the right.
	OtherFonts  func(char rune) iter.Seq[book.Family] // or nil

	mutex    sync.Mutex
	borrowed []Borrowed
	lacking  map[rune]bool // what OtherFonts could not supply
}

// Borrowed is a font that came from OtherFonts, with the text that first needed it.
type Borrowed struct {
	*Font
	For  string
	bold bool
}

// Borrowed lists the fonts that have come from OtherFonts so far.
func (s *Setting) Borrowed() []Borrowed {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.borrowed)
}

// borrow gives nil if no other font can be used for the cluster.
func (s *Setting) borrow(cluster []rune, bold bool) *Font {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, known := range s.borrowed {
		if known.bold == bold && hasAll(known.Font, cluster) && known.hasForm(cluster) {
			return known.Font
		}
	}
	if s.OtherFonts == nil || s.lacking[cluster[0]] {
		return nil
	}
	style := Regular
	if bold {
		style = Bold
	}
	for offered := range s.OtherFonts(cluster[0]) {
		family, err := ReadFamily(offered.Name, offered.Files)
		if err != nil {
			continue
		}
		if font, err := family.Pick(style); err == nil && hasAll(font, cluster) && font.hasForm(cluster) {
			s.borrowed = append(s.borrowed, Borrowed{font, string(cluster), bold})
			return font
		}
	}
	if s.lacking == nil {
		s.lacking = map[rune]bool{}
	}
	s.lacking[cluster[0]] = len(cluster) == 1
	return nil
}

// mostFonts is how many fonts a face can put before the fallbacks.
const mostFonts = 4

// Face is fonts in their order of preference.
// After them come the built-in fallbacks, and then the setting's other fonts.
type Face struct {
	faceKey
	setting  *Setting
	capitals bool
	ascii    [utf8.RuneSelf]atomic.Pointer[Line] // A grid's digits are most of a book's text.
}

// faceKey is all that shaping depends on, unless it borrows a font.
type faceKey struct {
	fonts       [mostFonts]*Font
	bold        bool // of the fallbacks
	language    string
	rightToLeft bool
}

// NewFace passes over fonts that are nil. At least one must not be.
func (s *Setting) NewFace(bold bool, fonts ...*Font) *Face {
	f := &Face{faceKey: faceKey{bold: bold, language: s.Language, rightToLeft: s.RightToLeft}, setting: s}
	copy(f.fonts[:], slices.DeleteFunc(slices.Clone(fonts), func(font *Font) bool { return font == nil }))
	return f
}

// InCapitals is the same face, but sets all text in the capitals of the book's language.
func (f *Face) InCapitals() *Face {
	return &Face{faceKey: f.faceKey, setting: f.setting, capitals: true}
}

// asSet is a text as the face sets it.
func (f *Face) asSet(text string) string {
	if !f.capitals {
		return text
	}
	return cases.Upper(textlanguage.Make(f.language)).String(text)
}

// Font is the face's first choice.
func (f *Face) Font() *Font { return f.fonts[0] }

// Missing lists the first cluster of a text that no font has, or nil. It is far quicker than shaping.
func (f *Face) Missing(text string) []rune {
	text = f.asSet(text)
	if !strings.ContainsFunc(text, func(char rune) bool { return char != '\n' && !f.Font().Has(char) }) {
		return nil
	}
	for _, cluster := range Clusters(text) {
		runes := []rune(cluster)
		if font, _ := f.fontFor(runes, language.Unknown); font == nil && cluster != "\n" {
			return runes
		}
	}
	return nil
}

// fontFor picks the font for a cluster in a run of this script, or nil. Where an accent
// has no letter of its own, or a name asks for a special form, a font that can show that comes first.
func (f *Face) fontFor(cluster []rune, script language.Script) (font *Font, askedOthers bool) {
	if len(cluster) > 1 {
		cluster = []rune(norm.NFC.String(string(cluster)))
	}
	hasMarks := slices.ContainsFunc(cluster, func(char rune) bool { return unicode.IsMark(char) && !isInvisible(char) })
	var secondBest *Font
	for font := range f.ownFonts(cluster[0], script) {
		if !hasAll(font, cluster) {
			continue
		}
		if (!hasMarks || font.placesMarks) && font.hasForm(cluster) {
			return font, false
		}
		secondBest = cmp.Or(secondBest, font)
	}
	if secondBest != nil && !selectsForm(cluster) {
		return secondBest, false
	}
	return cmp.Or(f.setting.borrow(cluster, f.bold), secondBest), true
}

// ownFonts loads each fallback only when those before it have failed.
func (f *Face) ownFonts(char rune, script language.Script) iter.Seq[*Font] {
	return func(yield func(*Font) bool) {
		for _, font := range f.fonts {
			if font == nil || font.isBuiltin && isOkina(char) {
				continue
			}
			if !yield(font) {
				return
			}
		}
		weight := "-Regular"
		if f.bold {
			weight = "-Bold"
		}
		for _, family := range fallbacks(char, script) {
			if !yield(Builtin(family + weight)) {
				return
			}
		}
	}
}

// isOkina finds the apostrophes that are letters in Hawaiian and Uzbek.
// The theme's fonts make them as wide as a word space.
func isOkina(char rune) bool { return char == 'ʻ' || char == 'ʼ' }

func hasAll(font *Font, cluster []rune) bool {
	return !slices.ContainsFunc(cluster, func(char rune) bool { return !isInvisible(char) && !font.Has(char) })
}

// isInvisible reports whether a character only steers shaping, as a joiner does. It needs no glyph.
func isInvisible(char rune) bool {
	const firstOfThem = 0xad
	return char >= firstOfThem && unicode.In(char, unicode.Cf, unicode.Variation_Selector) &&
		!unicode.Is(unicode.Prepended_Concatenation_Mark, char)
}

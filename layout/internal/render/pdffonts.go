package render

import (
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/layout/internal/text"
)

// subset is the glyphs of a font that a PDF uses. fpdf can neither take glyphs nor read most
// kinds of font, so the pages name these by codes of our own, and finish adds the fonts.
type subset struct {
	font     *text.Font
	resource string // its name in the pages
	codes    map[usedGlyph]int
	glyphs   []usedGlyph // by code
	widths   []float64   // by code, in thousandths of an em
}

// usedGlyph is a glyph with what it stands for. One glyph can stand for different things.
type usedGlyph struct {
	id   text.GlyphID
	text string
}

func (p *pdfWriter) subsetOf(font *text.Font) *subset {
	for _, known := range p.fonts {
		if known.font == font {
			return known
		}
	}
	s := &subset{font: font, resource: fmt.Sprint("/F", len(p.fonts)+1), codes: map[usedGlyph]int{}}
	s.codeOf(0, "") // A font's first glyph is the one for a character that it lacks.
	p.fonts = append(p.fonts, s)
	return s
}

func (s *subset) codeOf(id text.GlyphID, standsFor string) int {
	glyph := usedGlyph{id, standsFor}
	code, known := s.codes[glyph]
	if !known {
		code = len(s.glyphs)
		s.codes[glyph] = code
		s.glyphs = append(s.glyphs, glyph)
		s.widths = append(s.widths, math.Round(1000*s.font.Advance(id)))
	}
	return code
}

// addFonts adds the fonts' objects, and lists them for the pages' resources.
func addFonts(u *update, fonts []*subset) (list []byte, err error) {
	for _, s := range fonts {
		if len(s.glyphs) > math.MaxUint16 {
			return nil, fmt.Errorf("the text has too many different glyphs of %s; split the book", s.font.Name)
		}
		list = fmt.Appendf(list, "%s %s\n", s.resource, s.addTo(u))
	}
	return list, nil
}

// addTo returns a reference to the font.
func (s *subset) addTo(u *update) string {
	file, box := trueType(s)
	name := "/" + subsetTag(file) + "+" + s.font.Name
	fontFile := u.addObject(packedStream(file, fmt.Sprint(" /Length1 ", len(file)))...)
	descriptor := u.addObject(fmt.Appendf(nil,
		"<</Type /FontDescriptor /FontName %s /Flags 4 /FontBBox [%d %d %d %d] /ItalicAngle 0 "+
			"/Ascent %d /Descent %d /CapHeight %.0f /StemV 80 /FontFile2 %s>>",
		name, box.Min.X*1000/fontUnits, box.Min.Y*1000/fontUnits, box.Max.X*1000/fontUnits, box.Max.Y*1000/fontUnits,
		ascent, descent, 1000*s.font.CapHeight, fontFile))
	glyphs := u.addObject(fmt.Appendf(nil,
		"<</Type /Font /Subtype /CIDFontType2 /BaseFont %s /FontDescriptor %s /CIDToGIDMap /Identity /W [0 %.0f] "+
			"/CIDSystemInfo <</Registry (Adobe) /Ordering (Identity) /Supplement 0>>>>",
		name, descriptor, s.widths))
	return u.addObject(fmt.Appendf(nil,
		"<</Type /Font /Subtype /Type0 /BaseFont %s /Encoding /Identity-H /DescendantFonts [%s] /ToUnicode %s>>",
		name, glyphs, u.addObject(packedStream(s.toUnicode(), "")...)))
}

// Readers of a PDF use these only to mark text that is selected, so all fonts share them. They are in thousandths.
const ascent, descent = 900, -250

// subsetTag is the six capitals that tell one subset of a font from another.
func subsetTag(file []byte) string {
	hash := sha256.Sum256(file)
	tag := hash[:6]
	for i := range tag {
		tag[i] = 'A' + tag[i]%26
	}
	return string(tag)
}

// toUnicode is the table by which a reader searches and copies the text.
func (s *subset) toUnicode() []byte {
	var entries []string
	for code, glyph := range s.glyphs {
		if glyph.text != "" {
			const byteOrderMark = 2
			entries = append(entries, fmt.Sprintf("<%04x> <%x>\n", code, utf16Text(glyph.text)[byteOrderMark:]))
		}
	}
	table := []byte("/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n" +
		"/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n" +
		"/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n" +
		"1 begincodespacerange <0000> <ffff> endcodespacerange\n")
	const longestList = 100
	for list := range slices.Chunk(entries, longestList) {
		table = fmt.Appendf(table, "%d beginbfchar\n%sendbfchar\n", len(list), strings.Join(list, ""))
	}
	return append(table, "endcmap CMapName currentdict /CMap defineresource pop end end"...)
}

func packedStream(data []byte, entries string) [][]byte {
	return stream("/Filter /FlateDecode"+entries, deflatedBytes(data))
}

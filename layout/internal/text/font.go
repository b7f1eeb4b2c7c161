// Package text turns strings into positioned glyphs, in any script. It is the only package that shapes.
//
// Get a Font from Builtin or from a user's Family, and put fonts in their order of preference with NewFace.
// Face.Shape sets one line, and Wrap a paragraph. Each cluster of characters takes the first font that has
// all of it, so a name can mix scripts. All measures are in ems, with y pointing down.
package text

import (
	"cmp"
	"regexp"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
)

// Font is one face of a font file, at one weight. It is safe for concurrent use.
type Font struct {
	Name      string // fit for a PDF
	Family    string
	CapHeight float64

	isBuiltin   bool
	placesMarks bool // It can put any accent on any letter.

	mutex  sync.Mutex // The library's face and shaper keep caches.
	face   *font.Face
	shaper shaping.HarfbuzzShaper
	known  map[rune]bool // what Has has answered
}

var notInNames = regexp.MustCompile(`[^A-Za-z0-9-]`)

func newFont(loader *ot.Loader, variations []font.Variation) (*Font, error) {
	parsed, err := font.NewFont(loader)
	if err != nil {
		return nil, err
	}
	f := &Font{Family: parsed.Describe().Family, face: font.NewFace(parsed), known: map[rune]bool{}, CapHeight: 0.7}
	f.face.SetVariations(variations)
	f.prepareShaper()
	f.Name = cmp.Or(notInNames.ReplaceAllString(postScriptName(loader), ""), "Font")
	_, f.placesMarks = parsed.GPOS.FindFeatureIndex(ot.MustNewTag("mark"))
	if capital, found := parsed.NominalGlyph('H'); found {
		if ink, _ := f.face.GlyphExtents(capital); ink.YBearing > 0 {
			f.CapHeight = f.ems(ink.YBearing)
		}
	}
	return f, nil
}

func (f *Font) ems(units float32) float64 { return float64(units) / float64(f.face.Upem()) }

// guarded runs a call into the library. That trusts a font's tables, so in a user's font a panic means damage.
func (f *Font) guarded(call func()) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if !f.isBuiltin {
		defer func() { _ = recover() }() // The call leaves its results unset, which its caller takes as a lack.
	}
	call()
}

// Has reports whether the font can print the character. One that it has only as a coloured picture does not count.
func (f *Font) Has(char rune) (has bool) {
	f.guarded(func() {
		answer, isKnown := f.known[char]
		if !isKnown {
			answer = f.hasOutline(char)
			f.known[char] = answer
		}
		has = answer
	})
	return has
}

func (f *Font) hasOutline(char rune) bool {
	id, found := f.face.NominalGlyph(char)
	if !found || id == 0 || unicode.IsControl(char) {
		return false
	}
	outline, found := f.face.GlyphDataOutline(id)
	return found && (len(outline.Segments) > 0 || unicode.In(char, unicode.Zs, unicode.Cf))
}

// hasForm reports whether the font has the form of a Chinese character that a cluster selects, if it selects one.
func (f *Font) hasForm(cluster []rune) bool {
	if !selectsForm(cluster) {
		return true
	}
	_, found := f.face.VariationGlyph(cluster[0], cluster[1])
	return found
}

func selectsForm(cluster []rune) bool {
	const firstSelector, lastSelector = 0xe0100, 0xe01ef
	return len(cluster) == 2 && cluster[1] >= firstSelector && cluster[1] <= lastSelector
}

// Advance is how far a glyph moves the pen when it stands alone.
func (f *Font) Advance(id GlyphID) (advance float64) {
	f.guarded(func() { advance = f.ems(f.face.HorizontalAdvance(font.GID(id))) })
	return advance
}

// Point is a place in ems, with y pointing down.
type Point struct{ X, Y float64 }

// Segment is a step of a glyph's outline, to its last point.
// With two points it is a quadratic curve, and with three a cubic.
type Segment struct {
	IsMove bool
	Points []Point
}

// Outline gives a glyph's figures, which are closed.
func (f *Font) Outline(id GlyphID) (segments []Segment) {
	var outline font.GlyphOutline
	f.guarded(func() { outline, _ = f.face.GlyphDataOutline(font.GID(id)) })
	for _, step := range outline.Segments {
		segment := Segment{IsMove: step.Op == ot.SegmentOpMoveTo}
		for _, point := range step.ArgsSlice() {
			segment.Points = append(segment.Points, Point{f.ems(point.X), -f.ems(point.Y)})
		}
		segments = append(segments, segment)
	}
	return segments
}

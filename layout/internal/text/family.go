package text

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/maphash"
	"math"
	"slices"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"

	"github.com/sudokubook/sudokubook/layout/internal/cache"
)

// Style is a weight, where 400 is regular and 700 bold, and a slant.
type Style struct {
	Weight float64
	Italic bool
}

// The styles that a book is set in.
var (
	Regular = Style{Weight: 400}
	Medium  = Style{Weight: 500}
	Bold    = Style{Weight: 700}
	Italic  = Style{Weight: 400, Italic: true}
)

// Family is the faces of a user's typeface, or of one that is installed. They are parsed only when they are picked.
type Family struct{ members []member }

// member is one face in a file.
type member struct {
	loader *ot.Loader
	file   uint64 // a hash
	index  int    // in a collection
	font.Description
	axes []tables.VariationAxisRecord
}

// Why a font cannot be used.
var (
	errDamaged   = errors.New("it is damaged, or no TrueType or OpenType font; choose another file")
	errForbidden = errors.New("its maker does not allow it to be embedded in a PDF; choose another font")
)

var fileSeed = maphash.MakeSeed()

// ReadFamily lists the faces with this family name, or else with that of the first face. It fails
// only for the first file. Fonts that are picked from it keep nothing of the slices.
func ReadFamily(name string, files [][]byte) (*Family, error) {
	var all []member
	for i, file := range files {
		members, err := readMembers(file)
		if err != nil && i == 0 {
			return nil, err
		}
		all = append(all, members...)
	}
	if all == nil {
		return nil, errDamaged
	}
	isNamed := func(m member) bool { return font.NormalizeFamily(m.Family) == font.NormalizeFamily(name) }
	if !slices.ContainsFunc(all, isNamed) {
		name = all[0].Family
	}
	return &Family{slices.DeleteFunc(all, func(m member) bool { return !isNamed(m) })}, nil
}

func readMembers(file []byte) (members []member, err error) {
	defer blameTheFont(&err)
	if bytes.HasPrefix(file, []byte("wOF")) {
		return nil, errors.New("it is a web font; choose its .ttf or .otf file")
	}
	if !hasWholeTables(file) {
		return nil, errDamaged
	}
	loaders, err := ot.NewLoaders(bytes.NewReader(file))
	if err != nil {
		return nil, errDamaged
	}
	hash := maphash.Bytes(fileSeed, file)
	for i, loader := range loaders {
		m := member{loader: loader, file: hash, index: i}
		m.Description, _ = font.Describe(loader, nil)
		if table, err := loader.RawTable(ot.MustNewTag("fvar")); err == nil {
			variable, _, _ := tables.ParseFvar(table)
			m.axes = variable.Axis
		}
		members = append(members, m)
	}
	return members, nil
}

// blameTheFont is deferred around the library's parsing, which can panic on a damaged table.
func blameTheFont(err *error) {
	if recover() != nil {
		*err = errDamaged
	}
}

// Own is the style of the first face. A variable font's own weight may be a hairline, so it counts as regular.
func (f *Family) Own() Style {
	first := f.members[0]
	style := first.nearest(Regular)
	style.Italic = first.Aspect.Style == font.StyleItalic
	return style
}

// nearest is the style that the face can have which comes closest to the one that is wanted.
func (m member) nearest(wanted Style) Style {
	style := Style{Weight: float64(m.Aspect.Weight), Italic: m.Aspect.Style == font.StyleItalic}
	for _, axis := range m.axes {
		switch axis.Tag.String() {
		case "wght":
			style.Weight = min(max(wanted.Weight, float64(axis.Minimum)), float64(axis.Maximum))
		case "ital", "slnt":
			style.Italic = wanted.Italic
		}
	}
	return style
}

// distance puts the right width first, then the right slant, and then the nearest weight.
func (m member) distance(wanted Style, width font.Stretch) float64 {
	const wrongWidth, wrongSlant = 100_000, 1000
	style := m.nearest(wanted)
	distance := wrongWidth*math.Abs(float64(m.Aspect.Stretch-width)) + math.Abs(style.Weight-wanted.Weight)
	if style.Italic != wanted.Italic {
		distance += wrongSlant
	}
	return distance
}

type userFontKey struct {
	file  uint64
	index int
	style Style
}

var userFonts cache.Weak[userFontKey, Font]

// Pick loads the face that comes closest to a style. Its error says why that cannot be used.
func (f *Family) Pick(wanted Style) (*Font, error) {
	width := f.members[0].Aspect.Stretch
	best := slices.MinFunc(f.members, func(a, b member) int {
		return cmp.Compare(a.distance(wanted, width), b.distance(wanted, width))
	})
	style := best.nearest(wanted)
	return userFonts.Get(userFontKey{best.file, best.index, style}, func() (*Font, error) { return best.load(style) })
}

func (m member) load(style Style) (f *Font, err error) {
	defer blameTheFont(&err)
	if forbidsEmbedding(m.loader) {
		return nil, errForbidden
	}
	f, err = newFont(m.loader, m.variations(style))
	if err != nil {
		return nil, errDamaged
	}
	if _, hasOutlines := f.face.GlyphDataOutline(0); !hasOutlines {
		return nil, errDamaged
	}
	if one, found := f.face.NominalGlyph('1'); found && f.face.HorizontalAdvance(one) == 0 {
		return nil, errDamaged
	}
	if m.axes != nil {
		f.Name += fmt.Sprintf("-%.0f", style.Weight)
	}
	return f, nil
}

func (m member) variations(style Style) (variations []font.Variation) {
	for _, axis := range m.axes {
		value := axis.Default
		switch name := axis.Tag.String(); {
		case name == "wght":
			value = float32(style.Weight)
		case name == "ital" && style.Italic:
			value = axis.Maximum
		case name == "slnt" && style.Italic:
			value = axis.Minimum // A slant to the right is negative.
		}
		variations = append(variations, font.Variation{Tag: axis.Tag, Value: value})
	}
	return variations
}

// forbidsEmbedding reads the flags in the font's OS/2 table. We embed the outlines of just the glyphs in use.
func forbidsEmbedding(loader *ot.Loader) bool {
	const flagsAt = 8
	const permissions, restricted, wholeOnly, bitmapsOnly = 0x000e, 0x0002, 0x0100, 0x0200
	table, _ := loader.RawTable(ot.MustNewTag("OS/2"))
	if len(table) < flagsAt+2 {
		return false
	}
	flags := binary.BigEndian.Uint16(table[flagsAt:])
	return flags&permissions == restricted || flags&(wholeOnly|bitmapsOnly) != 0
}

func postScriptName(loader *ot.Loader) string {
	const postScriptID = 6
	table, _ := loader.RawTable(ot.MustNewTag("name"))
	names, _, _ := tables.ParseName(table)
	return names.Name(postScriptID)
}

package draw

import (
	"fmt"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/sudokubook/sudokubook/templates"
)

// Font is a TrueType font with its metrics, in ems. It is safe for concurrent use.
type Font struct {
	Name      string
	Data      []byte
	IsUsers   bool // It is not built in, so it may be damaged in ways that only show when it is embedded.
	CapHeight Length

	parsed *sfnt.Font
	ascii  [128]glyph
	others sync.Map // rune -> *glyph
}

type glyph struct {
	index   sfnt.GlyphIndex // 0 where the font lacks it
	advance Length
	ink     Rect
}

// Metrics are asked for at this many pixels to the em, and scaled back.
const probeEm = fixed.Int26_6(1000 << 6)

func ems(value fixed.Int26_6) Length { return Length(value) / Length(probeEm) }

var builtinFonts sync.Map // name -> *Font

// Builtin returns an embedded font by its file's name.
func Builtin(name string) *Font {
	if f, loaded := builtinFonts.Load(name); loaded {
		return f.(*Font)
	}
	data, _ := templates.FS.ReadFile("fonts/" + name + ".ttf")
	f, err := parseFont(name, data)
	if err != nil {
		panic(fmt.Sprintf("built-in font %s: %v", name, err))
	}
	shared, _ := builtinFonts.LoadOrStore(name, f)
	return shared.(*Font)
}

func parseFont(name string, data []byte) (*Font, error) {
	parsed, err := sfnt.Parse(data)
	if err != nil {
		return nil, err
	}
	f := &Font{Name: name, Data: data, parsed: parsed, CapHeight: 0.7}
	for char := range f.ascii {
		f.ascii[char] = f.measure(rune(char))
	}
	if height := -f.ascii['H'].ink.Y; f.Has('H') && height > 0 {
		f.CapHeight = height
	}
	return f, nil
}

func (f *Font) measure(char rune) glyph {
	index, err := f.parsed.GlyphIndex(nil, char)
	// The PDF writer handles only the Basic Multilingual Plane.
	isWritable := char >= ' ' && char <= 0xffff
	if err != nil || index == 0 || !isWritable {
		return glyph{}
	}
	ink, advance, err := f.parsed.GlyphBounds(nil, index, probeEm, font.HintingNone)
	if err != nil {
		return glyph{}
	}
	size := ink.Max.Sub(ink.Min)
	return glyph{index, ems(advance), Rect{ems(ink.Min.X), ems(ink.Min.Y), ems(size.X), ems(size.Y)}}
}

func (f *Font) glyph(char rune) *glyph {
	if char < rune(len(f.ascii)) {
		return &f.ascii[char]
	}
	g, known := f.others.Load(char)
	if !known {
		measured := f.measure(char)
		g, _ = f.others.LoadOrStore(char, &measured)
	}
	return g.(*glyph)
}

// Has reports whether the font can print the character.
func (f *Font) Has(char rune) bool { return f.glyph(char).index != 0 }

func (f *Font) kern(left, right rune) Length {
	amount, _ := f.parsed.Kern(nil, f.glyph(left).index, f.glyph(right).index, probeEm, font.HintingNone)
	return ems(amount)
}

// Outline gives the run's glyphs as figures on the page, to be filled.
func (t *Text) Outline() *Outline {
	o := new(Outline)
	place := t.Place()
	x := Length(0)
	for _, char := range t.String {
		g := t.Font.glyph(char)
		segments, _ := t.Font.parsed.LoadGlyph(nil, g.index, probeEm, nil)
		for _, segment := range segments {
			var p [3]Point
			for i, arg := range segment.Args {
				p[i] = place.Point(Pt(x+ems(arg.X), ems(arg.Y)))
			}
			switch segment.Op {
			case sfnt.SegmentOpMoveTo:
				o.Add(Move, p[0])
			case sfnt.SegmentOpLineTo:
				o.Add(Line, p[0])
			case sfnt.SegmentOpQuadTo:
				toward := func(end Point) Point { return Pt((end.X+2*p[0].X)/3, (end.Y+2*p[0].Y)/3) }
				o.Add(Curve, toward(o.Points[len(o.Points)-1]), toward(p[1]), p[1])
			case sfnt.SegmentOpCubeTo:
				o.Add(Curve, p[:]...)
			}
		}
		x += g.advance
	}
	return o
}

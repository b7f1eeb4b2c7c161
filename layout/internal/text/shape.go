package text

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	unicodebidi "golang.org/x/text/unicode/bidi"
)

// The library works in 64ths of a pixel. At this size those hold the usual 1000 units to the em exactly.
const em = fixed.Int26_6(125 << 6)

func ems(length fixed.Int26_6) float64 { return float64(length) / float64(em) }

// paragraph is text that is shaped, and not yet broken into lines.
type paragraph struct {
	runes     []rune
	direction di.Direction
	levels    []bidi.Level // for each character, if any runs from right to left
	shaped    []shaping.Output
	pieces    []piece // one for each of those
	borrows   bool
	missing   []rune
}

// piece is a stretch of one span, one script, one direction and one font.
type piece struct {
	shaping.Input
	font *Font
	span int
}

// anyFace lets the library split text by direction and script alone. It would pick fonts by character, not by cluster.
type anyFace struct{}

func (anyFace) ResolveFace(rune) *font.Face { return nil }

func shapeParagraph(spans []Span) *paragraph {
	p := new(paragraph)
	var spanOf []int
	for i, span := range spans {
		for _, char := range span.Text {
			p.runes = append(p.runes, char)
			spanOf = append(spanOf, i)
		}
	}
	if p.runes == nil {
		return p
	}
	p.findDirections(spans[0].Face.rightToLeft)
	whole := shaping.Input{
		Text: p.runes, RunEnd: len(p.runes), Direction: p.direction, Size: em,
		Language: language.NewLanguage(spans[0].Face.language),
	}
	for _, input := range new(shaping.Segmenter).Split(whole, anyFace{}) {
		if input.Script == language.Han {
			input.Language = hanLanguage(p.runes, whole.Language)
		}
		p.addPieces(input, spans, spanOf)
	}
	for _, piece := range p.pieces {
		p.shaped = append(p.shaped, p.shape(piece))
	}
	return p
}

// findDirections takes the paragraph's direction from its first letter. In a book that reads from the
// right, a paragraph that is mostly in such letters runs that way, even if it starts with a Latin name.
func (p *paragraph) findDirections(bookIsRightToLeft bool) {
	fromLeft, fromRight := 0, 0
	startsFromRight := false
	for _, char := range p.runes {
		properties, _ := unicodebidi.LookupRune(char)
		switch properties.Class() {
		case unicodebidi.L:
			fromLeft++
		case unicodebidi.R, unicodebidi.AL:
			startsFromRight = startsFromRight || fromLeft == 0
			fromRight++
		}
	}
	if fromRight == 0 {
		return
	}
	base := bidi.LeftToRight
	if startsFromRight || bookIsRightToLeft && fromRight >= fromLeft {
		base = bidi.RightToLeft
		p.direction = di.DirectionRTL
	}
	runs := new(bidi.Paragraph).Segment(p.runes, base)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		p.levels = append(p.levels, slices.Repeat([]bidi.Level{run.Level}, run.End-run.Start)...)
	}
}

// hanLanguage chooses between the forms that a Chinese character has in Japan, Korea and China.
func hanLanguage(text []rune, ofBook language.Language) language.Language {
	has := func(scripts ...*unicode.RangeTable) bool {
		return slices.ContainsFunc(text, func(char rune) bool { return unicode.In(char, scripts...) })
	}
	switch {
	case has(unicode.Hiragana, unicode.Katakana):
		return "ja"
	case has(unicode.Hangul):
		return "ko"
	}
	return ofBook
}

// addPieces cuts a run of one script wherever its span or its font changes.
func (p *paragraph) addPieces(input shaping.Input, spans []Span, spanOf []int) {
	var clusters segmenter.Segmenter
	clusters.Init(p.runes[input.RunStart:input.RunEnd])
	var last *piece
	for each := clusters.GraphemeIterator(); each.Next(); {
		cluster := each.Grapheme()
		start := input.RunStart + cluster.Offset
		next := piece{Input: input, span: spanOf[start]}
		next.RunStart, next.RunEnd = start, start+len(cluster.Text)
		continues := last != nil && last.span == next.span
		if continues && isSpacing(cluster.Text) && hasAll(last.font, cluster.Text) {
			next.font = last.font // A space is as wide as its words' font makes it.
		} else {
			next.font = p.fontFor(spans[next.span].Face, cluster.Text, input.Script)
		}
		if continues && last.font == next.font {
			last.RunEnd = next.RunEnd
			continue
		}
		p.pieces = append(p.pieces, next)
		last = &p.pieces[len(p.pieces)-1]
	}
}

func isSpacing(cluster []rune) bool {
	return len(cluster) == 1 && (cluster[0] == ' ' || isInvisible(cluster[0]))
}

// fontFor notes a cluster that no font has, and gives the face's own to measure it with.
func (p *paragraph) fontFor(face *Face, cluster []rune, script language.Script) *Font {
	found, askedOthers := face.fontFor(cluster, script)
	p.borrows = p.borrows || askedOthers
	if found == nil {
		p.missing = append(p.missing, cluster...)
		return face.Font()
	}
	return found
}

// shape counts a piece as missing if its font turns out to be damaged.
func (p *paragraph) shape(piece piece) (shaped shaping.Output) {
	piece.Face = piece.font.face
	piece.font.guarded(func() { shaped = piece.font.shaper.Shape(piece.Input) })
	if shaped.Face != nil {
		return shaped
	}
	count := piece.RunEnd - piece.RunStart
	p.missing = append(p.missing, p.runes[piece.RunStart:piece.RunEnd]...)
	var cluster shaping.Glyph
	cluster.ClusterIndex = piece.RunStart //nolint:staticcheck // The library has no other way to set it.
	cluster.RuneCount = count             //nolint:staticcheck // Nor this.
	return shaping.Output{
		Direction: piece.Direction,
		Runes:     shaping.Range{Offset: piece.RunStart, Count: count},
		Glyphs:    []shaping.Glyph{cluster},
	}
}

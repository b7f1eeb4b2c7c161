package text

import (
	"math"
	"slices"
	"strings"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// slack lets a word fit that was shrunk to fit, though kerning with its neighbours may widen it a little.
const slack = 0.005

// lines gives at least one line.
func (p *paragraph) lines(width float64) (lines []*Line) {
	if width == unbroken || p.runes == nil {
		return []*Line{p.line(p.shaped, len(p.runes))}
	}
	limit := fixed.Int26_6(min((width+slack)*float64(em), math.MaxInt32/2))
	config := shaping.WrapConfig{Direction: p.direction, DisableTrailingWhitespaceTrim: true}
	var wrapper shaping.LineWrapper
	wrapper.Prepare(config, p.runes, shaping.NewSliceIterator(p.shaped))
	for isDone := false; !isDone; {
		var wrapped shaping.WrappedLine
		wrapped, isDone = wrapper.WrapNextLineF(limit)
		end := wrapped.NextLine
		for end > 0 && p.runes[end-1] == ' ' {
			end--
		}
		lines = append(lines, p.line(wrapped.Line, end))
	}
	return lines
}

// line sets shaped runs side by side, and leaves out the characters from end on.
func (p *paragraph) line(shaped []shaping.Output, end int) *Line {
	line := &Line{Missing: p.missing}
	for _, output := range p.fromLeftToRight(shaped) {
		if output.Runes.Offset >= end {
			continue
		}
		run, width := p.run(output, min(output.Runes.Offset+output.Runes.Count, end))
		run.X = line.Width
		line.Runs = append(line.Runs, run)
		line.Width += width
	}
	return line
}

// fromLeftToRight is rule L2 of Unicode's bidirectional algorithm. The library's own
// order knows only two levels, and so misplaces a number within Arabic within English.
func (p *paragraph) fromLeftToRight(shaped []shaping.Output) []shaping.Output {
	if p.levels == nil || len(shaped) < 2 {
		return shaped
	}
	shaped = slices.Clone(shaped)
	for level := slices.Max(p.levels); level > 0; level-- {
		for start := 0; start < len(shaped); start++ {
			end := start
			for end < len(shaped) && p.levels[shaped[end].Runes.Offset] >= level {
				end++
			}
			slices.Reverse(shaped[start:end])
			start = end
		}
	}
	return shaped
}

func (p *paragraph) pieceAt(char int) piece {
	index, _ := slices.BinarySearchFunc(p.pieces, char+1, func(piece piece, end int) int { return piece.RunEnd - end })
	return p.pieces[index]
}

// run converts the glyphs of the characters before end.
func (p *paragraph) run(output shaping.Output, end int) (run Run, width float64) {
	first := output.Runes.Offset
	piece := p.pieceAt(first)
	run = Run{
		Font:        piece.font,
		Glyphs:      make([]Glyph, 0, len(output.Glyphs)),
		String:      string(p.runes[first:end]),
		RightToLeft: output.Direction == di.DirectionRTL,
		IsPlain:     true,
		Span:        piece.span,
	}
	byteOf := make([]int, 0, end-first+1)
	for at := range run.String {
		byteOf = append(byteOf, at)
	}
	byteOf = append(byteOf, len(run.String))

	previous := -1
	for _, g := range output.Glyphs {
		if g.TextIndex() >= end {
			continue
		}
		x := width + ems(g.XOffset)
		y := -ems(g.YOffset)
		glyph := Glyph{ID: GlyphID(g.GlyphID), X: float32(x), Y: float32(y)}
		if g.TextIndex() != previous {
			from := byteOf[g.TextIndex()-first]
			glyph.start = uint32(from)
			glyph.length = uint16(byteOf[min(g.TextIndex()+g.RunesCount(), end)-first] - from)
		}
		previous = g.TextIndex()
		run.Glyphs = append(run.Glyphs, glyph)
		// A reader of the PDF turns right-to-left text about by its characters, which would spoil a ligature.
		run.IsPlain = run.IsPlain && g.GlyphsCount() == 1 && (g.RunesCount() == 1 || !run.RightToLeft)
		run.Ink = run.Ink.with(x+ems(g.XBearing), y-ems(g.YBearing), ems(g.Width), -ems(g.Height))
		width += ems(g.Advance)
	}
	return run, width
}

func (b Box) with(left, top, width, height float64) Box {
	return Box{min(b.Left, left), min(b.Top, top), max(b.Right, left+width), max(b.Bottom, top+height)}
}

// Words cuts text wherever a line may break.
func Words(text string) (words []string) {
	var breaks segmenter.Segmenter
	breaks.Init([]rune(text))
	for each := breaks.LineIterator(); each.Next(); {
		words = append(words, strings.TrimSpace(string(each.Line().Text)))
	}
	return words
}

// Clusters cuts text into what a reader takes for single characters.
func Clusters(text string) (clusters []string) {
	var breaks segmenter.Segmenter
	breaks.Init([]rune(text))
	for each := breaks.GraphemeIterator(); each.Next(); {
		clusters = append(clusters, string(each.Grapheme().Text))
	}
	return clusters
}

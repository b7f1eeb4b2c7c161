package sheet

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

const (
	labelShare = 0.4 // the most of the page's width that a legend's label takes
	labelGap   = 0.5 // in sizes of the label, as is the next
	legendsGap = 1.5
)

// legend is one set of pictures or texts, and the numbers of the puzzles that have it.
type legend struct {
	section *book.Section
	numbers []int
}

func legendsOf(puzzles []*book.Section, first int) (legends []legend) {
	for i, section := range puzzles {
		symbols := content.SymbolsOf(section)
		if symbols.Pictures == nil {
			continue
		}
		index := slices.IndexFunc(legends, func(l legend) bool { return content.SymbolsOf(l.section).Equal(symbols) })
		if index < 0 {
			index = len(legends)
			legends = append(legends, legend{section: section})
		}
		legends[index].numbers = append(legends[index].numbers, first+i)
	}
	return legends
}

// legendLines sets a page's legends side by side, as far as they fit. One that is not for all names its puzzles.
func legendLines(s *page.Setup, t draw.Type, puzzles []*book.Section, first int) (lines []page.Block) {
	width := s.FrameOf(1).W
	var used Length
	for _, l := range legendsOf(puzzles, first) {
		label := ""
		if len(l.numbers) < len(puzzles) {
			label = s.Words.NumberList(l.numbers)
		}
		block, needed := l.labelled(s, s.Strong.Sized(t.Size), label)
		if lines == nil || used+needed > width {
			lines = append(lines, block.After(paragraphSpace*t.Size))
			used = 0
		} else {
			lines[len(lines)-1] = overlaid(lines[len(lines)-1], block.Indented(used))
		}
		used += needed + legendsGap*t.Size
	}
	return lines
}

// labelled gives the legend after its label, and the width that both would like.
func (l legend) labelled(s *page.Setup, t draw.Type, label string) (page.Block, Length) {
	width := s.FrameOf(1).W
	t = t.Shrunk(label, labelShare*width, s.AtLeast(smallestName))
	label = t.Cut(label, labelShare*width)
	var indent Length
	if label != "" {
		indent = t.Width(label) + labelGap*t.Size
	}
	boxes := page.Legend(s, []book.Section{*l.section}, width-indent, draw.Left)
	paint := func(c *page.Canvas, at draw.Point) {
		c.Write(t, at.Plus(0, (boxes.Height+t.CapHeight())/2), draw.Left, label)
		boxes.Draw(c, at.Plus(indent, 0))
	}
	return page.Block{Height: boxes.Height, Paint: paint}, indent + page.LegendWidth(s, l.section)
}

// overlaid draws two blocks from the same corner.
func overlaid(first, second page.Block) page.Block {
	paint := func(c *page.Canvas, at draw.Point) {
		first.Draw(c, at)
		second.Draw(c, at)
	}
	return page.Block{Space: first.Space, Height: max(first.Height, second.Height), Paint: paint}
}

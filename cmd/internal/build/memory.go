package build

import (
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
)

// A build is to fit in a gigabyte. These estimates come from the cases in docs/speed.md.
const (
	renderBudget = 450_000_000 // for the files that are drawn at one time; the plan and the puzzles have the rest

	bytesForAPuzzle = 12_000     // in a PDF or a page to play on, while that is written
	bytesForAPNG    = 60_000_000 // apart from its pictures
)

// filesAtOnce is how many files may be drawn side by side, if all are like the largest.
func filesAtOnce(targets []*target) int {
	largest := 1
	for _, t := range targets {
		largest = max(largest, t.memory())
	}
	return max(renderBudget/largest, 1)
}

// memory is about how many bytes it takes to draw the file.
func (t *target) memory() (bytes int) {
	if t.pages != nil {
		bytes = t.pages.PictureMemory()
	}
	if t.output.format.onePage {
		return bytes + bytesForAPNG
	}
	if t.number == 0 {
		for _, e := range t.editions {
			bytes += e.count * bytesForAPuzzle
		}
	}
	return bytes
}

const (
	// mostText is how much Markdown may be set in all copies and files together, since each keeps its own lines.
	mostText = 10_000_000
	// A short line takes as much memory as this many bytes of running text.
	lineWeight = 40
)

// checkTextLength reports whether the texts can be set as often as they are asked for, and refuses them if not.
func checkTextLength(in input, whole book.Book, outputs []*output, editions int) bool {
	total := 0
	for _, o := range outputs {
		if o.format == nil || !o.format.paged {
			continue
		}
		for _, part := range partsOf(whole, o) {
			total += editions * (len(part.Markdown) + lineWeight*strings.Count(part.Markdown, "\n"))
		}
	}
	if total <= mostText {
		return true
	}
	in.log.Refuse("parts",
		"over all its copies and files, this book has %.1f times as much text as can be set at once; "+
			"shorten the texts, or build fewer copies", float64(total+mostText/10)/mostText)
	return false
}

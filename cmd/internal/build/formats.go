package build

import (
	"io"

	"github.com/sudokubook/sudokubook/solver/puzzlefile"
)

// format is what a file extension stands for.
type format struct {
	extension string
	paged     bool // it shows a plan's pages
	onePage   bool // a file holds a single page
	hasDPI    bool
	data      puzzlefile.Format
	write     func(b *build, t *target, w io.Writer) error
}

var formats = []format{
	{extension: "pdf", paged: true, write: func(b *build, t *target, w io.Writer) error { return t.plan.WritePDF(w, b.puzzles, b.date) }},
	{extension: "svg", paged: true, onePage: true, write: func(b *build, t *target, w io.Writer) error {
		return t.plan.WriteSVG(w, b.puzzles, t.page)
	}},
	{extension: "png", paged: true, onePage: true, hasDPI: true, write: func(b *build, t *target, w io.Writer) error {
		return t.plan.WritePNG(w, b.puzzles, t.page, t.dpi())
	}},
	{extension: "html", write: func(b *build, t *target, w io.Writer) error { return t.player.WriteHTML(w, b.puzzles) }},
	{extension: "json", data: puzzlefile.JSON, write: writeData},
	{extension: "csv", data: puzzlefile.CSV, write: writeData},
	{extension: "txt", data: puzzlefile.Text, write: writeData},
	{extension: "ipuz", data: puzzlefile.IPUZ, write: writeData},
}

func writeData(b *build, t *target, w io.Writer) error {
	return puzzlefile.Write(w, t.format.data, func(yield func(puzzlefile.Record) bool) {
		for _, e := range t.editions {
			first, end := e.first, e.first+e.size
			if t.number > 0 {
				first, end = t.number, t.number+1
			}
			for number := first; number < end; number++ {
				record := puzzlefile.NewRecord(number, b.puzzles[number-1])
				if record.Edition = puzzlefile.Edition(e.key); !yield(record) {
					return
				}
			}
		}
	})
}

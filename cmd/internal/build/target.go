package build

import (
	"cmp"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/layout"
)

// output is an entry of the spec's output, or one that the options name.
type output struct {
	spec.Output
	format *format // nil if the extension is unknown
	path   string  // with its placeholders left in
}

func (o *output) has(placeholder string) bool { return strings.Contains(o.File, placeholder) }

func (o *output) dpi() int { return cmp.Or(o.DPI, 300) }

// target is one file to write. An output with a placeholder in its name has several.
type target struct {
	output   *output
	path     string
	editions []*edition
	pages    *layout.Plan   // of a format that has pages
	player   *layout.Player // of a page to play on
	page     int            // from 0, where a file holds one page
	number   int            // from 1, where a file holds one puzzle
}

// pageCount is 0 for a file that has no pages.
func (t *target) pageCount() int {
	switch {
	case t.pages == nil:
		return 0
	case t.output.format.onePage:
		return 1
	default:
		return t.pages.Pages()
	}
}

package build

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/layout"
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
)

// output is an entry of the spec's output, or one that the options name.
type output struct {
	spec.Output
	format *format // nil if the extension is unknown
	path   string  // with its placeholders left in

	ofPaper  bool // The editions are dates.
	numbered bool // The issues have running numbers, for which {number} stands.

	isBesideSpec bool // It is a key that is named after the spec, and not after its sheets.
}

// has reports whether the name holds a placeholder, such as {number}, in any form.
func (o *output) has(placeholder string) bool { return strings.Contains(unpadded(o.File), placeholder) }

// perDate reports whether each date gets files of its own.
func (o *output) perDate() bool {
	return o.has("{date}") || o.ofPaper && (o.has("{copy}") || o.numbered && o.has("{number}"))
}

// perPupil reports whether each pupil, or each numbered copy, gets files of its own.
func (o *output) perPupil() bool { return !o.ofPaper && (o.has("{name}") || o.has("{copy}")) }

// byFile parts editions into those that share a file, or a run of files.
func (o *output) byFile(editions []*edition) (files [][]*edition) {
	type file struct {
		date  time.Time
		pupil string
	}
	perDate, perPupil := o.perDate(), o.perPupil()
	index := map[file]int{}
	for _, e := range editions {
		var own file
		if perDate {
			own.date = e.Date
		}
		if perPupil {
			own.pupil = e.key
		}
		if _, isKnown := index[own]; !isKnown {
			index[own] = len(files)
			files = append(files, nil)
		}
		files[index[own]] = append(files[index[own]], e)
	}
	return files
}

// namesPuzzles reports whether the name differs from one puzzle or page of an edition to the next.
func (o *output) namesPuzzles() bool { return o.has("{page}") || o.has("{number}") && !o.numbered }

// isFeed is true of JSON that holds puzzles without their solutions.
func (o *output) isFeed() bool {
	return o.format != nil && o.format.data == puzzlefile.JSON &&
		slices.Equal(o.Only, []book.PartName{book.Puzzles})
}

// isBare is true of an output of grids or solutions that stand alone.
func (o *output) isBare() bool {
	return slices.Contains(o.Only, book.BareGrid) || slices.Contains(o.Only, book.BareSolution)
}

// splitsPages reports whether each page is a file.
func (o *output) splitsPages() bool { return o.format.onePage || o.isBare() && o.namesPuzzles() }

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
	items    []item         // of a file of data or of bare grids
	rows     [][]string     // of the list of bare grids
}

// pageCount is 0 for a file that has no pages.
func (t *target) pageCount() int {
	switch {
	case t.pages == nil:
		return 0
	case t.output.splitsPages():
		return 1
	default:
		return t.pages.Pages()
	}
}

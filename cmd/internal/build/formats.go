package build

import (
	"context"
	"io"
	"path/filepath"
	"strings"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/layout"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// renderInput is what every file is written from.
type renderInput struct {
	puzzles []sudoku.Graded // by number
	date    time.Time
}

// format is what a file extension stands for.
type format struct {
	extension string
	paged     bool // it shows a layout's pages
	onePage   bool // a file holds a single page
	hasDPI    bool
	opaque    bool              // it cannot do without a background
	data      puzzlefile.Format // of a file that lists puzzles
	write     writeFunc
}

type writeFunc func(ctx context.Context, w io.Writer, t *target, in renderInput) error

var formats = []format{
	{extension: "pdf", write: writePDF, paged: true},
	{extension: "svg", write: pageWriter("svg"), paged: true, onePage: true},
	{extension: "eps", write: pageWriter("eps"), paged: true, onePage: true},
	{extension: "png", write: pageWriter("png"), paged: true, onePage: true, hasDPI: true},
	{extension: "tif", write: pageWriter("tiff"), paged: true, onePage: true, hasDPI: true, opaque: true},
	{extension: "tiff", write: pageWriter("tiff"), paged: true, onePage: true, hasDPI: true, opaque: true},
	{extension: "html", write: writeHTML},
	{extension: "json", write: writeData, data: puzzlefile.JSON},
	{extension: "csv", write: writeData, data: puzzlefile.CSV},
	{extension: "txt", write: writeData, data: puzzlefile.Text},
	{extension: "ipuz", write: writeData, data: puzzlefile.IPUZ},
}

func extensionOf(path string) string { return strings.TrimPrefix(filepath.Ext(path), ".") }

// formatOf returns nil for an unknown extension.
func formatOf(path string) *format {
	for i := range formats {
		if formats[i].extension == strings.ToLower(extensionOf(path)) {
			return &formats[i]
		}
	}
	return nil
}

func writePDF(ctx context.Context, w io.Writer, t *target, in renderInput) error {
	if t.output.splitsPages() {
		return pageWriter("pdf")(ctx, w, t, in)
	}
	return t.pages.WritePDFContext(ctx, w, in.puzzles, in.date)
}

// pageWriter writes a target's one page in a format of [layout.PageFile].
func pageWriter(format string) writeFunc {
	return func(_ context.Context, w io.Writer, t *target, in renderInput) error {
		return t.pages.WritePage(w, in.puzzles, t.page, layout.PageFile{
			Format:      format,
			DPI:         t.output.dpi(),
			Transparent: t.output.Background == spec.NoBackground,
			Date:        in.date,
		})
	}
}

func writeHTML(ctx context.Context, w io.Writer, t *target, in renderInput) error {
	return t.player.WriteHTMLContext(ctx, w, in.puzzles)
}

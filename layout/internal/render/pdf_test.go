package render

import (
	"bytes"
	"runtime"
	"testing"
	"time"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/text"
)

func pdfOfText(t *testing.T, fontName, words string) []byte {
	t.Helper()
	page := &draw.Page{Size: book.Size{Width: 200, Height: 50}}
	for _, run := range new(text.Setting).NewFace(false, text.Builtin(fontName)).Shape(words).Runs {
		page.Items = append(page.Items, &draw.Text{Run: &run, Size: 12, At: draw.Pt(10, 30)})
	}
	var file bytes.Buffer
	if err := PDFPage(&file, page, Options{Document: Document{Date: time.Unix(0, 0)}}); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// A collection empties the cache of cut glyphs. The other font has other glyphs under the same numbers.
func TestAPDFDoesNotDependOnThoseBeforeIt(t *testing.T) {
	runtime.GC()
	first := pdfOfText(t, "IBMPlexSans-Regular", "Sudoku 123")
	runtime.GC()
	pdfOfText(t, "IBMPlexSans-Bold", "Sudoku 123")
	pdfOfText(t, "IBMPlexSans-Regular", "321 Sud")
	if !bytes.Equal(pdfOfText(t, "IBMPlexSans-Regular", "Sudoku 123"), first) {
		t.Error("the same page gave other bytes after other files")
	}
}

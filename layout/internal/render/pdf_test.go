package render

import (
	"bytes"
	"io"
	"iter"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

func onePage(font *draw.Font) iter.Seq2[*draw.Page, error] {
	page := &draw.Page{Size: book.Size{Width: 100, Height: 100}}
	page.Items = append(page.Items, &draw.Text{Font: font, Size: 10, At: draw.Pt(10, 50), String: "Sudoku"})
	return func(yield func(*draw.Page, error) bool) { yield(page, nil) }
}

func TestADamagedFontIsAnError(t *testing.T) {
	cut := &draw.Font{Name: "Cut", Data: slices.Clip(goregular.TTF[:len(goregular.TTF)/2]), IsUsers: true}
	var file bytes.Buffer
	err := PDF(&file, Document{}, onePage(cut))
	if err == nil || !strings.Contains(err.Error(), "a font could not be embedded") || file.Len() > 0 {
		t.Errorf("wrote %d bytes, with the error %v", file.Len(), err)
	}
}

type panickingWriter struct{}

func (panickingWriter) Write([]byte) (int, error) { panic("elsewhere") }

func TestOtherPanicsAreNotBlamedOnAFont(t *testing.T) {
	font, err := draw.UserFont(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	panickingPages := func(yield func(*draw.Page, error) bool) {
		onePage(font)(yield)
		panic("elsewhere")
	}
	for name, write := range map[string]func() error{
		"drawing": func() error { return PDF(io.Discard, Document{}, panickingPages) },
		"writing": func() error { return PDF(panickingWriter{}, Document{}, onePage(font)) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if problem := recover(); problem != "elsewhere" {
					t.Errorf("the panic is %v", problem)
				}
			}()
			t.Errorf("the panic became the error %v", write())
		})
	}
}

package cover

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
)

func paperback(stock *layouttest.Stock) book.Book {
	return book.Book{
		Printer: "kdp", Page: layouttest.Inches(6, 9), Title: "Winter Sudoku", Author: "The Puzzle Desk",
		Editions: layouttest.OneEdition(stock.Section(2, "easy 9x9"), stock.Section(3, "hard 9x9")),
	}
}

func drawCover(t *testing.T, b book.Book, stock *layouttest.Stock, pages int) *draw.Page {
	t.Helper()
	return layouttest.DrawAll(t, Plan(t.Context(), layouttest.Job(t, b), pages), stock.Puzzles)[0]
}

func TestTheWidthFollowsThePagesAndThePaper(t *testing.T) {
	for _, example := range []struct {
		pages  int
		cover  book.Cover
		inches Length
	}{
		{200, book.Cover{}, 12.4504},
		{199, book.Cover{}, 12.4504},
		{200, book.Cover{Paper: book.CreamPaper}, 12.5},
		{200, book.Cover{Spine: in}, 13},
	} {
		var stock layouttest.Stock
		b := paperback(&stock)
		b.Cover = example.cover
		drawn := drawCover(t, b, &stock, example.pages)
		if math.Abs(float64(drawn.Width/in-example.inches)) > 1e-6 || drawn.Height != 9*in || drawn.Bleed != in/8 {
			t.Errorf("%+v: the cover is %s, with a bleed of %s", example, drawn.Size, drawn.Bleed)
		}
	}
}

func TestSpineTextStaysBetweenTheFolds(t *testing.T) {
	for _, c := range []struct {
		printer      string
		pages        int
		spine, clear Length // No room to keep clear means no text.
	}{
		{"kdp", 78, in / 2, 0}, {"kdp", 80, in / 4, in / 16}, {"kdp", 500, 0, in / 16},
		{"ingram", 46, in / 2, 0}, {"ingram", 48, in / 4, in / 16},
		{"lulu", 80, in / 2, 0}, {"lulu", 82, 0.4 * in, in / 8}, {"lulu", 120, 0.3 * in, 0},
	} {
		var stock layouttest.Stock
		b := paperback(&stock)
		b.Printer, b.Cover.Spine = c.printer, c.spine
		drawn := drawCover(t, b, &stock, c.pages)
		betweenFolds := draw.Box(6*in+c.clear, 0, drawn.Width-12*in-2*c.clear, 9*in)
		hasText := false
		for _, text := range layouttest.Texts(drawn) {
			if text.Turns == 0 {
				continue
			}
			hasText = true
			if !betweenFolds.Contains(text.Bounds()) {
				t.Errorf("%+v: %q comes too near a fold", c, text.String)
			}
		}
		if hasText != (c.clear > 0) {
			t.Errorf("%+v: the spine has text: %v", c, hasText)
		}
	}
}

func TestATallScriptStaysBetweenTheFolds(t *testing.T) {
	var stock layouttest.Stock
	b := paperback(&stock)
	b.Title, b.Author = "ผู้ที่ชื่นชอบ", ""
	b.Cover.Spine = 0.35 * in
	betweenFolds := draw.Box(6*in+in/16, 0, b.Cover.Spine-in/8, 9*in).Inset(-0.01)
	texts := layouttest.Texts(drawCover(t, b, &stock, 200))
	onSpine := slices.IndexFunc(texts, func(text *draw.Text) bool { return text.Turns != 0 })
	if onSpine < 0 || !betweenFolds.Contains(texts[onSpine].Bounds()) {
		t.Error("the spine's title is missing, or comes too near a fold")
	}
}

func TestALongBlurbShrinksAndLeavesTheBarcodeFree(t *testing.T) {
	var stock layouttest.Stock
	b := paperback(&stock)
	b.Cover.Blurb = strings.Repeat("Put the kettle on. ", 90) + "The end."
	drawn := drawCover(t, b, &stock, 100)
	barcode := draw.Box(3.75*in, 7.55*in, 2*in, 1.2*in)
	for _, text := range layouttest.Texts(drawn) {
		if layouttest.Overlap(text.Bounds(), barcode) {
			t.Errorf("%q stands where the barcode goes", text.String)
		}
	}
	if !layouttest.Says(drawn, b.Cover.Blurb) {
		t.Error("the blurb is not whole")
	}
}

func TestTheCoverShowsPuzzlesOfTheBook(t *testing.T) {
	var stock layouttest.Stock
	drawn := drawCover(t, paperback(&stock), &stock, 100)
	for _, text := range []string{layouttest.Digits(stock.Puzzles[2]), "5 puzzles", "Easy to Hard"} {
		if !layouttest.Says(drawn, text) {
			t.Errorf("the cover lacks %q", text)
		}
	}
}

func TestWhatAPrinterWouldSendBackIsRefused(t *testing.T) {
	for _, refusal := range []struct {
		printer    string
		cover      book.Cover
		key, words string
	}{
		{"home", book.Cover{}, "parts", "take it for 100 pages"},
		{"kdp", book.Cover{Blurb: strings.Repeat("Put the kettle on. ", 900)}, "cover.blurb", "shorten it"},
		{"kdp", book.Cover{Image: layouttest.Picture(900, 1400)}, "cover.image", "it needs 1838 by 2775"},
		{"kdp", book.Cover{Wrap: layouttest.Picture(900, 700)}, "cover.wrap", "it needs 3743 by 2775"},
		{"kdp", book.Cover{Image: []byte{1}, Background: []byte{1}}, "cover.background", "keep one of them"},
		{"kdp", book.Cover{Image: []byte("no picture")}, "cover.image", "not a PNG or JPEG"},
	} {
		b := paperback(new(layouttest.Stock))
		b.Printer, b.Cover = refusal.printer, refusal.cover
		layouttest.Refused(t, Plan(t.Context(), layouttest.Job(t, b), 100).Found.Problems, refusal.key, refusal.words)
	}
}

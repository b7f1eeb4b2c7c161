package volume

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/words"
)

// The notice's measures, in its type size.
const (
	noticeMeasure = 36
	noticeLeading = 1.45
)

// copyrightChapter may start on either side, since in a book it is the title page's back.
func copyrightChapter(*volume, int) []*chapter {
	return []*chapter{{anySide: true, add: addCopyright}}
}

// addCopyright sets the notice at the foot of a page.
func addCopyright(v *volume) {
	b := v.Book
	small := v.Small.In(draw.Black)
	width := min(v.AreaOf(1).W, noticeMeasure*small.Size)
	paragraph := func(t draw.Type, text string, space Length) []page.Block {
		return page.Lines(t.Wrap(text, width), 0, noticeLeading*t.Size, space)
	}
	notice := page.Stack(slices.Concat(
		paragraph(v.Strong.Sized(small.Size), v.Title, 0),
		paragraph(small, b.Subtitle, 0),
		paragraph(small, copyrightLine(v.Words, b), small.Size),
		paragraph(small, v.Words["copyright.rights"], 0),
		paragraph(small, isbnLine(b.ISBN), small.Size),
		paragraph(small, b.Credit, small.Size),
	)...)
	v.Add(&page.Page{Paint: func(c *page.Canvas) {
		notice.Draw(c, draw.Pt(c.Area.X, c.Area.Bottom()-notice.Height))
	}})
}

func copyrightLine(w words.Words, b *book.Book) string {
	year := ""
	if b.Year != 0 {
		year = strconv.Itoa(b.Year)
	}
	// A year or an author that is missing must leave no gap.
	return strings.Join(strings.Fields(w.Say("copyright.notice", "year", year, "author", b.Author)), " ")
}

// isbnLine says "ISBN" once, whether or not the user typed that too.
func isbnLine(isbn string) string {
	if isbn == "" {
		return ""
	}
	return "ISBN " + strings.TrimLeft(strings.TrimPrefix(isbn, "ISBN"), ": ")
}

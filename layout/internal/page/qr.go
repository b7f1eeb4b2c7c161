package page

import (
	"strconv"
	"strings"
	"time"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

const (
	smallestCode = 0.62 * in
	codeModule   = 0.46 * mm // Modules of this side scan from a print of 150 dpi.

	// CodeGap is a QR code's quiet zone: four modules of a small code.
	CodeGap = 3 * mm
)

// address fills the placeholders of the book's link.
func address(link string, date time.Time, number int, givens string) string {
	return strings.NewReplacer(
		"{number}", strconv.Itoa(number),
		"{givens}", givens,
		"{date}", date.Format(time.DateOnly),
	).Replace(link)
}

// CodesDiffer reports whether each puzzle of an edition has a link of its own.
func CodesDiffer(link string) bool {
	return strings.Contains(link, "{number}") || strings.Contains(link, "{givens}")
}

// CodeSide is the side of the largest QR code that a section's puzzles can need.
func CodeSide(s *Setup, section *book.Section) Length {
	const longestNumber = 99999
	blank := strings.Repeat(".", section.Kind.Width()*section.Kind.Width())
	code, err := qr.Encode(address(s.Book.QR, time.Time{}, longestNumber, blank), qr.L, qr.Unicode)
	if err != nil {
		s.Found.Refuse("qr", "the link is too long for a QR code; shorten it")
		return smallestCode
	}
	return max(smallestCode, Length(code.Bounds().Dx())*codeModule)
}

// DrawCode fills a square with the QR code of a slot's puzzle. Its quiet zone is the space around that.
func DrawCode(c *Canvas, edition *book.Edition, slot content.Slot, square draw.Rect) {
	puzzle := c.Puzzles.Puzzle(slot)
	link := address(c.Book.QR, edition.Date, slot.Number(), puzzle.Shape.Format(puzzle.Givens))
	code, err := qr.Encode(link, qr.L, qr.Unicode)
	if err != nil {
		c.Puzzles.fail(err)
		return
	}
	c.Fill(darkModules(code, square), draw.Black)
	c.Links = append(c.Links, draw.Link{Rect: square, URL: link})
}

// darkModules makes one rectangle of each run of dark modules in a row.
func darkModules(code barcode.Barcode, square draw.Rect) *draw.Outline {
	modules := code.Bounds().Dx()
	unit := square.W / Length(modules)
	isDark := func(x, y int) bool {
		red, _, _, _ := code.At(x, y).RGBA()
		return red == 0
	}
	runs := new(draw.Outline)
	for y := range modules {
		for x := 0; x < modules; x++ {
			start := x
			for x < modules && isDark(x, y) {
				x++
			}
			if x > start {
				runs.Rect(draw.Box(square.X+Length(start)*unit, square.Y+Length(y)*unit, Length(x-start)*unit, unit))
			}
		}
	}
	return runs
}

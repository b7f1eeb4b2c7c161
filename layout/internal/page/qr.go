package page

import (
	"strings"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

const (
	smallestCode = 0.62 * in
	codeModule   = 0.46 * mm // Modules of this side scan from a print of 150 dpi.

	// CodeGap is a QR code's quiet zone: four modules of a small code.
	CodeGap = 3 * mm
)

// measureCodes finds the side of the largest code for each kind of puzzle, or 0 where the link is too long.
// Encoding is slow, and a design asks for that side thousands of times while it tries its arrangements.
func measureCodes(b *book.Book) map[sudoku.Kind]Length {
	sides := map[sudoku.Kind]Length{}
	for _, edition := range b.Editions {
		for _, section := range edition.Sections {
			kind := section.Kind
			if _, known := sides[kind]; known || b.QR == "" || kind.Check() != nil {
				continue
			}
			longest := linkValues{
				number: 99999,
				givens: strings.Repeat(".", kind.Width()*kind.Width()),
				id:     strings.Repeat("a", content.IDLength),
			}
			sides[kind] = 0
			if code, err := qr.Encode(address(linkFor(b.QR, kind), longest), qr.L, qr.Unicode); err == nil {
				sides[kind] = max(smallestCode, Length(code.Bounds().Dx())*codeModule)
			}
		}
	}
	return sides
}

// CodeSide is the side of the largest QR code that a section's puzzles can need. It refuses a link that will not do.
func CodeSide(s *Setup, section *book.Section) Length {
	checkLink(s.Book, section.Kind, s.Found)
	side := s.codeSides[section.Kind]
	if side == 0 {
		s.Found.Refuse("qr", "the link is too long for a QR code; shorten it")
		return smallestCode
	}
	return side
}

// DrawCode fills a square with the QR code of a slot's puzzle. Its quiet zone is the space around that.
func DrawCode(c *Canvas, edition *book.Edition, slot content.Slot, square draw.Rect) {
	puzzle := c.Puzzles.Puzzle(slot)
	link := address(linkFor(c.Book.QR, slot.Kind), linkValues{
		date:   edition.Date,
		number: slot.Number(),
		givens: puzzle.Shape.Format(puzzle.Givens),
		id:     content.IDOf(puzzle),
	})
	code, err := qr.Encode(link, qr.L, qr.Unicode)
	if err != nil {
		c.Puzzles.fail(err)
		return
	}
	c.Unmirrored(square, func() { c.Fill(darkModules(code, square), draw.Black) })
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

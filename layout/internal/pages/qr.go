package pages

import (
	"strconv"
	"strings"
	"time"

	"github.com/boombuler/barcode/qr"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Modules of 0.46 mm scan from a print of 150 dpi.
const (
	smallestCode = 0.62 * in
	codeModule   = 0.46 * mm
)

func (p *Plan) address(date time.Time, number int, givens string) string {
	return strings.NewReplacer("{number}", strconv.Itoa(number), "{givens}", givens, "{date}", date.Format(time.DateOnly)).Replace(p.Book.QR)
}

// codeSide is the side of the largest code that a section's puzzles can need.
func (p *Plan) codeSide(s *book.Section) Length {
	code, err := qr.Encode(p.address(time.Time{}, 99999, strings.Repeat(".", s.Kind.Width()*s.Kind.Width())), qr.L, qr.Unicode)
	if err != nil {
		p.refuse("qr", "the link is too long for a QR code; shorten it")
		return smallestCode
	}
	return max(smallestCode, Length(code.Bounds().Dx())*codeModule)
}

// code draws a puzzle's QR code. Its quiet zone is the space around it.
func (c *canvas) code(square draw.Rect, e *book.Edition, number int, puzzle sudoku.Puzzle) {
	address := c.address(e.Date, number, puzzle.Shape.Format(puzzle.Givens))
	code, err := qr.Encode(address, qr.L, qr.Unicode)
	if err != nil {
		c.err = err
		return
	}
	modules := code.Bounds().Dx()
	dark := func(x, y int) bool {
		red, _, _, _ := code.At(x, y).RGBA()
		return red == 0
	}
	var runs draw.Outline
	unit := square.W / Length(modules)
	for y := range modules {
		for x := 0; x < modules; x++ {
			start := x
			for x < modules && dark(x, y) {
				x++
			}
			if x > start {
				runs.Rect(draw.Box(square.X+Length(start)*unit, square.Y+Length(y)*unit, Length(x-start)*unit, unit))
			}
		}
	}
	c.Fill(&runs, draw.Black)
	c.Links = append(c.Links, draw.Link{Rect: square, URL: address})
}

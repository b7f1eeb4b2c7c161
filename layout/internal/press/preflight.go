package press

import (
	"fmt"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/findings"
)

// PictureDPI is the resolution that printers ask of pictures.
const PictureDPI = 300

// CheckSize refuses a page that the printer cannot print.
func (p *Printer) CheckSize(size book.Size, found *findings.List) {
	if p.Largest.Width == 0 {
		return
	}
	const slack = 0.01 * in // A4 is a little taller than 11.69 in.
	tooSmall := size.Width < p.Smallest.Width-slack || size.Height < p.Smallest.Height-slack
	tooLarge := size.Width > p.Largest.Width+slack || size.Height > p.Largest.Height+slack
	if tooSmall || tooLarge {
		found.Refuse("page.size",
			"%s prints pages from %s to %s, not %s; write size: 6x9in, or see `sudokubook list pages`",
			p.Name, p.Smallest, p.Largest, size)
	}
}

// CheckPageCount refuses a book that is too thin or too thick to bind.
func (p *Printer) CheckPageCount(count int, size book.Size, paper book.Paper, found *findings.List) {
	if count < p.MinPages {
		found.Refuse("printer", "%d pages; %s needs %d; add puzzles, or put fewer on a page", count, p.Name, p.MinPages)
	}
	if p.MostPages == nil {
		return
	}
	if most := p.MostPages(size).On(paper); count > most {
		found.Refuse("printer",
			"%d pages; at this size %s binds %d at most; ask for fewer puzzles, or put more on a page",
			count, p.Name, most)
	}
}

// CheckBlanks refuses too many blank pages in a row. It is told of each page whether that is blank.
func (p *Printer) CheckBlanks(isBlank []bool, found *findings.List) {
	inARow := 0
	for i, blank := range isBlank {
		if !blank {
			inARow = 0
			continue
		}
		inARow++
		if p.MostBlanks > 0 && inARow > p.MostBlanks {
			found.Refuse("parts",
				"page %d is blank, as are the %d before it; %s allows %[2]d in a row; change the order of the parts",
				i+1, p.MostBlanks, p.Name)
		}
	}
}

// Preflight is what one drawn page is held to.
type Preflight struct {
	Printer *Printer
	MinType book.Length // which large print raises above the printer's
	Frame   draw.Rect   // where ink may go

	// Outside is set for the outside of a book, which is in colour and has ink up to its edges.
	Outside bool
}

// tolerance forgives rounding, in points.
const tolerance = 0.02

// Check gives the first thing on the page that the printer would send back, or nil.
func (p Preflight) Check(page *draw.Page) *book.Problem {
	if len(page.Missing) > 0 {
		return problem("language",
			"no font has %q (%[1]U); install a font that has it, or name one in style.font", page.Missing[0])
	}
	for _, item := range page.Items {
		if found := p.checkItem(item); found != nil {
			return found
		}
	}
	return nil
}

func (p Preflight) checkItem(item draw.Item) *book.Problem {
	color, name := draw.Black, "a drawing"
	switch item := item.(type) {
	case *draw.Text:
		color, name = item.Color, item.String
		if item.Size < p.MinType-tolerance {
			return problem("page.size", "%q would be set in %s pt, and the minimum is %s pt; choose a larger page",
				item.String, item.Size.In(book.Point, 1), p.MinType.In(book.Point, 1))
		}
	case *draw.Shape:
		color = item.Color
		if item.Stroke > 0 && item.Stroke < p.Printer.MinLine-tolerance {
			return problem("printer", "a line is %s pt wide; %s's minimum is %s pt",
				item.Stroke.In(book.Point, 2), p.Printer.Name, p.Printer.MinLine.In(book.Point, 2))
		}
	}
	if p.Outside {
		return nil
	}
	if !p.Printer.canPrint(color) {
		return problem("printer", "%s takes black and its tints from %d%% only", p.Printer.Name, p.Printer.MinTint)
	}
	if !p.Frame.Inset(-tolerance).Contains(item.Bounds()) {
		return problem("page.size",
			"%q does not fit inside the margins; choose a larger page, narrower margins or shorter text", name)
	}
	return nil
}

func (p *Printer) canPrint(color draw.Color) bool {
	if p.BlackOnly && !color.IsGrey() {
		return false
	}
	tint := (255 - color.Lightness()) * 100 / 255
	return tint == 0 || tint >= p.MinTint
}

func problem(key, format string, values ...any) *book.Problem {
	return &book.Problem{Key: key, Message: fmt.Sprintf(format, values...)}
}

package page

import (
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/press"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
)

// Format is what a design asks of its margins and its running head.
type Format struct {
	// Margin is used where the user gives none.
	Margin func(size book.Size, printer *press.Printer) Length
	// Bound pages get more room at the binding, even where the printer asks for none.
	Bound bool
	// Placed pages are set into a page of another publication, so a home printer's reach does not matter.
	Placed bool
	// LeastHeight is what must be left between the margins.
	LeastHeight Length
	Head        theme.RunningHead
}

// LeastWidth is what must be left between the margins, for one small grid.
const LeastWidth = 28 * mm

// LooseFormat is for pages that are printed as they are, and are not bound.
func LooseFormat(look *theme.Theme) Format {
	const captionRoom = 10 * mm
	return Format{Margin: usualMargin, LeastHeight: LeastWidth + captionRoom, Head: look.RunningHead.Loose}
}

func usualMargin(size book.Size, printer *press.Printer) Length {
	margin := theme.Size{Times: 0.075, Min: 10 * mm, Max: 16 * mm}
	return max(margin.Of(ShortSide(size)), printer.Margin)
}

// Setup is a job on one size of page, with the type and the margins that follow from that.
type Setup struct {
	Job
	Style
	Trim           book.Size
	Margin, Gutter Length // The gutter is the whole margin at the binding.

	format Format
}

// A pencil needs more room at the binding than ink does. The gutter is wider than the
// other margins, and wider than the printer's least for as long as that stays reasonable.
const (
	gutterBeyondMargin = 0.2 * in
	gutterBeyondLeast  = 0.3 * in
	reasonableGutter   = 1 * in
)

// newSetup chooses the margins for a book of so many pages.
func newSetup(job Job, format Format, trim book.Size, pages int) *Setup {
	s := &Setup{Job: job, Style: newStyle(&job, trim), Trim: trim, format: format}
	asked := job.Book.Page
	s.Margin = format.Margin(trim, job.Printer)
	if asked.Margin != nil {
		s.Margin = *asked.Margin
	}
	switch {
	case job.Printer.Screen:
		s.Gutter = s.Margin
	case asked.Gutter != nil:
		s.Gutter = *asked.Gutter
	case format.Bound || job.Printer.Gutters != nil:
		least := job.Printer.GutterFor(pages)
		s.Gutter = max(s.Margin+gutterBeyondMargin, min(least+gutterBeyondLeast, reasonableGutter), least)
	default:
		s.Gutter = s.Margin
	}
	return s
}

// Tolerance forgives rounding when two lengths are compared.
const Tolerance = 0.01 * book.Point

// checkMargins holds the margins of a book of so many pages to the printer's rules.
func checkMargins(s *Setup, pages int) {
	printer := s.Printer
	narrow := s.Margin < printer.Margin-Tolerance
	if printer.Advisory {
		if narrow && !s.format.Placed {
			s.Found.Warn("page.margin", "many home printers cut off what lies within %s of the edge, "+
				"and the margin is %s", printer.Margin, s.Margin)
		}
		return
	}
	if narrow {
		s.Found.Refuse("page.margin", "a margin of %s in is too narrow; %s needs %s in; write margin: %[3]sin",
			s.Margin.In(in, 3), printer.Name, printer.Margin.In(in, 3))
	}
	least := printer.GutterFor(pages)
	if s.Book.Page.Gutter != nil && s.Gutter < least-Tolerance {
		s.Found.Refuse("page.gutter",
			"a gutter of %s in is too narrow; at %d pages %s needs %s in; write gutter: %[4]sin, or leave it out",
			s.Gutter.In(in, 3), pages, printer.Name, least.In(in, 3))
	}
}

// checkRoom reports whether the margins leave a page to lay out, and refuses them if not.
func checkRoom(s *Setup) bool {
	room := insideMargins(s, 1)
	heightIsOpen := s.Trim.Height == 0
	if room.W >= LeastWidth && (heightIsOpen || room.H >= s.format.LeastHeight) {
		return true
	}
	key, remedy := "page.size", "choose a larger page"
	switch {
	case s.Book.Page.Margin != nil:
		key, remedy = "page.margin", "write a smaller margin, such as 10mm"
	case s.Book.Page.Gutter != nil:
		key, remedy = "page.gutter", "write a smaller gutter, such as 15mm"
	}
	s.Found.Refuse(key, "a %s page with margins of %s and a gutter of %s has no room for a puzzle; %s",
		s.Trim, s.Margin, s.Gutter, remedy)
	return false
}

func isLeftHand(number int) bool { return number%2 == 0 }

// insideMargins is where ink may go on the page with this number.
func insideMargins(s *Setup, number int) draw.Rect {
	left := s.Gutter
	if isLeftHand(number) {
		left = s.Margin
	}
	return draw.Box(left, s.Margin, s.Trim.Width-s.Margin-s.Gutter, s.Trim.Height-2*s.Margin)
}

// Overhang keeps glyphs that reach past their advance inside the margins.
const Overhang = 1 * book.Point

// FrameOf is all that a design may fill on the page with this number. Only its place depends on the number.
func (s *Setup) FrameOf(number int) draw.Rect { return insideMargins(s, number).Inset(Overhang) }

// AreaOf is the frame less the running head and the page number.
func (s *Setup) AreaOf(number int) draw.Rect {
	area := s.FrameOf(number).Below(headRoom(s))
	area.H -= footRoom(s)
	return area
}

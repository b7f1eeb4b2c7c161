package page

import (
	"cmp"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// Style is a theme as it comes out on one size of page, within the limits of the printer and of large print.
type Style struct {
	Body, Strong, Italic draw.Type
	Small, Label         draw.Type
	Display              draw.Type // for headings
	Leading              Length    // of the body

	Accent   draw.Color // for headings and marks
	Muted    draw.Color // for notes, and lines to write on
	Faint    draw.Color // for rules that only divide
	Hairline Length     // the width of all those lines
	MinType  Length     // nothing may be set smaller

	grid board.Look
}

// Large print follows the UK Association for Accessible Formats: 16 pt at least, 18 pt by choice, and no italics.
const (
	largePrintLeast    = 16 * book.Point
	largePrintChoice   = 18 * book.Point
	largePrintRoom     = 7 * in // A page must be this wide for the larger size.
	largePrintHairline = 0.75 * book.Point
)

// tintReserve keeps shaded cells so many percent clear of the lightest tint that a printer takes.
const tintReserve = 2

func newStyle(job *Job, size book.Size) Style {
	look, printer, faces := job.Theme, job.Printer, job.faces
	s := Style{
		Accent:   look.Accent.Legible(),
		Muted:    draw.Tint(look.Tints.Muted),
		Faint:    draw.Tint(look.Tints.Faint),
		Hairline: max(look.Hairline, printer.MinLine),
		MinType:  max(job.Book.Style.MinType, printer.MinType),
	}
	if printer.BlackOnly {
		// Grey type would be printed as dots.
		s.Accent, s.Muted = draw.Black, draw.Black
		s.Faint = draw.Tint(look.Tints.FaintInBlack)
	}
	body := s.AtLeast(look.Type.Body.Of(ShortSide(size)))
	leading := look.Leading.Body
	if IsLargePrint(job.Book) {
		faces.italic = faces.bold
		leading = look.Leading.LargePrint
		s.Muted = draw.Black
		s.Hairline = max(s.Hairline, largePrintHairline)
		if ShortSide(size) >= largePrintRoom {
			body = max(body, largePrintChoice)
		}
	}
	small := s.AtLeast(look.Type.Small.Of(body))
	s.Leading = leading * body
	s.Body = draw.Type{Face: faces.regular, Size: body}
	s.Strong = draw.Type{Face: faces.bold, Size: body}
	s.Italic = draw.Type{Face: faces.italic, Size: body}
	s.Small = draw.Type{Face: faces.regular, Size: small, Color: s.Muted}
	s.Label = draw.Type{Face: faces.medium, Size: small}
	s.Display = draw.Type{Face: faces.display, Size: s.AtLeast(look.Type.Heading.Of(body)), Color: s.Accent}
	s.grid = board.Look{
		Grid:        look.Grid,
		Weights:     look.Lines,
		Regular:     faces.regular,
		Medium:      faces.medium,
		Bold:        faces.bold,
		MinLine:     printer.MinLine,
		MinType:     s.MinType,
		ShadeGivens: job.Book.Style.ShadeGivens,
		Shade:       draw.Tint(max(look.Tints.Cells, printer.MinTint+tintReserve)),

		ColourPictures: job.Book.Style.ColourPictures && !printer.BlackOnly,
		Files:          job.symbolFiles,
	}
	return s
}

// IsLargePrint reports whether a book is for readers with poor sight.
func IsLargePrint(b *book.Book) bool { return b.Style.MinType >= largePrintLeast }

// AtLeast raises a size of type to the smallest that the book allows.
func (s *Style) AtLeast(size Length) Length { return max(size, s.MinType) }

// GridLook is how a section's grids are drawn.
func (s *Style) GridLook(section *book.Section) board.Look {
	look := s.grid
	look.Symbols = content.SymbolsOf(section)
	return look
}

// largestSpacingUnit is the size of text beyond which gaps stop growing, so that large print keeps its room.
const largestSpacingUnit = 12 * book.Point

// SpacingUnit is the measure for gaps that follow the size of the text.
func (s *Style) SpacingUnit() Length { return min(s.Body.Size, largestSpacingUnit) }

// ShortSide is the shorter side of a page, or its width while its height is still open.
func ShortSide(size book.Size) Length { return min(size.Width, cmp.Or(size.Height, size.Width)) }

// Clamp keeps a length between two others.
func Clamp(value, least, most Length) Length { return min(max(value, least), most) }

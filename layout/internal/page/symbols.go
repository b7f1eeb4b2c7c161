package page

import (
	"fmt"
	"image"
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
)

// mostSymbolPixels is enough for the cell of a 4x4 that fills a page, at over 400 dpi.
const mostSymbolPixels = 600

// prepareSymbols makes users' pictures ready for the printer, and says where it cannot give the colours asked for.
func (j *Job) prepareSymbols() {
	use := picture.Use{Within: image.Pt(mostSymbolPixels, mostSymbolPixels)}
	if j.Printer.BlackOnly {
		use.Colors = picture.Grey
	}
	j.symbolFiles = content.PrepareSymbols(j.Book, use, j.Found)
	for _, prepared := range j.symbolFiles {
		j.Pictures[prepared] = true
	}
	if j.Book.Style.ColourPictures && j.Printer.BlackOnly {
		j.Found.Warn("style.colour_pictures", "%s prints the pages in black, so the pictures are black too; "+
			"for colour, use printer: home or screen", j.Printer.Name)
	}
}

// The measures of a legend, in units of spacing.
const (
	legendCell = 2.6
	legendGap  = 0.4
)

// Legend shows the pictures and texts that the sections use, in a row of boxes for each different set.
// It is empty where they have only digits, letters or shapes.
func Legend(s *Setup, sections []book.Section, width Length, align draw.Align) Block {
	rows := LegendRows(s, sections, width, align)
	if rows == nil {
		return Block{}
	}
	return Stack(rows...)
}

// LegendWidth is the width in which a section's legend has one row of boxes at their full size.
func LegendWidth(s *Setup, section *book.Section) Length {
	gap := legendGap * s.SpacingUnit()
	side := max(legendCell*s.SpacingUnit(), s.GridLook(section).LeastCellForTexts())
	return Length(section.Kind.Size)*(side+gap) - gap
}

// LegendRows gives a Legend row by row, so that a long one can run over a page.
func LegendRows(s *Setup, sections []book.Section, width Length, align draw.Align) (rows []Block) {
	var shown []board.Symbols
	for i := range sections {
		look := s.GridLook(&sections[i])
		if look.Symbols.Pictures == nil || slices.ContainsFunc(shown, look.Symbols.Equal) {
			continue
		}
		shown = append(shown, look.Symbols)
		rows = append(rows, rowsOfSet(s, look, width, align)...)
	}
	return rows
}

// rowsOfSet shows one set. Its boxes shrink a little to stay in one row, and else take several.
func rowsOfSet(s *Setup, look board.Look, width Length, align draw.Align) (rows []Block) {
	const mostShrunk = 0.6
	count := len(look.Symbols.Labels)
	gap := legendGap * s.SpacingUnit()
	wanted := legendCell * s.SpacingUnit()
	side := Clamp((width+gap)/Length(count)-gap, mostShrunk*wanted, wanted)
	side = max(side, look.LeastCellForTexts())
	fitting := max(int((width+gap+Tolerance)/(side+gap)), 1)
	across := RowsFor(count, RowsFor(count, fitting))
	for first := 0; first < count; first += across {
		boxes := min(across, count-first)
		rows = append(rows, Block{Space: gap, Height: side, Paint: func(c *Canvas, at draw.Point) {
			at.X += (width + gap - Length(boxes)*(side+gap)) * Length(align)
			for i := range boxes {
				box := draw.Box(at.X+Length(i)*(side+gap), at.Y, side, side)
				c.Stroke(new(draw.Outline).RoundRect(box.Inset(c.Hairline/2), gap), c.Muted, c.Hairline)
				look.Symbol(c.Page, draw.Type{Face: look.Medium}, box, first+i+1)
			}
		}})
	}
	return rows
}

// checkSymbolGlyphs refuses the texts of a section's list where the fonts cannot set them.
func checkSymbolGlyphs(job Job, section *book.Section) {
	for i, symbol := range section.SymbolList {
		if len(symbol.Picture) == 0 {
			key := fmt.Sprint(section.Key, ".symbols.", i)
			CheckGlyphs(job.Found, key, symbol.Text, job.faces.regular, job.faces.bold)
		}
	}
}

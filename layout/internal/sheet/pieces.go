package sheet

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

const (
	pieceShare = 0.92 // A piece is a little smaller than its cell.

	trayGap = 8 * book.Millimetre
	cutDash = 4 * book.Millimetre

	// What stands above the pieces, in sizes of the body.
	cutDrop          = 1.2
	instructionSpace = 1.8
	instructionDrop  = 2.7
	labelRoom        = 1.45

	dashesOnASide = 8
	dashStart     = 0.2 // as shares of the distance from one dash to the next
	dashEnd       = 0.8
)

// tray is the pieces that one puzzle lacks, to cut out and lay on its cells.
type tray struct {
	section *book.Section
	shown   int // the puzzle's number on the sheet
	digits  []int
	size    Length // of a piece
}

func hasPieces(slot content.Slot) bool { return content.SymbolsOf(slot.Section).HasPieces() }

// fewestGivens is the proven least that a classic puzzle of each size needs for one solution.
var fewestGivens = map[int]int{4: 4, 6: 8, 9: 17}

// mostBlanks lists as many digits as the slot's puzzle can lack.
func mostBlanks(slot content.Slot) []int {
	cells := slot.Kind.Width() * slot.Kind.Width()
	blanks := cells - slot.Kind.Size + 1 // All digits but one must be given somewhere.
	if slot.Kind.Variant == sudoku.Classic {
		blanks = min(blanks, cells-fewestGivens[slot.Kind.Size])
	}
	if slot.Level() == sudoku.Beginner {
		blanks = (cells - 1) / 2 // More than half of its cells are given.
	}
	return slices.Repeat([]int{1}, blanks)
}

// blanksOf lists the digits that the slot's puzzle lacks.
func blanksOf(puzzles *page.Puzzles, slot content.Slot) (digits []int) {
	if puzzles.ArePlaceholders() {
		return mostBlanks(slot)
	}
	puzzle := puzzles.Solved(slot)
	for cell, digit := range puzzle.Solution {
		if digit != 0 && puzzle.Givens[cell] == 0 {
			digits = append(digits, int(digit))
		}
	}
	return digits
}

// roomForPieces is the most that the pieces of a page's puzzles can take.
func roomForPieces(s *page.Setup, bands []band) Length {
	return pieceStrip(s, bands, 0, mostBlanks).Height
}

// pieceStrip has a tray for each puzzle with pieces, under a line along which one cut parts them from the grids.
func pieceStrip(s *page.Setup, bands []band, shown int, blanks func(content.Slot) []int) page.Block {
	var trays []tray
	for _, b := range bands {
		for _, slot := range b.slots {
			shown++
			if !hasPieces(slot) {
				continue
			}
			size := max(pieceShare*b.tiling.Side/board.Span(slot.Kind), book.Point)
			// In the order of their cells the pieces would give the solution away.
			digits := slices.Sorted(slices.Values(blanks(slot)))
			trays = append(trays, tray{slot.Section, shown, digits, size})
		}
	}
	if trays == nil {
		return page.Block{}
	}
	lowest := shelve(s, trays, 1)
	for across := 2; across <= len(trays); across++ {
		if other := shelve(s, trays, across); other.Height <= lowest.Height && canShelve(s, trays, across) {
			lowest = other
		}
	}
	return page.Stack(instruction(s), lowest)
}

// instruction is the line to cut along, and what to do with the pieces.
func instruction(s *page.Setup) page.Block {
	width := s.FrameOf(1).W
	lines := s.Body.Wrap(s.Words["sheet.cut"], width)
	height := Length(len(lines))*s.Leading + instructionSpace*s.Body.Size
	return page.Block{Height: height, Paint: func(c *page.Canvas, at draw.Point) {
		cut := new(draw.Outline)
		addDashes(cut, at.Plus(0, cutDrop*c.Body.Size), draw.Pt(width, 0), int(width/cutDash))
		c.Stroke(cut, c.Muted, c.Hairline)
		c.WriteLines(lines, at.Plus(0, instructionDrop*c.Body.Size), draw.Left, c.Leading)
	}}
}

// trayWidth is the room of each of so many trays that stand side by side.
func trayWidth(s *page.Setup, across int) Length {
	return (s.FrameOf(1).W+trayGap)/Length(across) - trayGap
}

func canShelve(s *page.Setup, trays []tray, across int) bool {
	width := trayWidth(s, across)
	return !slices.ContainsFunc(trays, func(t tray) bool { return max(t.size, s.Strong.Width(t.label(s))) > width })
}

// shelve sets the trays in rows of so many. Those of a last row that is not full are wider, and so less tall.
func shelve(s *page.Setup, trays []tray, across int) page.Block {
	var shelves []page.Block
	for shelf := range slices.Chunk(trays, across) {
		width := trayWidth(s, len(shelf))
		var height Length
		for _, t := range shelf {
			height = max(height, labelRoom*s.Body.Size+Length(t.rows(width))*t.size+s.Hairline)
		}
		paint := func(c *page.Canvas, at draw.Point) {
			for i, t := range shelf {
				t.draw(c, at.Plus(Length(i)*(width+trayGap), 0), width)
			}
		}
		shelves = append(shelves, page.Block{Space: s.Body.Size / 2, Height: height, Paint: paint})
	}
	return page.Stack(shelves...)
}

func (t tray) label(s *page.Setup) string { return s.Words.NumberRange(t.shown, 1) }

func (t tray) rows(width Length) int {
	return max(page.RowsFor(len(t.digits), max(int(width/t.size), 1)), 1)
}

// draw draws each line to cut along once, though two pieces share it.
func (t tray) draw(c *page.Canvas, corner draw.Point, width Length) {
	c.Write(c.Strong, corner.Plus(0, c.Body.Size), draw.Left, t.label(c.Setup))
	corner.Y += labelRoom * c.Body.Size
	across := page.RowsFor(len(t.digits), t.rows(width)) // The rows are made as even as they can be.
	look := c.GridLook(t.section)
	down, right := draw.Pt(0, t.size), draw.Pt(t.size, 0)
	cuts := new(draw.Outline)
	for i, digit := range t.digits {
		row, column := i/across, i%across
		at := corner.Plus(Length(column)*t.size, Length(row)*t.size)
		look.Symbol(c.Page, c.Body, draw.Box(at.X, at.Y, t.size, t.size), digit)
		addDashes(cuts, at.Plus(t.size, 0), down, dashesOnASide)
		addDashes(cuts, at.Plus(0, t.size), right, dashesOnASide)
		if row == 0 {
			addDashes(cuts, at, right, dashesOnASide)
		}
		if column == 0 {
			addDashes(cuts, at, down, dashesOnASide)
		}
	}
	c.Stroke(cuts, c.Muted, c.Hairline)
}

// addDashes adds a line of so many dashes, which reaches so far from a point.
func addDashes(cuts *draw.Outline, from, reach draw.Point, count int) {
	along := func(dashes Length) draw.Point {
		return from.Plus(reach.X*dashes/Length(count), reach.Y*dashes/Length(count))
	}
	for i := range count {
		cuts.Polyline(along(Length(i)+dashStart), along(Length(i)+dashEnd))
	}
}

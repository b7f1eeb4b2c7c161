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

	// The line that says what to do with the pieces, in sizes of the body.
	instructionSpace = 1.3
	instructionDrop  = 1.9

	dashesOnASide = 8
	dashStart     = 0.2 // as shares of the distance from one dash to the next
	dashEnd       = 0.8
)

// piece is a shape to cut out and lay on a cell.
type piece struct {
	section *book.Section
	digit   int
}

func hasPieces(slot content.Slot) bool { return content.SymbolsOf(slot.Section).Shapes }

// mostBlanks lists as many digits as the slot's puzzle can lack.
func mostBlanks(slot content.Slot) []int {
	cells := slot.Kind.Width() * slot.Kind.Width()
	blanks := cells - slot.Kind.Size + 1 // All digits but one must be given somewhere.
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

// pieceStrip lays out the pieces that a page's puzzles of shapes lack, for grids of this side.
func pieceStrip(s *page.Setup, slots []content.Slot, side Length, blanks func(content.Slot) []int) page.Block {
	width := s.FrameOf(1).W
	size := width
	var pieces []piece
	for _, slot := range slots {
		if !hasPieces(slot) {
			continue
		}
		size = min(size, max(pieceShare*side/board.Span(slot.Kind), book.Point))
		for _, digit := range blanks(slot) {
			pieces = append(pieces, piece{slot.Section, digit})
		}
	}
	if pieces == nil {
		return page.Block{}
	}
	// In the order of their cells they would give the solution away.
	slices.SortStableFunc(pieces, func(a, b piece) int { return a.digit - b.digit })

	instruction := s.Body.Wrap(s.Words["sheet.cut"], width)
	top := Length(len(instruction))*s.Leading + instructionSpace*s.Body.Size
	rows := page.RowsFor(len(pieces), int(width/size))
	across := page.RowsFor(len(pieces), rows) // The rows are made as even as they can be.
	return page.Block{Height: top + Length(rows)*size + s.Hairline, Paint: func(c *page.Canvas, at draw.Point) {
		c.WriteLines(instruction, at.Plus(0, instructionDrop*c.Body.Size), draw.Left, c.Leading)
		drawPieces(c, pieces, at.Plus(0, top), size, across)
	}}
}

// drawPieces draws each line to cut along once, though two pieces share it.
func drawPieces(c *page.Canvas, pieces []piece, corner draw.Point, size Length, across int) {
	down, right := draw.Pt(0, size), draw.Pt(size, 0)
	cuts := new(draw.Outline)
	for i, piece := range pieces {
		row, column := i/across, i%across
		at := corner.Plus(Length(column)*size, Length(row)*size)
		c.GridLook(piece.section).Symbol(c.Page, c.Body, draw.Box(at.X, at.Y, size, size), piece.digit)
		addDashes(cuts, at.Plus(size, 0), down)
		addDashes(cuts, at.Plus(0, size), right)
		if row == 0 {
			addDashes(cuts, at, right)
		}
		if column == 0 {
			addDashes(cuts, at, down)
		}
	}
	c.Stroke(cuts, c.Muted, c.Hairline)
}

// addDashes dashes one side of a piece, which reaches so far from a point.
func addDashes(cuts *draw.Outline, from, reach draw.Point) {
	along := func(dashes Length) draw.Point {
		return from.Plus(reach.X*dashes/dashesOnASide, reach.Y*dashes/dashesOnASide)
	}
	for i := range dashesOnASide {
		cuts.Polyline(along(Length(i)+dashStart), along(Length(i)+dashEnd))
	}
}

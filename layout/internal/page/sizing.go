package page

import (
	"cmp"
	"fmt"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// roomyAnswer is the side of a cell that is easy to read. Those of a puzzle go by its marks.
const roomyAnswer = 3.8 * mm

// roomyPictureAnswer is the same for pictures, whose lines are finer than those of digits.
const roomyPictureAnswer = 5.5 * mm

// LeastSide is the side under which a square is no grid at all.
const LeastSide = 20 * book.Point

// Grids is a section's puzzles or its answers, as something to find a size for.
type Grids struct {
	*book.Section
	Answers bool

	// Hand makes roomy cells so many times larger, for a child. Left out, it is 1.
	Hand Length
}

func (g Grids) noun() string {
	if g.Answers {
		return "answers"
	}
	return "puzzles"
}

// IsPlain reports whether the grids need no more room than a classic 9x9.
func (g Grids) IsPlain() bool {
	return board.Span(g.Kind) <= 9 && (g.Answers || board.CellsFor(g.Kind) == board.PlainCells)
}

// Cell is the side of a cell in a grid of this side.
func (g Grids) Cell(s *Setup, side Length) Length {
	return s.grid.Fit(draw.Point{}, side, g.Kind).Cell
}

// SmallestType is the smallest size that a grid of this side is set in.
func (g Grids) SmallestType(s *Setup, side Length) Length {
	return s.GridLook(g.Section).SmallestType(g.Kind, g.Cell(s, side), g.Answers)
}

// Fault says why grids of this side cannot be printed, in words that follow "the puzzles". It is empty if they can.
func (g Grids) Fault(s *Setup, side Length) string {
	if side < LeastSide {
		return "have no room"
	}
	if smallest := g.SmallestType(s, side); smallest < s.MinType-Tolerance/2 {
		whose := s.Printer.Name
		if s.MinType > s.Printer.MinType {
			whose = "this book"
		}
		const halfATenth = 0.05 // The size is rounded down, so that it never reads as the minimum itself.
		return fmt.Sprintf("need %s pt digits; %s's minimum is %s pt",
			(smallest-halfATenth).In(book.Point, 1), whose, s.MinType.In(book.Point, 1))
	}
	least := board.CellsFor(g.Kind).Tight
	// Tight cells in a plain puzzle are the user's own choice, and earn only a warning.
	if cell := g.Cell(s, side); cell < least && !g.Answers && !g.IsPlain() {
		return fmt.Sprintf("have cells of %s, too small to write in", cell)
	}
	return ""
}

// AreRoomy reports whether grids of this side are comfortable to use.
func (g Grids) AreRoomy(s *Setup, side Length) bool {
	wanted := board.CellsFor(g.Kind).Roomy
	if g.Answers {
		wanted = roomyAnswer
	}
	if g.Answers && content.SymbolsOf(g.Section).Pictures != nil {
		wanted = roomyPictureAnswer
	}
	return g.Cell(s, side) >= wanted*cmp.Or(g.Hand, 1) && g.Fault(s, side) == ""
}

// SmallestSide is the side of the smallest grid that can be printed, and has cells of about this size or more.
func (g Grids) SmallestSide(s *Setup, cell Length) Length {
	const growth = 1.02
	side := cell * board.Span(g.Kind)
	for g.Fault(s, side) != "" {
		side *= growth
	}
	return side
}

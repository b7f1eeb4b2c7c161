package page

import (
	"cmp"
	"fmt"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// The sides of cells: what a pencil likes, and the least that it can write in.
const (
	roomyCell      = 7.5 * mm
	roomyCagedCell = 10 * mm
	roomyAnswer    = 3.8 * mm
	tightCell      = 5 * mm
	tightCagedCell = 7 * mm
)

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

// hasSums reports whether small sums share the cells with the digits. An answer leaves them out.
func (g Grids) hasSums() bool { return !g.Answers && g.Kind.Variant.Has(sudoku.Killer) }

// IsPlain reports whether the grids need no more room than a classic 9x9.
func (g Grids) IsPlain() bool { return g.Kind.Width() <= 9 && !g.hasSums() }

// Cell is the side of a cell in a grid of this side.
func (g Grids) Cell(s *Setup, side Length) Length {
	return s.grid.Fit(draw.Point{}, side, g.Kind.Width()).Cell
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
	least := tightCell
	if g.hasSums() {
		least = tightCagedCell
	}
	// Tight cells in a plain puzzle are the user's own choice, and earn only a warning.
	if cell := g.Cell(s, side); cell < least && !g.Answers && !g.IsPlain() {
		return fmt.Sprintf("have cells of %s, too small to write in", cell)
	}
	return ""
}

// AreRoomy reports whether grids of this side are comfortable to use.
func (g Grids) AreRoomy(s *Setup, side Length) bool {
	wanted := roomyCell
	switch {
	case g.Answers:
		wanted = roomyAnswer
	case g.hasSums():
		wanted = roomyCagedCell
	}
	return g.Cell(s, side) >= wanted*cmp.Or(g.Hand, 1) && g.Fault(s, side) == ""
}

// SmallestSide is the side of the smallest grid that can be printed, and has cells of about this size or more.
func (g Grids) SmallestSide(s *Setup, cell Length) Length {
	const growth = 1.02
	side := cell * Length(g.Kind.Width())
	for g.Fault(s, side) != "" {
		side *= growth
	}
	return side
}

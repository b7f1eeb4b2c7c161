package board

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// layer says when a style of mark is drawn.
type layer int

const (
	underLines layer = iota // These marks are tinted, and the grid's lines and digits go over them.
	overLines
)

// markStyle is how some types of mark are drawn, and the room that they need.
type markStyle struct {
	types []sudoku.MarkType
	layer layer
	draw  func(*drawing, []sudoku.Mark)

	digit share  // of the digits, where those must be smaller than usual
	label share  // of the mark's own numbers or letters
	drop  Length // of the digits in a puzzle, as a share of the cell, to keep them clear of a wide label
	cells Cells

	// An answer must have room for the labels too. It has other labels only where they fit, and never a cage's.
	labelsAnswers bool
}

// Cells are sides of a puzzle's cell: what a pencil likes, and the least that it can write in.
type Cells struct{ Roomy, Tight Length }

// PlainCells are for cells that hold nothing but a digit.
var PlainCells = Cells{7.5 * book.Millimetre, 5 * book.Millimetre}

var (
	markedCells   = Cells{9 * book.Millimetre, 6 * book.Millimetre}
	numberedCells = Cells{10 * book.Millimetre, 7 * book.Millimetre}
)

// markStyles stand in the order in which they are drawn, so the wider of two lines lies under the narrower.
var markStyles = []markStyle{
	{types: types(sudoku.RenbanLine), draw: drawRenbans, digit: markedShare, cells: markedCells},
	{types: types(sudoku.Odd, sudoku.Even), draw: drawParities, digit: markedShare},
	{types: types(sudoku.ThermoLine), draw: drawThermos, digit: markedShare, cells: markedCells},
	{types: types(sudoku.WhisperLine), draw: drawWhispers, digit: markedShare, cells: markedCells},
	{types: types(sudoku.ArrowLine), draw: drawArrows, digit: markedShare, cells: markedCells},
	{
		types: types(sudoku.KillerCage),
		layer: overLines, draw: drawCages, digit: cagedShare, label: sumShare, cells: numberedCells,
	},
	{
		types: types(sudoku.Add, sudoku.Subtract, sudoku.Multiply, sudoku.Divide),
		layer: overLines, draw: drawOperations, digit: cagedShare, label: resultShare, cells: numberedCells,
		drop: resultDrop,
	},
	{
		types: types(sudoku.WhiteDot, sudoku.BlackDot, sudoku.Less),
		layer: overLines, draw: drawEdgeMarks, digit: markedShare, cells: markedCells,
	},
	{
		types: types(sudoku.SumTen, sudoku.SumFive),
		layer: overLines, draw: drawEdgeMarks, digit: markedShare, label: letterShare, cells: markedCells,
	},
	{
		types: types(sudoku.SandwichSum, sudoku.Skyline),
		layer: overLines, draw: drawOutsideNumbers, label: outsideShare, labelsAnswers: true,
	},
}

func types(list ...sudoku.MarkType) []sudoku.MarkType { return list }

// stylesOf lists the styles of the marks that a kind may have.
func stylesOf(kind sudoku.Kind) (styles []markStyle) {
	allowed := kind.Variant.MarkTypes()
	isAllowed := func(t sudoku.MarkType) bool { return slices.Contains(allowed, t) }
	for _, style := range markStyles {
		if slices.ContainsFunc(style.types, isAllowed) {
			styles = append(styles, style)
		}
	}
	return styles
}

func mayHave(kind sudoku.Kind, t sudoku.MarkType) bool {
	return slices.Contains(kind.Variant.MarkTypes(), t)
}

// CellsFor gives the cells that leave room to write beside a kind's marks.
func CellsFor(kind sudoku.Kind) Cells {
	cells := PlainCells
	for _, style := range stylesOf(kind) {
		cells = Cells{max(cells.Roomy, style.cells.Roomy), max(cells.Tight, style.cells.Tight)}
	}
	return cells
}

// The tints of marks, in percent of the ink. A light fill may vanish in a photocopy, so each has a dark edge or beads.
const (
	fillTint       = 20
	edgeTint       = 70
	answerEdgeTint = 45 // There is a digit in every cell, and none may be hard to read.
)

// drawing is one puzzle or answer, while it is drawn.
type drawing struct {
	Look
	page     *draw.Page
	grid     Grid
	puzzle   sudoku.Puzzle
	isAnswer bool
	shaded   []int
	marks    []sudoku.Mark // with the cages
}

func drawnMarks(p sudoku.Puzzle) (marks []sudoku.Mark) {
	for _, cage := range p.Cages {
		marks = append(marks, sudoku.Mark{Type: sudoku.KillerCage, Cells: cage.Cells, Value: cage.Sum})
	}
	return append(marks, p.Marks...)
}

func (d *drawing) drawLayer(which layer) {
	for _, style := range markStyles {
		isOfAnotherStyle := func(m sudoku.Mark) bool { return !slices.Contains(style.types, m.Type) }
		own := slices.DeleteFunc(slices.Clone(d.marks), isOfAnotherStyle)
		if style.layer == which && len(own) > 0 {
			style.draw(d, own)
		}
	}
}

func (d *drawing) mayHave(t sudoku.MarkType) bool { return mayHave(d.puzzle.Shape.Kind(), t) }

func (d *drawing) centre(cell int) draw.Point { return d.grid.CellRect(cell).Centre() }

func (d *drawing) hasDigit(cell int) bool { return d.isAnswer || d.puzzle.Givens[cell] != 0 }

func (d *drawing) fillColor() draw.Color { return d.Ink.Faded(fillTint) }

func (d *drawing) edgeColor() draw.Color {
	if d.isAnswer {
		return d.Ink.Faded(answerEdgeTint)
	}
	return d.Ink.Faded(edgeTint)
}

// weight is a line of this share of the cell, or the thinnest that the printer takes.
func (d *drawing) weight(share Length) Length { return max(d.MinLine, share*d.grid.Cell) }

// labelType is the type of a mark's own numbers.
func (d *drawing) labelType(size share) draw.Type {
	return draw.Type{Face: d.Medium, Color: d.Ink, Size: size.of(d.grid.Cell, d.MinType)}
}

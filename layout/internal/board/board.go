// Package board draws one grid. It reads houses and marks, and never asks which variant it has.
//
// A Look holds the theme's lines, the fonts and the printer's minimums. Look.Draw fills a square with a
// puzzle or its answer. A diagram that adds marks of its own calls Fit, Paint, Lines and Digits instead.
// A new type of mark needs a row of markStyles, which says how it is drawn and what room it takes.
package board

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/text"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Length is a distance in points.
type Length = draw.Length

// Look is how a book's grids are drawn.
type Look struct {
	Grid                  theme.Grid
	Weights               theme.Lines
	Regular, Medium, Bold *text.Face
	MinLine, MinType      Length
	ShadeGivens           bool
	Shade, Ink            draw.Color // of tints, and of lines and digits
	Marks                 draw.Color // of cages
	Symbols               Symbols

	// NumbersPictures puts a picture's number beside it, for a child who writes numbers in place of pictures.
	// A puzzle numbers its givens, and an answer the rest.
	NumbersPictures bool

	ColourPictures bool
	Files          PreparedFiles

	WordCells []int // in which a wordoku hides its word

	// StressesFound is for an answer that someone marks by: what the solver wrote stands out, and not the givens.
	StressesFound bool
}

// Type sizes, as shares of the cell: what is aimed at, and the most that still fits.
type share struct{ usual, most Length }

// largestDigit is the most that a digit takes, where the smallest type is larger than the theme's.
const largestDigit = 0.76

var (
	pairShare    = share{0.54, 0.66} // two figures in a cell
	cagedShare   = share{0.54, 0.56}
	sumShare     = share{0.25, 0.3}
	resultShare  = share{0.27, 0.3}
	markedShare  = share{0.58, 0.66} // a digit in a circle or on a line, or between signs
	letterShare  = share{0.36, 0.44} // between two cells
	outsideShare = share{0.5, 0.68}
)

func (s share) of(cell, minType Length) Length { return min(max(s.usual*cell, minType), s.most*cell) }

func (l Look) digitShare(kind sudoku.Kind, answer bool) share {
	size := share{l.Grid.Digit, largestDigit}
	if l.Symbols.wide() {
		size = pairShare
	}
	if l.Symbols.HasTexts() {
		return l.textSize()
	}
	for _, style := range stylesOf(kind) {
		switch {
		case style.digit == share{}:
		case !answer && style.digit.most < size.most:
			size = style.digit
		case answer && style.digit != cagedShare:
			size.usual = style.digit.usual // An answer may grow its digits, since nothing is written beside them.
		}
	}
	return size
}

// SmallestType is the smallest size that a grid with this cell must be set in.
func (l Look) SmallestType(kind sudoku.Kind, cell Length, answer bool) Length {
	smallest := l.digitShare(kind, answer).of(cell, l.MinType)
	for _, style := range stylesOf(kind) {
		if style.label != (share{}) && (!answer || style.labelsAnswers) {
			smallest = min(smallest, style.label.of(cell, l.MinType))
		}
	}
	return smallest
}

// Draw fills a square with a puzzle, or with its answer if solution is set.
func (l Look) Draw(page *draw.Page, square draw.Rect, p sudoku.Puzzle, solution sudoku.Grid) {
	g := l.Fit(square.Corner(), square.W, p.Shape.Kind())
	d := &drawing{Look: l, page: page, grid: g, puzzle: p, isAnswer: solution != nil, marks: drawnMarks(p)}
	d.shaded = l.shadedCells(p, d.isAnswer)
	page.Unmirrored(square, func() {
		g.Paint(page, d.shaded, l.Shade)
		d.drawLayer(underLines)
		g.Lines(page, p.Shape, l.Ink)
		l.frameWord(page, g)
		d.drawBrackets()
		d.drawLayer(overLines)
		l.Digits(page, g, p, solution)
	})
}

// shadedCells lists the cells of diagonals and windows, or else of a hidden grid, or else the givens if those are
// to stand out, or else the theme's boxes. It never lists two of those, since one tint must mean one thing.
func (l Look) shadedCells(p sudoku.Puzzle, isAnswer bool) (cells []int) {
	for _, house := range p.Shape.Houses() {
		if house.Kind == sudoku.Diagonal || house.Kind == sudoku.Window {
			cells = append(cells, house.Cells...)
		}
	}
	if cells == nil {
		cells = hiddenGrid(p.Shape.Kind())
	}
	shadesGivens := l.ShadeGivens || isAnswer && l.lacksBold() && !l.StressesFound
	isTinted := func(style markStyle) bool { return style.layer == underLines }
	hasTints := cells != nil || shadesGivens || slices.ContainsFunc(stylesOf(p.Shape.Kind()), isTinted)
	if l.Grid.ShadeBoxes && !hasTints {
		return everyOtherBox(p.Shape)
	}
	if cells != nil || !shadesGivens {
		return cells
	}
	for cell, digit := range p.Givens {
		if digit != 0 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// lacksBold is true of shapes, pictures and some fonts. An answer must then tell its givens in another way.
func (l Look) lacksBold() bool { return l.Symbols.HasDrawings() || l.Bold.Font() == l.Regular.Font() }

// Digits sets the givens, and the rest of the solution if there is one.
func (l Look) Digits(page *draw.Page, g Grid, p sudoku.Puzzle, solution sudoku.Grid) {
	size := l.digitShare(p.Shape.Kind(), solution != nil).of(g.Cell, l.MinType)
	given := draw.Type{Face: l.Medium, Color: l.Ink, Size: size}
	found := draw.Type{Face: l.Regular, Color: l.Ink, Size: size}
	var givenInset Length
	switch {
	case solution != nil && l.StressesFound:
		// Weight survives a photocopier, which grey may not. What has no bold is told apart by its size.
		const quietInk, quietType, quietInset = 65, 0.72, 0.22
		given.Face = l.Regular
		found.Face = l.Bold
		if l.lacksBold() {
			given.Size = min(max(quietType*size, l.MinType), size)
			givenInset = quietInset * g.Cell
		} else {
			given.Color = l.Ink.Faded(quietInk)
		}
	case solution != nil:
		given.Face = l.Bold
		if l.NumbersPictures {
			found.Face = l.Bold
		}
	default:
		for _, style := range stylesOf(p.Shape.Kind()) {
			g.Origin.Y += style.drop * g.Cell
		}
	}
	for cell, digit := range p.Givens {
		switch {
		case digit == 0:
		case solution == nil:
			l.drawNumbered(page, givenNumbering, given, g.CellRect(cell), int(digit))
		default:
			l.Symbol(page, given, g.CellRect(cell).Inset(givenInset), int(digit))
		}
	}
	for cell, digit := range solution {
		if digit != 0 && p.Givens[cell] == 0 {
			l.drawNumbered(page, foundNumbering, found, g.CellRect(cell), int(digit))
		}
	}
}

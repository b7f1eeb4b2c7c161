package cover

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// gridLook is the interior's look of a section's grids, in the cover's colours.
func (c cover) gridLook(section *book.Section) board.Look {
	const leastTint = 18 // percent
	look := c.GridLook(section)
	look.MinType = 0 // A grid that is too small for the printer's type is drawn as a picture.
	look.Ink = c.dark
	look.Marks = c.dark
	look.Shade = c.ground.Faded(max(leastTint, c.ground.Lightness()/4)) // A light colour needs more to show.
	return look
}

// frontSection is the largest section, or the first if the book starts with pictures.
func (c cover) frontSection() *book.Section {
	if first := &c.edition.Sections[0]; content.SymbolsOf(first).HasDrawings() {
		return first
	}
	return bySize(c.edition)[0]
}

// card is the first puzzle of the front's section, on white.
type card struct {
	side    Length
	degrees float64 // by which it is turned
	border  Length  // of paper around the grid, as a share of the side
	radius  Length  // of its corners, as a share of the side

	shadow      *draw.Color
	shadeGivens bool
	boxColors   []draw.Color // by turns, for a kind that has no tint of its own
}

// draw makes the grid's lines and digits heavier than inside the book, so that they show in a small picture.
func (k card) draw(canvas *page.Canvas, c cover, centre draw.Point) {
	section := c.frontSection()
	puzzle := canvas.Puzzles.Puzzle(content.Slot{Section: section})
	look := c.gridLook(section)
	look.Medium = look.Bold
	look.Weights = theme.Lines{Thin: theme.Size{Per: 30}, Thick: theme.Size{Times: 3}}
	look.ShadeGivens = k.shadeGivens
	look.ColourPictures = true
	paper := draw.Square(draw.Point{}, k.side)
	square := paper.Inset(k.border * k.side)
	drawing := func(p *draw.Page) {
		if k.shadow != nil {
			offset := draw.Pt(shadowOffset*c.unit, 1.4*shadowOffset*c.unit)
			p.Fill(new(draw.Outline).RoundRect(paper.Moved(offset), k.radius*k.side), *k.shadow)
		}
		p.Fill(new(draw.Outline).RoundRect(paper, k.radius*k.side), c.light.Mixed(draw.White, 50))
		if k.boxColors != nil && section.Kind.Variant == sudoku.Classic {
			paintBoxes(p, look.Fit(square.Corner(), square.W, section.Kind), puzzle.Shape, k.boxColors)
		}
		look.Draw(p, square, puzzle, nil)
	}
	if !slices.ContainsFunc(look.Symbols.Pictures, func(p board.Picture) bool { return p.File != nil }) {
		canvas.Illustrate(centre, k.degrees, drawing)
		return
	}
	// A user's picture cannot be turned, so its card stands upright.
	var upright draw.Page
	drawing(&upright)
	place := draw.Transform{Scale: 1, Shift: centre}
	canvas.Unmirrored(draw.Square(centre, 0), func() { canvas.Paste(&upright, place) })
}

func paintBoxes(p *draw.Page, g board.Grid, shape *sudoku.Shape, colors []draw.Color) {
	for _, house := range shape.Houses() {
		if house.Kind == sudoku.Box {
			first := g.CellRect(house.Cells[0])
			last := g.CellRect(house.Cells[len(house.Cells)-1])
			p.Fill(new(draw.Outline).RoundRect(first.Union(last), g.Cell/5), colors[house.Index%len(colors)])
		}
	}
}

// drawSample shows a puzzle on a white square, as it is inside the book.
func drawSample(canvas *page.Canvas, c cover, slot content.Slot, paper draw.Rect) {
	const bordersInASide, smallMarksTint = 28, 60
	puzzle := canvas.Puzzles.Puzzle(slot)
	look := c.gridLook(slot.Own())
	canvas.FillRect(paper, draw.White)
	square := paper.Inset(paper.W / bordersInASide)
	cell := look.Fit(draw.Point{}, square.W, slot.Kind).Cell
	if look.SmallestType(slot.Kind, cell, false) >= c.Printer.MinType {
		look.Draw(canvas.Page, square, puzzle, nil)
		return
	}
	look.Marks = c.dark.Faded(smallMarksTint) // So small, they would blot the grid out.
	canvas.Illustrate(square.Centre(), 0, func(p *draw.Page) {
		look.Draw(p, draw.Square(draw.Point{}, square.W), puzzle, nil)
	})
}

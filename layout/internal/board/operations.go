package board

import (
	"slices"
	"strconv"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// The measures of a cage with an operation, as shares of the cell.
const (
	resultGap   = 0.07 // between its outline and its number
	resultDrop  = 0.1  // of a digit under that number
	insetWeight = 0.035
)

// operatorScale enlarges an operator, since at the size of its number a ÷ would blur into a +.
const operatorScale = 1.35

var operators = map[sudoku.MarkType]string{
	sudoku.Add: "+", sudoku.Subtract: "−", sudoku.Multiply: "×", sudoku.Divide: "÷",
}

// drawOperations outlines the cages with the grid's thick line. Where regions have that, they lie inside the cells.
func drawOperations(d *drawing, cages []sudoku.Mark) {
	g := d.grid
	hasRegions := d.puzzle.Shape.Regions() != nil
	inset, weight := Length(0), g.heavyCage()
	if hasRegions {
		inset, weight = d.insetCage()
	}
	var outlines draw.Outline
	for _, cage := range cages {
		for _, loop := range g.Around(cage.Cells, inset) {
			if hasRegions {
				outlines.Polygon(loop...)
			} else {
				g.addInnerSides(&outlines, loop)
			}
		}
		d.joinPieces(cage.Cells)
	}
	d.page.Stroke(&outlines, d.Ink, weight)
	if d.isAnswer {
		return
	}
	for _, cage := range cages {
		d.writeResult(cage, inset+weight/2+resultGap*g.Cell)
	}
}

func (g Grid) heavyCage() Length { return (1 + borderWeight) / 2 * g.Thick }

// insetCage gives the place and the weight of an outline that keeps clear of a region's.
func (d *drawing) insetCage() (inset, weight Length) {
	weight = d.weight(insetWeight)
	return borderWeight*d.grid.Thick/2 + 1.5*weight, weight
}

// addInnerSides leaves the grid's own edge to its border, which may be round. Each side reaches into its corners.
func (g Grid) addInnerSides(o *draw.Outline, loop []draw.Point) {
	inside := draw.Box(g.Origin.X, g.Origin.Y, Length(g.Width)*g.Cell, Length(g.Width)*g.Cell).Inset(g.Cell / 4)
	for i, from := range loop {
		to := loop[(i+1)%len(loop)]
		if !inside.Contains(draw.Square(from.Between(to, 0.5), 0)) {
			continue
		}
		beyond := g.heavyCage() / 2 / from.DistanceTo(to)
		ends := []draw.Point{from.Between(to, -beyond), to.Between(from, -beyond)}
		o.Polyline(g.within(ends, borderOverhang*g.Thick)...)
	}
}

// writeResult sets a cage's number in its first corner, or in its last where a killer's sum may stand in the first.
func (d *drawing) writeResult(cage sudoku.Mark, margin Length) {
	number, operator := strconv.Itoa(cage.Value), operators[cage.Type]
	if len(cage.Cells) == 1 {
		operator = ""
	}
	room := d.grid.CellRect(slices.Min(cage.Cells)).Inset(margin)
	t := d.labelType(resultShare)
	widthIn := func(t draw.Type) Length { return t.Width(number) + operatorScale*t.Width(operator) }
	t.Size = min(t.Size, max(t.Size*room.W/widthIn(t), d.MinType))
	at := room.Corner().Plus(0, t.CapHeight())
	if d.mayHave(sudoku.KillerCage) {
		room = d.grid.CellRect(slices.Max(cage.Cells)).Inset(margin)
		width := widthIn(t)
		at = draw.Pt(room.Right()-width, room.Bottom())
		label := draw.Box(at.X, at.Y-t.CapHeight(), width, t.CapHeight())
		d.page.FillRect(label.Inset(-resultGap*d.grid.Cell/2), draw.White) // The killer's dashes pass here.
	}
	// They are set one by one, so that a right-to-left book keeps their order.
	at.X += d.page.Write(t, at, draw.Left, number)
	d.page.Write(t.Sized(operatorScale*t.Size), at.Plus(0, (operatorScale-1)*t.CapHeight()/2), draw.Left, operator)
}

// joinPieces links the parts of a cage whose cells are not all side by side.
func (d *drawing) joinPieces(cells []int) {
	joined, rest := []int{cells[0]}, slices.Clone(cells[1:])
	for len(rest) > 0 {
		var from, next int
		least := 2 * d.grid.Width
		for _, own := range joined {
			for i, other := range rest {
				if down, across := d.grid.apart(own, other); down+across < least {
					from, next = own, i
					least = down + across
				}
			}
		}
		if least > 1 {
			d.drawJump(from, rest[next])
		}
		joined = append(joined, rest[next])
		rest = slices.Delete(rest, next, next+1)
	}
}

package generator

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// lineStyle is how the marks of a rule are drawn from cell to cell.
type lineStyle struct {
	mark     sudoku.MarkType
	shortest int
	lengths  []int // from which one is drawn for each line of a 9x9; a smaller grid's are shorter

	// canGoOn reports whether these digits can begin a line of this length.
	canGoOn func(digits []int, length, size int) bool
}

var (
	thermometers = lineStyle{sudoku.ThermoLine, 3, []int{3, 4, 5, 5, 6, 6, 7}, canRise}
	arrows       = lineStyle{sudoku.ArrowLine, 3, []int{3, 4, 4, 4, 5}, func(digits []int, length, _ int) bool {
		left := digits[0]
		for _, digit := range digits[1:] {
			left -= digit
		}
		return left >= length-len(digits)
	}}
	whispers = lineStyle{sudoku.WhisperLine, 3, []int{3, 4, 5, 6, 7, 8}, func(digits []int, _, size int) bool {
		last := len(digits) - 1
		return last == 0 || 2*max(digits[last]-digits[last-1], digits[last-1]-digits[last]) >= size
	}}
	renbans = lineStyle{sudoku.RenbanLine, 3, []int{3, 3, 4, 4, 5, 6}, func(digits []int, length, _ int) bool {
		last := len(digits) - 1
		return slices.Max(digits)-slices.Min(digits) < length && !slices.Contains(digits[:last], digits[last])
	}}
)

// These are the percentages of the cells that lines cover: where they are a puzzle's only rule, and beside another.
const (
	lineShare       = 56
	joinedLineShare = 38
)

// heading is a step to one of the eight cells around.
type heading struct{ down, right int }

// The level and upright headings come first.
var headings = [8]heading{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}

// lineDrawer lays lines on a full grid. They share no cell, cross no other, and never turn back sharply.
type lineDrawer struct {
	*maker
	style  lineStyle
	lineAt []int // for each cell, the number of its line from 1, or 0

	// These belong to the line that is being drawn.
	cells, digits []int
	length        int
}

func (style lineStyle) place(m *maker) {
	d := &lineDrawer{maker: m, style: style, lineAt: m.linesByCell()}
	share := lineShare
	if len(m.Kind.Variant.Rules()) > 1 {
		share = joinedLineShare
	}
	const mostTries = 40
	for covered, tries := 0, 0; 100*covered < share*len(m.solution) && tries < mostTries; tries++ {
		length := style.lengths[m.random.IntN(len(style.lengths))]
		length = max(length-(9-m.Kind.Size)/2, style.shortest)
		covered += d.drawLine(length)
	}
}

// linesByCell numbers the marks that are on the grid already.
func (m *maker) linesByCell() []int {
	lineAt := make([]int, len(m.solution))
	for i, mark := range m.puzzle.Marks {
		for _, cell := range mark.Cells {
			lineAt[cell] = i + 1
		}
	}
	return lineAt
}

// drawLine starts where the grid is emptiest, and settles for a shorter line if it must. It returns the length.
func (d *lineDrawer) drawLine(length int) int {
	const startsTried = 14
	starts := d.emptiestCells()
	for d.length = length; d.length >= d.style.shortest; d.length-- {
		for _, start := range starts[:min(startsTried, len(starts))] {
			if d.extend(start, heading{}) {
				d.addMark(d.style.mark, 0, d.cells...)
				d.cells, d.digits = nil, d.digits[:0]
				return d.length
			}
		}
	}
	return 0
}

// emptiestCells lists the free cells, those with the fewest lines near them first.
func (d *lineDrawer) emptiestCells() []int {
	size := d.Kind.Size
	crowding := make([]int, len(d.lineAt))
	for taken, line := range d.lineAt {
		for cell := 0; line != 0 && cell < len(crowding); cell++ {
			down, right := cell/size-taken/size, cell%size-taken%size
			crowding[cell] += max(0, 3-max(down, -down, right, -right))
		}
	}
	cells := slices.DeleteFunc(d.random.Perm(len(crowding)), func(cell int) bool { return d.lineAt[cell] != 0 })
	slices.SortStableFunc(cells, func(a, b int) int { return crowding[a] - crowding[b] })
	return cells
}

// extend adds a cell that was reached in a heading, and reports whether the line could be finished from there.
func (d *lineDrawer) extend(cell int, came heading) bool {
	d.cells = append(d.cells, cell)
	d.digits = append(d.digits, int(d.solution[cell]))
	d.lineAt[cell] = len(d.puzzle.Marks) + 1
	if d.style.canGoOn(d.digits, d.length, d.Kind.Size) && d.finish(cell, came) {
		return true
	}
	d.cells = d.cells[:len(d.cells)-1]
	d.digits = d.digits[:len(d.digits)-1]
	d.lineAt[cell] = 0
	return false
}

func (d *lineDrawer) finish(cell int, came heading) bool {
	if len(d.cells) == d.length {
		return sudoku.Mark{Type: d.style.mark, Cells: d.cells}.Holds(d.solution, d.Kind.Size)
	}
	// Level and upright steps are tried first, since a line of those is the easier to follow.
	turn := d.random.IntN(4)
	for i := range headings {
		next := headings[i/4*4+(i+turn)%4]
		isSharp := next.down*came.down+next.right*came.right < 0
		if to, canStep := d.step(cell, next); canStep && !isSharp && d.extend(to, next) {
			return true
		}
	}
	return false
}

// canRise reports whether the digits rise, and leave room for the rest of a thermometer.
func canRise(digits []int, length, size int) bool {
	last := len(digits) - 1
	rises := last == 0 || digits[last] > digits[last-1]
	return rises && digits[last]+length-len(digits) <= size
}

// step gives the free cell in a heading. A slanting step may not pass between two cells of one line.
func (d *lineDrawer) step(cell int, to heading) (next int, canStep bool) {
	size := d.Kind.Size
	row, column := cell/size+to.down, cell%size+to.right
	if min(row, column) < 0 || max(row, column) >= size {
		return 0, false
	}
	next = row*size + column
	beside, under := d.lineAt[cell+to.right], d.lineAt[cell+to.down*size]
	crosses := to.down != 0 && to.right != 0 && beside != 0 && beside == under
	return next, d.lineAt[next] == 0 && !crosses
}

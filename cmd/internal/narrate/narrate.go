// Package narrate puts solving steps into the words of a teacher: where to look, why, and what follows.
//
// The command "solve --steps" prints [Legend] once, and then the lines that [Steps] makes of what solver.Steps returns.
// The text is English only. A new technique needs a row in the table reasons, and a new mark one in markWordings.
package narrate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Legend explains the names that the steps use.
const Legend = "r4c7 is the cell in row 4, column 7. Boxes are counted as you read, from the top left."

// step is a step with the shape of its puzzle, which is needed to name cells and houses.
type step struct {
	sudoku.Step
	shape  *sudoku.Shape
	filled sudoku.Grid // before the step
}

// Steps words each step of a puzzle's solution: its technique and rating, its reason, and what follows.
func Steps(p sudoku.Puzzle, steps []sudoku.Step) (lines []string) {
	filled := slices.Clone(p.Givens)
	for _, s := range steps {
		told := step{s, p.Shape, filled}
		reason := reasons[s.Technique](told)
		lines = append(lines, fmt.Sprintf("%s (%s). %s %s", title(s.Technique), s.Rating, reason, told.conclusion()))
		for _, placed := range s.Place {
			filled[placed.Cell] = uint8(placed.Digit)
		}
	}
	return lines
}

// titleSpelling turns a technique's name into the way that solvers write it.
var titleSpelling = strings.NewReplacer(
	"xyz-", "XYZ-",
	"xy-", "XY-",
	"xv-", "XV ",
	"x-", "X-",
	"y-cycle", "Y-cycle",
	"bug", "BUG",
	"innie-outie", "innie or outie",
	"-", " ",
)

func title(technique sudoku.Technique) string {
	name := titleSpelling.Replace(string(technique))
	return strings.ToUpper(name[:1]) + name[1:]
}

// list joins items as a sentence does: "a, b and c".
func list(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// each gives the name of each item.
func each[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return names
}

func (s step) cell(cell int) string {
	width := s.shape.Width()
	return fmt.Sprintf("r%dc%d", cell/width+1, cell%width+1)
}

func (s step) cells(cells []int) string { return list(each(cells, s.cell), "and") }

func digit(d int) string { return string(".123456789ABCDEFGHIJKLMNOP"[d]) }

// digits names the digits of the step's pattern.
func (s step) digits() string { return list(each(s.Digits, digit), "and") }

func (s step) house(index int) string {
	house := s.shape.Houses()[index]
	severalGrids := s.shape.Width() != s.shape.Kind().Size
	switch {
	case house.Kind == sudoku.Diagonal && !severalGrids:
		return []string{"the falling diagonal", "the rising diagonal"}[house.Index]
	case house.Kind == sudoku.Region || house.Kind == sudoku.Window || severalGrids:
		// A reader could not count these, so they are named by a cell.
		return fmt.Sprintf("the %s that starts at %s", house.Kind, s.cell(house.Cells[0]))
	default:
		return fmt.Sprint(house.Kind, " ", house.Index+1)
	}
}

func (s step) houses(indexes []int) string { return list(each(indexes, s.house), "and") }

// conclusion says which digit the step places, or else which candidates it removes.
func (s step) conclusion() string {
	if len(s.Place) > 0 {
		return fmt.Sprintf("So %s is %s.", s.cell(s.Place[0].Cell), digit(s.Place[0].Digit))
	}
	// Cells that lose the same digits are named together.
	lost := map[int][]int{}
	var cells []int
	for _, gone := range s.Remove {
		if lost[gone.Cell] == nil {
			cells = append(cells, gone.Cell)
		}
		lost[gone.Cell] = append(lost[gone.Cell], gone.Digit)
	}
	var clauses []string
	for len(cells) > 0 {
		digits := lost[cells[0]]
		var alike, others []int
		for _, cell := range cells {
			if slices.Equal(lost[cell], digits) {
				alike = append(alike, cell)
			} else {
				others = append(others, cell)
			}
		}
		names := slices.Compact(each(digits, digit))
		clauses = append(clauses, s.cells(alike)+" cannot be "+list(names, "or"))
		cells = others
	}
	return "So " + strings.Join(clauses, "; ") + "."
}

func (s step) link(l sudoku.Link) string {
	if l.On {
		return s.cell(l.Cell) + " is " + digit(l.Digit)
	}
	return s.cell(l.Cell) + " is not " + digit(l.Digit)
}

// branch follows one chain from its assumption.
func (s step) branch(links []sudoku.Link) string {
	if len(links) == 1 {
		return "Suppose that " + s.link(links[0]) + "."
	}
	return "If " + s.link(links[0]) + ", then " + strings.Join(each(links[1:], s.link), ", ") + "."
}

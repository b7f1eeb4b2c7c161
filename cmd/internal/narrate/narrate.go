// Package narrate puts solving steps into the words of a teacher: where to look, why, and what follows.
package narrate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Legend explains the names that the steps use.
const Legend = "r4c7 is the cell in row 4, column 7. Boxes are counted as you read, from the top left."

// step is a step in its puzzle.
type step struct {
	sudoku.Step
	shape *sudoku.Shape
}

// Step words one step.
func Step(shape *sudoku.Shape, s sudoku.Step) string {
	told := step{s, shape}
	return fmt.Sprintf("%s (%s). %s %s", title(s.Technique), s.Rating, reasons[s.Technique](told), told.conclusion())
}

func title(technique sudoku.Technique) string {
	name := strings.NewReplacer(
		"xyz-", "XYZ-", "xy-", "XY-", "x-", "X-", "y-cycle", "Y-cycle", "bug", "BUG", "innie-outie", "innie or outie", "-", " ",
	).Replace(string(technique))
	return strings.ToUpper(name[:1]) + name[1:]
}

func list(items []string, conjunction string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
	}
	return strings.Join(items, "")
}

func each[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return names
}

func (s step) cell(cell int) string {
	return fmt.Sprintf("r%dc%d", cell/s.shape.Width()+1, cell%s.shape.Width()+1)
}

func (s step) cells(cells []int) string { return list(each(cells, s.cell), "and") }

func digit(d int) string { return string(".123456789ABCDEFGHIJKLMNOP"[d]) }

func (s step) digits(conjunction string) string { return list(each(s.Digits, digit), conjunction) }

func (s step) house(index int) string {
	switch house := s.shape.Houses()[index]; {
	case house.Kind == sudoku.Diagonal:
		return []string{"the falling diagonal", "the rising diagonal"}[house.Index]
	case house.Kind == sudoku.Region || house.Kind == sudoku.Window || s.shape.Width() != s.shape.Kind().Size:
		return fmt.Sprintf("the %s that starts at %s", house.Kind, s.cell(house.Cells[0]))
	default:
		return fmt.Sprint(house.Kind, " ", house.Index+1)
	}
}

func (s step) houses(indexes []int) string { return list(each(indexes, s.house), "and") }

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
		digits, alike := lost[cells[0]], []int(nil)
		cells = slices.DeleteFunc(cells, func(cell int) bool {
			if slices.Equal(lost[cell], digits) {
				alike = append(alike, cell)
			}
			return slices.Equal(lost[cell], digits)
		})
		clauses = append(clauses, s.cells(alike)+" cannot be "+list(each(slices.Compact(slices.Clone(digits)), digit), "or"))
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

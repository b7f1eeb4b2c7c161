package teach

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// mostFormulas is the number of an example's marks that are spelt out.
const mostFormulas = 3

// Remark says what the example shows: of its ringed cells, or of its marks.
func (e Example) Remark(w words.Words, symbols board.Symbols) string {
	if symbols.HasDrawings() && e.Around > 0 {
		return "" // The phrase names what is in a cell, and a drawing cannot stand in a line of text.
	}
	ringed := e.digitsIn(e.Ringed)
	return w.Say(e.Says,
		"sum", asFormula(w, addition(ringed)),
		"list", asFormula(w, e.list(symbols)),
		"size", e.Puzzle.Shape.Kind().Size,
		"digit", symbols.Labels[max(e.Solution[e.Around], 1)-1],
		"a", asFormula(w, e.digitsOn(sudoku.Odd)),
		"b", asFormula(w, e.digitsOn(sudoku.Even)))
}

// asFormula keeps each term of a list on one line, and keeps it from being reversed in a right-to-left book.
func asFormula(w words.Words, text string) string {
	const leftToRightMark = "\u200e"
	text = strings.ReplaceAll(text, " ", "\u00a0")
	text = strings.ReplaceAll(text, ";\u00a0", "; ")
	if w.IsRightToLeft() {
		return leftToRightMark + strings.ReplaceAll(text, "; ", "; "+leftToRightMark) + leftToRightMark
	}
	return text
}

// formulas show how the digits on a mark obey it.
var formulas = map[sudoku.MarkType]func(digits []int) string{
	sudoku.WhiteDot:    difference,
	sudoku.BlackDot:    quotient,
	sudoku.SumTen:      addition,
	sudoku.SumFive:     addition,
	sudoku.Less:        rising,
	sudoku.ThermoLine:  rising,
	sudoku.ArrowLine:   func(digits []int) string { return addition(digits[1:]) },
	sudoku.WhisperLine: func(digits []int) string { return difference(digits[:2]) },
	sudoku.RenbanLine:  func(digits []int) string { return joined(slices.Sorted(slices.Values(digits)), ", ") },
	sudoku.Add:         addition,
	sudoku.Subtract:    difference,
	sudoku.Multiply:    product,
	sudoku.Divide:      quotient,
}

// list has the formulas of the first few marks, or else the digits that are kept out of the ringed cells.
func (e Example) list(symbols board.Symbols) string {
	if len(e.Ringed) > 0 {
		return strings.Join(e.barredLabels(symbols), ", ")
	}
	var first, further []string // The first mark of each type goes before the others.
	seen := map[sudoku.MarkType]bool{}
	for _, m := range e.Puzzle.Marks {
		if formulas[m.Type] == nil || len(m.Cells) == 1 {
			continue
		}
		formula := formulas[m.Type](e.digitsIn(m.Cells))
		switch {
		case slices.Contains(first, formula) || slices.Contains(further, formula):
		case seen[m.Type]:
			further = append(further, formula)
		default:
			first = append(first, formula)
		}
		seen[m.Type] = true
	}
	all := slices.Concat(first, further)
	return strings.Join(all[:min(len(all), mostFormulas)], "; ")
}

// barredLabels would break a rule between the first ringed cell and the cell that the rings are around.
func (e Example) barredLabels(symbols board.Symbols) (labels []string) {
	size := e.Puzzle.Shape.Kind().Size
	grid := slices.Clone(e.Solution)
	isBroken := func(m sudoku.Mark) bool { return slices.Contains(m.Cells, e.Around) && !m.Holds(grid, size) }
	for digit := 1; digit <= size; digit++ {
		grid[e.Ringed[0]] = uint8(digit)
		if slices.ContainsFunc(e.Puzzle.Shape.Constraints(), isBroken) {
			labels = append(labels, symbols.Labels[digit-1])
		}
	}
	return labels
}

func (e Example) digitsOn(t sudoku.MarkType) string {
	var digits []int
	for _, m := range e.Puzzle.Marks {
		if m.Type == t {
			digits = append(digits, e.digitsIn(m.Cells)...)
		}
	}
	return joined(digits, ", ")
}

func (e Example) digitsIn(cells []int) (digits []int) {
	for _, cell := range cells {
		digits = append(digits, int(e.Solution[cell]))
	}
	return digits
}

func joined(digits []int, sign string) string {
	var terms []string
	for _, digit := range digits {
		terms = append(terms, strconv.Itoa(digit))
	}
	return strings.Join(terms, sign)
}

func equation(digits []int, sign string, result int) string {
	return joined(digits, sign) + " = " + strconv.Itoa(result)
}

func rising(digits []int) string { return joined(digits, " < ") }

func addition(digits []int) string {
	total := 0
	for _, digit := range digits {
		total += digit
	}
	return equation(digits, " + ", total)
}

func product(digits []int) string {
	total := 1
	for _, digit := range digits {
		total *= digit
	}
	return equation(digits, " × ", total)
}

func difference(digits []int) string {
	larger, smaller := slices.Max(digits), slices.Min(digits)
	return equation([]int{larger, smaller}, " − ", larger-smaller)
}

func quotient(digits []int) string {
	larger, smaller := slices.Max(digits), slices.Min(digits)
	return equation([]int{larger, smaller}, " ÷ ", larger/smaller)
}

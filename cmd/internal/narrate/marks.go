package narrate

import (
	"fmt"
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file words the techniques that rest on a mark, or on the lack of one.

// markWording is how one type of mark is spoken of.
type markWording struct {
	name func(step) string // finds it on the page
	rule func(step) string // a sentence that says what it asks
}

var markWordings = map[sudoku.MarkType]markWording{
	sudoku.Odd:         {says("a circle"), says("A cell with a circle holds an odd digit.")},
	sudoku.Even:        {says("a square"), says("A cell with a square holds an even digit.")},
	sudoku.WhiteDot:    {between("white dot"), says("Its two digits differ by 1.")},
	sudoku.BlackDot:    {between("black dot"), says("One of its two digits is twice the other.")},
	sudoku.SumTen:      {between("X"), says("Its two digits add up to 10.")},
	sudoku.SumFive:     {between("V"), says("Its two digits add up to 5.")},
	sudoku.Less:        {between("sign"), signRule},
	sudoku.ThermoLine:  {along("thermometer"), says("Its digits rise from the bulb.")},
	sudoku.ArrowLine:   {along("arrow"), says("The digits along it add up to the one in its circle.")},
	sudoku.WhisperLine: {along("whisper line"), whisperRule},
	sudoku.RenbanLine:  {along("renban line"), says("It holds a run of digits in any order, none twice.")},
	sudoku.SandwichSum: {outside, sandwichRule},
	sudoku.Skyline:     {outside, skylineRule},
	sudoku.Add:         {cage, sumRule},
	sudoku.Subtract:    {cage, withValue("Its two digits differ by %d.")},
	sudoku.Multiply:    {cage, withValue("Its digits multiply to %d.")},
	sudoku.Divide:      {cage, withValue("One of its two digits is %d times the other.")},

	sudoku.KnightApart:    {pair, says("Cells a knight's move apart hold different digits.")},
	sudoku.KingApart:      {pair, says("Cells that touch at a corner hold different digits.")},
	sudoku.NotConsecutive: {pair, notConsecutiveRule},
	sudoku.NoDot: {
		pair, says("Neighbours with no dot between them do not differ by 1, and neither is twice the other."),
	},
	sudoku.NoXV: {pair, says("Neighbours with no X or V between them add up to neither 10 nor 5.")},
}

func says(text string) func(step) string { return func(step) string { return text } }

func withValue(format string) func(step) string {
	return func(s step) string { return fmt.Sprintf(format, s.Mark.Value) }
}

func pair(s step) string { return s.cells(s.Mark.Cells) }

func cage(s step) string { return "the cage of " + s.cells(s.Mark.Cells) }

func between(name string) func(step) string {
	return func(s step) string { return fmt.Sprintf("the %s between %s", name, s.cells(s.Mark.Cells)) }
}

func along(name string) func(step) string {
	return func(s step) string {
		cells := s.Mark.Cells
		return fmt.Sprintf("the %s from %s to %s", name, s.cell(cells[0]), s.cell(cells[len(cells)-1]))
	}
}

// outside names a number by the side on which it stands, since the other end of its line may have one too.
func outside(s step) string {
	first, second := s.Mark.Cells[0], s.Mark.Cells[1]
	width := s.shape.Width()
	sides := map[int]string{1: "to the left of", -1: "to the right of", width: "above", -width: "below"}
	return fmt.Sprintf("the %d %s %s", s.Mark.Value, sides[second-first], s.cell(first))
}

func signRule(s step) string {
	return fmt.Sprintf("It says that %s is the smaller.", s.cell(s.Mark.Cells[0]))
}

func whisperRule(s step) string {
	return fmt.Sprintf("Neighbours on it differ by %d or more.", (s.shape.Kind().Size+1)/2)
}

func sandwichRule(s step) string {
	if s.Mark.Value == 0 {
		return fmt.Sprintf("In that line, the 1 and the %d stand side by side.", s.shape.Kind().Size)
	}
	return fmt.Sprintf("In that line, the digits between the 1 and the %d add up to %d.",
		s.shape.Kind().Size, s.Mark.Value)
}

func skylineRule(s step) string {
	if s.Mark.Value == 1 {
		return "From there only the first digit can be seen, so it is the highest."
	}
	return fmt.Sprintf("From there %d digits can be seen, each higher than all before it.", s.Mark.Value)
}

func sumRule(s step) string {
	if len(s.Mark.Cells) == 1 {
		return fmt.Sprintf("A cage of one cell holds its number, which is %d.", s.Mark.Value)
	}
	return fmt.Sprintf("Its digits add up to %d.", s.Mark.Value)
}

func notConsecutiveRule(s step) string {
	if slices.Contains(s.shape.Kind().Variant.MarkTypes(), sudoku.WhiteDot) {
		return "Neighbours with no mark between them do not differ by 1."
	}
	return "Side-by-side cells do not differ by 1."
}

func (s step) markName() string { return markWordings[s.Mark.Type].name(s) }

func (s step) markRule() string { return markWordings[s.Mark.Type].rule(s) }

func (s step) lookAtMark() string { return fmt.Sprintf("Look at %s. %s", s.markName(), s.markRule()) }

// filledSoFar is a sentence with the digits that the step's cells hold already. It starts with a space, or is empty.
func (s step) filledSoFar() string {
	var facts []string
	for _, cell := range s.Cells {
		fact := s.cell(cell) + " is " + digit(int(s.filled[cell]))
		if s.filled[cell] != 0 && !slices.Contains(facts, fact) {
			facts = append(facts, fact)
		}
	}
	if facts == nil {
		return ""
	}
	return " Here " + list(facts, "and") + "."
}

// fromMark is for what follows from a mark and its filled digits alone.
func fromMark(s step) string { return s.lookAtMark() + s.filledSoFar() }

func fromCandidates(s step) string {
	return fmt.Sprintf("%s Try the candidates of %s together: some fit no way of keeping that rule.",
		fromMark(s), s.cellsOfMark())
}

// cellsOfMark names the cells only where the step judges just a part of its mark.
func (s step) cellsOfMark() string {
	if len(s.Cells) == len(s.Mark.Cells) {
		return "those cells"
	}
	return s.cells(s.Cells)
}

func parity(s step) string { return fmt.Sprintf("Look at %s. %s", s.cells(s.Cells), s.markRule()) }

func parityCount(s step) string {
	return fmt.Sprintf("Look at %s. Of the %s digits it lacks just %s, and has as many empty cells with %s: %s.",
		s.house(s.Houses[0]), s.Mark.Type, s.digits(), s.markName(), s.cells(s.Cells))
}

func aroundFilled(s step) string {
	return fmt.Sprintf("Look at the %s in %s. %s", s.digits(), s.cell(s.Cells[0]), s.markRule())
}

func sandwichCrusts(s step) string {
	return fmt.Sprintf("%s Look for the places of the 1 and the %d that allow this.", fromMark(s), s.shape.Kind().Size)
}

func skylineEdge(s step) string {
	switch s.Mark.Value {
	case 1:
		return s.lookAtMark()
	case s.shape.Kind().Size:
		return s.lookAtMark() + " That is all of them, so they stand in rising order."
	}
	return s.lookAtMark() + " A high digit too near the number would hide too many."
}

func markSingle(s step) string {
	place := "is part of"
	switch {
	case s.Mark.Type == sudoku.Odd || s.Mark.Type == sudoku.Even:
		place = "has"
	case s.Mark.Type.IsOutside():
		place = "is in line with"
	}
	return fmt.Sprintf("Look at %s, which %s %s. Every digit but one is ruled out there.",
		s.cell(s.Cells[0]), place, s.markName())
}

// markPointing may draw on several rules of a joined kind, so it states each that holds between unmarked cells.
func markPointing(s step) string {
	text := fmt.Sprintf("Look for the %s in %s. It can go only in %s.", s.digits(), s.house(s.Houses[0]),
		list(each(s.Cells, s.cell), "or"))
	for _, markType := range s.shape.Kind().Variant.MarkTypes() {
		if !markType.IsDrawn() {
			text += " " + markWordings[markType].rule(s)
		}
	}
	return text + " A candidate that would rule out all those places is wrong."
}

func markLock(s step) string {
	return fmt.Sprintf("%s Every way of filling it that still fits uses the %s, in %s. "+
		"That rules it out for a cell that sees each such place.",
		s.lookAtMark(), s.digits(), list(each(s.Cells, s.cell), "or"))
}

package narrate

import (
	"fmt"
	"strings"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// reasons say, for each technique, where to look and why.
var reasons = map[sudoku.Technique]func(step) string{
	"last-cell":            lastCell,
	"hidden-single":        hiddenSingle,
	"naked-single":         nakedSingle,
	"pointing":             lockedCandidates,
	"claiming":             lockedCandidates,
	"direct-pointing":      lockedCandidates,
	"direct-claiming":      lockedCandidates,
	"naked-pair":           nakedSet,
	"naked-triple":         nakedSet,
	"naked-quad":           nakedSet,
	"hidden-pair":          hiddenSet,
	"hidden-triple":        hiddenSet,
	"hidden-quad":          hiddenSet,
	"direct-hidden-pair":   hiddenSet,
	"direct-hidden-triple": hiddenSet,
	"x-wing":               fish,
	"swordfish":            fish,
	"jellyfish":            fish,
	"xy-wing":              wing,
	"xyz-wing":             wing,
	"unique-rectangle":     uniqueLoop,
	"unique-loop":          uniqueLoop,
	"bug":                  bivalueUniversalGrave,
	"aligned-pair":         alignedExclusion,
	"aligned-triple":       alignedExclusion,
	"x-cycle":              cycle,
	"y-cycle":              cycle,
	"mixed-cycle":          cycle,
	"x-chain":              forcingChain,
	"forcing-chain":        forcingChain,
	"nishio":               branches,
	"multiple-chains":      branches,
	"dynamic-chains":       branches,

	"cage-remainder":       cageRemainder,
	"cage-combination":     cageCombination,
	"cage-fit":             cageFit,
	"cage-lock":            cageLock,
	"innie-outie":          inniesAndOuties,
	"wide-innie-outie":     inniesAndOuties,
	"innie-outie-set":      inniesAndOuties,
	"wide-innie-outie-set": inniesAndOuties,

	"parity":           parity,
	"parity-count":     parityCount,
	"sandwich-crusts":  sandwichCrusts,
	"skyline-edge":     skylineEdge,
	"mark-single":      markSingle,
	"mark-pointing":    markPointing,
	"mark-lock":        markLock,
	"knight-move":      aroundFilled,
	"king-move":        aroundFilled,
	"neighbour-rule":   aroundFilled,
	"dot-partner":      fromMark,
	"xv-partner":       fromMark,
	"sign-limit":       fromMark,
	"thermo-range":     fromMark,
	"arrow-sum":        fromMark,
	"whisper-gap":      fromMark,
	"renban-range":     fromMark,
	"cage-arithmetic":  fromMark,
	"sandwich-filling": fromMark,
	"skyline-count":    fromMark,
	"dot-fit":          fromCandidates,
	"xv-fit":           fromCandidates,
	"neighbour-fit":    fromCandidates,
	"sign-chain":       fromCandidates,
	"thermo-fit":       fromCandidates,
	"arrow-fit":        fromCandidates,
	"whisper-fit":      fromCandidates,
	"renban-fit":       fromCandidates,
	"arithmetic-fit":   fromCandidates,
	"sandwich-fit":     fromCandidates,
	"skyline-fit":      fromCandidates,
	"sandwich-line":    fromCandidates,
	"skyline-line":     fromCandidates,
}

func lastCell(s step) string {
	return fmt.Sprintf("Look at %s. It has one empty cell, and lacks only the %s.",
		s.house(s.Houses[0]), digit(s.Place[0].Digit))
}

func hiddenSingle(s step) string {
	return fmt.Sprintf("Look for the %s in %s. Every other cell there is filled, or cannot take it.",
		digit(s.Place[0].Digit), s.house(s.Houses[0]))
}

func nakedSingle(s step) string {
	return fmt.Sprintf("Look at %s. Every digit but one is ruled out there.", s.cell(s.Place[0].Cell))
}

func lockedCandidates(s step) string {
	crossing := s.Houses[1]
	text := fmt.Sprintf("Look for the %s in %s. ", s.digits(), s.house(s.Houses[0]))
	text += fmt.Sprintf("It can go only in %s, which all lie in %s, so it is nowhere else in that %s.",
		s.cells(s.Cells), s.house(crossing), s.shape.Houses()[crossing].Kind)
	if len(s.Place) > 0 {
		text += fmt.Sprintf(" That leaves it one place in %s.", s.house(s.Houses[2]))
	}
	return text
}

func nakedSet(s step) string {
	return fmt.Sprintf("Look at %s. There, %s can hold only %s, and use those digits up between them.",
		s.house(s.Houses[0]), s.cells(s.Cells), s.digits())
}

func hiddenSet(s step) string {
	text := fmt.Sprintf("Look at %s. There, %s fit only in %s, and so fill those cells.",
		s.house(s.Houses[0]), s.digits(), s.cells(s.Cells))
	if len(s.Place) > 0 {
		text += fmt.Sprintf(" That leaves the %s one place.", digit(s.Place[0].Digit))
	}
	return text
}

// fish takes the first half of the step's houses as the lines to look in, and the rest as those that cross them.
func fish(s step) string {
	half := len(s.Houses) / 2
	return fmt.Sprintf("Look for the %s in %s. "+
		"All its places there lie in %s, which therefore get their %[1]s from those lines and from no other.",
		s.digits(), s.houses(s.Houses[:half]), s.houses(s.Houses[half:]))
}

// wing takes the step's first cell as the pivot.
func wing(s step) string {
	holders := s.Cells[1:]
	if s.Technique == "xyz-wing" {
		holders = s.Cells
	}
	text := fmt.Sprintf("Look at %s, which sees %s. The three have only %s between them. ",
		s.cell(s.Cells[0]), s.cells(s.Cells[1:]), s.digits())
	text += fmt.Sprintf("Whatever the first holds, one of %s is %s, which rules it out for a cell that sees them all.",
		s.cells(holders), digit(s.Remove[0].Digit))
	return text
}

func uniqueLoop(s step) string {
	text := fmt.Sprintf("Look at %s. If they held only %s, the two digits could be swapped for a second solution. "+
		"One of them holds something else.",
		s.cells(s.Cells), s.digits())
	switch {
	case len(s.Helpers) > 0:
		text += fmt.Sprintf(" In %s, that cell makes a set with %s.", s.house(s.Houses[0]), s.cells(s.Helpers))
	case len(s.Houses) > 0:
		text += fmt.Sprintf(" Its partner in %s holds the digit of the pair that has no other place there.",
			s.house(s.Houses[0]))
	}
	return text
}

func bivalueUniversalGrave(s step) string {
	return fmt.Sprintf("Look at %s. "+
		"Without the %s there, every empty cell would have two candidates and every digit two places, "+
		"and such a grid never has just one solution. One of those extra candidates is true.",
		s.cells(s.Cells), s.digits())
}

func alignedExclusion(s step) string {
	return fmt.Sprintf("List the ways to fill %s. Drop each that repeats a digit, or that leaves nothing for %s. "+
		"Some candidates are in none of the rest.",
		s.cells(s.Cells), list(each(s.Helpers, s.cell), "or"))
}

func cycle(s step) string {
	return s.branch(s.Chains[0]) +
		" The chain is a ring, which holds in both directions: of each two neighbours on it, one is true."
}

func forcingChain(s step) string {
	return s.branch(s.Chains[0]) + " That contradicts itself."
}

// branches words several chains, which either start alike and disagree, or start differently and agree.
func branches(s step) string {
	chains := strings.Join(each(s.Chains, s.branch), " ")
	if s.Chains[0][0] == s.Chains[1][0] {
		return chains + " Both cannot be, so the start is wrong."
	}
	return chains + " One of these starts must hold, and all lead to the same end."
}

func cageRemainder(s step) string {
	return fmt.Sprintf("Look at the cage of %s. Its other cells are filled, and leave %d of its sum.",
		s.cell(s.Cells[0]), s.Sum)
}

func lookAtCage(s step) string {
	return fmt.Sprintf("Look at the cage in which %s must add up to %d.", s.cells(s.Cells), s.Sum)
}

func cageCombination(s step) string {
	return fmt.Sprintf("%s Different digits can do that only with %s.", lookAtCage(s), s.digits())
}

func cageFit(s step) string {
	return lookAtCage(s) + " Try each combination against the candidates of those cells: some digits fit none."
}

func cageLock(s step) string {
	return fmt.Sprintf("%s Every combination that still fits has a %s, which must go in one of those cells.",
		lookAtCage(s), s.digits())
}

func inniesAndOuties(s step) string {
	size := s.shape.Kind().Size
	houseSum := size * (size + 1) / 2
	return fmt.Sprintf("The digits of %s add up to %d. "+
		"Set that against the sums of the cages there, and what is left over, %s, must make %d.",
		s.houses(s.Houses), len(s.Houses)*houseSum, s.cells(s.Cells), s.Sum)
}

package narrate

import (
	"fmt"
	"strings"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// reasons say, for each technique, where to look and why.
var reasons = map[sudoku.Technique]func(step) string{
	"last-cell": func(s step) string {
		return fmt.Sprintf("Look at %s. It has one empty cell, and lacks only the %s.", s.house(s.Houses[0]), digit(s.Place[0].Digit))
	},
	"hidden-single": func(s step) string {
		return fmt.Sprintf("Look for the %s in %s. Every other cell there is filled, or cannot take it.", digit(s.Place[0].Digit), s.house(s.Houses[0]))
	},
	"naked-single": func(s step) string {
		return fmt.Sprintf("Look at %s. Every digit but one is ruled out there.", s.cell(s.Place[0].Cell))
	},
	"pointing": locked, "claiming": locked, "direct-pointing": locked, "direct-claiming": locked,
	"naked-pair": nakedSet, "naked-triple": nakedSet, "naked-quad": nakedSet,
	"hidden-pair": hiddenSet, "hidden-triple": hiddenSet, "hidden-quad": hiddenSet,
	"direct-hidden-pair": hiddenSet, "direct-hidden-triple": hiddenSet,
	"x-wing": fish, "swordfish": fish, "jellyfish": fish,
	"xy-wing": wing, "xyz-wing": wing,
	"unique-rectangle": uniqueLoop, "unique-loop": uniqueLoop,
	"bug": func(s step) string {
		return fmt.Sprintf("Look at %s. Without the %s there, every empty cell would have two candidates and every digit two places, "+
			"and such a grid never has just one solution. One of those extra candidates is true.", s.cells(s.Cells), s.digits("and"))
	},
	"aligned-pair": aligned, "aligned-triple": aligned,
	"x-cycle": cycle, "y-cycle": cycle, "mixed-cycle": cycle,
	"x-chain": forcingChain, "forcing-chain": forcingChain,
	"nishio": branches, "multiple-chains": branches, "dynamic-chains": branches,

	"cage-remainder": func(s step) string {
		return fmt.Sprintf("Look at the cage of %s. Its other cells are filled, and leave %d of its sum.", s.cell(s.Cells[0]), s.Sum)
	},
	"cage-combination": cage("Different digits can do that only with %s."),
	"cage-fit":         cage("Try each combination against the candidates of those cells: some digits fit none.%.0s"),
	"cage-lock":        cage("Every combination that still fits has a %s, which must go in one of those cells."),
	"innie-outie":      innies, "wide-innie-outie": innies, "innie-outie-set": innies, "wide-innie-outie-set": innies,
}

func locked(s step) string {
	text := fmt.Sprintf("Look for the %s in %s. It can go only in %s, which all lie in %s, so it is nowhere else in that %s.",
		s.digits(""), s.house(s.Houses[0]), s.cells(s.Cells), s.house(s.Houses[1]), s.shape.Houses()[s.Houses[1]].Kind)
	if len(s.Place) > 0 {
		text += fmt.Sprintf(" That leaves it one place in %s.", s.house(s.Houses[2]))
	}
	return text
}

func nakedSet(s step) string {
	return fmt.Sprintf("Look at %s. There, %s can hold only %s, and use those digits up between them.", s.house(s.Houses[0]), s.cells(s.Cells), s.digits("and"))
}

func hiddenSet(s step) string {
	text := fmt.Sprintf("Look at %s. There, %s fit only in %s, and so fill those cells.", s.house(s.Houses[0]), s.digits("and"), s.cells(s.Cells))
	if len(s.Place) > 0 {
		text += fmt.Sprintf(" That leaves the %s one place.", digit(s.Place[0].Digit))
	}
	return text
}

func fish(s step) string {
	half := len(s.Houses) / 2
	return fmt.Sprintf("Look for the %s in %s. All its places there lie in %s, which therefore get their %[1]s from those lines and from no other.",
		s.digits(""), s.houses(s.Houses[:half]), s.houses(s.Houses[half:]))
}

func wing(s step) string {
	holders := s.Cells[1:]
	if s.Technique == "xyz-wing" {
		holders = s.Cells
	}
	return fmt.Sprintf("Look at %s, which sees %s. The three have only %s between them. Whatever the first holds, one of %s is %s, which rules it out for a cell that sees them all.",
		s.cell(s.Cells[0]), s.cells(s.Cells[1:]), s.digits("and"), s.cells(holders), digit(s.Remove[0].Digit))
}

func uniqueLoop(s step) string {
	text := fmt.Sprintf("Look at %s. If they held only %s, the two digits could be swapped for a second solution. One of them holds something else.",
		s.cells(s.Cells), s.digits("and"))
	switch {
	case len(s.Helpers) > 0:
		text += fmt.Sprintf(" In %s, that cell makes a set with %s.", s.house(s.Houses[0]), s.cells(s.Helpers))
	case len(s.Houses) > 0:
		text += fmt.Sprintf(" Its partner in %s holds the digit of the pair that has no other place there.", s.house(s.Houses[0]))
	}
	return text
}

func aligned(s step) string {
	return fmt.Sprintf("List the ways to fill %s. Drop each that repeats a digit, or that leaves nothing for %s. Some candidates are in none of the rest.",
		s.cells(s.Cells), list(each(s.Helpers, s.cell), "or"))
}

func cycle(s step) string {
	return s.branch(s.Chains[0]) + " The chain is a ring, which holds in both directions: of each two neighbours on it, one is true."
}

func forcingChain(s step) string { return s.branch(s.Chains[0]) + " That contradicts itself." }

func branches(s step) string {
	ending := " One of these starts must hold, and all lead to the same end."
	if s.Chains[0][0] == s.Chains[1][0] {
		ending = " Both cannot be, so the start is wrong."
	}
	return strings.Join(each(s.Chains, s.branch), " ") + ending
}

func cage(why string) func(step) string {
	return func(s step) string {
		return fmt.Sprintf("Look at the cage in which %s must add up to %d. "+why, s.cells(s.Cells), s.Sum, s.digits("and"))
	}
}

func innies(s step) string {
	size := s.shape.Kind().Size
	return fmt.Sprintf("The digits of %s add up to %d. Set that against the sums of the cages there, and what is left over, %s, must make %d.",
		s.houses(s.Houses), len(s.Houses)*size*(size+1)/2, s.cells(s.Cells), s.Sum)
}

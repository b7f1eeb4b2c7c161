package main

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// hintPattern reports whether a step cites what its name says. That its conclusion follows is proved apart.
type hintPattern func(p hintPosition, step hintStep) bool

var hintPatterns = map[sudoku.Technique]hintPattern{
	"last-cell":            isLastCell,
	"hidden-single":        isHiddenSet(1),
	"hidden-pair":          isHiddenSet(2),
	"hidden-triple":        isHiddenSet(3),
	"hidden-quad":          isHiddenSet(4),
	"naked-single":         isNakedSet(1),
	"naked-pair":           isNakedSet(2),
	"naked-triple":         isNakedSet(3),
	"naked-quad":           isNakedSet(4),
	"pointing":             isLockedDigit(false),
	"claiming":             isLockedDigit(true),
	"x-wing":               isFish(2),
	"swordfish":            isFish(3),
	"jellyfish":            isFish(4),
	"xy-wing":              isWing(2),
	"xyz-wing":             isWing(3),
	"cage-remainder":       func(p hintPosition, s hintStep) bool { return isCage(p, s) && len(s.Cells) == 1 },
	"cage-combination":     isCageCombination,
	"cage-fit":             isCage,
	"cage-lock":            isCageLock,
	"innie-outie":          isInnies(false, 1),
	"innie-outie-set":      isInnies(false, 3),
	"wide-innie-outie":     isInnies(true, 1),
	"wide-innie-outie-set": isInnies(true, 4),
	"unique-rectangle":     func(p hintPosition, s hintStep) bool { return len(p.uniqueLoop(s)) == 4 },
	"unique-loop":          func(p hintPosition, s hintStep) bool { return len(p.uniqueLoop(s)) > 4 },
	"bug":                  func(p hintPosition, _ hintStep) bool { return len(p.extrasOfBUG()) > 0 },
	"aligned-pair":         isAlignedPair,
	"x-cycle":              isOfOneDigit,
	"x-chain":              isOfOneDigit,
	"nishio":               isOfOneDigit,
	"y-cycle":              isOfPairs,
	"mixed-cycle":          isOfSeveralCells,
	"forcing-chain":        isOfSeveralCells,
	"multiple-chains":      isOfSeveralCells,
	"dynamic-chains":       isOfSeveralCells,
}

func isLastCell(p hintPosition, s hintStep) bool {
	return sameNumbers(p.blanksOf(p.house(s.Houses[0])), []int{s.Place.Cell})
}

func isHiddenSet(size int) hintPattern {
	return func(p hintPosition, s hintStep) bool {
		places := p.holders(p.house(s.Houses[0]), s.Digits...)
		return len(s.Digits) == size && len(places) == size && sameNumbers(places, s.Cells)
	}
}

func isNakedSet(size int) hintPattern {
	return func(p hintPosition, s hintStep) bool {
		stray := slices.ContainsFunc(s.Cells, func(cell int) bool { return !numbersWithin(p.marks[cell], s.Digits) })
		inHouse := size == 1 || numbersWithin(s.Cells, p.house(s.Houses[0]))
		return len(s.Digits) == size && len(s.Cells) == size && inHouse && !stray
	}
}

func isLockedDigit(fromLine bool) hintPattern {
	return func(p hintPosition, s hintStep) bool {
		return p.Shape.Houses()[s.Houses[0]].Kind.IsLine() == fromLine && isFish(1)(p, s)
	}
}

// isFish wants all the digit's places in the first houses to be cited, and to lie in as many further houses.
func isFish(size int) hintPattern {
	return func(p hintPosition, s hintStep) bool {
		if len(s.Houses) != 2*size || len(s.Digits) != 1 {
			return false
		}
		var places, covered []int
		for i := range size {
			places = append(places, p.holders(p.house(s.Houses[i]), s.Digits...)...)
			covered = append(covered, p.house(s.Houses[size+i])...)
		}
		return len(places) >= 2*size && sameNumbers(places, s.Cells) && numbersWithin(places, covered)
	}
}

func isWing(pivotSize int) hintPattern {
	return func(p hintPosition, s hintStep) bool {
		pivot := p.marks[s.Cells[0]]
		return len(s.Cells) == 3 && len(s.Digits) == 3 && len(pivot) == pivotSize && p.arePairs(s.Cells[1:])
	}
}

func isAlignedPair(p hintPosition, s hintStep) bool {
	return len(s.Cells) > 2 && s.Remove[0].Cell == s.Cells[0]
}

func isOfOneDigit(_ hintPosition, s hintStep) bool { return len(s.Digits) == 1 }

func isOfPairs(p hintPosition, s hintStep) bool { return p.arePairs(s.Cells) }

func isOfSeveralCells(_ hintPosition, s hintStep) bool { return len(s.Cells) > 1 }

func (p hintPosition) arePairs(cells []int) bool {
	return !slices.ContainsFunc(cells, func(cell int) bool { return len(p.marks[cell]) != 2 })
}

func (p hintPosition) citesTrueSum(s hintStep) bool {
	sum := 0
	for _, cell := range s.Cells {
		sum += int(p.solution[cell])
	}
	return sum == s.Sum
}

func isCage(p hintPosition, s hintStep) bool {
	cited := func(cage sudoku.Cage) bool { return sameNumbers(p.blanksOf(cage.Cells), s.Cells) }
	return slices.ContainsFunc(p.Cages, cited) && p.citesTrueSum(s)
}

func isCageCombination(p hintPosition, s hintStep) bool {
	allowed := func(gone sudoku.Candidate) bool { return slices.Contains(s.Digits, gone.Digit) }
	return isCage(p, s) && !slices.ContainsFunc(s.Remove, allowed)
}

func isCageLock(p hintPosition, s hintStep) bool {
	places := p.holders(s.Cells, s.Digits...)
	for _, gone := range s.Remove {
		if slices.ContainsFunc(places, func(cell int) bool { return !p.mustDiffer(cell, gone.Cell) }) {
			return false
		}
	}
	return isCage(p, s) && len(s.Digits) == 1 && (s.Place == nil || len(places) == 1)
}

// isInnies wants the cited cells to be all that keeps the houses from being made of whole cages.
func isInnies(wide bool, most int) hintPattern {
	return func(p hintPosition, s hintStep) bool {
		var area []int
		for _, house := range s.Houses {
			area = append(area, p.blanksOf(p.house(house))...)
		}
		innies := area
		var outies []int
		for _, cage := range p.Cages {
			cells := p.blanksOf(cage.Cells)
			if numbersWithin(cells, area) {
				innies = numbersExcept(innies, cells)
			} else if numbersMeet(cells, area) {
				outies = append(outies, numbersExcept(cells, area)...)
			}
		}
		cited := sameNumbers(s.Cells, innies) || sameNumbers(s.Cells, outies)
		return cited && p.citesTrueSum(s) && len(s.Houses) > 1 == wide && len(s.Cells) <= most
	}
}

// uniqueLoop gives the first cited cells in which the two digits could change places, or nil.
func (p hintPosition) uniqueLoop(s hintStep) []int {
	balance := make([]int, len(p.Shape.Houses()))
	for i, cell := range s.Cells {
		if len(p.Cages) > 0 || len(s.Digits) != 2 || p.Givens[cell] != 0 {
			return nil
		}
		if i > 0 && !p.mustDiffer(cell, s.Cells[i-1]) {
			return nil
		}
		for _, house := range p.groups[cell] {
			balance[house] += 1 - 2*(i%2)
		}
		if slices.Min(balance) == 0 && slices.Max(balance) == 0 {
			return s.Cells[:i+1]
		}
	}
	return nil
}

func (p hintPosition) extrasOfLoop(s hintStep) (extras []sudoku.Candidate) {
	for _, cell := range p.uniqueLoop(s) {
		extras = append(extras, candidatesOf([]int{cell}, numbersExcept(p.marks[cell], s.Digits))...)
	}
	return extras
}

// extrasOfBUG gives the candidates without which all come in twos, in every cell and house, or nil.
func (p hintPosition) extrasOfBUG() (extras []sudoku.Candidate) {
	if len(p.Cages) > 0 {
		return nil
	}
	uneven := func(at hintPosition, cell, digit int) int {
		return len(numbersWhere(p.groups[cell], func(h int) bool { return len(at.holders(p.house(h), digit)) != 2 }))
	}
	blanks := p.blanksOf(p.Shape.Cells())
	for _, cell := range blanks {
		for _, digit := range p.marks[cell] {
			if len(p.marks[cell]) > 2 && uneven(p, cell, digit) == len(p.groups[cell]) {
				extras = append(extras, sudoku.Candidate{Cell: cell, Digit: digit})
			}
		}
	}
	rest := p.without(extras)
	for _, cell := range blanks {
		marks := rest.marks[cell]
		if len(marks) != 2 || uneven(rest, cell, marks[0])+uneven(rest, cell, marks[1]) > 0 {
			return nil
		}
	}
	return extras
}

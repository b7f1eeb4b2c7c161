package sudoku

import (
	"fmt"
	"slices"
)

// pairRule is the constraints that a rule puts between cells that have none of its marks.
type pairRule struct {
	pairs  []Mark // Each has its lower cell first.
	unless []MarkType
}

// addPairRules lists, for each rule that speaks of unmarked cells, all the pairs to which it could apply.
func (s *Shape) addPairRules() {
	for _, r := range s.kind.Variant.each {
		if r.unmarked == 0 {
			continue
		}
		own := pairRule{unless: r.marks}
		for _, cell := range s.cells {
			for _, move := range r.moves {
				if other, isCell := s.moved(cell, move); isCell {
					own.pairs = append(own.pairs, Mark{Type: r.unmarked, Cells: []int{cell, other}})
				}
			}
		}
		s.pairRules = append(s.pairRules, own)
	}
}

// moved is the cell that lies a move away, if there is one.
func (s *Shape) moved(cell int, move offset) (other int, isCell bool) {
	width := s.Width()
	column := cell%width + move.right
	other = (cell/width+move.down)*width + column
	return other, column >= 0 && column < width && s.Has(other)
}

// Constraints lists what holds in every puzzle of the shape, whatever its marks, such as an anti-knight's pairs.
func (s *Shape) Constraints() (all []Mark) {
	for _, r := range s.orEmpty().pairRules {
		if r.unless == nil {
			all = append(all, r.pairs...)
		}
	}
	return all
}

// Constraints lists every rule of a puzzle beyond its houses: first its cages, then its marks, and then what holds
// between cells that have no mark. They share their cells with the puzzle, and must not be changed.
// The puzzle must pass Check.
func (p Puzzle) Constraints() []Mark { return p.AppendConstraints(nil) }

// AppendConstraints is Constraints for a caller that has a slice to use again.
func (p Puzzle) AppendConstraints(all []Mark) []Mark {
	for _, cage := range p.Cages {
		all = append(all, Mark{KillerCage, cage.Cells, cage.Sum})
	}
	all = append(all, p.Marks...)
	for _, r := range p.Shape.orEmpty().pairRules {
		if r.unless == nil {
			all = append(all, r.pairs...)
		} else {
			all = p.appendUnmarked(all, r)
		}
	}
	return all
}

// appendUnmarked appends those of a rule's pairs of neighbours that have none of its marks.
func (p Puzzle) appendUnmarked(all []Mark, r pairRule) []Mark {
	// Each cell has one edge at its right, and one under it.
	edgeOf := func(a, b int) int { return 2*min(a, b) + min(distance(a, b)-1, 1) }
	isMarked := make([]bool, 2*len(p.Shape.present))
	for _, m := range p.Marks {
		if slices.Contains(r.unless, m.Type) {
			isMarked[edgeOf(m.Cells[0], m.Cells[1])] = true
		}
	}
	for _, pair := range r.pairs {
		if !isMarked[edgeOf(pair.Cells[0], pair.Cells[1])] {
			all = append(all, pair)
		}
	}
	return all
}

// Holds reports whether a grid solves the puzzle: it is full, keeps the givens, and obeys every house and constraint.
// It is false for a puzzle that fails Check.
func (p Puzzle) Holds(grid Grid) bool {
	if p.Check() != nil || len(grid) != len(p.Givens) {
		return false
	}
	for cell, digit := range grid {
		keepsGiven := p.Givens[cell] == 0 || p.Givens[cell] == digit
		if !keepsGiven || (digit != 0) != p.Shape.Has(cell) || int(digit) > p.Shape.kind.Size {
			return false
		}
	}
	for _, house := range p.Shape.houses {
		var seen uint32
		for _, cell := range house.Cells {
			seen |= 1 << (grid[cell] - 1)
		}
		if seen != 1<<len(house.Cells)-1 {
			return false
		}
	}
	return !slices.ContainsFunc(p.Constraints(), func(m Mark) bool { return !m.Holds(grid, p.Shape.kind.Size) })
}

// Clash names the first givens that break a rule together, or returns nil.
// For a malformed puzzle it returns the error of Check.
func (p Puzzle) Clash() error {
	if err := p.Check(); err != nil {
		return err
	}
	for _, house := range p.Shape.houses {
		if err := p.repeatIn(house.Cells); err != nil {
			return err
		}
	}
	for _, m := range p.Constraints() {
		if err := p.clashIn(m); err != nil {
			return err
		}
	}
	return nil
}

func (p Puzzle) repeatIn(cells []int) error {
	for i, cell := range cells {
		digit := p.Givens[cell]
		twin := slices.IndexFunc(cells[:i], func(other int) bool { return p.Givens[other] == digit })
		if digit != 0 && twin >= 0 {
			return fmt.Errorf("the %c in %s clashes with the one in %s",
				symbols[digit-1], p.Shape.cellName(cells[twin]), p.Shape.cellName(cell))
		}
	}
	return nil
}

// clashIn judges a constraint once all its cells are given. A cage is judged only by its repeats.
func (p Puzzle) clashIn(m Mark) error {
	if m.Type == KillerCage || !m.Type.comparesValues() {
		return p.repeatIn(m.Cells)
	}
	isBlank := func(cell int) bool { return p.Givens[cell] == 0 }
	if slices.ContainsFunc(m.Cells, isBlank) || m.Holds(p.Givens, p.Shape.kind.Size) {
		return nil
	}
	first, last := m.Cells[0], m.Cells[len(m.Cells)-1]
	if m.Type.IsDrawn() {
		return fmt.Errorf("the givens break the mark of type %s at %s", m.Type, p.Shape.cellName(first))
	}
	return fmt.Errorf("the %d in %s and the %d in %s cannot be neighbours where there is no mark between them",
		p.Givens[first], p.Shape.cellName(first), p.Givens[last], p.Shape.cellName(last))
}

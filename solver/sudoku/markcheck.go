package sudoku

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// This file finds the marks that make no sense, whatever the digits.

// markCheck says what is wrong with a mark whose cells are all on the grid. Its error goes on from the mark's name.
type markCheck func(s *Shape, m Mark) error

// mostMarks is far more than fit on any grid. It bounds the work that a file can ask for.
const mostMarks = 2000

// MarkError says which of a puzzle's marks is malformed.
type MarkError struct {
	Index  int    // into Puzzle.Marks
	Reason string // It names the mark by its number from 1.
}

// Error gives the reason. It is empty for a nil error.
func (e *MarkError) Error() string {
	if e == nil {
		return ""
	}
	return e.Reason
}

func (p Puzzle) checkMarks() error {
	if len(p.Marks) > mostMarks {
		return fmt.Errorf("a puzzle can have %d marks, not %d", mostMarks, len(p.Marks))
	}
	allowed := p.Shape.markTypes
	taken := make([]MarkType, len(p.Givens)*placesInACell)
	for i, m := range p.Marks {
		err := p.Shape.checkMark(m, allowed)
		if err == nil {
			err = p.Shape.claimPlaces(m, taken)
		}
		if err != nil {
			return &MarkError{i, fmt.Sprintf("mark %d (%s) %v", i+1, m.Type, err)}
		}
	}
	return nil
}

func (s *Shape) checkMark(m Mark, allowed []MarkType) error {
	switch {
	case !m.Type.valid() || markRules[m.Type].check == nil:
		return errors.New("is of no type that a puzzle can list")
	case !slices.Contains(allowed, m.Type):
		owner := rulesThat(func(r rule) bool { return slices.Contains(r.marks, m.Type) }).Rules()[0]
		return fmt.Errorf("does not belong in a %s puzzle; add %s to its variant", s.kind, owner)
	case len(m.Cells) == 0:
		return errors.New("has no cells")
	case m.Value != 0 && !m.Type.HasValue():
		return errors.New("takes no value")
	}
	for _, cell := range m.Cells {
		if !s.Has(cell) {
			return fmt.Errorf("has cell %d, which is off the grid; cells count from 0 to %d", cell, len(s.present)-1)
		}
	}
	return markRules[m.Type].check(s, m)
}

// A cell has room for one parity, one cage with an operation, and one number outside it in each direction.
const (
	parityPlace = iota
	cagePlace
	rowNumberPlace
	columnNumberPlace
	placesInACell
)

// claimPlaces refuses a mark that would stand where another does.
func (s *Shape) claimPlaces(m Mark, taken []MarkType) error {
	cells, place := m.Cells, 0
	switch {
	case m.Type == Odd || m.Type == Even:
		place = parityPlace
	case m.Type.IsOutside() && distance(cells[0], cells[1]) == 1:
		cells, place = cells[:1], rowNumberPlace
	case m.Type.IsOutside():
		cells, place = cells[:1], columnNumberPlace
	case m.Type.HasValue():
		place = cagePlace
	default:
		return nil
	}
	for _, cell := range cells {
		other := &taken[cell*placesInACell+place]
		isHarmless := place == parityPlace && *other == m.Type
		if *other != 0 && !isHarmless {
			return fmt.Errorf("is at %s, where there is a mark of type %s already", s.cellName(cell), *other)
		}
		*other = m.Type
	}
	return nil
}

func checkCells(s *Shape, m Mark) error {
	for i, cell := range m.Cells {
		if slices.Contains(m.Cells[:i], cell) {
			return fmt.Errorf("has %s twice", s.cellName(cell))
		}
	}
	return nil
}

func checkNeighbours(s *Shape, m Mark) error {
	if len(m.Cells) != 2 {
		return fmt.Errorf("needs two cells, not %d", len(m.Cells))
	}
	a, b := m.Cells[0], m.Cells[1]
	if distance(a/s.Width(), b/s.Width())+distance(a%s.Width(), b%s.Width()) != 1 {
		return fmt.Errorf("joins %s and %s, which are not side by side", s.cellName(a), s.cellName(b))
	}
	return nil
}

// checkLine is for a line that can have so many more cells than there are digits.
func checkLine(more int) markCheck {
	return func(s *Shape, m Mark) error {
		if longest := s.kind.Size + more; len(m.Cells) < 2 || len(m.Cells) > longest {
			return fmt.Errorf("needs 2 to %d cells, not %d", longest, len(m.Cells))
		}
		return checkCells(s, m)
	}
}

// checkWhisper lets a line come back to a cell, since it may be a loop.
func checkWhisper(s *Shape, m Mark) error {
	if longest := 2 * len(s.cells); len(m.Cells) < 2 || len(m.Cells) > longest {
		return fmt.Errorf("needs 2 to %d cells, not %d", longest, len(m.Cells))
	}
	for i, cell := range m.Cells[1:] {
		if cell == m.Cells[i] {
			return fmt.Errorf("has %s twice in a row", s.cellName(cell))
		}
	}
	return nil
}

func checkValue(m Mark, least, most int) error {
	if m.Value < least || m.Value > most {
		return fmt.Errorf("needs a value from %d to %d, not %d", least, most, m.Value)
	}
	return nil
}

// checkOutside is for a number that stands outside the grid, before a whole row or column.
func checkOutside(s *Shape, m Mark, least, most int) error {
	forward := slices.Clone(m.Cells)
	if forward[0] > forward[len(forward)-1] {
		slices.Reverse(forward)
	}
	isLine := func(h House) bool { return (h.Kind == Row || h.Kind == Column) && slices.Equal(h.Cells, forward) }
	if !slices.ContainsFunc(s.houses, isLine) {
		return errors.New("needs the cells of a whole row or column, in order from its number inward")
	}
	first, second := m.Cells[0], m.Cells[1]
	away := offset{first/s.Width() - second/s.Width(), first%s.Width() - second%s.Width()}
	if _, isCell := s.moved(first, away); isCell {
		return fmt.Errorf("starts at %s, where there is no room outside for its number", s.cellName(first))
	}
	return checkValue(m, least, most)
}

func checkSandwich(s *Shape, m Mark) error {
	size := s.kind.Size
	return checkOutside(s, m, 0, size*(size-1)/2-1)
}

func checkSkyline(s *Shape, m Mark) error { return checkOutside(s, m, 1, s.kind.Size) }

func checkSum(s *Shape, m Mark) error {
	return cmp.Or(checkCells(s, m), checkValue(m, len(m.Cells), len(m.Cells)*s.kind.Size))
}

func checkProduct(s *Shape, m Mark) error {
	rest := m.Value
	for digit := 2; digit <= s.kind.Size; digit++ {
		for rest > 0 && rest%digit == 0 {
			rest /= digit
		}
	}
	if rest != 1 {
		return fmt.Errorf("has the value %d, which is no product of digits from 1 to %d", m.Value, s.kind.Size)
	}
	return checkCells(s, m)
}

func checkTwoCells(s *Shape, m Mark, least, most int) error {
	if len(m.Cells) != 2 {
		return fmt.Errorf("needs two cells, not %d", len(m.Cells))
	}
	return cmp.Or(checkCells(s, m), checkValue(m, least, most))
}

func checkDifference(s *Shape, m Mark) error { return checkTwoCells(s, m, 1, s.kind.Size-1) }

func checkQuotient(s *Shape, m Mark) error { return checkTwoCells(s, m, 1, s.kind.Size) }

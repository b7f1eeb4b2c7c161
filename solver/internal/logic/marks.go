package logic

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file has the techniques that judge one constraint at a time.

// digitsOf gives what each of a constraint's cells may hold, as a view sees that.
func (b *Board) digitsOf(c *constraint, view int) []mask {
	digits := b.judged[:0]
	for _, cell := range c.cells {
		switch {
		case b.values[cell] != 0:
			digits = append(digits, bit(int(b.values[cell])-1))
		case view < fitView:
			digits = append(digits, b.All)
		default:
			digits = append(digits, b.marks[cell])
		}
	}
	b.judged = digits
	return digits
}

// judge narrows the digits to those that the constraint supports, and returns those that it must hold.
func (b *Board) judge(c *constraint, digits []mask) (certain mask) {
	if setJudge := setJudges[c.mark.Type]; setJudge != nil {
		return setJudge(b, c.mark, digits)
	}
	if c.table != nil && c.mark.Type == sudoku.Skyline {
		return b.narrowOrRecall(c.table, digits)
	}
	if c.table != nil {
		return c.table.narrow(digits)
	}
	if len(c.cells) > longestTable {
		return 0
	}
	listed := b.listFillings(c.mark, c.cells, digits, mostLookSteps)
	if listed == nil {
		return 0
	}
	return listed.narrow(digits)
}

// focus says which of a constraint's first cells a technique speaks of, and of which digits. It may be none.
type focus func(b *Board, c *constraint) (cells int, digits mask)

// supported makes a technique that removes the candidates which a constraint does not support.
// Without a focus it speaks of all cells and digits.
func supported(view int, only focus) func(typeSet) finder {
	return func(types typeSet) finder {
		return func(b *Board) bool {
			b.eachChanged(view, types, func(c *constraint) bool {
				b.removeUnsupported(c, view, only)
				if b.isSweeping || !b.removes() {
					return true
				}
				b.step.Mark = *c.mark
				b.citeCells(0, c.cells...)
				return false
			})
			return b.removes()
		}
	}
}

func (b *Board) removeUnsupported(c *constraint, view int, only focus) {
	if !slices.ContainsFunc(c.cells, func(cell int) bool { return b.values[cell] == 0 }) {
		return
	}
	count, spoken := len(c.cells), b.All
	if only != nil {
		count, spoken = only(b, c)
	}
	if count == 0 {
		return
	}
	digits := b.digitsOf(c, view)
	if c.table != nil && c.table.partners != nil {
		partners := c.table.partners
		digits[0], digits[1] = mask(partners[1][digits[1]]), mask(partners[0][digits[0]])
	} else {
		b.judge(c, digits)
	}
	for i, cell := range c.cells[:count] {
		b.remove(cell, spoken&^digits[i])
	}
}

// parity takes the other parity from all the cells of a mark at once.
func parity(types typeSet) finder {
	find := supported(firstGlance, nil)(types)
	return func(b *Board) bool {
		if !find(b) || b.isSweeping {
			return b.removes()
		}
		allowed := b.parityDigits(b.step.Mark.Type)
		for _, cell := range b.step.Mark.Cells {
			if b.marks[cell]&^allowed != 0 && cell != b.step.Cells[0] {
				b.remove(cell, ^allowed)
				b.citeCells(0, cell)
			}
		}
		return true
	}
}

func (b *Board) parityDigits(t sudoku.MarkType) mask {
	const odd = 0b101010101
	if t == sudoku.Odd {
		return b.All & odd
	}
	return b.All &^ odd
}

// parityCount finds a house whose marked cells take all the odd or all the even digits that it lacks.
func parityCount(types typeSet) finder {
	return func(b *Board) bool {
		for h, empty := range b.empty {
			for _, t := range []sudoku.MarkType{sudoku.Odd, sudoku.Even} {
				var marked, lacking mask
				for rest := empty; rest != 0 && types.has(t); rest = rest.Rest() {
					cell := b.cellAt(h, rest)
					lacking |= b.marks[cell] & b.parityDigits(t)
					if m := b.rules.markAt[cell]; m != nil && m.Type == t {
						marked |= rest.Lowest()
						b.step.Mark = *m
					}
				}
				if marked.Count() == lacking.Count() {
					b.removeAt(h, empty&^marked, lacking)
				}
				if b.removes() {
					b.cite(h, marked, lacking)
					return true
				}
			}
		}
		b.step.Mark = sudoku.Mark{}
		return false
	}
}

// markSingle finds a cell of a mark that has one candidate. People look at such cells far sooner than at others.
func markSingle(typeSet) finder {
	return func(b *Board) bool {
		for _, cell := range b.rules.marked {
			if marks := b.marks[cell]; marks.Single() {
				b.place(cell, marks.First())
				if !b.isSweeping {
					b.step.Mark = *b.rules.markAt[cell]
					b.citeCells(0, cell)
					break
				}
			}
		}
		return len(b.step.Place) > 0
	}
}

// markLock takes a digit that a mark must hold from the cells that see all its places.
func markLock(types typeSet) finder {
	return func(b *Board) bool {
		b.eachChanged(lockView, types, func(c *constraint) bool {
			digits := b.digitsOf(c, lockView)
			for certain := b.judge(c, digits); certain != 0 && !b.removes(); certain = certain.Rest() {
				b.lockDigit(c, digits, certain.First())
			}
			if b.removes() {
				// The mark may lock another digit too, so it counts as changed.
				b.rules.seen[b.step.Cells[0]] = 0
			}
			return !b.removes()
		})
		return b.removes()
	}
}

func (b *Board) lockDigit(c *constraint, digits []mask, digit int) {
	holders := b.scratch[:0]
	for i, cell := range c.cells {
		if b.values[cell] == uint8(digit+1) {
			return
		}
		if digits[i].Has(digit) {
			holders = append(holders, cell)
		}
	}
	b.scratch = holders
	if len(holders) == 0 { // The puzzle has no solution.
		return
	}
	b.removeSeenBy(digit, holders...)
	if b.removes() {
		b.step.Mark = *c.mark
		b.citeCells(bit(digit), holders...)
	}
}

// These are the focuses for numbers outside the grid.

func crustDigits(b *Board, c *constraint) (int, mask) { return len(c.cells), b.crusts() }

// placedSandwich speaks only of a line whose two crusts are filled in.
func placedSandwich(b *Board, c *constraint) (int, mask) {
	var placed mask
	for _, cell := range c.cells {
		placed |= mask(1) << b.values[cell] >> 1
	}
	if placed&b.crusts() != b.crusts() {
		return 0, 0
	}
	return len(c.cells), b.All
}

func crustsThenFilling(b *Board, c *constraint) (int, mask) {
	if cells, digits := placedSandwich(b, c); cells > 0 {
		return cells, digits
	}
	return crustDigits(b, c)
}

// beforeTallest speaks of the cells that can be seen, if at most so many of them are empty.
func beforeTallest(mostEmpty int) focus {
	return func(b *Board, c *constraint) (int, mask) {
		empty := 0
		cells := 0
		for ; cells < len(c.cells) && int(b.values[c.cells[cells]]) != b.Size; cells++ {
			if b.values[c.cells[cells]] == 0 {
				empty++
			}
		}
		if empty > mostEmpty || empty == 0 {
			return 0, 0
		}
		return cells, b.All
	}
}

// skylineEdge goes by the number alone. A tall digit cannot stand so near it that too few others can be seen.
func skylineEdge(types typeSet) finder {
	return func(b *Board) bool {
		b.eachChanged(firstGlance, types, func(c *constraint) bool {
			seen := c.mark.Value
			for i, cell := range c.cells[:max(seen-1, 1)] {
				switch seen {
				case 1:
					b.remove(cell, b.All>>1)
				case b.Size:
					b.remove(cell, ^bit(i))
				default:
					b.remove(cell, -bit(b.Size-seen+1+i))
				}
			}
			if b.isSweeping || !b.removes() {
				return true
			}
			b.step.Mark = *c.mark
			b.citeCells(0, c.cells...)
			return false
		})
		return b.removes()
	}
}

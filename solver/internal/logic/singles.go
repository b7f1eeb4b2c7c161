package logic

// lastCell finds a house with one empty cell.
func lastCell(b *Board) bool {
	for h, empty := range b.empty {
		if empty.Single() {
			marks := b.marks[b.cellAt(h, empty)]
			// The cell has no candidate if the puzzle has no solution.
			return marks != 0 && b.singleIn(h, marks.First())
		}
	}
	return false
}

func hiddenSingleInBox(b *Board) bool { return b.hiddenSingle(0, b.Blocks) }

func hiddenSingleInLine(b *Board) bool { return b.hiddenSingle(b.Blocks, len(b.Houses)) }

// hiddenSingle finds a digit with one place left in one of the houses numbered from from up to to.
func (b *Board) hiddenSingle(from, to int) bool {
	for h, singles := range b.singles[from:to] {
		if singles != 0 {
			return b.singleIn(from+h, singles.First())
		}
	}
	return false
}

func (b *Board) singleIn(house, digit int) bool {
	b.step.Houses = append(b.step.Houses, house)
	return b.place(b.cellAt(house, b.places[house*b.Size+digit]), digit)
}

// fillSingles fills hidden singles in so many of the first houses until there are none.
// It reports whether there were any.
func (b *Board) fillSingles(houses int) bool {
	start := b.left
	for before := 0; before != b.left; {
		before = b.left
		for h := range houses {
			for b.singles[h] != 0 {
				digit := b.singles[h].First()
				b.fill(b.cellAt(h, b.places[h*b.Size+digit]), digit)
			}
		}
	}
	return b.left < start
}

// nakedSingle finds a cell with one candidate.
func nakedSingle(b *Board) bool {
	for cell, marks := range b.marks {
		if marks.Single() {
			b.citeCells(0, cell)
			return b.place(cell, marks.First())
		}
	}
	return false
}

package logic

func lastCell(b *Board) bool {
	for h, empty := range b.empty {
		if empty.Single() {
			return b.singleIn(h, b.marks[b.cellAt(h, empty)].First())
		}
	}
	return false
}

func hiddenSingleInBox(b *Board) bool { return b.hiddenSingle(0, b.Blocks) }

func hiddenSingleInLine(b *Board) bool { return b.hiddenSingle(b.Blocks, len(b.Houses)) }

func (b *Board) hiddenSingle(from, to int) bool {
	for h, lone := range b.lone[from:to] {
		if lone != 0 {
			return b.singleIn(from+h, lone.First())
		}
	}
	return false
}

func (b *Board) singleIn(house, digit int) bool {
	b.step.Houses = append(b.step.Houses, house)
	return b.place(b.cellAt(house, b.places[house*b.Size+digit]), digit)
}

// sweepBoxes fills hidden singles in boxes until there are none, and reports whether there were any.
func (b *Board) sweepBoxes() bool {
	start := b.left
	for before := 0; before != b.left; {
		before = b.left
		for h := range b.Blocks {
			for b.lone[h] != 0 {
				digit := b.lone[h].First()
				b.fill(b.cellAt(h, b.places[h*b.Size+digit]), digit)
			}
		}
	}
	return b.left < start
}

func nakedSingle(b *Board) bool {
	for cell, marks := range b.marks {
		if marks.Single() {
			b.citeCells(0, cell)
			return b.place(cell, marks.First())
		}
	}
	return false
}

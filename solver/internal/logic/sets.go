package logic

// marksIn writes the candidates of the house's cells into a buffer.
func (b *Board) marksIn(house int, buffer *[32]mask) []mask {
	for place, cell := range b.Houses[house].Cells {
		buffer[place&31] = b.marks[cell]
	}
	return buffer[:b.Size]
}

// nakedSet finds cells of a house that have only as many digits between them.
func nakedSet(size int) finder {
	return func(b *Board) bool {
		var buffer [32]mask
		for h, empty := range b.empty {
			if empty.Count() < 2*size {
				continue
			}
			marks := b.marksIn(h, &buffer)
			found := subsets(marks, sizedBetween(marks, 2, size), size, func(places, digits mask) bool {
				b.removeAt(h, empty&^places, digits)
				if b.removes() {
					b.cite(h, places, digits)
				}
				return b.removes()
			})
			if found {
				return true
			}
		}
		return false
	}
}

// hiddenSet finds digits that have only as many places in a house between them.
func hiddenSet(size int) finder {
	return func(b *Board) bool {
		return b.hiddenSets(size, 2*size, func(house int, digits, places mask) bool {
			b.removeAt(house, places, ^digits)
			return b.removes()
		})
	}
}

// directHiddenSet finds a hidden set that leaves another digit one place.
func directHiddenSet(size int) finder {
	return func(b *Board) bool {
		return b.hiddenSets(size, size, func(house int, digits, places mask) bool {
			for digit, own := range b.placesOf(house) {
				if left := own &^ places; left != own && left.Single() {
					return b.place(b.cellAt(house, left), digit)
				}
			}
			return false
		})
	}
}

// hiddenSets hands each hidden set to use, until that makes a step of one. It
// looks only in houses with more than so many empty cells.
func (b *Board) hiddenSets(size, moreEmptyThan int, use func(house int, digits, places mask) bool) bool {
	for h, empty := range b.empty {
		if empty.Count() <= moreEmptyThan {
			continue
		}
		sets := b.placesOf(h)
		found := subsets(sets, sizedBetween(sets, 2, size), size, func(digits, places mask) bool {
			if !use(h, digits, places) {
				return false
			}
			b.cite(h, places, digits)
			return true
		})
		if found {
			return true
		}
	}
	return false
}

// fish finds parallel lines in which a digit is held to as many crossing lines.
func fish(size int) finder {
	return func(b *Board) bool {
		// The columns of all grids come first, then their rows in the same order.
		for i, base := range b.Lines {
			if b.fishIn(base, b.Lines[(i+len(b.Lines)/2)%len(b.Lines)], size) {
				return true
			}
		}
		return false
	}
}

// fishIn looks for a fish in one grid and one direction. base has
// the parallel lines, and cover the lines across them.
func (b *Board) fishIn(base, cover []int, size int) bool {
	var buffer [32]mask
	sets := buffer[:b.Size]
	for digit := range b.Size {
		for line := range sets {
			sets[line] = b.places[base[line]*b.Size+digit]
		}
		if sizedBetween(sets, 1, b.Size).Count() < 2*size {
			continue
		}
		found := subsets(sets, sizedBetween(sets, 2, size), size, func(lines, across mask) bool {
			for rest := across; rest != 0; rest = rest.Rest() {
				house := cover[rest.First()]
				b.removeAt(house, b.places[house*b.Size+digit]&^lines, bit(digit))
			}
			if !b.removes() {
				return false
			}
			for ; lines != 0; lines = lines.Rest() {
				b.cite(base[lines.First()], sets[lines.First()], 0)
			}
			for ; across != 0; across = across.Rest() {
				b.cite(cover[across.First()], 0, 0)
			}
			b.citeCells(bit(digit))
			return true
		})
		if found {
			return true
		}
	}
	return false
}

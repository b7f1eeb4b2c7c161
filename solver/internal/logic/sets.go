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
	search := nakedSearch << size
	return func(b *Board) bool {
		var buffer [32]mask
		for h, empty := range b.empty {
			if b.unseen[h]&search == 0 || empty.Count() < 2*size {
				continue
			}
			// The rest of the house is a hidden set that removes the same, and there may be known to be none.
			if rest := empty.Count() - size; rest <= 4 && b.unseen[h]&(hiddenSearch<<rest) == 0 {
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
			b.unseen[h] &^= search
		}
		return false
	}
}

// hiddenSet finds digits that have only as many places in a house between them.
func hiddenSet(size int) finder {
	return func(b *Board) bool {
		return b.hiddenSets(hiddenSearch<<size, size, 2*size, func(house int, digits, places mask) bool {
			b.removeAt(house, places, ^digits)
			return b.removes()
		})
	}
}

// directHiddenSet finds a hidden set that leaves another digit one place.
func directHiddenSet(size int) finder {
	return func(b *Board) bool {
		return b.hiddenSets(directSetSearch<<size, size, size, func(house int, digits, places mask) bool {
			for digit, own := range b.placesOf(house) {
				if left := own &^ places; left != own && left.Single() {
					return b.place(b.cellAt(house, left), digit)
				}
			}
			return false
		})
	}
}

// setUser makes a step of a hidden set, and reports whether it could.
type setUser func(house int, digits, places mask) bool

// hiddenSets hands each hidden set to use, until that makes a step of one. It
// looks only in houses with more than so many empty cells.
func (b *Board) hiddenSets(search searches, size, moreEmptyThan int, use setUser) bool {
	for h, empty := range b.empty {
		if b.unseen[h]&search == 0 || empty.Count() <= moreEmptyThan {
			continue
		}
		sets := b.placesOf(h)
		// Where no set removes anything, the search for the plain form is done too.
		done := search | hiddenSearch<<size
		found := subsets(sets, sizedBetween(sets, 2, size), size, func(digits, places mask) bool {
			if b.digitsAt(h, places) == digits {
				return false
			}
			done = search
			if !use(h, digits, places) {
				return false
			}
			b.cite(h, places, digits)
			return true
		})
		if found {
			return true
		}
		b.unseen[h] &^= done
	}
	return false
}

func (b *Board) digitsAt(house int, places mask) (digits mask) {
	for ; places != 0; places = places.Rest() {
		digits |= b.marks[b.cellAt(house, places)]
	}
	return digits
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
		for digit := range b.Size {
			b.unseenDigits[digit] &^= fishSearch << size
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
		if b.unseenDigits[digit]&(fishSearch<<size) == 0 {
			continue
		}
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

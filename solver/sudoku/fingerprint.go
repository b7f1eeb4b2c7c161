package sudoku

// Fingerprint is equal for a puzzle and all its disguises: digits relabelled,
// the grid turned or transposed, rows or bands swapped. Unrelated puzzles share
// one only by rare accident. A 4x4 has so few forms that only an exact copy
// shares its fingerprint. The value may change between releases: do not store it.
func (p Puzzle) Fingerprint() uint64 {
	kind := p.Shape.kind
	total := uint64(kind.Size)<<8 | uint64(kind.Variant)
	colours := make([]uint64, 2*len(p.Givens))
	colours, next := colours[:len(p.Givens)], colours[len(p.Givens):]
	for cell, digit := range p.Givens {
		colours[cell] = uint64(min(digit, 1))
		if kind.Size == 4 {
			colours[cell] = uint64(cell)<<8 | uint64(digit)
		}
	}
	// Colour refinement: a cell takes on the colours of its houses, its cage and
	// the other givens of its digit. Sums do not depend on any order or label.
	for range 4 {
		var digits [len(symbols) + 1]uint64
		for cell, digit := range p.Givens {
			colours[cell] = scramble(colours[cell])
			digits[digit] += colours[cell]
		}
		for cell, digit := range p.Givens {
			next[cell] = 3*colours[cell] + scramble(digits[digit])
		}
		for _, house := range p.Shape.houses {
			role := house.Kind
			if role == Row {
				role = Column
			}
			spread(next, colours, house.Cells, uint64(role)+1)
		}
		for _, cage := range p.Cages {
			// Swapping each digit with its mirror image disguises a killer too.
			mirrored := len(cage.Cells)*(kind.Size+1) - cage.Sum
			spread(next, colours, cage.Cells, uint64(min(cage.Sum, mirrored))<<8)
		}
		colours, next = next, colours
	}
	for _, colour := range colours {
		total += scramble(colour)
	}
	return total
}

func spread(next, colours []uint64, cells []int, colour uint64) {
	for _, cell := range cells {
		colour += colours[cell]
	}
	colour = scramble(colour)
	for _, cell := range cells {
		next[cell] += colour
	}
}

func scramble(x uint64) uint64 {
	x = (x ^ x>>31 + 1) * 0x9e3779b97f4a7c15
	return x ^ x>>29
}

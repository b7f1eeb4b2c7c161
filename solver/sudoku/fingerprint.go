package sudoku

// Fingerprint is equal for a puzzle and all its disguises: digits relabelled,
// the grid turned or transposed, rows or bands swapped. Where a mark gives the digits
// values, relabelling them makes another puzzle. Unrelated puzzles share
// one only by rare accident. A 4x4 or less has so few forms that only an exact copy
// shares its fingerprint. The value may change between releases: do not store it.
// It is 0 for a puzzle that fails Check.
func (p Puzzle) Fingerprint() uint64 {
	if p.Check() != nil {
		return 0
	}
	kind := p.Shape.kind
	// A 9x9 fits on the stack.
	buffer := append(make([]uint64, 0, 2*81), make([]uint64, 2*len(p.Givens))...)
	colours := buffer[:len(p.Givens)]
	next := buffer[len(p.Givens):]
	// A killer's digits can be mirrored, which spreadConstraint allows for.
	keepsDigits := (kind.Variant &^ Killer).HasValues()
	for cell, digit := range p.Givens {
		switch {
		case kind.Size <= 4:
			colours[cell] = uint64(cell)<<8 | uint64(digit)
		case keepsDigits:
			colours[cell] = uint64(digit)
		default:
			colours[cell] = uint64(min(digit, 1))
		}
	}
	constraints := p.Constraints()
	for range 4 {
		p.refineColours(next, colours)
		for _, m := range constraints {
			spreadConstraint(next, colours, m, kind.Size, keepsDigits)
		}
		colours, next = next, colours
	}
	total := uint64(kind.Variant)<<8 | uint64(kind.Size)
	for _, colour := range colours {
		total += scramble(colour)
	}
	return total
}

// refineColours is one round of colour refinement, the usual way to hash a graph.
// A cell's colour is a hash, and its next one mixes in the colours of its houses
// and the other givens of its digit. They are mixed by adding, so the
// result does not depend on the order of cells or the labels of digits.
func (p Puzzle) refineColours(next, colours []uint64) {
	// These lengths let the compiler leave out its bounds checks.
	next = next[:len(p.Givens)]
	colours = colours[:len(p.Givens)]
	var digits [largestSize + 1]uint64
	for cell, digit := range p.Givens {
		colours[cell] = scramble(colours[cell])
		digits[digit] += colours[cell]
	}
	for digit := range p.Shape.kind.Size + 1 {
		digits[digit] = scramble(digits[digit])
	}
	for cell, digit := range p.Givens {
		next[cell] = 3*colours[cell] + digits[digit]
	}
	if p.Shape.kind == (Kind{Size: 9}) {
		spreadClassic((*[81]uint64)(next), (*[81]uint64)(colours))
		return
	}
	for _, house := range p.Shape.houses {
		// Rows count as columns, so that transposing the grid changes nothing.
		role := house.Kind
		if role == Row {
			role = Column
		}
		spread(next, colours, house.Cells, uint64(role)+1)
	}
}

// spreadConstraint mixes a constraint into the next colours of its cells, each with its role in it.
func spreadConstraint(next, colours []uint64, m Mark, size int, keepsDigits bool) {
	value := m.Value
	if m.Type == KillerCage && !keepsDigits {
		// Swapping 1 with 9, 2 with 8 and so on disguises a killer too, and changes its sums.
		value = min(value, len(m.Cells)*(size+1)-value)
	}
	own := scramble(uint64(value)<<8 | uint64(m.Type))
	if m.Type == Odd || m.Type == Even {
		// One mark of many cells says the same as a mark for each.
		for _, cell := range m.Cells {
			next[cell] += own
		}
		return
	}
	for i, cell := range m.Cells {
		own += scramble(colours[cell] + roleIn(m, i))
	}
	for i, cell := range m.Cells {
		next[cell] += scramble(own + roleIn(m, i))
	}
}

// roleIn is equal for the places of a mark's cells that could be swapped without a change of its meaning.
func roleIn(m Mark, place int) uint64 {
	switch m.Type {
	case Less, ThermoLine, Skyline:
		return uint64(place)
	case ArrowLine:
		return uint64(min(place, 1))
	case WhisperLine, SandwichSum:
		return uint64(min(place, len(m.Cells)-1-place))
	}
	return 0
}

// spread adds a hash of the cells' colours, and of their group's own, to the next colour of each.
func spread(next, colours []uint64, cells []int, colour uint64) {
	for _, cell := range cells {
		colour += colours[cell]
	}
	colour = scramble(colour)
	for _, cell := range cells {
		next[cell] += colour
	}
}

// spreadClassic does what spread would for each house of a classic 9x9, with one pass to add and one to hand out.
func spreadClassic(next, colours *[81]uint64) {
	var rows, columns, boxes [9]uint64
	for row := range rows {
		for stack := range 3 {
			cells := (*[3]uint64)(colours[9*row+3*stack:])
			triad := cells[0] + cells[1] + cells[2]
			rows[row] += triad
			boxes[row/3*3+stack] += triad
		}
	}
	for i := range columns {
		down := (*[73]uint64)(colours[i:])
		column := down[0] + down[9] + down[18] + down[27] + down[36] + down[45] + down[54] + down[63] + down[72]
		columns[i] = scramble(column + uint64(Column) + 1)
		rows[i] = scramble(rows[i] + uint64(Column) + 1)
		boxes[i] = scramble(boxes[i] + uint64(Box) + 1)
	}
	for row := range rows {
		for stack := range 3 {
			cells := (*[3]uint64)(next[9*row+3*stack:])
			shared := rows[row] + boxes[row/3*3+stack]
			cells[0] += shared + columns[3*stack]
			cells[1] += shared + columns[3*stack+1]
			cells[2] += shared + columns[3*stack+2]
		}
	}
}

func scramble(x uint64) uint64 {
	x = (x ^ x>>31 + 1) * 0x9e3779b97f4a7c15
	return x ^ x>>29
}

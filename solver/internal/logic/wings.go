package logic

// wing finds a pivot with two pincers of two candidates each. Whatever the
// pivot holds, the digit that the pincers share is in one of the three cells.
// The pivot of an XY-wing has two candidates; that of an XYZ-wing has all three.
func wing(pivotSize int) finder {
	return func(b *Board) bool {
		for pivot, marks := range b.marks {
			if marks.Count() != pivotSize {
				continue
			}
			pincers := b.scratch[:0]
			for _, peer := range b.Peers[pivot] {
				if b.marks[peer].Count() == 2 && (b.marks[peer]|marks).Count() == 3 {
					pincers = append(pincers, peer)
				}
			}
			b.scratch = pincers
			for i, first := range pincers {
				for _, second := range pincers[i+1:] {
					shared := b.marks[first] & b.marks[second]
					all := b.marks[first] | b.marks[second]
					if !shared.Single() || all != marks|shared {
						continue
					}
					cells := [...]int{first, second, pivot}
					b.removeSeenBy(shared.First(), cells[:pivotSize]...)
					if b.removes() {
						b.citeCells(all, pivot, first, second)
						return true
					}
				}
			}
		}
		return false
	}
}

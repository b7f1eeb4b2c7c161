package logic

import "github.com/sudokubook/sudokubook/solver/internal/topology"

// A digit is locked where all its places in one house lie in a second house,
// which then has it nowhere else. From a box that is pointing; from a line, claiming.

func pointing(b *Board) bool       { return b.locked(0, b.Blocks, false) }
func claiming(b *Board) bool       { return b.locked(b.Blocks, len(b.Houses), false) }
func directPointing(b *Board) bool { return b.locked(0, b.Blocks, true) }
func directClaiming(b *Board) bool { return b.locked(b.Blocks, len(b.Houses), true) }

// locked finds a locked digit in one of the houses numbered from from up to to.
// The direct form counts only if it leaves a hidden single, and places that.
func (b *Board) locked(from, to int, direct bool) bool {
	if b.isClassic && !b.hasLockedHouses {
		b.lockedHouses = b.findLockedHouses()
		b.hasLockedHouses = true
	}
	for h := from; h < to; h++ {
		if b.isClassic && !b.lockedHouses.Has(h) || b.unseen[h]&lockedSearch == 0 {
			continue
		}
		b.unseen[h] &^= lockedSearch
		for _, crossing := range b.Crossings[h] {
			shared := b.empty[h] & crossing.Here
			if shared.Rest() == 0 {
				continue
			}
			var once, twice mask
			for ; shared != 0; shared = shared.Rest() {
				marks := b.marks[b.cellAt(h, shared)]
				twice |= once & marks
				once |= marks
			}
			for ; twice != 0; twice = twice.Rest() {
				digit := twice.First()
				places := b.places[h*b.Size+digit]
				beyond := b.places[crossing.Other*b.Size+digit] &^ crossing.There
				if places&^crossing.Here != 0 || beyond == 0 {
					continue
				}
				b.unseen[h] |= lockedSearch // Whether this has a direct form may change with other houses.
				b.cite(h, places, bit(digit))
				b.cite(crossing.Other, 0, 0)
				if !direct {
					b.removeAt(crossing.Other, beyond, bit(digit))
					return true
				}
				if b.singleBeyond(h, crossing, digit) {
					return true
				}
				b.clearStep()
			}
		}
	}
	return false
}

// singleBeyond places the locked digit where that leaves it one place in a third
// house. That house is of the same kind as the first, and crosses the second too.
func (b *Board) singleBeyond(house int, crossed topology.Crossing, digit int) bool {
	for _, next := range b.Crossings[crossed.Other] {
		if next.Other == house || b.Houses[next.Other].Kind != b.Houses[house].Kind {
			continue
		}
		if next.Here&crossed.There != 0 { // it overlaps the locked cells
			continue
		}
		places := b.places[next.Other*b.Size+digit]
		if left := places &^ next.There; left != places && left.Single() {
			b.cite(next.Other, 0, 0)
			return b.place(b.cellAt(next.Other, left), digit)
		}
	}
	return false
}

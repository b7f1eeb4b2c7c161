package logic

import "math/bits"

// wide is 128 bits. It holds a bit for each cell, or a lane of four bits for each house.
type wide struct{ low, high uint64 }

func wideBit(at int) wide {
	if at < 64 {
		return wide{low: 1 << at}
	}
	return wide{high: 1 << (at & 63)}
}

func (w wide) or(other wide) wide      { return wide{w.low | other.low, w.high | other.high} }
func (w wide) and(other wide) wide     { return wide{w.low & other.low, w.high & other.high} }
func (w wide) without(other wide) wide { return wide{w.low &^ other.low, w.high &^ other.high} }
func (w wide) plus(other wide) wide    { return wide{w.low + other.low, w.high + other.high} }
func (w wide) minus(other wide) wide   { return wide{w.low - other.low, w.high - other.high} }
func (w wide) isZero() bool            { return w.low|w.high == 0 }
func (w wide) count() int              { return bits.OnesCount64(w.low) + bits.OnesCount64(w.high) }

// first is the place of the lowest bit that is set. There must be one.
func (w wide) first() int {
	low := bits.TrailingZeros64(w.low) // This is 64 for an empty word.
	return (low + bits.TrailingZeros64(w.high)&-(low/64)) & 127
}

func (w wide) minusOne() wide {
	low, borrow := bits.Sub64(w.low, 1, 0)
	return wide{low, w.high - borrow}
}

// rest is all but the lowest bit that is set.
func (w wide) rest() wide { return w.and(w.minusOne()) }

// cellBits has each cell's own bit. Looking it up spares a branch.
var cellBits = func() (all [128]wide) {
	for cell := range all {
		all[cell] = wideBit(cell)
	}
	return all
}()

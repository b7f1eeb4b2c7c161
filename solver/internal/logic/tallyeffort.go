package logic

import (
	"math/bits"
	"math/rand/v2"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file does the work of effort.go on a tally. Each move counts the singles, and picks one of them at random.
// The processor could foresee none of those choices, so they are made by arithmetic and not by branches.

// offer is the singles of sixteen houses. Each word has a lane for each house.
type offer struct {
	first, second, ninth uint64 // a bit for each single among the first four digits, the next four, and the last
	counts               uint64 // their number
}

// singlesOfFour takes the counts of four digits.
func singlesOfFour(a, b, c, d uint64) uint64 {
	const tops = laneTop * everyLane
	return ^(a&tops>>3 | b&tops>>2 | c&tops>>1 | d&tops)
}

// bitsInLanes counts the bits of each lane.
func bitsInLanes(word uint64) uint64 {
	pairs := word - word>>1&(5*everyLane)
	return pairs&(3*everyLane) + pairs>>2&(3*everyLane)
}

func newOffer(first, second, countsOfNinth uint64) offer {
	ninth := ^countsOfNinth / laneTop & everyLane
	return offer{first, second, ninth, bitsInLanes(first) + bitsInLanes(second) + ninth}
}

// sumsOfLanes has, in each byte, the sum of all the lanes up to the end of that byte.
func sumsOfLanes(word uint64) uint64 {
	const lowLanes = 0x0f * everyByte
	return (word&lowLanes + word>>laneBits&lowLanes) * everyByte
}

func sumOfLanes(word uint64) int { return int(sumsOfLanes(word) >> 56) }

// looking is Board.looking on a tally.
func (t *tally) looking(solution sudoku.Grid, random *rand.PCG) (total int) {
	c := &t.counts
	// No shape has so many blocks that they reach the second word.
	blockLanes := t.blocks.low / laneTop * 0xf
	for left := t.empty.count(); left > 0; left-- {
		low := newOffer(singlesOfFour(c[0].low, c[1].low, c[2].low, c[3].low),
			singlesOfFour(c[4].low, c[5].low, c[6].low, c[7].low), c[8].low)
		high := newOffer(singlesOfFour(c[0].high, c[1].high, c[2].high, c[3].high),
			singlesOfFour(c[4].high, c[5].high, c[6].high, c[7].high), c[8].high)
		inLow := sumOfLanes(low.counts)
		all := inLow + sumOfLanes(high.counts)
		if all == t.housesPerCell*left {
			return total + t.lookingAtTheEnd(left, random)
		}
		total += int(uint32(effortUnit*left) / uint32(all+2))
		var house, digit int
		inBlocks := sumOfLanes(low.counts & blockLanes)
		switch {
		case inBlocks > 0:
			house, digit = low.singleAfter(pick(random, inBlocks))
		case all > 0:
			skip := pick(random, all)
			if skip < inLow {
				house, digit = low.singleAfter(skip)
			} else {
				house, digit = high.singleAfter(skip - inLow)
				house += tallyHouses / 2
			}
		default:
			cell := t.mostSettledCell()
			t.fill(cell, int(solution[cell])-1)
			continue
		}
		t.fill(t.placesIn(house, digit).first(), digit)
	}
	return total
}

// lookingAtTheEnd takes over once each empty cell is a single in all its houses, as their order no longer matters.
func (t *tally) lookingAtTheEnd(left int, random *rand.PCG) (total int) {
	for ; left > 0; left-- {
		total += effortUnit * left / (t.housesPerCell*left + 2)
		random.Uint64() // The next run must get the numbers that it would have had.
	}
	return total
}

// singleAfter gives the single that has so many before it, by house and then by digit.
func (o offer) singleAfter(skip int) (house, digit int) {
	// Adding this carries into the top bit of each byte whose sum is above skip. No sum is above 127.
	sums := sumsOfLanes(o.counts)
	shift := bits.TrailingZeros64((sums+uint64(127-skip)*everyByte)&(0x80*everyByte)) & 56
	skip -= int(sums << 8 >> shift & 0xff)

	// That byte has two houses. The mask has all its bits set if the single is in the second.
	inFirst := int(o.counts >> shift & 0xf)
	isSecond := (inFirst - 1 - skip) >> 63
	skip -= inFirst & isSecond
	shift = (shift + laneBits&isSecond) & 63

	digits := o.first>>shift&0xf | o.second>>shift&0xf<<4 | o.ninth>>shift&1<<8
	return shift / laneBits, int(digitLists[digits] >> (laneBits * skip & 63) & 0xf)
}

// digitLists has the members of each set of digits in its lanes, from the lowest.
var digitLists = func() (lists [1 << tallySize]uint64) {
	for set := mask(1); int(set) < len(lists); set++ {
		lists[set] = lists[set.Rest()]<<laneBits | uint64(set.First())
	}
	return lists
}()

// mostSettledCell is the first of those with the fewest candidates.
func (t *tally) mostSettledCell() int {
	best := 1 << 16
	for rest := t.empty; !rest.isZero(); rest = rest.rest() {
		best = min(best, bits.OnesCount16(t.marks[rest.first()])<<8|rest.first())
	}
	return best & 0xff
}

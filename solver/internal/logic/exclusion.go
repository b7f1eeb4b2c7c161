package logic

// This file judges one base of an aligned exclusion. aligned.go finds the bases.

// mayExclude rules out most bases quickly. A base cell is free if it has a digit that no excluder has, nor any other
// base cell. With that digit it takes part in no clash. So a candidate can go only if neither of the two other cells
// is free, or if excluders with two candidates have all the digits of one other cell.
func (b *Board) mayExclude(base, excluders []int) bool {
	var all, ofPairs, once, twice mask
	for _, cell := range excluders {
		marks := b.marks[cell]
		all |= marks
		if marks.Rest().Rest() == 0 {
			ofPairs |= marks
		}
	}
	for _, cell := range base {
		twice |= once & b.marks[cell]
		once |= b.marks[cell]
	}
	free, beyondPairs := 0, 0
	for _, cell := range base {
		free += int(min(b.marks[cell]&^(all|twice), 1))
		beyondPairs += int(min(b.marks[cell]&^ofPairs, 1))
	}
	return beyondPairs < len(base) || len(base) == 3 && free <= 1
}

// exclude removes the candidates of the base cells that are in no filling, and reports whether there were any.
func (b *Board) exclude(base, excluders []int) bool {
	if !b.mayExclude(base, excluders) {
		return false
	}
	possible := b.fillingsOf(base, excluders)
	for i, cell := range base {
		b.remove(cell, ^possible[i])
	}
	if b.removes() {
		b.citeCells(0, base...)
		b.step.Helpers = append(b.step.Helpers, excluders...)
	}
	return b.removes()
}

// fillingsOf gives the digits that each base cell has in any filling.
func (b *Board) fillingsOf(base, excluders []int) (possible [3]mask) {
	last := len(base) - 1
	// Each of these is every digit if the two cells see each other, and so cannot have the same one.
	apart := func(i, j int) mask {
		if b.Sees(base[i], base[j]) {
			return b.All
		}
		return 0
	}
	firstFromLast := apart(0, last)
	if last == 1 {
		for firsts := b.marks[base[0]]; firsts != 0; firsts = firsts.Rest() {
			first := firsts.Lowest()
			options := b.marks[base[1]] &^ (first&firstFromLast | b.barredBy(excluders, first))
			possible[0] |= first * min(options, 1)
			possible[1] |= options
		}
		return possible
	}
	firstFromSecond := apart(0, 1)
	secondFromLast := apart(1, 2)
	for firsts := b.marks[base[0]]; firsts != 0; firsts = firsts.Rest() {
		first := firsts.Lowest()
		for seconds := b.marks[base[1]] &^ (first & firstFromSecond); seconds != 0; seconds = seconds.Rest() {
			second := seconds.Lowest()
			barred := first&firstFromLast | second&secondFromLast | b.barredBy(excluders, first|second)
			options := b.marks[base[2]] &^ barred
			possible[0] |= first * min(options, 1)
			possible[1] |= second * min(options, 1)
			possible[2] |= options
		}
	}
	return possible
}

// barredBy gives the digits that would empty an excluder, once the base has used some others.
func (b *Board) barredBy(excluders []int, used mask) (barred mask) {
	for _, cell := range excluders {
		left := b.marks[cell] &^ used
		// These two compile without a branch. An excluder that is empty already bars every digit.
		hasOneAtMost := min(left.Rest(), 1) - 1
		isEmpty := min(left, 1) - 1
		barred |= left&hasOneAtMost | isEmpty
	}
	return barred
}

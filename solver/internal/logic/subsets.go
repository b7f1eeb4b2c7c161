package logic

// subsetVisitor is handed the indexes of some sets, and their union. It returns true to end the search.
type subsetVisitor func(chosen, union mask) bool

// subsets is the search behind naked sets, hidden sets and fish. It visits each
// choice of size sets whose union has size members too, in rising order, and
// takes only the sets whose indexes are in among.
func subsets(sets []mask, among mask, size int, found subsetVisitor) bool {
	if among.Count() < size {
		return false
	}
	// The two highest sets are chosen here, as most choices end with them and a call would cost more than they do.
	for highest := among.Rest(); highest != 0; highest = highest.Rest() {
		for second := among & (highest.Lowest() - 1); second != 0; second = second.Rest() {
			union := sets[highest.First()] | sets[second.First()]
			if union.Count() > size {
				continue
			}
			chosen := highest.Lowest() | second.Lowest()
			if extendSubset(sets, among&(second.Lowest()-1), size, size-2, chosen, union, found) {
				return true
			}
		}
	}
	return false
}

// extendSubset adds the missing number of sets to those already chosen.
func extendSubset(sets []mask, among mask, size, missing int, chosen, union mask, found subsetVisitor) bool {
	if missing == 0 {
		return union.Count() == size && found(chosen, union)
	}
	for rest := among; rest != 0; rest = rest.Rest() {
		next := rest.Lowest()
		grown := union | sets[rest.First()]
		if grown.Count() <= size && extendSubset(sets, among&(next-1), size, missing-1, chosen|next, grown, found) {
			return true
		}
	}
	return false
}

// sizedBetween picks the sets with from least to most members.
func sizedBetween(sets []mask, least, most int) (picked mask) {
	for i, set := range sets {
		var member mask
		// One unsigned comparison tests both bounds, and compiles without a branch.
		if uint(set.Count()-least) <= uint(most-least) {
			member = 1
		}
		picked |= member << (i & 31)
	}
	return picked
}

package logic

// A generator solves puzzles that differ by a clue or two, so it asks a table the same question again and again.
// This file keeps the latest answers. That was measured to pay only for skylines.

const recentBits = 12

// recentAnswers has one place for each hash of a question, and a new answer takes over the place of an old one.
type recentAnswers [1 << recentBits]struct {
	table           *table
	asked, narrowed filling
	certain         mask
}

// narrowOrRecall is table.narrow for a table that outlasts the call.
func (b *Board) narrowOrRecall(t *table, digits []mask) (certain mask) {
	if b.recent == nil {
		b.recent = new(recentAnswers)
	}
	asked := pack(digits)
	const mixer = 0x9e3779b97f4a7c15
	hash := ((asked[0]+uint64(len(t.fillings))<<48)*mixer + asked[1]) * mixer
	answer := &b.recent[hash>>(64-recentBits)]
	if answer.table == t && answer.asked == asked {
		answer.narrowed.unpack(digits)
		return answer.certain
	}
	answer.table = t
	answer.asked = asked
	answer.certain = t.narrow(digits)
	answer.narrowed = pack(digits)
	return answer.certain
}

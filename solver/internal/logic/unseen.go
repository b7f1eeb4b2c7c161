package logic

// A technique that has found nothing in a house, or for a digit, need not look there again until a candidate goes.

// searches has a bit for each search that has yet to look at something since it changed.
type searches uint16

// Those for sets and fish are shifted left by their size, which is from 2 to 4.
const (
	lockedSearch    searches = 1
	nakedSearch     searches = 1
	hiddenSearch    searches = 1 << 3
	directSetSearch searches = 1 << 6
	fishSearch      searches = 1
	everySearch              = ^searches(0)
)

func (b *Board) touchAll() {
	for h := range b.unseen {
		b.unseen[h] = everySearch
	}
	for digit := range b.Size {
		b.unseenDigits[digit] = everySearch
	}
}

package page

import (
	"cmp"
	"slices"
)

const (
	// leastFill is the share of its height that a flow's last page should fill.
	leastFill = 0.33
	// mostSpaceLost is the share of the space between blocks that may go, where that saves a page.
	mostSpaceLost = 0.4
	// sharingPages is how many pages before the last give up some of their lines to it.
	sharingPages = 3
)

// Pour adds as many pages as the blocks need, under a running head, and returns how many blocks each has.
// Where the last page would hold only a few lines, the flow is set tighter or else evened out.
func (f *Flow) Pour(doc *Document, head string) (counts []int) {
	area := f.AreaOf(1)
	room := pageRoom{height: area.H}
	if f.opensWithHeading {
		// A page that opens with a heading has no running head, and takes its room.
		room.lift = area.Y - f.FrameOf(1).Y
	}
	for i, blocks := range f.breakIntoPages(room) {
		matter := Stack(underHeader(blocks)...)
		lift := room.of(i) - room.height
		doc.Add(&Page{
			Head:    cmp.Or(blocks[0].Head, head),
			Opening: i == 0 && f.opensWithHeading,
			Paint:   func(c *Canvas) { matter.Draw(c, c.Area.Corner().Plus(0, -lift)) },
		})
		counts = append(counts, len(blocks))
	}
	return counts
}

func (f *Flow) breakIntoPages(room pageRoom) [][]Block {
	pages := breakPages(f.Blocks, room.of)
	if f.MayTighten && room.endsShort(pages) {
		for _, share := range []Length{0.25, 0.5, 0.75, 1} {
			tighter := breakPages(f.tightened(share), room.of)
			if len(tighter) < len(pages) {
				pages = tighter
				break
			}
		}
	}
	if room.endsShort(pages) {
		pages = f.movedFromHeading(pages, room)
	}
	// The more pages share the loss, the less it shows. Large blocks may allow only fewer to do so.
	for sharing := sharingPages; sharing > 0 && room.endsShort(pages); sharing-- {
		pages = evenedOut(pages, room, sharing)
	}
	return pages
}

// tightened takes away this share of what the blocks can spare. Large print keeps its leading.
func (f *Flow) tightened(share Length) []Block {
	blocks := slices.Clone(f.Blocks)
	for i := range blocks {
		blocks[i].Space *= 1 - share*mostSpaceLost
		if f.MinType < largePrintLeast {
			blocks[i].Height -= share * blocks[i].Give
		}
	}
	return blocks
}

// movedFromHeading starts the last page at a heading, if one fills it decently. The early break then looks meant.
func (f *Flow) movedFromHeading(pages [][]Block, room pageRoom) [][]Block {
	last := len(pages) - 1
	both := slices.Concat(pages[last-1], pages[last])
	for at := len(pages[last-1]) - 1; room.isFilledBy(both[:at]) && heightOf(both[at:]) < room.height/2; at-- {
		isHeading := both[at].KeepWithNext && both[at].Space >= spaceOverHeading*f.Leading
		if isHeading && !both[at-1].KeepWithNext && room.isFilledBy(both[at:]) {
			return append(pages[:last-1], both[:at], both[at:])
		}
	}
	return pages
}

// evenedOut shortens so many pages before the last, until that is decently filled. The number of pages stays.
func evenedOut(pages [][]Block, room pageRoom, sharing int) [][]Block {
	const step = 0.01
	last := len(pages) - 1
	first := max(last-sharing, 0)
	shared := slices.Concat(pages[first:]...)
	best := pages[first:]
	for kept := Length(1); kept > leastFill && emptiest(best) < leastFill*room.height; kept -= step {
		trial := breakPages(shared, func(index int) Length {
			if first+index >= last {
				return room.height
			}
			return kept * room.of(first+index)
		})
		if len(trial) == len(best) && emptiest(trial) > emptiest(best) {
			best = trial
		}
	}
	return append(pages[:first], best...)
}

// pageRoom is the height that a flow may fill on each page. Its first page has the lift too.
type pageRoom struct{ height, lift Length }

func (r pageRoom) of(index int) Length {
	if index == 0 {
		return r.height + r.lift
	}
	return r.height
}

func (r pageRoom) isFilledBy(blocks []Block) bool {
	return len(blocks) > 0 && heightOf(blocks) >= leastFill*r.height
}

// endsShort reports whether the last of several pages holds only a few lines.
func (r pageRoom) endsShort(pages [][]Block) bool {
	return len(pages) > 1 && !r.isFilledBy(pages[len(pages)-1])
}

// emptiest is the height of what stands on the page that holds the least.
func emptiest(pages [][]Block) Length {
	least := heightOf(pages[0])
	for _, blocks := range pages {
		least = min(least, heightOf(blocks))
	}
	return least
}

func heightOf(onPage []Block) Length { return Stack(underHeader(onPage)...).Height }

// underHeader puts the first block's header above a page's blocks, if it has one.
func underHeader(onPage []Block) []Block {
	if onPage[0].Header == nil {
		return onPage
	}
	return slices.Concat([]Block{*onPage[0].Header}, onPage)
}

// breakPages fills one page after another. It asks for the height of each by its index.
func breakPages(blocks []Block, height func(index int) Length) (pages [][]Block) {
	for len(blocks) > 0 {
		count := blocksOnPage(blocks, height(len(pages)))
		pages = append(pages, blocks[:count])
		blocks = blocks[count:]
	}
	return pages
}

// blocksOnPage counts the blocks up to the last place where a page of this height may end.
// Where there is no such place, it takes all that fit, and at least one.
func blocksOnPage(blocks []Block, height Length) int {
	fitting, lastBreak := 0, 0
	used := -blocks[0].Space
	if header := blocks[0].Header; header != nil {
		used = header.Height
	}
	for i, b := range blocks {
		if i > 0 && used+b.Space+b.Height > height {
			break
		}
		used += b.Space + b.Height
		fitting++
		if !b.KeepWithNext || fitting == len(blocks) {
			lastBreak = fitting
		}
	}
	return cmp.Or(lastBreak, fitting)
}

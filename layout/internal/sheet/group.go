package sheet

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// group is sections of one pupil's that share their pages, in grids of one size.
type group struct {
	progress
	sections []book.Section // one of each that is laid out differently
	slots    []content.Slot
}

func newGroup(p progress, sections []book.Section) *group {
	return &group{p, distinct(sections), content.SlotsOf(sections)}
}

// firstGroup lets as many of the sections share their pages as can.
func firstGroup(s *page.Setup, p progress, sections []book.Section) *group {
	mostOnAPage := slices.Max(page.PerPage)
	sharing := 1
	for sharing < len(sections) {
		// Only sections that could meet the next one on a page need to suit it.
		neighbours := sections[max(sharing+1-mostOnAPage, 0) : sharing+1]
		if !canShare(s, p, neighbours) {
			break
		}
		sharing++
	}
	return newGroup(p, sections[:sharing])
}

// distinct keeps the first of all sections that are laid out alike.
func distinct(sections []book.Section) (kept []book.Section) {
	for _, section := range sections {
		isAlike := func(other book.Section) bool {
			return section.Kind == other.Kind && section.PerPage == other.PerPage &&
				content.SymbolsOf(&section).Equal(content.SymbolsOf(&other))
		}
		if !slices.ContainsFunc(kept, isAlike) {
			kept = append(kept, section)
		}
	}
	return kept
}

// canShare reports whether none of the sections would bring the others down to fewer on a page.
func canShare(s *page.Setup, p progress, sections []book.Section) bool {
	if len(distinct(sections)) == 1 {
		return true
	}
	tiling := newGroup(p, sections).tile(s, max(s.Book.Puzzles.Count, 1))
	for i := range sections {
		section := &sections[i]
		if section.PerPage != sections[0].PerPage {
			return false
		}
		if !isFixed(s, section) && !isRoomy(s, section, tiling.Side) {
			return false
		}
	}
	return true
}

// isFixed reports whether the user said how many of a section's puzzles a page takes.
func isFixed(s *page.Setup, section *book.Section) bool {
	return section.PerPage != 0 || s.Book.Puzzles.Fixed && page.Grids{Section: section}.IsPlain()
}

func isRoomy(s *page.Setup, section *book.Section, side Length) bool {
	return page.Grids{Section: section, Hand: childsHand}.AreRoomy(s, side)
}

func (g *group) tile(s *page.Setup, count int) page.Tiling { return g.band(s, count).tiling }

// area is the room under the tallest head of the group's pages, where each has so many puzzles.
func (g *group) area(s *page.Setup, count int) draw.Rect {
	area := draw.Rect{W: s.FrameOf(1).W, H: s.FrameOf(1).H}
	var measured *book.Section // The pages that one section fills all have the same head.
	for first := 0; first < len(g.slots); first += count {
		slots := g.slots[first:min(first+count, len(g.slots))]
		last := slots[len(slots)-1].Section
		if last == measured {
			continue
		}
		area.H = min(area.H, newSurround(s, g.after(first), slots).area(s).H)
		if last == slots[0].Section {
			measured = last
		}
	}
	return area
}

// band leaves room under the grids for the pieces that the worst page can need. It has no slots yet.
// Pieces are as large as cells, so more room for them makes them smaller too.
func (g *group) band(s *page.Setup, count int) band {
	area := g.area(s, count)
	caption := func(side Length) page.Caption { return page.SharedCaption(s, g.sections, side) }
	tile := func(height Length) page.Tiling {
		return page.Tile(draw.Rect{W: area.W, H: height}, min(count, len(g.slots)), caption)
	}
	height := largest(0, area.H, func(height Length) bool {
		tiling := tile(height)
		for slots := range slices.Chunk(g.slots, count) {
			if height+roomForPieces(s, []band{{slots: slots, tiling: tiling}}) > area.H {
				return false
			}
		}
		return true
	})
	return band{tiling: tile(height), height: height}
}

// plan gives the group's pages. Unless the user fixed the number on a page, it leaves out
// a last page that would not be full, whose puzzles may grow or be joined by the next ones.
func (g *group) plan(doc *page.Document) (sides []side) {
	count := len(g.slots)
	for i := range g.sections {
		grids := page.Grids{Section: &g.sections[i], Hand: childsHand}
		count = min(count, page.ChooseTiling(doc, grids, g.tile).Count)
	}
	b := g.band(doc.Setup, count)
	for slots := range slices.Chunk(g.slots, count) {
		if len(slots) < count && !isFixed(doc.Setup, slots[0].Section) {
			break
		}
		b.slots = slots
		around := newSurround(doc.Setup, g.after(len(sides)*count), slots)
		sides = append(sides, side{surround: around, bands: []band{b}})
	}
	return sides
}
